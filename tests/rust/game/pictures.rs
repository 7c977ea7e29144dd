//! Pointing the phone at a puzzle.

use calcudoku::{Action, Failure, Level, generate_puzzle};
use image::{GrayImage, imageops};
use imageproc::filter::gaussian_blur_f32;

use crate::support::camera::photograph;
use crate::support::ink::printed;
use crate::support::pictures::{drawn, page_of, small_picture, smudged_picture};
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadStage, ReadUpdate};
use crate::support::saves::files_in;
use crate::support::small;

impl Player {
    fn show(&mut self, picture: &GrayImage) -> &mut Self {
        self.send(Action::OpenPicture {
            width: picture.width() as i32,
            height: picture.height() as i32,
            greys: picture.to_vec(),
        })
    }

    fn status(&self) -> &str {
        self.page().blocks().iter().find_map(ReadBlock::paragraph).unwrap()
    }
}

#[test]
fn a_photo_is_shown_beside_its_reading_and_played_with_one_tap() {
    let (mut player, code) = (Player::new(), generate_puzzle(Level::Medium, Some(1)).unwrap().code);
    player.adapt(|screen| screen.width = 600.0);
    assert!(!player.press("Your own").press("Choose a picture").update.picture_request().unwrap().from_camera);
    assert!(player.press("Take a photo").update.picture_request().unwrap().from_camera);
    player.show(&photograph(&printed(std::slice::from_ref(&code), 1.5), 1000, 1));
    assert_eq!((player.status(), player.rows()), ("It has exactly one answer. We would call it Medium.", vec![]));

    let both = player.page().blocks()[0].picture().unwrap();
    assert!(
        both.rasters[0].file.starts_with(b"BM") && both.captions.iter().all(|clue| clue.x > both.rasters[0].area.width)
    );
    assert!(both.spoken.contains("6 by 6 puzzle"));
    assert_eq!(player.press("Play").relaunch().facts().code, Some(code));
    let kept: u64 = files_in(&player.folder()).iter().map(|file| file.metadata().unwrap().len()).sum();
    assert!(kept < 2000, "the picture is not kept");
}

#[test]
fn a_doubtful_clue_is_enlarged_and_the_editor_opens_on_it() {
    let mut player = Player::new();
    assert!(player.show(&smudged_picture()).status().contains("may be misread"));
    let row = player
        .page()
        .blocks()
        .iter()
        .filter_map(|block| block.row().cloned())
        .find(|row| row.body.ends_with("row 1, column 3"));
    let row = row.unwrap();
    assert_eq!(row.badge.unwrap().rasters.len(), 1);
    assert!(
        row.control.text.starts_with("Not read") && row.control.spoken.starts_with("Not read"),
        "{:?}",
        row.control
    );

    player.send(Action::Press { id: row.control.id }).press("1").press("2").press("Multiply").back();
    assert_eq!(player.status(), "You have changed it. Check it to play.");
    assert!(player.rows().iter().any(|row| row.starts_with("Changed to 12×")), "{:?}", player.rows());
    assert_eq!(player.press("Check").press("Play").facts().code, Some(small()));
}

#[test]
fn with_several_grids_it_asks_which() {
    let codes = [Level::Easy, Level::Hard].map(|level| generate_puzzle(level, Some(1)).unwrap().code);
    let mut player = Player::new();
    assert_eq!(player.show(&printed(&codes, 1.5)).rows(), ["Puzzle 1: Easy 4×4", "Puzzle 2: Hard 7×7"]);
    assert_eq!(player.press("Puzzle 1").back().press("Puzzle 2").press("Play").facts().code.as_ref(), Some(&codes[1]));
}

#[test]
fn the_player_is_told_of_each_grid_that_was_not_read() {
    let sharp = drawn(&small());
    let blurred = gaussian_blur_f32(&sharp, 4.5);
    let mut player = Player::new();
    player.show(&page_of(&[sharp.clone(), blurred.clone()], 2));
    assert_eq!(player.page().bar.title, "From your picture");
    assert!(player.status().contains("One more grid could not be read."), "{}", player.status());

    player.show(&page_of(&[sharp.clone(), blurred.clone(), blurred, sharp.clone()], 2));
    assert_eq!(player.rows().len(), 2);
    assert!(player.status().contains("2 more grids could not be read."), "{}", player.status());

    let corner = imageops::crop_imm(&sharp, 0, 0, 240, 240).to_image();
    assert!(player.show(&corner).notice().starts_with("The grid seems to be cut off."));
}

#[test]
fn a_picture_that_is_refused_leaves_the_game_and_the_draft_as_they_were() {
    let mut player = Player::new();
    player.press("Your own").press("4×4").play("a1").press("3").back().back();
    let digits = player.press("Easy").solve_first(3).digits();
    assert!(player.show(&GrayImage::new(640, 480)).notice().starts_with("No puzzle was found."));
    assert!(
        player
            .press("OK")
            .send(Action::Failed { failure: Failure::NoCamera })
            .notice()
            .starts_with("The camera cannot be used.")
    );
    assert_eq!(player.press("OK").digits(), digits);
    player.show(&small_picture(1.0)).press("Play").back().press("Your own").press("Continue your draft");
    assert!(player.square("a1").spoken.starts_with("Single square, clue 3"));
}

#[test]
fn a_phone_shows_progress_and_can_cancel() {
    let mut player = Player::new().with_slow_work();
    let page = printed(&[small()], 1.0);
    player.press("Your own").show(&page).wait(1);
    let card = player.frame.progress.clone().unwrap();
    assert_eq!(card.text, "Reading the picture…");
    player.send(Action::Press { id: card.cancel.unwrap().id });
    assert!(!player.is_working() && player.page().bar.title == "Your own puzzle");
    assert_eq!(player.show(&small_picture(1.0)).settle().page().bar.title, "From your picture");
}

#[test]
fn a_draft_that_a_picture_displaces_can_be_brought_back_after_many_corrections_and_a_kill() {
    let mut player = Player::new();
    player.press("Your own").press("3×3").play("a1").press("3").show(&small_picture(1.0)).press("Edit");
    for digit in ["1", "2"].repeat(8) {
        player.play("c2").press(digit);
    }
    player.relaunch().press("Your own").press("Continue your draft");
    while !player.control("Undo").dimmed {
        player.press("Undo");
    }
    assert!(player.stage().squares().len() == 9 && player.square("a1").spoken.starts_with("Single square, clue 3"));
}

//! The Custom page.

use calcudoku::parse_puzzle;

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadStage, ReadUpdate};

fn chosen(player: &Player) -> Vec<&str> {
    player.controls().into_iter().filter(|control| control.selected).map(|control| control.spoken.as_str()).collect()
}

#[test]
fn a_child_gets_the_sums_only_puzzle_that_was_on_show() {
    let mut player = Player::new();
    player.press("Custom").press("3×3").play("Subtract Multiply Divide");
    assert_eq!(chosen(&player), ["3 by 3", "Easy", "Add"]);
    let preview = player.page().blocks()[0].picture().cloned().unwrap();

    let puzzle = parse_puzzle(&player.press("Play").facts().code.unwrap()).unwrap();
    assert!(puzzle.size == 3 && puzzle.cages.iter().all(|cage| ["+", ""].contains(&cage.sign.symbol())));
    let clues =
        |captions: &[calcudoku::Caption]| captions.iter().map(|caption| caption.text.clone()).collect::<Vec<_>>();
    assert_eq!(clues(&player.stage().drawing().captions), clues(&preview.captions));
    assert_eq!(player.solve().press("Another like this").page().bar.title, "Easy 3×3");
}

#[test]
fn what_cannot_be_made_is_not_offered() {
    let mut player = Player::new();
    player.press("Custom").press("Expert").press("3×3");
    assert_eq!(chosen(&player)[..2], ["3 by 3", "Medium"]);
    assert!(player.control("Expert").dimmed && player.control("Add").dimmed);
    assert_eq!(player.page().blocks().last().unwrap().paragraph(), Some("A 3×3 is too small to be Hard or Expert."));
    assert_eq!(chosen(player.press("Expert"))[..2], ["3 by 3", "Medium"]);
}

#[test]
fn the_choices_and_the_game_are_there_after_a_relaunch() {
    let mut player = Player::new();
    let digits =
        player.press("Custom").press("8×8").press("Hard").press("Divide").press("Play").solve_first(3).digits();
    player.back().press("Easy").back().relaunch();
    assert_eq!(chosen(player.press("Custom")), ["8 by 8", "Hard", "Add", "Subtract", "Multiply"]);
    assert_eq!(player.press("Play").back().press("Custom").back().press("Continue").digits(), digits);
}

#[test]
fn the_reason_for_a_dimmed_sign_names_that_sign() {
    let mut player = Player::new();
    player.press("Custom").press("6×6").press("Expert").play("Add Multiply");
    assert_eq!(
        player.page().blocks().last().unwrap().paragraph(),
        Some("− has to stay on, since ÷ needs another sign beside it.")
    );
}

#[test]
fn a_printout_repeats_no_puzzle_and_says_when_there_are_too_few() {
    let mut player = Player::new();
    player
        .press("Custom")
        .press("3×3")
        .press("Medium")
        .press("Print")
        .press("60 puzzles")
        .press("1 to a page")
        .press("No answers");
    let pages = player.press_starting("Print ").update.print_request().unwrap().pages;
    assert!((10..60).contains(&pages), "{pages}");
    let remark = format!("Only {pages} different puzzles of this kind were found, so those are printed.");
    assert_eq!(player.page().blocks().last().unwrap().paragraph(), Some(remark.as_str()));
}

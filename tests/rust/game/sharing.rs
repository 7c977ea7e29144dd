//! Puzzles that come and go as text, and on paper.

use calcudoku::{Action, Effect, FilePurpose, Paper, parse_puzzle};

use crate::support::player::Player;
use crate::support::printout::Printout;
use crate::support::readers::{ReadBlock, ReadPage, ReadUpdate};
use crate::support::small;
use crate::support::typed::{PLAIN, Style, as_grid};

#[test]
fn a_shared_message_opens_the_same_puzzle_and_spoils_nothing() {
    let mut sender = Player::new();
    let untouched = sender.press("Medium").press("Share puzzle").update.shared_text().unwrap();
    let message = sender.solve_first(9).press("Share puzzle").update.shared_text().unwrap();
    assert_eq!(message, untouched);

    let mut friend = Player::new();
    let own_game = friend.press("Hard").solve_first(4).digits();
    assert!(friend.back().press("Your own").press("Paste").update.effects.contains(&Effect::Paste));
    assert_eq!(friend.send(Action::OpenText { text: message }).facts().code, sender.facts().code);
    assert_eq!(friend.page().bar.title, "Medium, your own");
    assert_eq!(friend.relaunch().back().press("Hard").digits(), own_game);
}

#[test]
fn a_file_opens_however_it_was_encoded() {
    let text = as_grid(&parse_puzzle(&small()).unwrap(), Style { signs: ["+", "–", "×", "÷"], ..PLAIN }).unwrap();
    let marked = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let windows = text.chars().map(|found| if found == '–' { 0x96 } else { found as u8 }).collect();
    for bytes in [
        text.clone().into(),
        marked().flat_map(u16::to_le_bytes).collect(),
        marked().flat_map(u16::to_be_bytes).collect(),
        windows,
    ] {
        let mut player = Player::new();
        let purpose = player.press("Your own").press("Open a file").update.file_request().unwrap().purpose;
        assert_eq!(player.send(Action::OpenFile { purpose, bytes }).facts().code, Some(small()));
    }
}

#[test]
fn any_puzzle_saved_on_windows_opens_whatever_its_signs_and_title() {
    let mut player = Player::new();
    for (index, sample) in crate::support::corpus().into_iter().step_by(2).enumerate() {
        let signs = [["+", "–", "×", "÷"], ["+", "-", "×", "/"], ["+", "—", "·", "÷"], ["+", "-", "x", "÷"]][index % 4];
        let title = ["", "Rätsel für Jörg\n", "Énigme n° 3 …\n"][index % 3];
        let Some(grid) = as_grid(&parse_puzzle(&sample.code).unwrap(), Style { signs, ..PLAIN }) else { continue };
        let bytes = encoding_rs::WINDOWS_1252.encode(&(title.to_owned() + &grid)).0.into_owned();
        assert_eq!(
            player.send(Action::OpenFile { purpose: FilePurpose::Puzzle, bytes }).facts().code,
            Some(sample.code),
            "{grid}"
        );
    }
}

#[test]
fn text_that_cannot_be_opened_is_explained_and_disturbs_nothing() {
    let mut player = Player::on_small();
    let before = player.play("a1 1").facts();
    for (text, reason) in
        [("", "no text"), (&"A".repeat(65_537), "longer than 64 KB"), ("AAB\nCDB\nCDD\nA 3+", "cage B has no clue")]
    {
        assert!(player.send(Action::OpenText { text: text.into() }).notice().contains(reason), "{}", player.notice());
        assert_eq!((player.press("OK").notice().is_empty(), player.facts()), (true, before.clone()));
    }
}

#[test]
fn the_example_on_the_page_opens() {
    let mut player = Player::new();
    let text = player.press("Your own").page().blocks().iter().find_map(|block| block.passage().cloned()).unwrap().body;
    assert_eq!(player.send(Action::OpenText { text }).answer(), "123231312");
}

fn printed(player: &mut Player, button: &str) -> Printout {
    let request = player.press(button).update.print_request().unwrap();
    let (file, printout) = (&request.file, Printout::read(&request.file.bytes));
    assert_eq!((file.name.replace("-answers", ""), &*file.media_type), ("calcudoku.pdf".into(), "application/pdf"));
    assert_eq!(
        (request.pages as usize, request.paper == Paper::Letter),
        (printout.pages.len(), printout.paper.0 > 600.0)
    );
    assert_eq!(player.press("Save as PDF").update.saved_file().as_ref(), Some(file));
    assert_eq!(player.press("Share PDF").update.shared_file().as_ref(), Some(file));
    printout
}

#[test]
fn the_current_puzzle_prints_and_its_answer_counts_as_help() {
    let mut player = Player::on_small();
    assert_eq!(printed(player.press("Print"), "Print 1 page").headings(), [["Puzzle 1"]]);
    assert!(!player.facts().helped);
    assert_eq!(printed(player.press("At the back"), "Print 2 pages").headings(), [["Puzzle 1"], ["Answer 1"]]);
    assert!(player.relaunch().facts().helped);
}

#[test]
fn answers_printed_on_their_own_match_the_puzzles_printed_before() {
    let mut player = Player::new();
    player.press("Custom").press("Print").press("60 puzzles").press("6 to a page").press("Letter");
    let both = printed(&mut player, "Print 20 pages");
    let puzzles = printed(player.press("No answers"), "Print 10 pages");
    let answers = printed(player.press("On their own"), "Print 10 pages");
    assert_eq!([puzzles.pages, answers.pages].concat(), both.pages);
    assert_eq!(both.headings()[19].last().unwrap(), "Answer 60");
    assert!(player.relaunch().press("Custom").press("Print").control("Letter").selected);
}

#[test]
fn a_page_is_never_offered_more_than_fits() {
    let mut player = Player::new();
    player.press("Custom").press("9×9").press("Print").press("4 to a page");
    assert!(player.control("4 to a page").dimmed && player.control("2 to a page").selected);
}

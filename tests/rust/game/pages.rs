//! Getting about.

use calcudoku::terminal::Command;
use calcudoku::{Action, Level};

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};
use crate::support::{code, small};

#[test]
fn new_puzzle_asks_first_only_when_there_is_progress_to_lose() {
    let mut player = Player::new();
    let first = player.press("Easy").facts().code;
    let second = player.press("New puzzle").facts().code;
    assert_ne!(first, second);

    assert_eq!(player.play("a1 1").press("New puzzle").page().bar.title, "Start a new puzzle?");
    assert_eq!(player.back().facts().code, second);
    let third = player.press("New puzzle").press("New puzzle").facts();
    assert_ne!(third.code, second);
    assert_eq!((third.digits.as_str(), player.page().id.as_str()), ("0000000000000000", "play"));
}

#[test]
fn a_second_tap_on_a_page_that_has_gone_does_nothing() {
    let mut player = Player::new();
    let id = player.press("Easy").play("a1 1").press("New puzzle").control("New puzzle").id.clone();
    let started = player.send(Action::Press { id: id.clone() }).facts().code;
    assert_eq!(player.send(Action::Press { id }).facts().code, started);
}

#[test]
fn back_is_safe_to_repeat_and_never_closes_home() {
    let mut player = Player::new();
    player.press("Easy").press("How to play");
    for page in ["help", "help", "home"] {
        assert_eq!(
            player.send(Action::Back { page: page.into() }).frame.pages.len(),
            if page == "home" { 1 } else { 2 }
        );
    }
}

#[test]
fn how_to_play_has_an_example_and_six_tips() {
    let mut player = Player::new();
    let blocks = player.press("Learn").press("How to play").page().blocks();
    let example = blocks[0].passage().unwrap().picture.as_ref().unwrap();
    assert_eq!(example.captions.len(), 8 + 16, "a clue for each cage and a digit for each square");
    assert_eq!(blocks.iter().rev().take_while(|block| block.heading().is_none()).count(), 6);
}

#[test]
fn a_brought_in_puzzle_is_listed_on_home_and_displaces_no_level() {
    let mut player = Player::new();
    let easy = player.press("Easy").play("a1 1").facts().code;
    player.send(Action::OpenText { text: small() }).play("b1 2").back();
    assert_eq!(player.press("Easy").facts().code, easy);
    assert_eq!(player.back().press("Easy, your own").digits(), "0200000000000000");

    player.press("Remove puzzle").press("Remove puzzle").relaunch();
    assert!(player.controls().iter().all(|control| control.text != "Easy, your own"));
}

#[test]
fn a_puzzle_without_exactly_one_answer_is_refused_and_the_game_goes_on() {
    let mut player = Player::new();
    let before = player.send(Command::NewGame(Level::Easy)).play("a1 1").facts();
    for (clues, reason) in
        [("a6a6a6", "That puzzle has more than one answer."), ("a6a6a7", "That puzzle has no answer.")]
    {
        player.send(Action::OpenText { text: code("AAA BBB CCC", clues) });
        assert_eq!((player.notice(), player.facts()), (reason, before.clone()));
    }
}

#[test]
fn the_win_page_compares_the_time_with_earlier_ones() {
    let mut player = Player::new();
    let remark = |player: &Player| player.page().blocks()[0].trophy().unwrap().headline.label.clone();
    assert_eq!(remark(player.press("Easy").wait(100).solve()), "Your first Easy");
    assert_eq!(remark(player.press("Another Easy").wait(60).solve()), "Your best Easy yet");
    let figures = player.page().blocks()[2]
        .figures()
        .into_iter()
        .flatten()
        .map(|figure| format!("{} {}", figure.label, figure.value));
    assert_eq!(figures.collect::<Vec<_>>(), ["Previous best 1:40", "Typical 1:20", "Solved 2"]);
}

#[test]
fn about_gives_the_version_the_privacy_statement_and_each_licence_in_full() {
    let mut player = Player::new();
    let passages = |player: &Player| {
        player.page().blocks().iter().filter_map(|block| block.passage().cloned()).collect::<Vec<_>>()
    };
    let about = passages(player.press("Settings").press("About"));
    assert_eq!(about[0].title, concat!("Calcudoku ", env!("CARGO_PKG_VERSION")));
    assert_eq!(passages(player.press("Privacy"))[0].title, "Calcudoku collects no data");
    player.back();
    let rows: Vec<_> = player.page().blocks().iter().filter_map(|block| block.row().cloned()).collect();
    let mut users = String::new();
    for row in rows {
        users += &passages(player.press(&row.control.spoken))[0].body;
        assert!(player.page().blocks().len() > 2, "{}", row.control.text);
        player.back();
    }
    assert!(["Inter", "uniffi", "pdf-writer", "JNA"].iter().all(|name| users.contains(name)), "{users}");
}

#[test]
fn home_keeps_its_links_in_view_and_its_card_for_a_game_with_work_in_it() {
    let mut player = Player::new();
    player.press("Easy").solve().press("Home").press("Hard").solve_first(3).back();
    player.press("Statistics").press("History").press_starting("Easy, solved").press("Play again").back();
    let home = player.page();
    assert_eq!(home.blocks()[0].feature().unwrap().title, "Hard");
    assert!(home.list().unwrap().footer.as_ref().unwrap().tiles().unwrap().tiles[0].control.text == "Learn");
    assert!(player.rows().iter().any(|row| row.starts_with("Replay")));
}

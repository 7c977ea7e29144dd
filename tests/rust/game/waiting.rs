//! Slow work for a shell that has opted in: play goes on, and what is no longer wanted is dropped.
//!
//! Nothing here is timed. An action never gets its own result, and work that must outlast a tick takes seconds.

use calcudoku::{Action, Level};

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadUpdate};
use crate::support::saves::backup_of_games;
use crate::support::{DEEP, loose, small};

fn opted_in(mut player: Player) -> Player {
    player.send(Action::WorkInBackground);
    player
}

fn card(player: &Player) -> Option<&str> {
    player.frame.progress.as_ref().map(|card| card.text.as_str())
}

/// Sixty of these take seconds to make.
fn printing_many() -> Player {
    let mut player = Player::new();
    player.press("Custom").press("9×9").press("Expert").press("Print").press("60 puzzles");
    opted_in(player)
}

#[test]
fn play_goes_on_while_a_pasted_puzzle_is_checked_and_the_check_can_be_cancelled() {
    let mut player = opted_in(Player::on_small());
    assert!(player.send(Action::Load { text: loose() }).update.working);
    assert_eq!((card(&player), player.update.tick_after_ms), (None, Some(16)));
    assert_eq!(card(player.wait(1)), Some("Checking the puzzle…"));
    assert_eq!(player.update.announcement(), Some("Checking the puzzle…"));
    assert_eq!(player.play("a1 1").digits(), "1000000000000000");

    assert_eq!(player.press("Cancel").update.announcement(), Some("Cancelled."));
    assert_eq!((card(&player), player.update.working, player.notice()), (None, false, ""));
    assert_eq!(player.relaunch().facts().code, Some(small()));
}

#[test]
fn a_shell_that_has_not_opted_in_gets_each_result_from_its_own_action() {
    let mut player = Player::new();
    let update = &player.press("Custom").press("Print").press("Save as PDF").update;
    assert!(update.saved_file().is_some() && !update.working);
}

#[test]
fn a_printout_comes_with_a_later_tick() {
    let mut player = printing_many();
    assert!(player.press("Save as PDF").update.saved_file().is_none());
    assert_eq!(card(player.wait(1)), Some("Making the pages…"));
    assert!(player.settle().update.saved_file().unwrap().bytes.starts_with(b"%PDF"));
    assert_eq!(card(&player), None);
}

#[test]
fn work_is_dropped_when_its_page_is_left_or_its_choices_change() {
    for label in ["Back", "2 puzzles"] {
        let mut player = printing_many();
        assert!(player.press("Save as PDF").update.working);
        assert!(!player.press(label).update.working, "{label}");
    }
}

#[test]
fn a_refused_puzzle_goes_to_the_editor_with_its_finding() {
    let mut player = opted_in(Player::new());
    player.send(Action::Load { text: small().replace("m12", "m13") }).settle();
    assert_eq!(player.notice(), "That puzzle has no answer.");
    assert_eq!(player.press("Show me why").settle().panel().title, "An impossible clue");
}

#[test]
fn the_win_of_a_deep_puzzle_is_saved_by_its_last_digit() {
    let mut player = opted_in(Player::on(DEEP));
    assert_eq!(player.solve().stage().line, "Solved");
    assert_eq!(player.relaunch().facts().games_solved, 1);
    assert_eq!(player.page().blocks()[0].trophy().unwrap().footnote, "Hardest step: A trial");
}

#[test]
fn a_hint_comes_by_itself_and_is_dropped_if_the_board_moves_on() {
    let mut player = opted_in(Player::on(DEEP));
    assert!(player.press("Hint").update.working);
    assert_eq!(player.send(Action::FillNotes).settle().facts().hint_stage, 0);
    assert!(!player.facts().helped);
    assert_eq!(player.press("Hint").settle().facts().hint_stage, 1);
}

#[test]
fn the_steps_to_one_digit_are_planned_once() {
    let mut player = opted_in(Player::on(DEEP));
    let mut before = String::new();
    while before != player.digits() {
        before = player.digits();
        player.send(Action::Hint).settle().send(Action::Hint).send(Action::Hint);
    }
    assert!(!player.send(Action::Hint).update.working && player.facts().hint_stage == 1);
}

#[test]
fn a_seed_gives_the_same_puzzles_either_way() {
    let (mut waiting, mut not_waiting) = (Player::new(), opted_in(Player::new()));
    for level in [Level::Expert, Level::Easy, Level::Hard] {
        let code = |player: &mut Player| player.send(Action::NewGame { level }).settle().facts().code;
        assert_eq!(code(&mut waiting), code(&mut not_waiting));
    }
}

#[test]
fn many_games_come_in_by_parts_and_then_weigh_on_no_frame() {
    let frame_size = |player: &Player| format!("{:?}", player.frame).len();
    let mut player = opted_in(Player::on_small());
    player.send(Action::Import { bytes: backup_of_games(20) }).settle().press("OK").back().press("Continue");
    let with_few = frame_size(player.play("a1 1"));

    player.send(Action::Import { bytes: backup_of_games(3000) }).settle();
    assert_eq!(player.notice(), "The backup added 2980 unfinished games and 0 results.");
    assert!(frame_size(player.press("OK").back().press("Continue")) < with_few * 101 / 100);

    let home = player.relaunch().back().page();
    assert_eq!(home.blocks().iter().filter_map(ReadBlock::row).next_back().unwrap().body, "2992 more");
    assert_eq!(player.press("Unfinished games").press("Older games").page().blocks().len(), 20);
    let id = player.page().blocks()[0].row().unwrap().control.id.clone();
    assert_eq!(player.send(Action::Press { id }).relaunch().page().id, "play");
}

//! The review of a win from save format 2, which did not record its trials.

use std::fs;

use calcudoku::terminal::{Command, Verdict};
use calcudoku::{Action, FilePurpose};

use super::backup::export;
use crate::support::player::Player;
use crate::support::saves::{files_in, sealed};

/// A win with one trial, of a right 3 in b4 and a wrong 3 in a1, and no mistake.
fn win_with_a_trial() -> Player {
    let mut player = Player::on_small();
    player
        .send(Command::Checkpoint)
        .wait(2)
        .play("b4 3")
        .wait(2)
        .play("a1 3")
        .send(Command::GoBack)
        .send(Command::Keep);
    player.wait(2).reason_it_out();
    player
}

/// Stores the win's digits as format 2 did, with no details.
fn store_as_format_2(player: &mut Player) {
    let file = files_in(&player.folder()).into_iter().find(|file| file.to_string_lossy().contains("moves-")).unwrap();
    let line = fs::read_to_string(&file).unwrap();
    let (without_details, _) = line.split_once(",\"details\":").unwrap();
    fs::write(file, sealed(&without_details.replace("\"version\":3", "\"version\":2"))).unwrap();
    player.relaunch();
}

/// With the review open.
fn check_that_nothing_is_called_a_mistake(player: &mut Player) {
    assert_eq!(player.figures(), ["Alone: 15", "Hinted: 0", "Wrong or tried: 1"]);
    let rows = player.rows();
    assert_eq!(rows[0], "Wrong, or only tried: 3 in row 1, column 1", "and the 3 before it is no find");
    assert!(!rows.concat().contains("mistake"), "{rows:?}");

    let panel = player.press("Wrong, or only tried").panel();
    assert_eq!(
        panel.body,
        "You put a 3 in this square, where it cannot go. The app did not yet record whether you were only trying it."
    );
    player.back().press("The whole game").press("Next");
    assert!(player.panel().title.starts_with("Wrong, or only tried"), "{}", player.panel().title);
}

#[test]
fn a_trial_in_a_win_of_format_2_is_never_called_a_mistake_even_after_a_backup() {
    let mut player = win_with_a_trial();
    store_as_format_2(&mut player);
    let backup = export(&mut player);
    check_that_nothing_is_called_a_mistake(player.relaunch().press("Review"));

    let mut other = Player::new();
    other.send(Action::OpenFile { purpose: FilePurpose::Backup, bytes: backup }).press("OK").relaunch();
    check_that_nothing_is_called_a_mistake(other.press("Statistics").press("History").press_starting("Easy"));
}

#[test]
fn the_command_reviews_a_win_of_format_2_from_its_moves_and_so_knows_the_trial() {
    let mut player = win_with_a_trial();
    store_as_format_2(&mut player);
    let review = player.send(Command::Review).facts().review;
    assert_eq!([review[0].verdict, review[1].verdict], [Verdict::Tried, Verdict::Tried]);
}

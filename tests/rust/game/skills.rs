//! Skills, from games and from practice.

use calcudoku::terminal::Command;
use calcudoku::{Action, FilePurpose};

use crate::support::player::Player;
use crate::support::readers::ReadUpdate;

fn skills(player: &mut Player) -> Vec<String> {
    player.skills()
}

fn backup(player: &mut Player) -> Action {
    Action::OpenFile {
        purpose: FilePurpose::Backup,
        bytes: player.send(Command::Export).update.shared_file().unwrap().bytes,
    }
}

fn one_digit_left(player: &mut Player) {
    player.open_chapter("First steps").press("One digit left").press("Practise");
}

#[test]
fn a_game_shows_what_was_done_alone_and_what_with_help() {
    let (mut alone, mut helped) = (Player::new(), Player::new());
    assert_eq!(skills(&mut Player::new()), [""; 0]);
    let found = skills(alone.press("Medium").reason_it_out().relaunch());
    assert!(
        found[0] == "Done alone" && found.len() > 5 && found.iter().all(|line| !line.contains("help")),
        "{found:?}"
    );
    let hinted = skills(helped.press("Medium").win_by_hints());
    assert!(hinted[0] == "Needed help lately" && hinted.iter().all(|line| !line.contains("alone")), "{hinted:?}");
}

#[test]
fn practice_counts_and_an_exercise_done_by_hint_counts_as_help() {
    let mut player = Player::having_practised(&one_digit_left, 2);
    assert_eq!(skills(player.relaunch()), ["Done alone", "One digit left. 2 alone"]);
    one_digit_left(&mut player);
    assert_eq!(
        skills(player.finish_exercise_by_hint()),
        ["Needed help lately", "One digit left. 2 alone, 1 with help"]
    );
}

#[test]
fn skills_travel_in_a_backup_and_no_merge_counts_twice() {
    let (mut one, mut other) = (Player::having_practised(&one_digit_left, 2), Player::new());
    other.seed = 8;
    let own = skills(other.relaunch().press("Easy").reason_it_out());
    for _ in 0..2 {
        other.send(backup(&mut one)).press("OK");
        one.send(backup(&mut other)).press("OK");
    }
    let alone_in = |lines: &[String]| {
        lines.iter().find_map(|line| line.strip_prefix("One digit left. ")?.strip_suffix(" alone")?.parse::<u32>().ok())
    };
    let merged = skills(one.relaunch());
    assert_eq!((alone_in(&merged), &merged), (alone_in(&own).map(|count| count + 2), &skills(other.relaunch())));
}

#[test]
fn a_game_won_on_two_phones_counts_once_and_a_replay_not_at_all() {
    let (mut one, mut other) = (Player::new(), Player::new());
    other.send(backup(one.press("Easy").play("a1 1 Undo"))).press("OK").press("Easy").wait(9).reason_it_out();
    let counted = skills(one.reason_it_out());
    assert_eq!(skills(one.send(backup(&mut other)).press("OK")), counted);
    one.back().back().press("Statistics").press("History").press_starting("Easy").press("Play again").reason_it_out();
    assert_eq!(skills(&mut one), counted);
}

#[test]
fn only_the_latest_twenty_are_kept_and_the_file_is_cut_down_to_them() {
    let mut player = Player::new();
    one_digit_left(&mut player);
    for _ in 0..50 {
        player.finish_exercise_by_hint().press("Another");
    }
    assert_eq!(skills(player.relaunch().relaunch()), ["Needed help lately", "One digit left. 20 with help"]);
    let lines = std::fs::read_to_string(player.folder().join("skills.jsonl")).unwrap().lines().count();
    assert_eq!((lines, player.notice()), (20, ""));
}

#[test]
fn a_win_that_is_left_at_once_is_still_studied_in_the_background() {
    let mut player = Player::new().with_slow_work();
    player.press("Easy").settle().enter_digits_by_reason();
    assert_eq!(skills(player.back().settle())[0], "Done alone", "even from the solved board");

    let mut player = Player::new().with_slow_work();
    player.press("Easy").settle().reason_it_out();
    assert_eq!(player.rows()[0], "Looking at your game…: To see what to try next");
    assert_eq!(skills(player.press("Home").settle())[0], "Done alone");
}

#[test]
fn resetting_the_statistics_forgets_skills_and_reviews() {
    let mut player = Player::new();
    player
        .press("Easy")
        .reason_it_out()
        .press("Home")
        .press("Statistics")
        .press("Reset statistics")
        .press("Reset statistics");
    assert_eq!(skills(player.relaunch()), [""; 0]);
    assert!(
        crate::support::saves::files_in(&player.folder()).iter().all(|file| !file.to_str().unwrap().contains("moves-"))
    );
}

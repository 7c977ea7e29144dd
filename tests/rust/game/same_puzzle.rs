//! A puzzle that comes round again: replays, help in its other games, and games of it that are half done.

use calcudoku::terminal::Command;
use calcudoku::{Action, Level};

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};
use crate::support::saves::resealed_as;
use crate::support::small;

fn day() -> Command {
    Command::Daily { level: Level::Easy, date: "2027-01-15".into() }
}

fn headline(player: &Player) -> &str {
    &player.page().blocks()[0].trophy().unwrap().headline.label
}

fn best_easy_time(player: &mut Player) -> String {
    player.send(Action::Back { page: "home".into() }).press("Statistics").press("Easy").figures()[1].clone()
}

/// The totals in the review of the latest win.
fn totals(player: &mut Player) -> Vec<String> {
    player.send(Action::Back { page: "home".into() }).press("Statistics").press("History");
    player.press_starting("Easy").figures()
}

fn reveal<'a>(player: &'a mut Player, squares: &str) -> &'a mut Player {
    for square in squares.split(' ') {
        player.play(square).press("Reveal square");
    }
    player
}

#[test]
fn a_puzzle_that_was_won_is_a_replay_wherever_it_comes_from_and_says_so_first() {
    let mut player = Player::on_small();
    let skills = player.win_by_hints().skills();
    assert!(player.send(Action::OpenText { text: small() }).notice().starts_with("You have solved this puzzle before"));
    assert_eq!(player.press("OK").page().bar.title, "Replay");
    assert_eq!(player.reason_it_out().relaunch().skills(), skills);

    let text = other_phone().send(day()).facts().code.unwrap();
    player.send(Action::OpenText { text }).reason_it_out();
    assert!(player.send(day()).notice().starts_with("You have solved this puzzle before"));
    let digits = player.press("OK").solve_first(2).digits();
    assert_eq!(player.back().send(day()).digits(), digits, "the day's replay is resumed");
    assert_eq!(headline(player.solve()), "Replay");
}

#[test]
fn a_day_won_on_two_phones_keeps_the_skills_of_its_first_win_only() {
    let (mut first, mut second) = (Player::new(), other_phone());
    let skills = first.send(day()).reason_it_out().skills();
    assert_ne!(second.send(day()).win_by_hints().skills(), skills);
    let (from_first, from_second) = (export(&mut first), export(&mut second));
    for (player, backup) in [(&mut first, from_second), (&mut second, from_first)] {
        assert_eq!(import(player, &backup).press("OK").skills(), skills);
        assert_eq!(player.relaunch().skills(), skills);
        assert_eq!(std::fs::read_to_string(player.folder().join("skills.jsonl")).unwrap().lines().count(), 1);
    }
}

#[test]
fn hints_on_another_phone_count_for_the_game_that_was_begun_here() {
    let (mut first, mut second) = (Player::new(), other_phone());
    let backup = export(reveal(first.send(day()), "a1 b1 c1"));
    import(second.send(day()).solve_first(1), &backup).press("OK").relaunch();
    assert_eq!(headline(second.solve()), "Easy, with help");
    assert_eq!(totals(&mut second), ["Alone: 13", "Hinted: 3", "Wrong: 0"]);
}

#[test]
fn hints_that_are_merged_after_the_win_correct_its_record_its_review_and_its_skills() {
    let mut first = Player::new();
    let current = export(reveal(first.send(day()), "a1 b1 c1 d1 a2 b2 c2 d2"));
    // Format 2 kept help only in the game.
    let old = resealed_as(
        2,
        &(String::from_utf8(current.clone()).unwrap().split(",\"help\":").next().unwrap().to_owned() + ",\"sum\":"),
    );
    for backup in [current, old] {
        let mut second = other_phone();
        let before = export(second.send(day()).wait(60).reason_it_out());
        assert_eq!(best_easy_time(&mut second), "Best: 1 minute");
        assert!(second.skills().iter().all(|line| !line.contains("help")));

        assert!(import(&mut second, &backup).notice().contains("that win counts as helped"));
        for _ in 0..2 {
            assert_ne!(best_easy_time(&mut second), "Best: 1 minute");
            assert_eq!(totals(&mut second), ["Alone: 8", "Hinted: 8", "Wrong: 0"]);
            assert_eq!(second.skills()[0], "Needed help lately");
            import(&mut second, &before).relaunch();
        }
        let mut third = Player::new();
        assert_eq!(import(&mut third, &export(&mut second)).skills(), second.skills());
    }
}

#[test]
fn hints_in_a_copy_count_for_the_digits_still_to_come_even_once_the_copy_is_removed() {
    let mut player = Player::new();
    let text = player.send(day()).solve_first(1).facts().code.unwrap();
    reveal(player.send(Action::OpenText { text }).press("Start afresh"), "a1 b1")
        .press("Remove puzzle")
        .press("Remove puzzle");
    assert_eq!(headline(player.relaunch().send(day()).solve()), "Easy, with help");
    assert_eq!(totals(player.relaunch()), ["Alone: 15", "Hinted: 1", "Wrong: 0"]);
}

#[test]
fn help_in_an_abandoned_game_counts_for_the_next_and_travels_in_a_backup() {
    let mut player = Player::on_small();
    let backup = export(reveal(&mut player, "a1").press("Remove puzzle").press("Remove puzzle"));
    let mut other = other_phone();
    import(&mut other, &backup).press("OK");
    for player in [player.relaunch(), &mut other] {
        assert!(
            player.send(Action::OpenText { text: small() }).notice().starts_with("You have had help with this puzzle")
        );
        assert_eq!(player.press("OK").solve().press("Review").figures(), ["Alone: 15", "Hinted: 1", "Wrong: 0"]);
    }
}

#[test]
fn hints_that_came_after_a_win_take_nothing_from_it() {
    let (mut player, mut later) = (Player::new(), other_phone());
    player.send(day()).wait(60).reason_it_out();
    reveal(player.send(day()).press("OK"), "a1 b1");
    import(&mut player, &export(reveal(later.send(day()), "c1"))).press("OK");
    let mut restored = Player::new();
    import(&mut restored, &export(&mut player)).press("OK");
    for player in [player.relaunch(), &mut restored] {
        assert_eq!(best_easy_time(player), "Best: 1 minute");
        assert_eq!(totals(player), ["Alone: 16", "Hinted: 0", "Wrong: 0"]);
    }
}

#[test]
fn a_half_done_puzzle_that_is_pasted_again_is_offered_to_be_continued() {
    let mut player = Player::new();
    let begun = player.press("Easy").wait(75).solve_first(3).facts();
    let paste = || Action::OpenText { text: begun.code.clone().unwrap() };
    let sheet = player.back().send(paste()).page();
    assert_eq!(sheet.bar.title, "Continue this puzzle?");
    assert!(sheet.blocks()[0].paragraph().unwrap().starts_with("You have already begun it as “Easy”: 3 of 16"));
    assert_eq!((player.press("Continue").digits(), &*player.page().bar.title), (begun.digits.clone(), "Easy"));
    assert!(player.back().controls().iter().all(|control| !control.spoken.contains("your own")));

    assert_eq!(player.send(paste()).press("Start afresh").digits(), "0".repeat(16));
    assert_eq!(player.back().press("Easy").digits(), begun.digits);
}

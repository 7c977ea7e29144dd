//! The timer counts only time spent looking at the board.

use calcudoku::Action;
use calcudoku::terminal::Command;

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadUpdate};

#[test]
fn time_away_from_the_board_is_not_counted() {
    let mut player = Player::new();
    player.wait(50).press("Easy").play("a1 1").wait(10);
    player.press("How to play").wait(100).back();
    player.press("Pause").wait(100).press("Continue");
    player.press("New puzzle").wait(100).press("Keep playing");
    player.back().wait(100).press("Continue");
    player.adapt(|phone| phone.active = false).wait(100).adapt(|phone| phone.active = true);
    assert_eq!(player.timer(), "0:10");
    assert_eq!(player.wait(55).timer(), "1:05");
}

#[test]
fn setting_the_clock_changes_nothing() {
    let mut player = Player::on_small();
    for hours in [1, -2, 1] {
        player.now.unix_ms += hours * 3_600_000;
        player.wait(1);
    }
    assert_eq!(player.timer(), "0:03");
}

#[test]
fn pause_hides_the_board_and_takes_no_input() {
    let mut player = Player::on_small();
    player.play("a1 1 Pause 2 Undo");
    let stage = player.stage();
    assert!(stage.shown_board().is_none() && stage.line.is_empty());
    assert_eq!(player.update.tick_after_ms, None);
    assert_eq!(player.press("Continue").digits(), "1000000000000000");
}

#[test]
fn a_tick_is_asked_for_at_the_next_second_and_carries_no_frame() {
    let mut player = Player::on_small();
    player.now.steady_ms += 2300;
    player.send(Action::Tick);
    assert_eq!((player.timer(), player.update.tick_after_ms), ("0:02", Some(700)));
    assert_eq!((&player.update.frame, player.update.announcement()), (&None, None));
    assert_eq!(player.wait(3600).timer(), "1:00:02");
}

#[test]
fn a_win_keeps_its_time_and_is_recorded_once() {
    let mut player = Player::new();
    player.press("Easy").wait(83).solve();
    let won = player.facts();
    player.wait(500).relaunch().wait(500);
    player.send(Command::Undo).send(Command::Select(0)).send(Command::Digit(2)).send(Command::Restart);
    assert_eq!(player.page().blocks()[0].trophy().unwrap().headline.value, "1:23");
    let facts = player.relaunch().facts();
    assert_eq!((facts.digits, facts.elapsed_ms, facts.games_solved), (won.digits, 83_000, 1));
}

#[test]
fn rotating_and_switching_theme_disturb_nothing() {
    let mut player = Player::on_small();
    let turn = |player: &mut Player| {
        let (facts, page, palette) = (player.facts(), player.page().id.clone(), player.frame.palette);
        player.adapt(|phone| (phone.width, phone.height, phone.dark) = (phone.height, phone.width, !phone.dark));
        assert_eq!((player.facts(), &player.page().id), (facts, &page));
        assert_ne!(player.frame.palette, palette);
    };
    turn(player.play("b2 Notes 1").wait(9));
    turn(player.press("Pause"));
    turn(player.play("Continue Notes").solve());
}

#[test]
fn a_kill_during_a_long_think_loses_at_most_three_seconds() {
    let mut player = Player::on_small();
    for _ in 0..602 {
        player.wait(1);
    }
    assert_eq!(player.relaunch().timer(), "10:00");
}

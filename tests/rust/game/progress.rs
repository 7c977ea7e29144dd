//! No move is lost.

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};

#[test]
fn a_game_is_the_same_after_back_and_after_a_kill() {
    let mut player = Player::new();
    player.press("Medium").play("a1 4 b2 Notes 1 5 Notes c3 2 Undo").wait(61).back();
    let left = player.facts();
    assert_eq!(player.page().id, "home");
    assert_eq!(player.press("Continue").facts(), left);
    assert_eq!(player.relaunch().facts(), left);
    assert_eq!((player.page().id.as_str(), player.timer()), ("play", "1:01"));
    assert_eq!(&player.press("Redo").digits()[14..15], "2");
    assert_eq!(player.play("Undo Undo").notes("b2"), [1]);
}

#[test]
fn the_last_action_survives_a_kill_whatever_it_was() {
    for last in ["b1 Notes 3", "Erase", "Undo", "Undo Redo", "Restart"] {
        let mut player = Player::on_small();
        let before = player.play("c3 2 a1 1").wait(5).play(last).facts();
        let after = player.relaunch().facts();
        assert_eq!((after.digits, after.notes, after.elapsed_ms), (before.digits, before.notes, 5000), "{last}");
    }
}

#[test]
fn redo_survives_a_relaunch() {
    let mut player = Player::new();
    let after_twenty = player.press("Medium").solve_first(20).digits();
    player.play(&"Undo ".repeat(10)).relaunch();
    assert_eq!(player.digits(), format!("{:0<36}", &after_twenty[..10]));
    assert_eq!(player.play(&"Redo ".repeat(10)).digits(), after_twenty);
}

#[test]
fn each_level_keeps_its_own_unfinished_game() {
    let mut player = Player::new();
    let hard = player.press("Hard").solve_first(24).wait(400).facts();
    player.back().press("Easy").wait(30).solve().press("Home").relaunch();
    let row = player.page().blocks().iter().filter_map(ReadBlock::row).find(|row| row.control.text == "Hard");
    assert_eq!(row.unwrap().body, "Continue · 24\u{a0}of\u{a0}49 · 6:40");
    let again = player.press("Hard").facts();
    assert_eq!((again.code, again.digits, again.elapsed_ms), (hard.code, hard.digits, hard.elapsed_ms));
}

#[test]
fn the_app_reopens_on_the_page_and_game_it_was_left_on() {
    let mut player = Player::new();
    let easy = player.press("Easy").facts().code;
    player.back().press("Hard").back().press("Easy");
    assert_eq!((player.relaunch().page().id.clone(), player.facts().code), ("play".into(), easy));
    assert_eq!(player.back().relaunch().page().id, "home");
}

#[test]
fn time_up_to_going_to_the_background_is_kept() {
    let mut player = Player::on_small();
    player.wait(42).adapt(|phone| phone.active = false).wait(999).relaunch();
    assert_eq!(player.timer(), "0:42");
}

#[test]
fn a_win_that_was_cut_off_before_its_result_is_recorded_on_opening() {
    let mut player = Player::new();
    player.press("Easy").solve();
    std::fs::remove_file(player.folder().join("results.jsonl")).unwrap();
    assert_eq!(player.relaunch().facts().games_solved, 1);
    assert_eq!(player.press("Another Easy").relaunch().facts().games_solved, 1);
}

#[test]
fn finished_and_replaced_games_leave_no_files() {
    let mut player = Player::new();
    player
        .press("Easy")
        .solve()
        .press("Another Easy")
        .press("New puzzle")
        .play("a1 1")
        .press("New puzzle")
        .press("New puzzle");
    assert_eq!(
        std::fs::read_dir(player.folder()).unwrap().count(),
        5,
        "one game, the results, the place, the skills and the win's moves"
    );
}

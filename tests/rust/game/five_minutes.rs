//! Five minutes of practice.

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::ReadUpdate;

const A_DAY: i64 = 24 * 60 * 60;

/// Someone who has finished one lesson, and won an Easy after a wrong digit in a1. They are on Home.
fn learner() -> Player {
    let way_in = |player: &mut Player| _ = player.open_chapter("First steps").press("One digit left").press("Practise");
    let mut player = Player::having_practised(&way_in, 3);
    let wrong = player.relaunch().press("Easy").answer()[1..2].to_owned();
    player.play(&format!("a1 {wrong}")).reason_it_out().press("Home");
    player
}

fn do_exercises(player: &mut Player, count: usize) -> &mut Player {
    player.press("One digit left").finish_exercise_by_hint();
    (1..count).for_each(|_| _ = player.press("Another").finish_exercise_by_hint());
    player
}

fn row_on_home(player: &Player) -> Option<String> {
    player.rows().iter().find_map(|row| Some(row.strip_prefix("Five minutes of practice: ")?.to_owned()))
}

#[test]
fn it_is_offered_once_a_lesson_is_done() {
    assert_eq!(row_on_home(&Player::new()), None);
    assert_eq!(row_on_home(&learner()).unwrap(), "Today: One digit left");
}

#[test]
fn it_has_exercises_a_second_try_and_the_next_stop_and_then_says_what_comes_tomorrow() {
    let mut player = learner();
    let right = player.answer()[..1].to_owned();
    assert_eq!(
        player.press("Five minutes of practice").rows(),
        [
            "One digit left: Exercises: 0 of 3 done",
            "A second try: A moment that held you up in a recent game",
            "A 3×3 of sums: The next stop on your path",
        ]
    );
    assert_eq!(do_exercises(&mut player, 3).panel().title, "That’s it · 3 of 3");
    assert!(player.press("Done").press("A second try").update.announcement().unwrap().starts_with("First mistake"));
    player.press("Try it").play(&right).press("Done");
    assert_eq!(player.control("A second try").spoken_state.as_deref(), Some("Done"));
    assert_eq!(row_on_home(player.press("A 3×3 of sums").reason_it_out().press("Home")).unwrap(), "Done for today");
    let page = format!("{:?}", player.press("Five minutes of practice").page());
    assert!(page.contains("tomorrow’s exercises are in “One digit left”. Then comes “Last square of a cage”."));

    assert_eq!(
        player.wait(A_DAY).back().press("Five minutes of practice").rows(),
        ["One digit left: Exercises: 0 of 3 done", "Last square of a cage: The next stop on your path"]
    );
}

#[test]
fn it_survives_a_kill_and_travels_in_a_backup() {
    let mut player = learner();
    do_exercises(player.press("Five minutes of practice"), 2).relaunch();
    let rows = player.press("Five minutes of practice").rows();
    assert_eq!(rows[0], "One digit left: Exercises: 2 of 3 done");

    let mut other = other_phone();
    import(&mut other, &export(&mut player)).press("OK").relaunch();
    assert_eq!(other.press("Five minutes of practice").rows(), rows);
    assert!(other.press("A second try").panel().title.starts_with("First mistake"));
}

#[test]
fn a_long_pause_is_tried_again_too() {
    let mut player = learner();
    player.press("Easy").wait(300).reason_it_out().press("Home").press("Five minutes of practice");
    assert!(player.press("A second try").panel().title.starts_with("A long pause"));
}

//! Marking the board before a guess.

use calcudoku::terminal::Command;

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::ReadUpdate;

fn guessing() -> Player {
    let mut player = Player::on_small();
    player.play("c2 4 Notes a3 3 4 a4 3 4 Notes Tools").press("Set checkpoint").play("a3 4 a4 3");
    player
}

fn drawn(player: &Player, square: &str) -> String {
    player.drawn_in(square).pop().unwrap().text
}

#[test]
fn digits_since_look_pencilled_until_one_tap_keeps_them() {
    let mut player = guessing();
    assert_eq!([drawn(&player, "c2"), drawn(&player, "a3")], ["4", "(4)"]);
    assert!(player.square("a3").spoken.contains("Entered since the checkpoint."));
    assert_eq!((drawn(player.press("Keep"), "a3").as_str(), player.facts().checkpoint), ("4", false));
    assert_eq!(
        (drawn(player.press("Undo"), "a3").as_str(), player.update.announcement()),
        ("(4)", Some("Checkpoint set."))
    );
    assert!(!player.facts().helped);
}

#[test]
fn one_tap_returns_as_a_step_that_can_be_undone_and_the_checkpoint_stays() {
    let mut player = guessing();
    let guessed = player.play("a1").press_line().press("Digit set 1, 2 and 2").digits();
    assert_eq!((player.press("Go back").digits().as_str(), player.notes("a4")), ("0000004000000000", vec![3, 4]));
    assert_eq!(player.control("Digit set 1, 2 and 2").spoken_state.as_deref(), Some("Possible"));
    assert!(player.facts().checkpoint && player.control("Go back").dimmed);
    assert_eq!(player.press("Undo").digits(), guessed);
}

#[test]
fn it_survives_a_kill_and_a_backup_with_all_its_undo() {
    let (mut player, mut other) = (guessing(), other_phone());
    player.press("Keep").press("Undo").key("c").play("a1 1").relaunch();
    import(&mut other, &export(&mut player)).press("OK").press("Continue");
    for phone in [&mut player, &mut other] {
        assert_eq!(phone.press("Go back").digits(), "0000004040003000");
        assert_eq!(phone.play("Undo Undo Undo").key("b").digits(), "0000004000000000", "to the one before");
        assert!(!phone.play("Undo Undo Undo Undo").facts().checkpoint);
    }
}

#[test]
fn with_none_there_is_nothing_to_go_back_to_and_a_restart_drops_it() {
    let mut player = guessing();
    for action in [Command::GoBack, Command::Keep] {
        assert_eq!(player.press("Restart").send(action).complaint.as_deref(), Some("There is no checkpoint."));
    }
    assert!(player.press("Undo").press("Pause").facts().checkpoint);
}

#[test]
fn going_back_is_no_mistake_and_enters_no_digit_for_the_review() {
    let mut player = Player::on_small();
    player.play("a1 1 c1").hold("4").key("c").hold("3").play("a1 2").press("Go back");
    assert!(player.press("Check my board").facts().hint_subject.is_empty());
    assert_eq!(player.send(Command::Review).facts().review.iter().map(|each| each.digit).collect::<Vec<_>>(), [1, 2]);
}

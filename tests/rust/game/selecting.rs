//! Double taps, and what taps and keys do in Digit first.

use calcudoku::Action;
use calcudoku::TouchPhase::{Held, Lifted};

use crate::support::player::Player;

fn after_ms(player: &mut Player, wait_ms: i64) -> &mut Player {
    player.now.steady_ms += wait_ms;
    player.now.unix_ms += wait_ms;
    player
}

fn digit_first() -> Player {
    let mut player = Player::on_small();
    player.set("Digit first");
    player
}

fn lit_keys(player: &Player) -> Vec<usize> {
    (1..).zip(&player.stage().pad).filter(|(_, key)| key.control.selected).map(|(digit, _)| digit).collect()
}

#[test]
fn a_double_tap_selects_the_cage_of_an_empty_square_and_lets_go_of_a_filled_one() {
    let mut player = Player::on_small();
    assert_eq!(player.play("a1 1 Undo a1 2").digits()[..2], *"20", "the app had selected it");
    assert_eq!(after_ms(player.play("b1"), 250).play("b1").facts().selected, [0, 1, 4]);
    assert_eq!(player.play("b1").facts().selected, [1]);
    assert_eq!(player.play("a1 a1").facts().selected, [0; 0]);
    assert_eq!(player.play("c2 c2 4").digits()[6..7], *"4", "a single square is its own cage");
}

#[test]
fn a_second_tap_after_a_think_leaves_the_square_selected() {
    for wait_ms in [350, 3000] {
        let mut player = Player::on_small();
        player.play("Notes c1 3 4 d1 3 4 Notes c1");
        after_ms(&mut player, wait_ms).play("c1 3");
        assert_eq!((&player.digits()[..4], player.notes("c1")), ("0030", vec![]));
        after_ms(player.play("c1"), wait_ms).play("c1 4");
        assert_eq!(&player.digits()[..4], "0040", "a filled square too");
    }
}

#[test]
fn a_finger_that_rests_is_no_half_of_a_double_tap() {
    let mut player = Player::on_small();
    player.play("a1").touch(Held, 0.5, 0.5).wait(1).touch(Lifted, 0.5, 0.5);
    assert_eq!(player.facts().selected, [0]);
    assert_eq!(player.play("a1").facts().selected, [0]);
}

#[test]
fn a_cage_is_selected_from_tools_by_keyboard_and_by_screen_reader() {
    let mut player = Player::on_small();
    assert_eq!(player.play("c1 Tools").press("Select cage").facts().selected, [2, 3]);
    assert_eq!(player.play("a3").key("a").facts().selected, [8, 12]);
    assert_eq!(player.press("Tools").press("Deselect").facts().selected, [0; 0]);

    player.adapt(|phone| phone.screen_reader = true);
    player.send(Action::Press { id: player.square("d1").id.clone() }).press("Close");
    player.press("Tools").press("Select cage").press("Note 3");
    assert_eq!([player.notes("c1"), player.notes("d1")], [[3], [3]]);
}

#[test]
fn in_digit_first_each_tap_writes_the_lit_digit_or_takes_it_out() {
    let mut player = digit_first();
    assert_eq!(&player.play("1 a1 b2 Undo 2 b1").digits()[..6], "120000");
    assert_eq!(&player.play("b1").digits()[..2], "10");
    assert_eq!(player.play("Notes c3 c4").notes("c4"), [2]);
    assert_eq!(player.play("Notes").hold("4").play("a3").notes("a3"), [4], "a held key does the other thing");
    player.play("3").sweep("c1 d1");
    assert_eq!([player.notes("c1"), player.notes("d1")], [[3], [3]], "a drag notes it");
    player.touch(Held, 1.1, 3.5).touch(Lifted, 1.9, 3.5);
    assert_eq!(player.digits()[13..14], *"3", "a finger may slide within its square");
}

#[test]
fn in_digit_first_a_key_lights_its_digit_and_writes_nothing_whatever_is_selected() {
    let selections: [fn(&mut Player) -> &mut Player; 7] = [
        |player| player.play("a1"),
        |player| player.play("d4"),
        |player| player.play("Notes d4"),
        |player| player.play("d4 d4"),
        |player| player.sweep("a1 b1 c1"),
        |player| player.play("c1 Tools").press("Copy to…"),
        |player| player.key("down").play("a1"),
    ];
    let presses: [fn(&mut Player) -> &mut Player; 3] =
        [|player| player.play("2"), |player| player.hold("2"), |player| player.key("2")];
    for select in selections {
        for press in presses {
            let mut player = digit_first();
            let before = player.play("1 a1 Notes 3 c1 3 Notes").facts();
            let after = press(select(&mut player)).facts();
            assert_eq!((after.digits, after.notes, lit_keys(&player)), (before.digits, before.notes, vec![2]));
        }
    }
}

#[test]
fn digit_first_can_be_played_by_keyboard_and_by_screen_reader() {
    let mut player = digit_first();
    player.key("down").key("3").key("1").key("right").key("a").key("2");
    assert_eq!((&player.digits()[..2], player.notes("b1"), player.notes("a2")), ("10", vec![2], vec![2]));

    player.adapt(|phone| phone.screen_reader = true);
    let activate = |player: &mut Player, name| {
        player.send(Action::Press { id: player.square(name).id.clone() });
    };
    activate(&mut player, "c2");
    player.press_starting("Enter 4").play("3");
    activate(&mut player, "b4");
    assert_eq!(player.digits(), "1000004000000300");
    player.press("Tools").press("Select several");
    activate(&mut player, "d4");
    assert_eq!(player.press("Note 1").notes("d4"), [1]);
}

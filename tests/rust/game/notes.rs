//! The notes tools: fill, clear, tidy, drags, the ring and lone notes.

use calcudoku::Haptic;
use calcudoku::TouchPhase::{Cancelled, Held, Lifted};
use calcudoku::terminal::Command;

use super::backup::{export, import, other_phone};
use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};
use crate::support::{SMALL_ANSWER, small};

const FILL: &str = "Fill notes on the whole board";

fn with_setting(setting: &str) -> Player {
    let mut player = Player::on_small();
    player.set(setting);
    player
}

#[test]
fn fill_leaves_narrowed_notes_alone_and_is_one_step() {
    let mut player = Player::on_small();
    let before = player.play("b4 3 Notes d2 1 3").facts().notes;
    player.press("Tools").press(FILL);
    assert_eq!(
        ["d2", "a1", "b1", "a3", "a4", "c2"].map(|square| player.notes(square)),
        [&[1, 3][..], &[1, 3], &[1, 2], &[3], &[4], &[4]]
    );
    assert_eq!(player.press("Undo").facts().notes, before);
}

#[test]
fn fill_falls_back_on_rows_and_columns_by_setting_or_when_nothing_fits_the_cage() {
    let mut player = with_setting("Fill notes from clues");
    assert_eq!(player.play("b4 3").press("Tools").press(FILL).notes("a4"), [1, 2, 4]);
    assert_eq!(Player::on_small().play("c1 1").press("Tools").press(FILL).notes("d1"), [2, 3, 4]);
}

#[test]
fn fill_and_clear_can_keep_to_the_selection() {
    let mut player = Player::on_small();
    player.play("c1").press("Tools").press("Fill notes in the selected squares");
    assert_eq!((player.notes("c1"), player.notes("d1")), (vec![3, 4], vec![]));
    player.send(Command::FillNotes).press("Tools").press("Clear notes in the selected squares");
    assert_eq!((player.notes("c1"), player.notes("d1")), (vec![], vec![3, 4]));
    assert!(player.send(Command::ClearNotes).facts().notes.iter().all(Vec::is_empty));
    assert!(!player.facts().helped);
}

#[test]
fn a_digit_tidies_its_row_and_column_and_a_slip_costs_nothing() {
    for way_back in ["4", "Erase", "Undo"] {
        let mut player = Player::on_small();
        player.play("Notes a2 2 3 d1 2 b3 1 2 Notes b1 2");
        assert_eq!(["d1", "b3", "a2"].map(|square| player.notes(square)), [&[][..], &[1], &[2, 3]]);
        player.relaunch().play("b1").play(way_back);
        assert_eq!(["d1", "b3"].map(|square| player.notes(square)), [&[2][..], &[1, 2]]);
    }
    assert_eq!(with_setting("Tidy notes").play("Notes d1 2 Notes b1 2").notes("d1"), [2]);
}

#[test]
fn a_tidied_note_comes_back_only_when_no_such_digit_sees_it_and_only_if_it_was_there() {
    let mut player = Player::on_small();
    player.play("Notes a1 1 2 c1 3 Notes d1 2 a4 2 d1 Erase");
    assert_eq!((player.notes("a1"), player.notes("c1")), (vec![1], vec![3]));
    assert_eq!(player.play("a4 Erase").notes("a1"), [1, 2]);
}

#[test]
fn a_note_that_was_written_beside_its_digit_comes_back_like_any_other() {
    for way_back in ["Erase", "3", "Undo"] {
        let mut player = Player::on_small();
        assert_eq!(player.play("d1 4 Notes a1 4 2 Notes c1 4").notes("a1"), [2]);
        assert_eq!(player.relaunch().play("c1").play(way_back).notes("a1"), [2, 4], "{way_back}");
    }
    let mut player = Player::on_small();
    player.play("d1 4 Notes a1 4 2 Notes c1 4 a3 4");
    assert_eq!(player.play("c1 Erase").notes("a1"), [2], "the later 4 would have taken it too");
    assert_eq!(player.play("a3 Erase").notes("a1"), [2, 4]);

    let mut player = Player::on_small();
    assert_eq!(player.play("Notes a1 4 2 Notes d1 4 c1 4 Erase").notes("a1"), [2], "the 4 that took it still stands");
}

#[test]
fn a_note_that_a_wrong_digit_tidied_away_is_not_the_players_mistake() {
    let mut player = Player::on_small();
    assert_eq!(player.play("Notes a1 1 2 Notes d1 1").press("Check my board").facts().hint_subject, [3]);
}

#[test]
fn a_drag_selects_several_and_a_key_notes_the_empty_ones() {
    let mut player = Player::on_small();
    player.play("b1 4").touch(Held, 0.5, 0.5).touch(Held, 2.5, 0.5).touch(Lifted, 2.5, 0.5);
    assert_eq!((player.facts().selected, player.stage().pad[0].control.spoken.as_str()), (vec![0, 1, 2], "Note 1"));
    player.play("2 3");
    assert_eq!((player.notes("a1"), player.notes("c1"), &player.digits()[..3]), (vec![2, 3], vec![2, 3], "040"));
    assert_eq!(player.play("2").notes("c1"), [3]);
    assert_eq!(player.play("Undo Undo").notes("a1"), [2]);
    assert_eq!(player.play("d4 1").digits(), "0400000000000001");
}

#[test]
fn a_diagonal_drag_does_not_pick_up_the_corners_it_grazes() {
    let mut player = Player::on_small();
    assert_eq!(
        player.touch(Held, 0.5, 0.5).touch(Held, 1.05, 0.95).touch(Lifted, 2.5, 2.5).facts().selected,
        [0, 5, 10]
    );
}

#[test]
fn a_drag_from_a_square_with_notes_selects_and_overwrites_nothing() {
    let mut player = Player::on_small();
    player.play("Notes c1 4 a1 1 2").sweep("a1 b1 c1");
    assert_eq!((player.facts().selected, player.notes("c1")), (vec![0, 1, 2], vec![4]));
    assert_eq!(player.play("a1").send(Command::Drag(vec![0, 2])).notes("c1"), [1, 2], "as was released");
}

#[test]
fn holding_a_square_lifts_its_notes_and_says_so() {
    let mut player = Player::on(&small());
    player.play("d4 1 Notes c3 4 a1 1 2 b2").touch(Held, 0.5, 0.5).tick();
    assert_eq!(player.stage().line, "Notes lifted. Drop them on a square to copy them");
    assert_eq!((player.stage().overlay().unwrap().captions.len(), player.update.haptic()), (2, Some(Haptic::Entry)));
    player.touch(Held, 2.5, 2.5).touch(Lifted, 2.5, 2.5);
    assert_eq!((player.notes("c3"), player.notes("b2"), player.facts().selected), (vec![1, 2], vec![], vec![10]));
    assert_eq!(player.press("Undo").notes("c3"), [4]);

    let before = player.facts().notes;
    for (phase, across, down) in [(Lifted, 2.5, 2.5), (Lifted, 2.5, 4.5), (Lifted, 3.5, 3.5), (Cancelled, 1.5, 1.5)] {
        player.touch(Held, 2.5, 2.5).wait(1).touch(Held, 1.5, 1.5).touch(phase, across, down);
        assert_eq!((&player.facts().notes, player.stage().overlay()), (&before, None));
    }
    assert_eq!(
        player.touch(Held, 0.5, 0.5).wait(1).touch(Lifted, 0.5, 0.5).facts().selected,
        [0],
        "a slow tap selects"
    );
}

#[test]
fn neither_a_slow_drag_nor_a_slow_tap_at_an_edge_copies_notes() {
    let mut player = Player::on_small();
    let before = player.send(Command::FillNotes).facts().notes;
    assert_eq!(player.touch(Held, 1.95, 0.5).wait(1).touch(Lifted, 2.05, 0.5).facts().selected, [1]);
    assert_eq!(
        player.touch(Held, 1.5, 1.5).touch(Held, 1.8, 1.5).wait(1).touch(Lifted, 2.5, 1.5).facts().selected,
        [5, 6]
    );
    player.key("z").touch(Held, 2.0, 2.0).wait(1).touch(Held, 2.0, 3.5).touch(Lifted, 2.0, 5.0);
    assert_eq!(player.facts().notes, before, "nor a drop off the edge of a zoomed board");
}

#[test]
fn a_second_colour_differs_in_shape_is_spoken_and_is_kept_like_any_note() {
    let mut player = Player::on_small();
    player.play("a3 Notes 3").hold("Notes").play("4");
    let discs = |player: &Player| {
        player.stage().drawing().patches.iter().filter(|patch| patch.outline == 0.0 && patch.radius > 5.0).count()
    };
    let said = "Notes 3 and 4. Row 3, column 1. Sum of 7, 2 squares. 4 in the second colour.";
    assert_eq!((player.square("a3").spoken.as_str(), discs(&player)), (said, 1));
    assert_eq!(player.play("Notes d3 4 Erase").relaunch().square("a3").spoken, said, "tidied away, and back");
    assert_eq!(
        import(&mut other_phone(), &export(&mut player)).press("OK").press("Continue").square("a3").spoken,
        said
    );

    assert_eq!(discs(player.play("a3 Tools").press("Second colour").play("3")), 2);
    assert_eq!(
        (discs(player.hold("3")), player.notes("a3")),
        (1, vec![3, 4]),
        "holding gives it back the first colour"
    );
    assert_eq!(discs(player.key("s").play("4 4")), 0, "the first colour takes it out, and puts its own in");
    assert!(player.square("a3").spoken.starts_with("Notes 3 and 4."));
}

#[test]
fn a_note_whose_digit_is_in_its_line_is_marked_unless_checking_is_off() {
    let mut player = Player::on_small();
    player.play("d2 3 Notes a2 2 3");
    assert!(player.square("a2").spoken.ends_with("3 is already in its row or column."));
    let strokes = player.stage().drawing().segments.len();
    assert_eq!(player.set("Off").stage().drawing().segments.len(), strokes - 1);
    assert!(player.square("a2").spoken.ends_with("3 squares."));
}

#[test]
fn with_no_square_selected_a_key_lights_its_digit() {
    let mut player = Player::on_small();
    let before = player.play("a1 1 c3").hold("1").hold("2").play("a1 a1 1").facts();
    assert_eq!(
        player.stage().drawing().patches.iter().filter(|patch| patch.color == 0xFFFF_E08A_u32 as i32).count(),
        2
    );
    assert_eq!(player.stage().line, "Every 1 is lit: 3 left to place");
    assert_eq!(player.update.announcement(), Some("1 is in row 1 column 1."));
    assert_eq!(player.play("b2").digits(), before.digits, "a tap only selects");
}

#[test]
fn each_drag_has_a_way_by_taps_and_a_way_by_keys() {
    let mut player = Player::on_small();
    player.play("a1").press("Tools").press("Select several").play("c1 d4 d4 2 b3 3 Notes");
    assert_eq!(["a1", "c1", "b3", "d4"].map(|square| player.notes(square)), [&[2, 3][..], &[2, 3], &[3], &[]]);
    assert_eq!(player.play("a1").press("Tools").press("Copy to…").play("d2").notes("d2"), [2, 3]);

    player.key("command+c").key("down").key("command+v").key("shift+down").key("4").key("escape");
    assert_eq!((player.notes("d3"), player.notes("d4"), player.facts().selected), (vec![2, 3, 4], vec![4], vec![15]));
}

#[test]
fn one_action_enters_all_lone_notes_and_a_wrong_one_is_a_normal_error() {
    for (last, is_won) in [('1', true), ('2', false)] {
        let mut player = Player::on_small();
        player.press("Notes");
        for (square, digit) in (0..).zip(SMALL_ANSWER[..15].chars().chain([last])) {
            player.send(Command::Select(square)).play(&digit.to_string());
        }
        let facts = player.press("Tools").press("Enter lone notes").facts();
        assert_eq!((facts.solved, facts.repeated.is_empty()), (is_won, is_won));
        assert!(is_won || player.press("Undo").digits() == "0000000000000000");
    }
}

#[test]
fn with_the_ring_answers_and_notes_need_no_mode() {
    let mut player = with_setting("Ring");
    player.play("a1").press("Enter 1, 4 left");
    assert!(player.stage().ring().is_empty());
    player.play("b1").press("Note 2").press("Note 3");
    assert_eq!((&player.digits()[..2], player.notes("b1"), player.stage().ring().len()), ("10", vec![2, 3], 0));

    assert_eq!(player.play("c4 c4").facts().selected, [14], "the second tap only closes it");
    player.play("a1").touch(Held, 3.5, 3.5).touch(Lifted, 3.5, 3.5);
    assert_eq!((player.facts().selected, player.stage().ring().len()), (vec![15], 0));
}

#[test]
fn the_selected_digit_lights_up_in_answers_and_notes() {
    let mut player = Player::on_small();
    let lit = |player: &Player| {
        player.stage().drawing().patches.iter().filter(|patch| patch.color == 0xFFFF_E08A_u32 as i32).count()
    };
    assert_eq!(lit(player.play("a1 1 b2 1 Notes c3 1 2")), 1);
    assert_eq!(lit(player.play("a1")), 3);
}

#[test]
fn undo_redo_and_a_relaunch_select_the_digits_square_not_one_that_it_tidied() {
    let mut player = Player::on_small();
    assert_eq!(player.play("Notes a3 2 Notes c3 2 d4 Undo").facts().selected, [10]);
    assert_eq!(player.play("a3 Redo").facts().selected, [10]);
    assert_eq!(player.relaunch().facts().selected, [10]);
}

#[test]
fn notes_that_were_left_out_because_of_a_digit_come_back_when_it_goes() {
    let code = "4:a_7a__a_aaba,d2s2m8m3d2a6a4s1";
    let on_a_bare_board = Player::on(code).send(Command::FillNotes).facts().notes;
    for (square, digit) in (0..16).flat_map(|square| (1..=4).map(move |digit| (square, digit))) {
        let mut player = Player::on(code);
        player.send(Command::Select(square)).send(Command::Digit(digit)).send(Command::FillNotes);
        let notes =
            player.relaunch().send(Command::Select(square)).send(Command::Erase).send(Command::FillNotes).facts().notes;
        assert!(
            notes.iter().zip(&on_a_bare_board).all(|(own, bare)| bare.iter().all(|note| own.contains(note))),
            "{square} {digit}"
        );
    }
}

#[test]
fn a_key_takes_its_note_out_of_several_squares_without_adding_it_to_any() {
    let mut player = Player::on_small();
    player.play("Notes a1 1 2 b1 2 3 c1 3 4").sweep("a1 c1").play("2");
    assert_eq!(["a1", "b1", "c1"].map(|square| player.notes(square)), [&[1][..], &[3], &[3, 4]]);
    player.sweep("b1 d1").play("4");
    assert_eq!(["b1", "c1", "d1"].map(|square| player.notes(square)), [&[3, 4][..], &[3, 4], &[4]]);
}

#[test]
fn lone_notes_stop_where_two_clash() {
    let mut player = Player::on_small();
    player.play("Notes a1 1 b1 1 c1 1 2").press("Tools").press("Enter lone notes");
    assert_eq!(player.digits(), "1100000000000000");
}

#[test]
fn lone_notes_stop_at_the_digit_that_spoils_a_cage() {
    let mut player = Player::on_small();
    player.play("Notes c1 2 d1 4 c2 4 b4 3").press("Tools").press("Enter lone notes");
    assert_eq!((player.digits().as_str(), player.facts().wrong_cages), ("0024000000000000", vec![2]));
    assert_eq!(player.press("Undo").digits(), "0000000000000000");
}

#[test]
fn no_lone_note_is_entered_while_a_rule_is_broken_and_the_place_is_shown() {
    for (slip, place) in [("c1 2 d1 4", 2), ("a3 1 a4 1", 8)] {
        let mut player = Player::on_small();
        let before = player.play(slip).play("Notes c2 4 b4 3").digits();
        player.press("Tools").press("Enter lone notes");
        assert_eq!((player.digits(), player.facts().selected), (before, vec![place]));
        assert!(player.update.announcement().unwrap().contains("a rule is broken at the selected square"));
        assert_eq!(player.key("backspace").key("l").digits()[6..7], *"4");
    }
}

#[test]
fn a_dimmed_tool_leaves_the_sheet_open() {
    assert_eq!(Player::on_small().press("Tools").press("Enter lone notes").page().id, "tools");
}

#[test]
fn on_a_filled_square_a_note_key_lights_its_digit() {
    let mut player = Player::on_small();
    let lit = player.play("b4 3 Notes 2").stage().pad.iter().map(|key| key.control.selected);
    assert_eq!(lit.collect::<Vec<_>>(), [false, true, false, false]);
}

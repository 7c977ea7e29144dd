//! A closer look at the board.

use calcudoku::TouchPhase::{Held, Lifted};
use calcudoku::terminal::Command;
use calcudoku::{Action, Area, Level};

use crate::support::player::Player;
use crate::support::readers::ReadStage;

fn on_expert() -> Player {
    let mut player = Player::new();
    player.send(Command::NewGame(Level::Expert)).send(Command::FillNotes);
    player
}

/// How many squares are on show in a row.
fn across(player: &Player) -> String {
    ((player.stage().board_area.width / player.stage().squares()[0].area.width * 2.0).round() / 2.0).to_string()
}

fn pinch(factor: f32, from: f32, to: f32) -> Action {
    Action::Pinch { factor, from_x: from, from_y: from, to_x: to, to_y: to }
}

#[test]
fn the_control_zooms_on_the_selected_square_and_taps_alone_reach_every_other() {
    let mut player = on_expert();
    let area = player.stage().board_area;
    assert_eq!((across(player.play("a1 Tools").press("Zoom in")), player.stage().board_area), ("5.5".into(), area));
    assert!(player.stage().drawing().captions.iter().all(|text| text.size >= 14.0 || text.text.len() > 2));
    for _ in 0..4 {
        player.touch(Held, 8.8, 8.8).touch(Lifted, 8.8, 8.8);
    }
    assert_eq!(player.facts().selected.first(), Some(&80));
    assert_eq!(across(player.press("Tools").press("Zoom out")), "9");
}

#[test]
fn a_pinch_keeps_what_is_under_the_fingers_there_and_is_no_tap() {
    let mut player = on_expert();
    let selected = player.facts().selected;
    assert_eq!(player.touch(Held, 6.5, 6.5).send(pinch(2.0, 6.5 / 9.0, 6.5 / 9.0)).facts().selected, selected);
    assert_eq!((across(&player), player.play("g7").facts().selected), ("4.5".into(), vec![60]));
    assert_eq!(player.send(pinch(1.0, 0.0, 1.0)).play("a1").facts().selected, [0], "two fingers move it too");
    assert_eq!(
        player.send(pinch(1.0, 1.0, 0.0)).play("5").drawn_in("a1").pop().unwrap().text,
        "5",
        "a move is always seen"
    );
    assert_eq!(across(player.send(pinch(f32::NAN, 0.5, 0.5)).send(pinch(1e30, 0.5, 0.5))), "3");
    assert_eq!(across(player.send(pinch(-1.0, 0.5, 0.5))), "9");
}

#[test]
fn a_hint_shows_the_whole_board_for_as_long_as_it_is_open() {
    let mut player = on_expert();
    assert_eq!([across(player.key("z").press("Hint")), across(player.press("Close"))], ["9", "5.5"]);
}

#[test]
fn a_screen_readers_frame_is_the_square_that_is_drawn_and_every_square_can_be_reached() {
    let mut player = on_expert();
    player.play("e5").key("z");
    let drawn: Vec<Area> = player.stage().squares().iter().map(|square| square.area).collect();
    player.adapt(|screen| screen.screen_reader = true);
    let frames: Vec<Area> = player.stage().squares().iter().map(|square| square.area).collect();
    let side = player.stage().board_area.width.round() as i32;
    let edges =
        |area: Area| [area.x, area.y, area.x + area.width, area.y + area.height].map(|edge| edge.round() as i32);

    for name in ["c3", "e5", "g3", "g7"] {
        let square = player.square_number(name);
        assert_eq!(edges(frames[square]), edges(drawn[square]), "{name}");
    }
    for (square, &frame) in frames.iter().enumerate() {
        let [left, top, right, bottom] = edges(frame);
        assert!(0 <= left && left < right && right <= side, "square {square} is at {frame:?}");
        assert!(0 <= top && top < bottom && bottom <= side, "square {square} is at {frame:?}");
        if square % 9 > 0 {
            assert!((edges(frames[square - 1])[2] - left).abs() <= 1, "square {square} follows its neighbour");
        }
    }

    let corner = player.square("a1").id.clone();
    player.send(Action::Press { id: corner }).press("Close");
    assert!((player.stage().squares()[0].area.width - drawn[0].width).abs() < 1.0, "activating it brings it in");
}

//! The play page on screens of every shape.

use calcudoku::terminal::Command;
use calcudoku::{Action, Area, Icon, Level, TouchPhase};

use crate::support::player::Player;
use crate::support::readers::ReadStage;

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Expert];
/// Safe areas: whole screens less the system's bars.
const SCREENS: [(f32, f32); 7] =
    [(320.0, 520.0), (360.0, 692.0), (485.0, 952.0), (752.0, 336.0), (568.0, 296.0), (840.0, 1152.0), (1200.0, 792.0)];

pub fn overlap(one: Area, other: Area) -> bool {
    let shared = |start: f32, length: f32, other_start: f32, other_length: f32| {
        (start + length).min(other_start + other_length) - start.max(other_start) > 0.01
    };
    shared(one.x, one.width, other.x, other.width) && shared(one.y, one.height, other.y, other.height)
}

#[test]
fn everything_is_on_the_screen_large_enough_and_apart() {
    let mut player = Player::new();
    for level in LEVELS {
        player.send(Command::NewGame(level));
        for ((width, height), scale) in SCREENS.into_iter().flat_map(|screen| [(screen, 1.0), (screen, 2.0)]) {
            let stage =
                player.adapt(|phone| (phone.width, phone.height, phone.text_scale) = (width, height, scale)).stage();
            let context = format!("{level:?} on {width}×{height} at {scale}");
            let controls: Vec<Area> = stage.tools.iter().chain(&stage.pad).map(|tile| tile.area).collect();
            assert!(controls.iter().all(|area| area.width.min(area.height) >= 47.99), "{context}");
            assert!(stage.board_area.width >= 0.88 * width.min(height), "{context}");

            let areas: Vec<Area> =
                controls.into_iter().chain([stage.bar_area, stage.board_area]).chain(stage.line_area).collect();
            for (index, &area) in areas.iter().enumerate() {
                let is_on_screen =
                    area.x >= 0.0 && area.y >= 0.0 && area.x + area.width <= width && area.y + area.height <= height;
                assert!(
                    is_on_screen && !areas[..index].iter().any(|&other| overlap(area, other)),
                    "{context}: {area:?}"
                );
            }
        }
    }
}

#[test]
fn the_board_never_moves() {
    let mut player = Player::on_small();
    let area = player.stage().board_area;
    for taps in ["a1", "Notes", "1", "Pause"] {
        assert_eq!(player.play(taps).stage().board_area, area);
    }
}

#[test]
fn the_ring_stays_inside_the_board_with_its_keys_apart_and_never_hides_its_square() {
    let mut player = Player::new();
    player.set("Ring");
    for (level, (width, height)) in LEVELS.into_iter().flat_map(|level| SCREENS.map(|screen| (level, screen))) {
        player.send(Command::NewGame(level)).adapt(|phone| (phone.width, phone.height) = (width, height));
        for square in player.stage().squares().iter().map(|tile| tile.area).collect::<Vec<_>>() {
            let board = player.stage().board_area;
            let (x, y) = ((square.x + square.width / 2.0) / board.width, (square.y + square.width / 2.0) / board.width);
            let stage = player.send(Action::Touch { phase: TouchPhase::Lifted, x, y }).stage();
            let keys: Vec<Area> = stage
                .ring()
                .iter()
                .map(|key| Area { x: key.area.x - board.x, y: key.area.y - board.y, ..key.area })
                .collect();
            assert_eq!(keys.len(), stage.pad.len() + 1);
            for (index, &key) in keys.iter().enumerate() {
                assert!(
                    key.x.min(key.y) >= -0.01 && key.x.max(key.y) + key.width <= board.width + 0.01,
                    "{level:?} on {width}"
                );
                assert!(
                    !keys[..index].iter().chain([&square]).any(|&other| overlap(key, other)),
                    "{level:?} on {width}: {square:?}"
                );
            }
            player.key("escape");
        }
    }
}

#[test]
fn a_hint_does_not_move_the_board_in_split_screen() {
    for is_left_handed in [false, true] {
        let mut player = Player::new();
        if is_left_handed {
            player.set("Left-handed");
        }
        let board = player.adapt(|phone| (phone.width, phone.height) = (360.0, 352.0)).press("Hard").stage().board_area;
        for _ in 0..40 {
            let id = player
                .stage()
                .tools
                .iter()
                .find(|tool| tool.control.icon == Some(Icon::Hint))
                .unwrap()
                .control
                .id
                .clone();
            player.send(Action::Press { id });
            let stage = player.stage();
            let words = stage.panel.as_ref().map(|_| stage.panel_area).or(stage.line_area);
            assert!(stage.board_area == board && (words.is_some() || player.facts().hint_stage == 0));
            assert!(
                stage
                    .tools
                    .iter()
                    .map(|tool| tool.area)
                    .chain(words)
                    .all(|area| !overlap(area, board) && area.height >= 48.0)
            );
        }
    }
}

#[test]
fn the_editor_keeps_its_prompt_on_every_screen() {
    let mut player = Player::new();
    player.press("Your own").press("6×6").play("a1");
    for (width, height) in SCREENS.into_iter().chain([(360.0, 352.0)]) {
        let stage = player.adapt(|phone| (phone.width, phone.height) = (width, height)).stage();
        let line = stage.line_area.unwrap();
        assert!(
            !stage.line.is_empty()
                && line.width > 180.0
                && !overlap(line, stage.bar_area)
                && !overlap(line, stage.board_area)
        );
    }
}

#[test]
fn half_a_phone_still_has_a_board_to_play_on() {
    let mut player = Player::new();
    player.adapt(|phone| (phone.width, phone.height) = (360.0, 352.0));
    for level in LEVELS {
        assert!(player.send(Command::NewGame(level)).stage().board_area.width >= 240.0);
    }
}

//! What moves, and the moment before the win page.

use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};
use crate::support::small;

/// The square of each motion, counted row by row, with any digit that it shows.
fn moving(player: &Player) -> Vec<(usize, String)> {
    let stage = player.stage();
    let described = |motion: &calcudoku::Motion| {
        let is_there = |tile: &calcudoku::Tile| {
            (tile.area.x + stage.board_area.x - motion.area.x).hypot(tile.area.y + stage.board_area.y - motion.area.y)
                < 0.1
        };
        assert!(
            motion.delay_ms + motion.duration_ms < 900 && motion.to.opacity < 0.01,
            "brief, and it leaves nothing behind"
        );
        (
            stage.squares().iter().position(is_there).unwrap(),
            motion.drawing.captions.iter().map(|text| text.text.as_str()).collect(),
        )
    };
    player.update.motions().iter().map(described).collect()
}

#[test]
fn a_digit_lands_and_an_undone_one_shows_where_it_was() {
    let mut player = Player::on_small();
    assert_eq!(moving(player.play("b2 1")), [(5, "1".into())]);
    assert!(moving(player.play("d4")).is_empty());
    assert_eq!(moving(player.play("Undo")), [(5, "1".into())]);
    assert!(player.update.motions()[0].to.scale > 1.0, "it drifts away");
}

#[test]
fn a_finished_cage_or_line_is_swept_unless_it_is_wrong_or_checking_is_off() {
    let swept = |player: &Player| {
        moving(player).into_iter().filter(|(_, digit)| digit.is_empty()).map(|(square, _)| square).collect::<Vec<_>>()
    };
    assert_eq!(swept(Player::on_small().play("c1 3 d1 4")), [2, 3]);
    assert_eq!(swept(Player::on_small().play("c1 3 d1 4 a1 1 b1 2")), [0, 1, 2, 3]);
    assert!(swept(Player::on_small().play("c1 2 d1 4")).is_empty());
    assert!(swept(Player::on_small().set("Off").play("c1 3 d1 4")).is_empty());
}

#[test]
fn there_is_none_when_the_system_asks_for_less() {
    assert!(
        Player::on_small().adapt(|phone| phone.reduces_motion = true).play("c1 3 d1 4").update.motions().is_empty()
    );
}

#[test]
fn the_winning_digit_is_seen_and_a_second_tap_falls_on_the_board() {
    let mut player = Player::on(&small());
    player.wait(30).solve_first(16).play("1");
    assert_eq!(
        (player.page().id.as_str(), player.stage().line.as_str(), player.update.announcement()),
        ("play", "Solved", None)
    );
    assert_eq!(player.drawn_in("d4")[0].text, "1");
    player.tick();
    assert_eq!((player.page().id.as_str(), player.facts().elapsed_ms), ("win", 30_000));
    assert_eq!(Player::on(&small()).solve_first(16).relaunch().facts().games_solved, 1, "the win was saved first");
}

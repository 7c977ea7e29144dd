//! Each shortcut is mentioned once, when it would have helped.

use calcudoku::Level;
use calcudoku::terminal::Command;

use crate::support::player::Player;
use crate::support::small;

fn tip(player: &Player) -> &str {
    player.stage().line.strip_prefix("Tip: ").unwrap_or_default()
}

fn on_expert() -> Player {
    let mut player = Player::new();
    player.send(Command::NewGame(Level::Expert));
    player
}

#[test]
fn each_comes_with_its_chore() {
    let start = || Player::on(&small());
    assert_eq!(tip(start().play("a1 Notes 1 Notes")), "hold a key to note its digit");
    assert!(tip(start().play("a1 1 b2 1 c3 1")).contains("Digit first"));
    assert_eq!(tip(start().sweep("c1 d1")), "double-tap a square to select its cage");
    assert_eq!(tip(start().play("c1 c1 3 4")), "tap here for this cage’s digit sets");
    assert!(tip(start().play("Notes a1 1 2 3 b1 1 2 3")).starts_with("hold a square"));
    assert!(tip(start().key("shift+f").play("b4 3")).contains("lone notes"));
    assert!(tip(start().play("a1 1 b1 2 c1 3 d1 4 Undo Undo Undo Undo")).contains("checkpoint"));
    assert!(tip(start().key("c").play("Notes a1 1")).contains("second colour"));
    assert!(tip(on_expert().sweep("a1 i1 i2").play("1")).contains("fill in the rest"));
    assert!(tip(on_expert().key("shift+f")).contains("pinch"));
}

#[test]
fn it_stays_long_enough_to_be_read_and_never_comes_again() {
    let mut player = Player::on(&small());
    assert!(!tip(player.play("a1 Notes 1 Notes").wait(2).play("b1")).is_empty());
    assert!(tip(player.wait(5).sweep("c1 d1")).is_empty(), "nor does another follow on its heels");
    assert!(tip(player.relaunch().play("a1 Notes 2 Notes")).is_empty());
}

#[test]
fn a_player_who_has_found_the_shortcut_or_only_enters_digits_is_left_alone() {
    assert!(tip(Player::on(&small()).play("a1").hold("1").play("Notes 2 Notes")).is_empty());
    let mut player = Player::on(&small());
    assert!((1..16).all(|count| tip(player.wait(60).solve_first(count)).is_empty()));
}

#[test]
fn none_is_used_up_on_a_screen_with_no_room_to_show_it() {
    for (width, height) in
        (300..900).step_by(40).flat_map(|width| (290..1000).step_by(70).map(move |height| (width, height)))
    {
        let mut player = Player::on(&crate::puzzles::solving::one_big_cage(9, 'm', 0).0);
        player.adapt(|phone| (phone.width, phone.height) = (width as f32, height as f32)).play("a1 Notes 1 Notes");
        assert!(
            tip(&player).is_empty() || player.stage().line_area.is_some_and(|line| line.height >= 48.0),
            "{width}×{height}"
        );
    }
}

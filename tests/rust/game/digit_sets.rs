//! The sets of digits that fit the selected cage.

use calcudoku::{Action, Level};

use crate::support::player::Player;

#[test]
fn digit_sets_are_shown_on_request_and_can_be_struck_out() {
    let sets = |player: &Player| -> Vec<String> {
        player
            .stage()
            .sets
            .iter()
            .map(|set| format!("{}: {}", set.control.spoken, set.control.spoken_state.as_ref().unwrap()))
            .collect()
    };
    let mut player = Player::on_small();
    assert!(sets(player.play("a1")).is_empty());
    player.press("Settings").press("Digit sets").back().press("Digit set 1, 1 and 3").relaunch();
    assert_eq!(sets(&player), ["Digit set 1, 1 and 3: Struck out", "Digit set 1, 2 and 2: Possible"]);
    assert_eq!(sets(player.press("Restart"))[0], "Digit set 1, 1 and 3: Possible");
    assert_eq!(sets(player.play("Undo Undo b1 2")), ["Digit set 1, 2 and 2: Possible"]);
    assert!(!player.facts().helped);

    player.send(Action::NewGame { level: Level::Expert });
    let lines: Vec<String> =
        (0..81).map(|square| player.send(Action::Select { square }).stage().line.clone()).collect();
    assert!(lines.iter().any(|line| line.ends_with("sets of digits fit this cage")));
}

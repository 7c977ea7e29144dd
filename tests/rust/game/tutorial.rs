//! The first game.

use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage};

fn offers_tutorial(player: &Player) -> bool {
    player.page().blocks()[0].feature().is_some_and(|card| card.title == "New here?")
}

#[test]
fn the_tutorial_is_played_on_a_real_board_and_counts_as_no_game() {
    let mut player = Player::new();
    player.press("Show me how");
    for (says, taps) in [
        ("one square", "b4 3"),
        ("repeat in a row", "a4 4"),
        ("add up to 7", "a3 3"),
        ("Turn on Notes", "c1 Notes 3 4"),
        ("Turn Notes off", "Notes c2 4"),
        ("column", "c1 3"),
        ("multiply to 12", "d1 4"),
        ("÷", "b2 1 b3 4"),
        ("may repeat in a cage", "a1 1 b1 2 a2 2"),
        ("missing", "d2 3"),
        ("−", "d3 4"),
        ("Not quite", "Undo 2"),
        ("yours", "c3 1 c4 2 d4 1"),
    ] {
        assert!(player.stage().line.contains(says), "{}", player.stage().line);
        player.play(taps);
    }
    assert_eq!(player.panel().title, "You solved it");
    assert_eq!((player.facts().code, player.facts().games_solved), (None, 0));
    assert_eq!(player.control("Now a puzzle").spoken, "Now a puzzle: A 3×3 of sums");
    assert!(!offers_tutorial(player.press("Done").relaunch()));
    assert_eq!(player.press("Learn").press("First steps").control("Tutorial").spoken_state.as_deref(), Some("Done"));
}

#[test]
fn the_tutorial_can_be_skipped_and_replayed() {
    let mut player = Player::new();
    assert!(offers_tutorial(player.press("Show me how").back()));
    assert!(!offers_tutorial(player.press("Show me how").play("b4 3 Skip").relaunch()));
    assert!(player.press("Learn").press("First steps").press("Tutorial").stage().line.contains("one square"));
}

#[test]
fn every_rule_is_met_before_it_is_needed() {
    let mut player = Player::new();
    assert!(player.press("Show me how").stage().line.starts_with("Each row and column gets 1 to 4, once each."));
    assert!(player.play("d3 2").stage().line.starts_with("This step first. Each row"));
    assert!(player.square("d3").spoken.starts_with("Empty"));
    assert!(player.play("b4 3 a4 4 a3 3 c1 3").stage().line.starts_with("This step first. 12× means multiply"));
    assert_eq!(player.press("Hint").stage().line, "Tap the marked square. Turn on Notes, then press 3 and 4.");
    assert!(player.play("Notes 3 4").stage().line.starts_with("Notes keep your options"));
}

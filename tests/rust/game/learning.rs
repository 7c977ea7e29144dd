//! The tutorial and the lessons.

use crate::support::player::Player;

fn offers_tutorial(player: &Player) -> bool {
    player.page().blocks[0].feature.as_ref().is_some_and(|card| card.title == "New here?")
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
    assert!(!offers_tutorial(player.press("Done").relaunch()));
}

#[test]
fn the_tutorial_can_be_skipped_and_replayed() {
    let mut player = Player::new();
    assert!(offers_tutorial(player.press("Show me how").back()));
    assert!(!offers_tutorial(player.press("Show me how").play("b4 3 Skip").relaunch()));
    assert!(player.press("Learn").press("Tutorial").stage().line.contains("one square"));
}

#[test]
fn every_lesson_has_a_worked_picture_and_three_positions_that_can_be_done() {
    let mut player = Player::new();
    let rows = player.press("Learn").page().blocks.iter().filter_map(|block| block.row.as_ref()).skip(2);
    let lessons: Vec<String> = rows.map(|row| row.control.text.clone()).collect();
    assert_eq!(lessons.len(), 19);
    for lesson in lessons {
        assert!(player.press(&lesson).page().blocks[2].picture.is_some());
        player.press("Try it");
        for onward in ["Next", "Next", "Done"] {
            let apply = player.press("Hint").panel().buttons.last().unwrap().text.clone();
            assert_eq!(player.press(&apply).panel().title, "That’s it", "{lesson}");
            player.press(onward);
        }
        assert_eq!(player.back().control(&lesson).spoken_state.as_deref(), Some("Done"));
    }
}

#[test]
fn a_hint_leads_to_its_lesson_and_back_with_the_game_untouched() {
    let mut player = Player::on_small();
    let before = player.play("a1 1").send(calcudoku::Action::Hint).send(calcudoku::Action::Hint).wait(7).facts();
    assert_eq!(player.press("Lesson").page().blocks[0].passage.as_ref().unwrap().title, "Start with single squares");
    player.press("Try it").play("a1 2 b2 3").wait(60).back().back();
    assert_eq!(player.facts(), before);
}

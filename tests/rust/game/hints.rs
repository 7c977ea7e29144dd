//! Hints, mistakes, and the other kinds of help.

use calcudoku::{Action, Level, Panel};

use crate::support::player::Player;
use crate::support::{SMALL_ANSWER, corpus};

fn panel(player: &Player) -> &Panel {
    player.stage().panel.as_ref().expect("no hint is open")
}

/// Returns the titles of the hints that it took.
fn finish_by_hints(player: &mut Player) -> Vec<String> {
    let mut titles = vec![];
    while !player.facts().solved {
        let before = player.facts();
        titles.push(panel(player.send(Action::Hint).send(Action::Hint)).title.clone());
        assert!(panel(player).body.chars().count() <= 200, "{}", panel(player).body);
        let after = player.send(Action::Hint).facts();
        assert_ne!((after.digits, after.notes), (before.digits, before.notes), "a hint said nothing new");
    }
    assert!(!titles.contains(&"A mistake".into()));
    titles
}

#[test]
fn a_hint_says_where_then_why_then_does_it_in_one_step() {
    let mut player = Player::on_small();
    let board = player.play("b4 3 c2 4 a3").stage().board_area;
    player.press("Hint");
    assert_eq!((panel(&player).title.as_str(), player.facts().hint_cites), ("Few ways to make it", vec![8, 12]));
    assert!(!panel(&player).body.contains(['3', '4']), "{}", panel(&player).body);
    assert!(player.stage().pad.is_empty() && player.stage().board_area == board);

    assert!(panel(player.press("Explain")).body.contains("3+4"));
    player.press("Update notes");
    assert_eq!((player.notes("a3"), player.notes("a4"), player.facts().hint_stage), (vec![3, 4], vec![4], 0));
    assert_eq!(player.play("Hint Explain").press("Enter 4").digits(), "0000004000004300");
    assert_eq!(player.play("Undo Undo").notes("a3"), [0; 0]);
}

#[test]
fn a_hint_starts_near_where_the_player_is_working() {
    for (near, single) in [("a4", 13), ("d1", 6)] {
        assert_eq!(Player::on_small().play(near).press("Hint").facts().hint_cites, [single]);
    }
}

#[test]
fn a_hint_can_be_closed_at_any_stage_or_by_playing_on() {
    let mut player = Player::on_small();
    for taps in ["Hint Close", "Hint Explain Close", "Hint a1"] {
        assert_eq!((player.play(taps).facts().hint_stage, player.stage().pad.len()), (0, 4));
    }
    assert_eq!(player.digits(), "0000000000000000");
}

#[test]
fn a_hint_builds_on_the_players_notes_but_not_on_incomplete_ones() {
    let mut player = Player::on_small();
    player.play("b4 3 c2 4 Notes a4 4 Hint");
    assert_eq!(panel(&player).title, "One digit left");
    player.play("Close Erase 2 Hint");
    assert_eq!(panel(&player).title, "Few ways to make it");
    assert_eq!(player.press("Explain").press("Update notes").notes("a4"), [4]);
}

#[test]
fn a_wrong_digit_comes_first_and_can_be_rewound_and_redone() {
    let mut player = Player::on_small();
    let entered = player.play("b4 3 a1 3 c2 4 d4 1").digits();
    assert_eq!(player.facts().repeated, [0; 0]);
    assert_eq!((panel(player.press("Hint")).title.clone(), player.facts().hint_subject), ("A mistake".into(), vec![]));
    assert_eq!(
        panel(player.press("Show me")).spoken,
        "The 3 in row 1 column 1 is wrong. The mistake began 3 moves ago."
    );
    assert_eq!(player.press("Undo 3 moves").digits(), "0000000000000300");
    assert_eq!(player.relaunch().play("Redo Redo Redo").digits(), entered);
    assert_eq!(player.press("Hint").press("Show me").press("Fix it").digits(), "0000004000000301");
}

#[test]
fn one_wrong_digit_over_another_rewinds_to_before_both() {
    let mut player = Player::on_small();
    player.play("a1 1 3 4 Hint").press("Show me").press("Undo 2 moves");
    assert_eq!(player.digits(), "1000000000000000");
}

#[test]
fn striking_out_the_right_note_is_a_mistake() {
    let mut player = Player::on_small();
    player.play("Notes a1 1 2 3 1 3 Hint").press("Show me");
    assert!(panel(&player).body.starts_with("You crossed out the note"));
    assert_eq!(panel(&player).buttons.last().unwrap().text, "Undo 2 moves");
    assert_eq!(player.press("Fix it").notes("a1"), [1, 2]);
}

#[test]
fn any_help_marks_the_game_for_good_and_sets_no_record() {
    for help in [&["Hint", "Close"][..], &["Check my board", "Close"], &["Reveal square", "Undo"]] {
        let mut player = Player::new();
        player.press("Easy").wait(50).solve().press("Another Easy").play("a1");
        assert!(!player.facts().helped);
        for label in help {
            player.press(label);
        }
        assert!(player.relaunch().facts().helped);
        let won = player.solve().facts();
        assert_eq!(player.page().blocks[0].trophy.as_ref().unwrap().headline.label, "Easy, with help");
        assert_eq!(player.send(Action::Hint).facts(), won);
        player.press("Another Easy").wait(40).solve();
        assert_eq!(player.page().blocks[1].figures.as_ref().unwrap()[0].value, "0:50");
    }
}

#[test]
fn check_marks_the_wrong_squares_and_reveal_fills_one() {
    let mut player = Player::on_small();
    assert_eq!(panel(player.play("a1 1").press("Check my board")).body, "No mistakes so far.");
    assert_eq!(player.play("b1 3 d4 2").press("Check my board").facts().hint_subject, [1, 15]);
    assert_eq!(player.press("Reveal square").digits(), "1300000000000001");
}

#[test]
fn hints_alone_finish_each_level_within_its_techniques() {
    let mut player = Player::on_small();
    finish_by_hints(&mut player);
    assert_eq!(player.digits(), SMALL_ANSWER);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert].repeat(5) {
        let titles = finish_by_hints(player.send(Action::NewGame { level }));
        assert!(
            !["A trial", "Odd or even", "Four corners", "Every way to fill it"]
                .iter()
                .any(|title| titles.iter().any(|t| t == title))
        );
    }
}

#[test]
fn hints_alone_finish_every_corpus_puzzle() {
    let mut player = Player::new();
    for puzzle in corpus() {
        let needs_trial =
            finish_by_hints(player.send(Action::Load { text: puzzle.code.clone() })).contains(&"A trial".into());
        assert_eq!(player.digits(), puzzle.solution);
        assert!(!(needs_trial && "enh".contains(&puzzle.tier)), "{}", puzzle.code);
    }
}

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

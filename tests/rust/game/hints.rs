//! Hints that lead to a digit.

use calcudoku::terminal::Command;
use calcudoku::{Action, Caption, Level, parse_puzzle};

use crate::support::corpus::Needs;
use crate::support::player::Player;
use crate::support::readers::{ReadBlock, ReadPage, ReadStage};
use crate::support::{DEEP, SMALL_ANSWER, corpus};

/// By `Command::Hint`, a step at a time. Returns the titles of the steps.
fn finish_by_hints(player: &mut Player) -> Vec<String> {
    let mut titles = vec![];
    while !player.facts().solved {
        let before = player.facts();
        titles
            .push(player.send(Command::Hint).send(Command::Hint).panel().title.split(" · ").next().unwrap().to_owned());
        let body = &player.panel().body;
        let starts_midway = ["So ", "That ", "The tinted"].iter().any(|words| body.starts_with(words));
        // A hint that first says what a hidden sign must be may be longer by that sentence.
        let is_about_signs = |sentence: &&str| sentence.contains("? cage is ") || sentence.contains(" only as a ");
        let reason: String = body.split_inclusive(". ").skip_while(is_about_signs).collect();
        // A total over several lines shows its working for each cage.
        let longest = if reason.contains(" add up to ") { 360 } else { 300 };
        assert!(reason.chars().count() <= longest && !starts_midway, "{body}");
        let after = player.send(Command::Hint).facts();
        assert_ne!((after.digits, after.notes), (before.digits, before.notes), "a hint said nothing new");
    }
    assert!(!titles.contains(&"A mistake".into()));
    titles
}

/// Presses Hint and then whatever leads on, until a digit is entered. Returns the taps.
fn taps_to_a_digit(player: &mut Player) -> usize {
    let (before, mut taps) = (player.digits(), 0);
    while player.digits() == before {
        let stage = player.stage();
        let onward = stage
            .panel
            .as_ref()
            .map_or_else(|| &stage.tools.last().unwrap().control, |panel| panel.buttons.last().unwrap());
        player.send(Action::Press { id: onward.id.clone() });
        taps += 1;
    }
    taps
}

/// A Medium or a Hard, played by hints until one is asking about a digit so many steps away.
fn asked_of_a_route(steps: i32) -> Player {
    let mut player = Player::new();
    player.press("Hard");
    while player.press("Hint").facts().hint_steps != steps {
        taps_to_a_digit(&mut player);
        if player.facts().solved {
            player.see_the_win().press("Another Hard");
        }
    }
    player
}

/// Hards, played by hints until one says this.
fn told(words: &str) -> Player {
    let mut player = Player::new();
    for _ in 0..40 {
        player.send(Command::NewGame(Level::Hard));
        while !player.facts().solved {
            if player.send(Command::Hint).send(Command::Hint).panel().body.contains(words) {
                return player;
            }
            player.send(Command::Hint);
        }
    }
    panic!("no hint said {words:?}");
}

#[test]
fn a_hint_asks_with_the_pad_in_reach_then_says_why_then_enters_the_digit() {
    let mut player = Player::on_small();
    let board = player.play("b4 3 c2 4 a3").stage().board_area;
    assert_eq!(player.press("Hint").stage().line, "Which digits can the 7+ cage hold? Which of them fits this square?");
    assert_eq!((player.facts().hint_cites, player.facts().selected), (vec![8, 12], vec![12]));
    assert!(player.stage().pad.len() == 4 && player.stage().board_area == board);

    assert_eq!(
        player.press("Show me").panel().body,
        "The 7+ cage must hold 3+4. Row 4 already has 3, so this square is 4."
    );
    let tinted: Vec<&str> =
        player.panel().parts.iter().filter(|part| part.tint.is_some()).map(|part| part.text.as_str()).collect();
    assert_eq!((tinted, player.stage().board_area), (vec!["The 7+ cage", "this square"], board));
    assert!(player.stage().drawing().captions.iter().any(|label| label.text == "row 4"));
    assert_eq!((player.press("Enter 4").digits(), player.notes("a3")), ("0000004000004300".into(), vec![3]));
    assert_eq!((player.press("Undo").digits(), player.notes("a3")), ("0000004000000300".into(), vec![]));
}

#[test]
fn the_right_answer_to_a_hints_question_is_praised_and_a_wrong_one_is_not() {
    for (taps, line) in [
        ("4", "That’s it! You found the 4."),
        ("d1 a4 4", "That’s it! You found the 4."),
        ("2", "7+: 5 left in 1 square"),
    ] {
        let mut player = Player::on_small();
        assert_eq!(player.play("b4 3 c2 4 a3 Notes Hint").play(taps).stage().line, line);
        assert_eq!((player.facts().hint_stage, player.control("Hint").dimmed), (0, false));
    }
}

#[test]
fn an_obvious_digit_is_filled_in_with_its_reason_under_the_board() {
    let mut player = Player::on_small();
    assert_eq!(player.play("b4 Hint").press("Fill it in").digits(), "0000000000000300");
    assert_eq!(player.stage().line, "A cage of one square holds its own number, so this square is 3.");
}

#[test]
fn every_hint_opens_with_what_to_look_for_and_leaves_the_pad_in_reach() {
    let mut long_routes = 0;
    for level in ["Medium", "Hard", "Expert", "Master"] {
        let mut player = Player::new();
        player.press(level);
        while !player.facts().solved {
            let facts = player.send(Command::Hint).facts();
            let question = player.stage().line.clone();
            assert!(player.stage().panel.is_none() && question.contains('?'), "{question}");
            if facts.hint_steps > 1 {
                long_routes += 1;
                let (goal, way) = question.split_once("? ").unwrap();
                assert!(goal.starts_with("How") || goal.contains("Wh"), "{question}");
                assert!(way.contains(&format!("It takes {} steps", facts.hint_steps)), "{question}");
            }
            taps_to_a_digit(&mut player);
        }
    }
    assert!(long_routes > 10);
}

#[test]
fn next_and_previous_walk_the_steps_and_change_nothing_until_the_digit() {
    let mut player = asked_of_a_route(3);
    assert!(player.stage().line.contains("? It takes 3 steps"));
    let before = player.facts();
    let first = player.press("Show me").panel().clone();
    assert!(first.title.ends_with("1 of 3") && player.play("Next Next").panel().title.ends_with("3 of 3"));
    assert_eq!(*player.play("Previous Previous").panel(), first);
    assert_eq!((player.facts().notes, player.digits()), (before.notes.clone(), before.digits.clone()));
    assert_eq!(taps_to_a_digit(&mut player), 3);
    assert_eq!((player.press("Undo").facts().notes, player.digits()), (before.notes, before.digits));
}

#[test]
fn the_square_that_the_steps_lead_to_keeps_its_question_mark_until_its_digit_is_found() {
    let marks =
        |player: &Player| player.stage().drawing().captions.iter().filter(|caption| caption.text == "?").count();
    let mut player = asked_of_a_route(3);
    assert_eq!(["Show me", "Next", "Next"].map(|label| marks(player.press(label))), [1, 1, 0]);
    assert_eq!(marks(Player::on_small().play("b4 3 c2 4 Notes a4 1 2 4 a3 Hint")), 1);
}

#[test]
fn sets_that_do_not_fit_are_pictured_with_the_digit_at_fault_struck_out() {
    let player = told("cage no room for a ");
    let (body, picture) = (&player.panel().body, player.panel().picture.as_ref().unwrap());
    let is_struck = |caption: &&Caption| {
        picture.segments.iter().any(|stroke| {
            stroke.color == caption.color && (f32::midpoint(stroke.from_x, stroke.to_x) - caption.x).abs() < 1.0
        })
    };
    let struck: Vec<&Caption> = picture.captions.iter().filter(is_struck).collect();
    let (unwanted, _) = body.split_once("no room for").unwrap().1.split_once(", so").unwrap();
    assert!(!struck.is_empty() && struck.iter().all(|digit| unwanted.contains(&digit.text)), "{body}");
}

#[test]
fn two_cages_with_one_clue_are_told_apart() {
    let player = told(" upper ");
    let name = player.panel().parts.iter().find(|part| part.text.contains(" upper ")).unwrap();
    let target: String = name.text.chars().filter(char::is_ascii_digit).collect();
    let cages = parse_puzzle(&player.facts().code.unwrap()).unwrap().cages;
    assert!(name.tint.is_some() && cages.iter().filter(|cage| cage.target.to_string() == target).count() >= 2);
}

#[test]
fn the_hint_action_goes_on_along_the_same_route() {
    let mut player = asked_of_a_route(3);
    let steps = [0; 8].map(|_| player.send(Command::Hint).facts().hint_steps);
    assert_eq!(steps, [3, 0, 2, 2, 0, 1, 1, 0]);
}

#[test]
fn a_hard_takes_few_taps_a_digit_by_hints_alone() {
    let (mut player, mut taps) = (Player::new(), vec![]);
    for _ in 0..30 {
        player.send(Command::NewGame(Level::Hard));
        taps.extend([0; 49].map(|_| taps_to_a_digit(&mut player)));
    }
    let (total, worst) = (taps.iter().sum::<usize>(), taps.iter().max().unwrap());
    println!("{:.2} taps a digit, and {worst} at worst", total as f64 / taps.len() as f64);
    assert!(total <= 3 * taps.len() && *worst <= 14);
}

#[test]
fn a_trial_is_shown_move_by_move() {
    let mut player = Player::on(DEEP);
    while !player.send(Command::Hint).send(Command::Hint).panel().body.contains("digits in brackets") {
        player.send(Command::Hint);
    }
    let supposed =
        |player: &Player| player.stage().drawing().captions.iter().filter(|text| text.text.starts_with('(')).count();
    let mut counts = vec![supposed(&player)];
    while player.controls().iter().any(|control| control.spoken == "Previous") {
        counts.push(supposed(player.press("Previous")));
    }
    assert!(player.panel().body.starts_with("Suppose this square is"));
    assert!(
        counts[0] >= 3 && counts[counts.len() - 1] == 1 && counts.windows(2).all(|pair| pair[0] - pair[1] <= 1),
        "{counts:?}"
    );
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
    player.play("b4 3 c2 4");
    for taps in [&["Hint", "Close"][..], &["Hint", "Show me", "Close"]] {
        taps.iter().fold(&mut player, |player, label| player.press(label));
        assert_eq!((player.facts().hint_stage, player.stage().pad.len()), (0, 4));
    }
    assert_eq!(player.press("Hint").press("Show me").play("a1").facts().hint_stage, 0);
    assert_eq!(player.press("Hint").send(Command::Select(0)).facts().hint_stage, 0);
    assert_eq!(player.digits(), "0000004000000300");
}

#[test]
fn a_hint_builds_on_notes_whose_gaps_can_be_shown() {
    let mut player = Player::on_small();
    player.play("b4 3 c2 4 Notes a4 4 Hint").press("Fill it in");
    assert_eq!(player.stage().line, "4 is the only note left in this square.");
    assert!(player.play("Undo Erase 2 Hint").press("Show me").panel().body.starts_with("The 7+ cage must hold 3+4."));
}

#[test]
fn a_lone_note_that_only_happens_to_be_right_is_no_reason() {
    let mut player = Player::on("4:a_7a__a_aaba,d2s2m8m3d2a6a4s1");
    player.send(Command::Drag(vec![0, 1])).play("2").send(Command::Hint).send(Command::Hint);
    assert!(
        player.panel().body.starts_with("Row 1 needs a 3. The 8× cage cannot have one, as 8 does not divide by 3."),
        "{}",
        player.panel().body
    );
    assert_eq!(player.send(Command::Hint).digits(), "0030000000000000");
}

#[test]
fn no_hint_depends_on_whether_an_unprovable_note_is_right() {
    let (mut player, mut compared) = (Player::new(), 0);
    for _ in 0..6 {
        let answer = player.send(Command::NewGame(Level::Medium)).answer();
        for (square, right) in (0..).zip(answer.bytes().map(|digit| i32::from(digit - b'0'))).step_by(3) {
            let is_far_from_shown =
                |&digit: &i32| player.send(Command::WhyNot { square, digit }).facts().proof.len() > 2;
            let Some(wrong) = (1..=6).find(is_far_from_shown) else { continue };
            let [lucky, unlucky] = [right, wrong].map(|digit| {
                player
                    .send(Command::Select(square))
                    .send(Command::ToggleNotes)
                    .send(Command::Digit(digit))
                    .send(Command::ToggleNotes);
                let heard =
                    (player.send(Command::Hint).send(Command::Hint).facts().hint_steps, player.panel().spoken.clone());
                player.send(Command::Undo);
                heard
            });
            assert_eq!(lucky, unlucky);
            compared += 1;
        }
    }
    assert!(compared > 10, "{compared}");
}

#[test]
fn any_help_marks_the_game_for_good_and_sets_no_record() {
    for help in [&["Hint", "Take the hint", "Close"][..], &["Check my board", "Close"], &["Reveal square", "Undo"]] {
        let mut player = Player::new();
        player.press("Easy").wait(50).solve().press("Another Easy").play("a1");
        assert!(!player.facts().helped);
        for label in help {
            player.press(label);
        }
        assert!(player.relaunch().facts().helped);
        let won = player.solve().facts();
        assert_eq!(player.page().blocks()[0].trophy().unwrap().headline.label, "Easy, with help");
        assert_eq!(player.send(Command::Hint).facts(), won);
        player.press("Another Easy").wait(40).solve();
        assert_eq!(player.page().blocks()[2].figures().unwrap()[0].value, "0:50");
    }
}

#[test]
fn hints_alone_finish_each_level_within_its_techniques() {
    let mut player = Player::on_small();
    finish_by_hints(&mut player);
    assert_eq!(player.digits(), SMALL_ANSWER);
    for level in [Level::Easy, Level::Medium, Level::Hard, Level::Expert].repeat(5) {
        let titles = finish_by_hints(player.send(Command::NewGame(level)));
        assert!(
            !["A trial", "Odd or even", "Four corners", "Every way to fill it"]
                .iter()
                .any(|title| titles.iter().any(|t| t == title))
        );
    }
}

#[test]
fn hints_alone_finish_the_corpus() {
    let mut player = Player::new();
    // Every step of them all is checked in explaining.rs.
    for puzzle in corpus().into_iter().step_by(4) {
        let needs_trial =
            finish_by_hints(player.send(Action::OpenText { text: puzzle.code.clone() })).contains(&"A trial".into());
        assert_eq!(player.digits(), puzzle.solution);
        assert!(!(needs_trial && puzzle.needs == Needs::GradedTechniques), "{}", puzzle.code);
    }
}

//! The path, and the one next thing.

use std::collections::BTreeSet;

use calcudoku::terminal::Command;
use calcudoku::{Emphasis, explain_puzzle};

use crate::support::learner::CHAPTERS;
use crate::support::player::Player;
use crate::support::readers::{ReadStage, ReadUpdate};

#[test]
fn a_puzzle_made_for_a_technique_is_explained_with_it_and_with_nothing_of_a_higher_tier() {
    let (mut player, mut made) = (Player::new(), 0);
    for chapter in CHAPTERS {
        for stop in player.open_chapter(chapter).stops() {
            let Some((_, name)) = stop.split_once("It needs “") else { continue };
            let technique = match name.trim_end_matches('”') {
                "Clues with few sets" => "digit_sets",
                "One place left" => "only_place",
                "Share of a total" => "line_total",
                "Square by square" => "arrangements",
                "Matching pair" => "naked_pair",
                "A cage takes a digit" => "cage_claim",
                "Hidden pair" => "hidden_pair",
                "Only one cage can" => "only_cage",
                "Total of two lines" => "two_line_total",
                "Line product" => "line_product",
                other => panic!("{other}"),
            };
            let steps = explain_puzzle(&player.open_chapter(chapter).press(&stop).facts().code.unwrap()).unwrap().steps;
            let own = steps.iter().find(|step| step.technique.name() == technique).expect(&stop);
            assert!(steps.iter().all(|step| step.tier <= own.tier), "{stop}");
            made += 1;
        }
    }
    assert_eq!(made, 10);
}

#[test]
fn the_path_runs_from_a_three_by_three_of_sums_to_expert_and_nothing_is_locked() {
    let mut player = Player::new();
    let code = player.open_chapter("First steps").press("A 3×3 of sums").facts().code.unwrap();
    assert!(code.starts_with("3:") && !code.split_once(',').unwrap().1.contains(['s', 'm', 'd']), "{code}");
    assert_eq!(player.play("a1 1").relaunch().open_chapter("First steps").press("A 3×3 of sums").digits(), "100000000");
    assert_eq!(player.solve().next_thing(), "Last square of a cage. The next lesson on your path");
    assert_eq!(player.press("Home").press("Learn").rows()[2], "First steps: 1 of 6 done");
    assert_eq!(player.open_chapter("Hard and Expert").press("Expert").digits().len(), 81);
}

#[test]
fn the_path_skips_only_when_the_player_takes_its_offer() {
    let first = "A 3×3 of sums. A first puzzle of your own";
    let mut player = Player::new();
    assert_eq!(player.press("Easy").reason_it_out().next_thing(), first);
    assert_eq!(player.press("Home").press("Medium").reason_it_out().next_thing(), first);
    player.press("Skip ahead. You won Medium without help. Take up the path from there");
    assert_eq!(player.next_thing(), "Matching three. The next lesson on your path");
    assert_eq!(
        player.press("Home").relaunch().press("Learn").next_thing(),
        "Matching three. The next lesson on your path"
    );
    assert!(player.rows().iter().all(|row| !row.starts_with("Skip ahead")));
}

#[test]
fn a_win_with_help_brings_no_offer_to_skip() {
    let mut player = Player::new();
    player.press("Medium").win_by_hints().press("Home").press("Learn");
    assert!(player.rows().iter().all(|row| !row.starts_with("Skip ahead")));
}

#[test]
fn a_lesson_is_not_offered_before_those_that_it_builds_on() {
    let way_in =
        |player: &mut Player| _ = player.open_chapter("On to Medium").press("Square by square").press("Practise");
    let mut player = Player::having_practised(&way_in, 3);
    // Too much or too little comes next, and rests on three lessons that have not been done.
    assert!(player.press("Next lesson").panel().title.starts_with("Pairs that make a clue"));
}

#[test]
fn the_coached_game_says_where_to_look_until_it_is_won_and_counts_for_no_skill() {
    let (mut player, mut advice) = (Player::new(), BTreeSet::new());
    for _ in 0..4 {
        player.open_chapter("Bigger grids").press("A coached game");
        let has_a_single =
            player.stage().squares().iter().any(|square| square.control.spoken.contains("Single square"));
        assert_eq!(player.stage().line.starts_with("Always start with the cages of one square."), has_a_single);
        while !player.facts().solved {
            let line = player.stage().line.clone();
            assert!(line.ends_with('?'), "{line}");
            advice.insert(line.split('.').next().unwrap().to_owned());
            let before = player.facts();
            while (player.digits(), player.facts().notes) == (before.digits.clone(), before.notes.clone()) {
                player.send(Command::Hint);
            }
        }
    }
    assert!(advice.len() >= 5 && advice.contains("Now notes will help"), "{advice:?}");
    assert!(player.skills().is_empty());
}

#[test]
fn the_square_that_the_coach_asks_about_takes_a_key_at_once() {
    let mut player = Player::new();
    let answer = player.open_chapter("Bigger grids").press("A coached game").answer();
    for filled in 1..=3 {
        let square = player.facts().selected[0] as usize;
        assert_eq!(player.play(&answer[square..=square]).digits().replace('0', "").len(), filled);
    }
}

#[test]
fn the_coach_is_heard_after_each_move_and_notices_a_mistake() {
    let mut player = Player::new();
    let right: u8 = player.open_chapter("Bigger grids").press("A coached game").answer()[..1].parse().unwrap();
    player.play(&format!("a1 {}", right % 5 + 1));
    assert_eq!(player.stage().line, "Something on the board is wrong. Press Undo, or let Hint find it.");
    player.play(&right.to_string());
    assert!(player.update.announcement().unwrap().ends_with(&player.stage().spoken_line));
}

#[test]
fn a_win_links_to_the_lesson_on_its_hardest_step() {
    let mut player = Player::new();
    let row = player.press("Medium").reason_it_out().rows().pop().unwrap();
    let name = row.strip_prefix("What is “").unwrap().strip_suffix("”?: Lesson").unwrap();
    assert!(player.press_starting("What is").panel().title.starts_with(name));
}

#[test]
fn three_wins_alone_suggest_a_harder_puzzle() {
    let mut player = Player::new();
    player
        .press("Medium")
        .reason_it_out()
        .press("Another Medium")
        .reason_it_out()
        .press("Another Medium")
        .reason_it_out();
    assert_eq!(player.next_thing(), "Hard. You won the last three without help");
    assert_eq!(player.press_starting("Next: ").digits().len(), 49);
}

#[test]
fn a_game_won_by_hints_suggests_the_lesson_that_took_most_of_them_and_stands_in_no_ones_way() {
    let mut player = Player::new();
    let next = player.press("Medium").win_by_hints().next_thing();
    let (name, reason) = next.split_once(". ").unwrap();
    assert!(reason.starts_with("A lesson, as it took ") && reason.ends_with(" hints lately"), "{next}");
    assert!(
        player.control("Another Medium").emphasis == Emphasis::Prominent
            && player.frame.sheet.is_none()
            && player.notice().is_empty()
    );
    assert!(player.press_starting("Next: ").panel().title.starts_with(name));
    assert_eq!(player.back().press("Home").next_thing(), next);
}

#[test]
fn a_puzzle_has_each_sign_that_it_is_named_for() {
    let mut player = Player::new();
    for _ in 0..30 {
        let code = player.open_chapter("First steps").press("A 4×4 of + and −").facts().code.unwrap();
        let cages = calcudoku::parse_puzzle(&code).unwrap().cages;
        assert!(["+", "−"].iter().all(|sign| cages.iter().any(|cage| cage.sign.symbol() == *sign)), "{code}");
        player.solve().press("Home");
    }
}

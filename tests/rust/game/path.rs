//! The path, and the one next thing.

use calcudoku::{Emphasis, explain_puzzle};

use crate::support::learner::CHAPTERS;
use crate::support::player::Player;

#[test]
fn a_puzzle_made_for_a_technique_is_explained_with_it_and_with_nothing_of_a_higher_tier() {
    let (mut player, mut made) = (Player::new(), 0);
    for chapter in CHAPTERS {
        for stop in player.open_chapter(chapter).stops() {
            let Some((_, name)) = stop.split_once("It needs “") else { continue };
            let technique = match name.trim_end_matches('”') {
                "Few ways to make it" => "digit_sets",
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
    assert_eq!(player.solve().next_thing(), "Single square. The next lesson on your path");
    assert_eq!(player.press("Home").press("Learn").rows()[2], "First steps: 1 of 6 done");
    assert_eq!(player.open_chapter("Hard and Expert").press("Expert").digits().len(), 81);
}

#[test]
fn a_win_alone_moves_the_suggestion_past_what_comes_before_it() {
    let mut player = Player::new();
    assert_eq!(player.press("Easy").reason_it_out().next_thing(), "A 5×5 puzzle. Bigger, with nothing new");
    assert_eq!(
        player.press("Home").press("Medium").reason_it_out().next_thing(),
        "Matching three. The next lesson on your path"
    );
    assert_eq!(player.press("Home").relaunch().next_thing(), "Matching three. The next lesson on your path");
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

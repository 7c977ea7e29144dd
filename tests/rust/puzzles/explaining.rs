//! Walkthroughs: every step is sound, short and in plain words, and each level's pacing is as promised.

use std::collections::BTreeMap;
use std::fmt::Write;

use calcudoku::{ExplainedStep, Level, explain_puzzle, parse_puzzle, solve_puzzle};
use proptest::prelude::*;

use super::recipes::{custom_puzzles, made};
use super::solving::any_puzzle;
use crate::support::checker::Checker;
use crate::support::{code, corpus, seeded, small};

/// Returns the steps, having checked each of them and that they reach the answer.
fn checked_steps(code: &str) -> Vec<ExplainedStep> {
    let (puzzle, steps) = (parse_puzzle(code).unwrap(), explain_puzzle(code).unwrap().steps);
    let mut checker = Checker::new(&puzzle);
    for step in &steps {
        assert!(checker.follows(step), "{code}: {step:?}");
        assert!(step.sets.len() <= 4 && step.arrangements.len() <= 12, "{code}: {step:?}");
        assert!(step.text.chars().count() <= 200 && step.text.matches(". ").count() <= 1, "{code}: {}", step.text);
        assert!(
            !["this square", "these squares", "marked", "−", "÷"].iter().any(|word| step.spoken.contains(word)),
            "{}",
            step.spoken
        );
        checker.apply(step);
    }
    assert_eq!(Some(String::from_utf8(checker.grid).unwrap()), solve_puzzle(code).unwrap().solution, "{code}");
    steps
}

#[test]
fn the_checker_refuses_a_step_that_cites_too_little_or_claims_too_much() {
    let (puzzle, steps) = (parse_puzzle(&small()).unwrap(), explain_puzzle(&small()).unwrap().steps);
    let mut checker = Checker::new(&puzzle);
    for step in &steps {
        let (mut bare, mut wrong) = (step.clone(), step.clone());
        (bare.cages, bare.rows, bare.columns, bare.candidates) = (vec![], vec![], vec![], vec![]);
        wrong.places.iter_mut().for_each(|place| place.digit = place.digit % 4 + 1);
        assert!(!checker.follows(&bare) && (step.places.is_empty() || !checker.follows(&wrong)), "{step:?}");
        checker.apply(step);
    }
}

#[test]
fn every_corpus_puzzle_is_explained_soundly_and_keens_first_three_tiers_need_no_trial() {
    for puzzle in corpus() {
        let needs_trial = checked_steps(&puzzle.code).iter().any(|step| step.technique == "trial");
        assert!(!(needs_trial && "enh".contains(&puzzle.tier)), "{}", puzzle.code);
    }
}

#[test]
fn every_level_is_paced_as_its_recipe_says() {
    for (level, tier, top_steps, opening, wait) in [
        (Level::Easy, 1, 0, 2, 99),
        (Level::Medium, 2, 3, 6, 10),
        (Level::Hard, 3, 2, 10, 12),
        (Level::Expert, 3, 3, 16, 20),
    ] {
        for puzzle in made(level, if level == Level::Expert { 20 } else { 100 }) {
            let (code, steps) = (&puzzle.code, checked_steps(&puzzle.code));
            assert_eq!(steps.iter().map(|step| step.tier).max(), Some(tier), "{code}");
            let placed_before = |index: usize| steps[..index].iter().filter(|step| !step.places.is_empty()).count();
            let tops: Vec<usize> =
                (0..steps.len()).filter(|&index| steps[index].tier == tier).map(placed_before).collect();
            assert!(tops.len() >= top_steps && (tier < 3 || tops[tops.len() - 1] - tops[0] >= 3), "{code}");
            assert!(level != Level::Medium || steps.iter().any(|step| step.technique == "line_total"), "{code}");

            let reasoned: Vec<_> = steps.iter().filter(|step| step.technique != "single_square").collect();
            let waits: Vec<usize> = reasoned.split(|step| !step.places.is_empty()).map(<[_]>::len).collect();
            assert!(waits[0] <= opening && waits[1..].iter().all(|&length| length <= wait), "{code}");
        }
    }
}

#[test]
fn a_custom_puzzle_needs_its_levels_tier_and_no_higher() {
    for (level, _, puzzle) in custom_puzzles() {
        let tier = explain_puzzle(&puzzle.code).unwrap().steps.iter().map(|step| step.tier).max();
        assert_eq!(
            tier,
            Some([Level::Easy, Level::Medium].iter().position(|&easier| easier == level).unwrap_or(2) as i32 + 1)
        );
    }
}

#[test]
fn a_puzzle_without_one_answer_has_no_steps() {
    let explanation = explain_puzzle(&code("AAA BBB CCC", "a6a6a6")).unwrap();
    assert_eq!((explanation.solutions, explanation.steps), (Some(2), vec![]));
}

#[test]
fn each_technique_reads_as_in_the_snapshot() {
    let mut first: BTreeMap<(i32, String), ExplainedStep> = BTreeMap::new();
    for code in include_str!("wording_puzzles.txt").lines() {
        for step in checked_steps(code) {
            first.entry((step.tier, step.technique.clone())).or_insert(step);
        }
    }
    assert_eq!(first.len(), 20, "{:?}", first.keys());
    let text = first.values().fold(String::new(), |mut text, step| {
        writeln!(text, "{}\n  {}\n  Aloud: {}\n", step.title, step.text, step.spoken).unwrap();
        text
    });
    insta::assert_snapshot!("wording", text);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_deduction_ever_contradicts_the_answer(text in (4..=7_usize).prop_flat_map(any_puzzle)) {
        if solve_puzzle(&text).unwrap().solutions == Some(1) {
            checked_steps(&text);
        }
    }
}

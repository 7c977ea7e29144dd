//! Walkthroughs: every step is sound, short and in plain words, and each level's pacing is as promised.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::LazyLock;

use calcudoku::{CageInfo, ExplainedStep, Level, PuzzleInfo, Technique, explain_puzzle, parse_puzzle, solve_puzzle};
use proptest::prelude::*;
use strum::VariantArray;

use super::recipes::{custom_puzzles, made, varied_puzzles};
use super::solving::any_puzzle;
use crate::support::checker::Checker;
use crate::support::corpus::Needs;
use crate::support::{code, corpus, referee, seeded, small};

/// Returns the steps, having checked each of them and that they reach the answer.
fn checked_steps(code: &str) -> Vec<ExplainedStep> {
    let (puzzle, steps) = (parse_puzzle(code).unwrap(), explain_puzzle(code).unwrap().steps);
    let mut checker = Checker::new(&puzzle);
    for step in &steps {
        assert!(checker.follows(step), "{code}: {step:?}");
        assert!(step.sets.len() <= 4 && step.arrangements.len() <= 12, "{code}: {step:?}");
        assert!(step.text.chars().count() <= 200, "{code}: {}", step.text);
        assert!(
            !["this square", "these squares", "marked", "circled", "tinted", "shown", "brackets", "−", "÷"]
                .iter()
                .any(|word| step.spoken.contains(word)),
            "{}",
            step.spoken
        );
        checker.apply(step);
    }
    assert_eq!(Some(String::from_utf8(checker.grid).unwrap()), solve_puzzle(code).unwrap().solution, "{code}");
    steps
}

/// Puzzles with their checked steps.
type Explained = Vec<(PuzzleInfo, Vec<ExplainedStep>)>;

/// Several tests look at these from different sides, so each is explained only once.
static MEDIUMS: LazyLock<Explained> = LazyLock::new(|| explained(Level::Medium, 60));
static HARDS: LazyLock<Explained> = LazyLock::new(|| explained(Level::Hard, 60));

fn tier_of(level: Level) -> i32 {
    match level {
        Level::Easy => 1,
        Level::Medium => 2,
        Level::Hard | Level::Expert => 3,
        Level::Master => 4,
    }
}

fn explained(level: Level, count: i64) -> Explained {
    let with_steps = |puzzle: PuzzleInfo| {
        let steps = checked_steps(&puzzle.code);
        (puzzle, steps)
    };
    made(level, count).map(with_steps).collect()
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
fn every_corpus_puzzle_is_explained_soundly_and_hardly_any_needs_more_than_it_did() {
    let mut new_trials = vec![];
    let mut trials = 0;
    let mut all_steps = 0;
    for puzzle in corpus() {
        let steps = checked_steps(&puzzle.code);
        if puzzle.needs == Needs::GradedTechniques {
            assert!(steps.iter().all(|step| step.tier <= 3), "{}", puzzle.code);
        }
        let own_trials = steps.iter().filter(|step| step.technique.name() == "trial").count();
        if own_trials > 0 && puzzle.needs != Needs::Trial {
            new_trials.push(puzzle.code);
        }
        trials += own_trials;
        all_steps += steps.len();
    }
    println!("{all_steps} steps, of which {trials} are trials. These need one and did not before: {new_trials:?}");
    assert!(new_trials.len() <= 1, "{new_trials:?}");
    // These are a little over the figures in docs/puzzles.md.
    assert!(trials <= 185 && all_steps <= 9000, "{trials} trials in {all_steps} steps");
}

#[test]
fn each_level_is_explained_with_its_own_tier_and_nearly_always_by_a_reason_that_can_be_checked() {
    for (level, tier, puzzles) in [
        (Level::Easy, 1, &explained(Level::Easy, 50)),
        (Level::Medium, 2, &*MEDIUMS),
        (Level::Hard, 3, &*HARDS),
        (Level::Expert, 3, &explained(Level::Expert, 10)),
    ] {
        let mut all = vec![];
        for (puzzle, steps) in puzzles {
            assert_eq!(steps.iter().map(|step| step.tier).max(), Some(tier), "{}", puzzle.code);
            all.extend(steps);
        }
        let pictured = all.iter().filter(|step| !step.arrangements.is_empty()).count();
        let counted = all.iter().filter(|step| step.worked.contains(" ways ") && step.arrangements.is_empty()).count();
        println!(
            "{level:?}: of {} steps, {counted} only count a cage's fillings and {pictured} picture them",
            all.len()
        );
        assert!(counted * 300 < all.len(), "{level:?}");
    }
}

#[test]
fn a_puzzle_opens_on_a_cage_with_one_way_or_on_a_digit() {
    let has_one_way = |puzzle: &PuzzleInfo, cage: &CageInfo| {
        let mut sets = referee::fillings(puzzle.size, cage, &|_| (1..=puzzle.size.into()).collect());
        for set in &mut sets {
            set.sort_unstable();
        }
        cage.squares.len() > 1 && sets.iter().all(|set| *set == sets[0])
    };
    let puzzles = MEDIUMS.iter().chain(HARDS.iter());
    let opens_well = |(puzzle, steps): &(PuzzleInfo, Vec<ExplainedStep>)| {
        let one_way: Vec<i32> =
            puzzle.cages.iter().filter(|cage| has_one_way(puzzle, cage)).map(|cage| cage.squares[0]).collect();
        let first = steps.iter().find(|step| step.technique.name() != "single_square")?;
        (!one_way.is_empty())
            .then(|| !first.places.is_empty() || first.sets.len() == 1 && one_way.contains(&first.cages[0]))
    };
    let openings: Vec<bool> = puzzles.filter_map(opens_well).collect();
    let good = openings.iter().filter(|&&is_good| is_good).count();
    println!("{good} of {} openings", openings.len());
    assert!(openings.len() > 100 && good * 100 >= openings.len() * 92);
}

#[test]
fn every_step_on_the_way_to_a_digit_is_used_by_a_later_one() {
    for (puzzle, steps) in MEDIUMS[..30].iter().chain(&HARDS[..30]) {
        let hardest = steps.iter().map(|step| step.tier).max().unwrap();
        for route in steps.split_inclusive(|step| !step.places.is_empty()) {
            for (index, step) in route.iter().enumerate().filter(|(_, step)| step.places.is_empty()) {
                let mut read = route[index + 1..].iter().flat_map(|later| &later.candidates);
                let is_used = read.any(|read| step.removes.iter().any(|removed| removed.square == read.square));
                // A worked solution keeps the step that gives the puzzle its grade, even where there is a way round it.
                let is_the_crux = route.iter().position(|each| each.tier == hardest) == Some(index);
                assert!(is_used || is_the_crux, "{}: {}", puzzle.code, step.text);
            }
        }
    }
}

#[test]
fn the_least_or_most_that_squares_can_make_shows_its_working() {
    let mut bounds = 0;
    for step in HARDS.iter().flat_map(|(_, steps)| steps) {
        let bound = ["make at least ", "make at most "].iter().find_map(|words| step.text.split_once(words));
        let Some((_, rest)) = bound.filter(|_| !step.text.contains("other cages")) else { continue };
        let equation = rest.split([',', '.']).next().unwrap();
        let (terms, total) = equation.split_once("\u{a0}=\u{a0}").unwrap_or_else(|| panic!("{}", step.text));
        let digits = terms.chars().filter_map(|digit| digit.to_digit(10));
        let worked: u32 = if terms.contains('×') { digits.product() } else { digits.sum() };
        assert_eq!(worked.to_string(), total, "{}", step.text);
        bounds += 1;
    }
    assert!(bounds > 10);
}

#[test]
fn a_total_picks_among_a_cages_own_sets_and_a_line_is_finished_beside_a_settled_cage() {
    let steps: Vec<&ExplainedStep> = HARDS.iter().flat_map(|(_, steps)| steps).collect();
    let picks = |step: &&ExplainedStep| {
        step.technique.name().ends_with("line_total") && step.worked.contains(". Only ") && step.arrangements.is_empty()
    };
    assert!(steps.iter().any(picks));
    assert!(steps.iter().any(|step| step.technique.name() == "line_rest" && step.text.contains("Besides the ")));
}

#[test]
fn a_custom_puzzle_needs_its_levels_tier_and_no_higher() {
    for (level, _, puzzle) in custom_puzzles() {
        let tier = explain_puzzle(&puzzle.code).unwrap().steps.iter().map(|step| step.tier).max();
        assert_eq!(tier, Some(tier_of(level)), "{}", puzzle.code);
    }
}

#[test]
fn hidden_signs_and_long_cages_are_explained_soundly_within_their_level() {
    let (mut steps, mut counted) = (0, 0);
    for (level, _, puzzle) in varied_puzzles() {
        let own = checked_steps(&puzzle.code);
        assert_eq!(own.iter().map(|step| step.tier).max(), Some(tier_of(level)), "{}", puzzle.code);
        counted += own.iter().filter(|step| step.worked.contains(" ways ") && step.arrangements.is_empty()).count();
        steps += own.len();
    }
    println!("Of {steps} steps, {counted} only count a cage's fillings");
    assert!(counted * 1000 < steps);
}

#[test]
fn a_puzzle_without_one_answer_has_no_steps() {
    let explanation = explain_puzzle(&code("AAA BBB CCC", "a6a6a6")).unwrap();
    assert_eq!((explanation.solutions, explanation.steps), (Some(2), vec![]));
}

#[test]
fn every_technique_is_documented() {
    let page = include_str!("../../../docs/puzzles.md");
    for technique in Technique::VARIANTS {
        assert!(page.contains(&format!("`{}`", technique.name())), "add {technique:?} to docs/puzzles.md");
    }
}

#[test]
fn each_technique_reads_as_in_the_snapshot() {
    let mut first: BTreeMap<(i32, &str), ExplainedStep> = BTreeMap::new();
    for code in include_str!("wording_puzzles.txt").lines() {
        for step in checked_steps(code) {
            first.entry((step.tier, step.technique.name())).or_insert(step);
        }
    }
    // A worked solution never asks about a digit, so it has no use for `InLine`.
    for &technique in Technique::VARIANTS.iter().filter(|&&technique| technique != Technique::InLine) {
        let is_used = first.contains_key(&(technique.tier().into(), technique.name()));
        assert!(is_used, "add a puzzle that needs {technique:?} to wording_puzzles.txt");
    }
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

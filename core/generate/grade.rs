//! Measures how far a puzzle is from feeling as its level promises.
//!
//! A puzzle is graded in two passes. The first simply applies the level's techniques until they finish or stall, which
//! is quick and rejects most puzzles. The second is a walkthrough, which keeps only the steps that each digit depends
//! on, as a person would. It shows how long the player waits for each digit.

use super::level::Level;
use super::recipe::{Pacing, UNLIMITED};
use crate::puzzle::{Digits, PerSquare, Puzzle, Squares};
use crate::techniques::{Deduction, Grader, Position, Technique};

/// Distances fall in bands, so that the repair loop never gives up a larger gain for a smaller one. A stall starts here.
const DISTANCE_OF_A_STALL: usize = 1000;
/// The distance of each hard step that the first pass did not need.
const DISTANCE_OF_A_MISSING_STEP: usize = 100;
/// Steps above tier 1 are a sign of getting warmer, so each takes one off that distance, up to this many.
const MOST_CREDIT_FOR_HARDER_STEPS: usize = 50;
/// A puzzle that fails only the walkthrough is nearer than any that fails the first pass.
const FURTHEST_IN_A_WALKTHROUGH: usize = DISTANCE_OF_A_MISSING_STEP - MOST_CREDIT_FOR_HARDER_STEPS - 1;
/// In the walkthrough, a missing hard step counts as much as waiting this many steps too long.
const STEPS_OF_WAITING_PER_MISSING_STEP: usize = 3;

/// How a puzzle compares with the pacing that its recipe asks for.
pub enum Grade {
    /// The level's techniques stall.
    TooHard {
        /// What each square could still hold at the stall.
        candidates: PerSquare<Digits>,
        /// The squares that were still empty.
        stuck: Squares,
    },
    /// The level's techniques finish the puzzle, but too easily or with too long a wait for some digit.
    OffPace {
        distance: usize,
        /// The squares where a change is likeliest to help.
        near: Squares,
    },
    Right,
}

impl Grade {
    /// How far the puzzle is from being right. Of two stalls, the one with fewer candidates left is nearer.
    pub fn distance(&self) -> usize {
        match self {
            Self::Right => 0,
            Self::OffPace { distance, .. } => *distance,
            Self::TooHard { candidates, stuck } => {
                DISTANCE_OF_A_STALL + stuck.into_iter().map(|square| candidates[square].len()).sum::<usize>()
            }
        }
    }

    /// Whether it is worth grading the puzzle again now that the cages in `region` have changed. A change that gives no
    /// step where the grader stalled cannot take it any further, and knowing that spares most solves.
    pub fn could_gain_from(&self, changed: &Puzzle, region: Squares, pacing: &Pacing) -> bool {
        let Self::TooHard { candidates, stuck } = self else { return true };
        Grader::resume(Position::restored(changed, candidates, *stuck), region).next_step(pacing.tier).is_some()
    }
}

/// Grades a puzzle against a recipe's pacing.
pub fn grade(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    let mut grader = Grader::new(puzzle);
    let mut counts = StepCounts::default();
    while let Some(step) = grader.next_step(pacing.tier) {
        grader.apply(&step.finding.conclusion);
        counts.count(&step, pacing);
    }
    let stuck = grader.position.open();
    if !stuck.is_empty() {
        return Grade::TooHard { candidates: *grader.position.candidates(), stuck };
    }
    let lacking = counts.lacking(pacing);
    if lacking > 0 {
        let distance = DISTANCE_OF_A_MISSING_STEP * lacking - counts.harder_steps.min(MOST_CREDIT_FOR_HARDER_STEPS);
        return Grade::OffPace { distance, near: puzzle.squares() };
    }
    grade_walkthrough(puzzle, pacing)
}

/// The level whose techniques a puzzle from elsewhere needs. A puzzle that needs more than any level's is Expert.
pub fn level_of(puzzle: &Puzzle) -> Level {
    let mut grader = Grader::new(puzzle);
    let mut tier = 1;
    while let Some(step) = grader.next_step(Level::Expert.tier()) {
        grader.apply(&step.finding.conclusion);
        tier = tier.max(step.technique.tier());
    }
    match tier {
        _ if !grader.position.open().is_empty() => Level::Expert,
        1 => Level::Easy,
        2 => Level::Medium,
        _ if puzzle.size() < Level::Expert.size() => Level::Hard,
        _ => Level::Expert,
    }
}

/// The second pass of grading, for a puzzle that the level's techniques are known to finish.
fn grade_walkthrough(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    let mut grader = Grader::new(puzzle);
    let mut counts = StepCounts::default();
    let mut longest_wait = pacing.longest_opening;
    let mut excess_wait = 0;
    let mut slow_squares = Squares::NONE;
    // The walkthrough stops early once no rule is left that the rest of it could break.
    while longest_wait != UNLIMITED || counts.lacking(pacing) > 0 {
        let Some(steps) = grader.advance(pacing.tier) else { break };
        // The last step places the digit.
        let wait = steps.len() - 1;
        if wait > longest_wait {
            excess_wait += wait - longest_wait;
            for step in &steps {
                slow_squares |= step.finding.premise.squares;
            }
        }
        if steps[0].technique != Technique::SingleSquare {
            longest_wait = pacing.longest_wait;
        }
        for step in &steps {
            counts.count(step, pacing);
        }
    }
    let distance = excess_wait + STEPS_OF_WAITING_PER_MISSING_STEP * counts.lacking(pacing);
    if distance == 0 {
        return Grade::Right;
    }
    let near = if slow_squares.is_empty() { puzzle.squares() } else { slow_squares };
    Grade::OffPace { distance: distance.min(FURTHEST_IN_A_WALKTHROUGH), near }
}

/// Counts of the steps that a solve has taken so far. A top step is one of the level's highest tier.
#[derive(Default)]
struct StepCounts {
    digits_placed: usize,
    /// The steps above tier 1.
    harder_steps: usize,
    top_steps: usize,
    line_totals: usize,
    digits_before_first_top_step: Option<usize>,
    /// The digits that were placed between the first top step and the latest.
    spread: usize,
}

impl StepCounts {
    fn count(&mut self, step: &Deduction, pacing: &Pacing) {
        if step.technique.tier() == pacing.tier {
            self.top_steps += 1;
            let digits_before = *self.digits_before_first_top_step.get_or_insert(self.digits_placed);
            self.spread = self.digits_placed - digits_before;
        }
        self.harder_steps += usize::from(step.technique.tier() > 1);
        self.line_totals += usize::from(step.technique == Technique::LineTotal);
        self.digits_placed += usize::from(step.finding.conclusion.placed().is_some());
    }

    /// How many more hard steps the pacing asks for. A missing line total, and too small a spread, each count as one.
    fn lacking(&self, pacing: &Pacing) -> usize {
        pacing.fewest_top_steps.saturating_sub(self.top_steps)
            + usize::from(pacing.needs_line_total && self.line_totals == 0)
            + usize::from(self.spread < pacing.least_spread)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::generate::{Order, Random, generate};

    #[test]
    fn every_level_is_paced_as_its_recipe_says() {
        let paces = [
            (Level::Easy, 1, 0, 2, 99),
            (Level::Medium, 2, 3, 6, 10),
            (Level::Hard, 3, 2, 10, 12),
            (Level::Expert, 3, 3, 16, 20),
        ];
        for (level, tier, top_steps, opening, wait) in paces {
            for seed in 0..if level == Level::Expert { 20 } else { 100 } {
                let puzzle = generate(Order::usual(level), &mut Random::seed_from_u64(seed)).unwrap().puzzle;
                let code = puzzle.code();
                let mut grader = Grader::new(&puzzle);
                let routes: Vec<Vec<Deduction>> = std::iter::from_fn(|| grader.advance(4)).collect();
                let steps = || {
                    routes
                        .iter()
                        .enumerate()
                        .flat_map(|(placed, route)| route.iter().map(move |step| (placed, step.technique)))
                };
                assert_eq!(steps().map(|(_, technique)| technique.tier()).max(), Some(tier), "{code}");
                let tops: Vec<usize> =
                    steps().filter(|(_, technique)| technique.tier() == tier).map(|(placed, _)| placed).collect();
                assert!(tops.len() >= top_steps && (tier < 3 || tops[tops.len() - 1] - tops[0] >= 3), "{code}");
                assert!(
                    level != Level::Medium || steps().any(|(_, technique)| technique == Technique::LineTotal),
                    "{code}"
                );

                let reasoned = routes.iter().filter(|route| route[0].technique != Technique::SingleSquare);
                let waits: Vec<usize> = reasoned.map(|route| route.len() - 1).collect();
                assert!(waits[0] <= opening && waits[1..].iter().all(|&length| length <= wait), "{code}");
            }
        }
    }
}

//! Measures how far a puzzle is from feeling as its level promises.
//!
//! A puzzle is graded in two passes. The first applies the level's techniques until they finish or stall, which is
//! quick and rejects most puzzles. From Hard up, `cruxes.rs` makes that pass. The second, in `waits.rs`, is slower.

use std::cmp::Reverse;

use super::cruxes::Cruxes;
use super::recipe::Pacing;
use super::waits::Waits;
use crate::puzzle::{Digits, PerSquare, Puzzle, Squares};
use crate::techniques::{Grader, Position, Technique};

/// In the walkthrough, a missing hard step counts as much as waiting this many steps too long.
const STEPS_OF_WAITING_PER_MISSING_STEP: usize = 3;
/// In a puzzle with no crux, a late near miss is worth so many early ones.
const WORTH_OF_A_LATE_NEAR_MISS: usize = 5;

/// How a puzzle compares with the pacing that its recipe asks for.
pub struct Grade {
    pub distance: Distance,
    /// The squares where a change is likeliest to help.
    pub near: Squares,
    /// What each square could still hold, if the level's techniques stalled. The squares `near` were then empty.
    stall: Option<PerSquare<Digits>>,
}

/// How far a puzzle is from being right, from the nearest to the furthest. The repair loop compares these, so it never
/// gives up a larger gain for a smaller one. A count that is reversed is a sign of getting warmer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distance {
    Right,
    /// Only the walkthrough finds fault, by so many steps.
    Slow(usize),
    /// Another route has too few cruxes.
    Avoidable,
    /// So many hard steps are lacking, and there are so many already.
    TooFew(usize, Reverse<usize>),
    /// The last crux comes too soon, and is followed by so many near misses.
    EndsEarly(Reverse<usize>),
    /// No crux is needed, though the near misses are worth so much.
    NoCrux(Reverse<usize>),
    /// The level's techniques stall, with so many candidates left.
    TooHard(usize),
}

impl Grade {
    const fn new(distance: Distance, near: Squares) -> Self {
        Self { distance, near, stall: None }
    }

    /// The grade of a puzzle that the level's techniques left in this position, unless they finished it.
    fn of_stall(end: &Position) -> Option<Self> {
        if end.open().is_empty() {
            return None;
        }
        Some(Self {
            distance: Distance::TooHard(end.candidate_count()),
            near: end.open(),
            stall: Some(*end.candidates()),
        })
    }

    /// Whether it is worth grading the puzzle again now that the cages in `region` have changed. A change that gives no
    /// step where the grader stalled cannot take it any further, and knowing that spares most solves.
    pub fn could_gain_from(&self, changed: &Puzzle, region: Squares, pacing: &Pacing) -> bool {
        let Some(candidates) = &self.stall else { return true };
        let mut grader = Grader::resume(Position::restored(changed, candidates, self.near), region);
        grader.next_step_among(|technique| pacing.allows(technique)).is_some()
    }
}

/// Grades a puzzle against a recipe's pacing.
pub fn grade(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    let first_pass = if pacing.tier < Technique::HARD_TIER { fault_in_steps } else { fault_in_cruxes };
    first_pass(puzzle, pacing).unwrap_or_else(|| grade_waits(puzzle, pacing))
}

/// The first pass for Easy and Medium, which counts the steps of the highest tier.
fn fault_in_steps(puzzle: &Puzzle, pacing: &Pacing) -> Option<Grade> {
    let mut grader = Grader::new(puzzle);
    let mut top_steps = 0;
    while let Some(step) = grader.next_step(pacing.tier) {
        grader.apply(step.conclusion());
        top_steps += usize::from(step.technique.tier() == pacing.tier);
    }
    if let Some(too_hard) = Grade::of_stall(&grader.position) {
        return Some(too_hard);
    }
    if top_steps < pacing.fewest_top_steps {
        let lacking = pacing.fewest_top_steps - top_steps;
        return Some(Grade::new(Distance::TooFew(lacking, Reverse(top_steps)), puzzle.squares()));
    }
    // Any top step at all means one stall.
    if pacing.fewest_stalls > 1 && Cruxes::of(puzzle, pacing).stalls < pacing.fewest_stalls {
        return Some(Grade::new(Distance::Avoidable, puzzle.squares()));
    }
    None
}

/// The first pass from Hard up, which counts the stalls that need a crux, and sees how late the last one is.
fn fault_in_cruxes(puzzle: &Puzzle, pacing: &Pacing) -> Option<Grade> {
    let cruxes = Cruxes::of(puzzle, pacing);
    if let Some(too_hard) = Grade::of_stall(cruxes.end()) {
        return Some(too_hard);
    }
    if cruxes.stalls == 0 {
        let warmth = cruxes.near_misses + WORTH_OF_A_LATE_NEAR_MISS * cruxes.late_near_misses;
        return Some(Grade::new(Distance::NoCrux(Reverse(warmth)), puzzle.squares()));
    }
    if !cruxes.ends_late {
        return Some(Grade::new(Distance::EndsEarly(Reverse(cruxes.late_near_misses)), cruxes.endgame));
    }
    if cruxes.stalls < pacing.fewest_stalls {
        let lacking = pacing.fewest_stalls - cruxes.stalls;
        return Some(Grade::new(Distance::TooFew(lacking, Reverse(cruxes.stalls)), puzzle.squares()));
    }
    // A worked solution keeps to the grade by itself up to tier 3, but in tier 4 it takes whatever is easiest.
    if pacing.tier == Technique::TOP_TIER {
        let with_hints = Cruxes::with_hints(puzzle, pacing);
        if with_hints.stalls < pacing.fewest_stalls || !with_hints.ends_late || Cruxes::is_one_enough(puzzle, pacing) {
            return Some(Grade::new(Distance::Avoidable, puzzle.squares()));
        }
    }
    None
}

fn grade_waits(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    let Waits { excess, slow_squares, lacking } = Waits::of(puzzle, pacing);
    let distance = match excess + STEPS_OF_WAITING_PER_MISSING_STEP * lacking {
        0 => Distance::Right,
        steps => Distance::Slow(steps),
    };
    Grade::new(distance, if slow_squares.is_empty() { puzzle.squares() } else { slow_squares })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::generate::{Level, Order, Random, generate};

    #[test]
    fn no_level_keeps_the_player_waiting_too_long_for_a_digit() {
        for (level, count, opening, wait) in [
            (Level::Easy, 100, 2, 99),
            (Level::Medium, 100, 6, 10),
            (Level::Hard, 30, 10, 12),
            (Level::Expert, 10, 16, 20),
        ] {
            for seed in 0..count {
                let puzzle = generate(Order::usual(level), &mut Random::seed_from_u64(seed)).unwrap().puzzle;
                let mut grader = Grader::new(&puzzle);
                let routes = std::iter::from_fn(|| grader.advance(|technique| technique.tier() <= level.tier()));
                let reasoned = routes.filter(|route| route[0].technique != Technique::SingleSquare);
                let waits: Vec<usize> = reasoned.map(|route| route.len() - 1).collect();
                assert!(waits[0] <= opening && waits[1..].iter().all(|&length| length <= wait), "{}", puzzle.code());
                assert!(grader.position.open().is_empty(), "{}", puzzle.code());
            }
        }
    }
}

//! Measures how long a puzzle keeps the player waiting for each digit.
//!
//! It follows a walkthrough, which keeps only the steps that each digit depends on, as a person would.

use super::recipe::{Pacing, UNLIMITED};
use crate::puzzle::{Puzzle, Squares};
use crate::techniques::{Grader, Technique};

/// How a walkthrough falls short of a recipe's pacing.
pub struct Waits {
    /// The steps by which the waits are too long, all told.
    pub excess: usize,
    /// The squares that the steps of those waits read.
    pub slow_squares: Squares,
    /// How many more hard steps the pacing asks for.
    pub lacking: usize,
}

impl Waits {
    /// Walks through a puzzle that the level's techniques are known to finish.
    pub fn of(puzzle: &Puzzle, pacing: &Pacing) -> Self {
        let mut grader = Grader::new(puzzle);
        let mut lacking = pacing.fewest_top_steps;
        let mut longest_wait = pacing.longest_opening;
        let mut excess = 0;
        let mut slow_squares = Squares::NONE;
        // The walkthrough stops early once no rule is left that the rest of it could break.
        while longest_wait != UNLIMITED || lacking > 0 {
            let Some(steps) = grader.advance(|technique| pacing.allows(technique)) else { break };
            // The last step places the digit.
            let wait = steps.len() - 1;
            if wait > longest_wait {
                excess += wait - longest_wait;
                for step in &steps {
                    slow_squares |= step.finding.premise.squares;
                }
            }
            if steps[0].technique != Technique::SingleSquare {
                longest_wait = pacing.longest_wait;
            }
            lacking = lacking.saturating_sub(steps.iter().filter(|step| step.technique.tier() == pacing.tier).count());
        }
        Self { excess, slow_squares, lacking }
    }
}

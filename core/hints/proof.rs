//! Short proofs that a digit cannot go in a square.
//!
//! A long proof is no use to a player, takes seconds to find, and solves much of the puzzle on its way. So the search
//! looks only a few rounds ahead, and gives up on whatever is further off.

use super::planner::Planner;
use super::route::{Route, SHORT_ROUTE, cheaper};
use super::scout::{USUAL_MARGIN, WIDE_MARGIN};
use crate::puzzle::Square;
use crate::techniques::{Step, TechniqueGroup, Trial, TrialDepth};

/// The most steps in a proof, and the most moves in a trial.
const LONGEST_PROOF: usize = 8;
/// A scout proves much that the goal does not need. More steps than this seldom shorten to a proof.
const MOST_STEPS_TO_SHORTEN: usize = 5 * LONGEST_PROOF;

/// The settings of one scout for a proof.
struct ProofScout {
    margin: usize,
    rounds: usize,
    hardest: TechniqueGroup,
}

/// The scouts take the easiest steps alone, then many steps at once, and last one round of the hardest techniques.
const SCOUTS: [ProofScout; 3] = [
    ProofScout { margin: USUAL_MARGIN, rounds: 2 * LONGEST_PROOF, hardest: TechniqueGroup::Hard },
    ProofScout { margin: WIDE_MARGIN, rounds: LONGEST_PROOF, hardest: TechniqueGroup::Hard },
    ProofScout { margin: WIDE_MARGIN, rounds: 1, hardest: TechniqueGroup::Regions },
];

impl Planner<'_> {
    /// The easiest short proof against the digit. It is empty when none is found.
    pub fn short_proof(&self, square: Square, digit: u8) -> Vec<Step> {
        // Trying the digit is what a player who asks about it would do, so a simple trial competes with reasoning.
        let by_trial = self.short_trial(square, digit, TrialDepth::Simple);
        let proofs = self.short_reasoning().map(Route::into_steps).into_iter().chain(by_trial);
        let easiest = proofs.min_by_key(|proof| proof.iter().map(Step::effort).sum::<usize>());
        easiest.or_else(|| self.short_trial(square, digit, TrialDepth::Involved)).unwrap_or_default()
    }

    fn short_trial(&self, square: Square, digit: u8, depth: TrialDepth) -> Option<Vec<Step>> {
        let step = Trial { square, digit, depth, limit: MOST_STEPS_TO_SHORTEN }.find(self.start)?;
        if step.moves.len() <= LONGEST_PROOF { Some(vec![step]) } else { None }
    }

    fn short_reasoning(&self) -> Option<Route> {
        let mut best: Option<Route> = None;
        for ProofScout { margin, rounds, hardest } in SCOUTS {
            let is_last_resort = hardest > TechniqueGroup::Hard;
            if best.as_ref().is_some_and(|route| is_last_resort || route.steps.len() <= SHORT_ROUTE) {
                break;
            }
            let eager_tier = if is_last_resort { hardest.tier() } else { self.eager_tier };
            let limited =
                Self { most_rounds: rounds, most_steps_to_shorten: MOST_STEPS_TO_SHORTEN, eager_tier, ..self.clone() };
            let found = limited.scout(hardest, margin).map(|route| self.tidied(route));
            best = cheaper(best, found.filter(|route| route.steps.len() <= LONGEST_PROOF));
        }
        best
    }
}

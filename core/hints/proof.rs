//! Short proofs that a digit cannot go in a square.
//!
//! A long proof is no use to a player, takes seconds to find, and solves much of the puzzle on its way. So the search looks
//! only a few rounds ahead, and gives up on whatever is further off.

use super::lead::{Lead, Reach};
use super::route::{Planner, Route};
use crate::puzzle::Square;
use crate::techniques::{Depth, Step, Trial};

/// The most steps in a proof, and the most moves in a trial after its supposing.
const LONGEST_PROOF: usize = 8;
/// Scouting proves much that the goal does not need. A digit log with more steps than this seldom cuts down to a short proof.
const LONGEST_TRAIL: usize = 5 * LONGEST_PROOF;
/// A proof no longer than this is not worth searching again for.
const PLAIN_PROOF: usize = 2;

/// One search for a proof.
struct Look {
    /// Each round takes the easiest step, and all those within so much effort of it.
    alike: usize,
    rounds: usize,
    furthest: Reach,
}

/// The easiest steps alone, then many at once, then the hardest techniques.
const LOOKS: [Look; 3] = [
    Look { alike: 3, rounds: 2 * LONGEST_PROOF, furthest: Reach::Hard },
    Look { alike: 20, rounds: LONGEST_PROOF, furthest: Reach::Hard },
    Look { alike: 20, rounds: 1, furthest: Reach::Bounds },
];

impl Planner<'_> {
    /// Empty when no short proof is found.
    pub(super) fn short_proof(&self, square: Square, digit: u8) -> Vec<Step> {
        // Trying the digit is what a player who asks about it would do.
        let trial = self.short_trial(square, digit, Depth::Simple);
        let proofs = self.short_reasoning().into_iter().chain(trial);
        let easiest = proofs.min_by_key(|proof| proof.iter().map(Step::effort).sum::<usize>());
        easiest.or_else(|| self.short_trial(square, digit, Depth::Involved)).unwrap_or_default()
    }

    fn short_trial(&self, square: Square, digit: u8, depth: Depth) -> Option<Vec<Step>> {
        let trial = Lead::Trial(Trial { square, digit, depth, effort: LONGEST_TRAIL }).follow(self.start)?;
        (trial.moves.len() <= LONGEST_PROOF).then(|| vec![trial])
    }

    fn short_reasoning(&self) -> Option<Vec<Step>> {
        let is_short = |route: &Route| route.steps.len() <= LONGEST_PROOF;
        let mut best: Option<Route> = None;
        for Look { alike, rounds, furthest } in LOOKS {
            let is_last_resort = furthest > Reach::Hard;
            if best.as_ref().is_some_and(|route| is_last_resort || route.steps.len() <= PLAIN_PROOF) {
                break;
            }
            let open_tier = if is_last_resort { furthest.tier() } else { self.open_tier };
            let planner = Self { most_rounds: rounds, longest_trail: LONGEST_TRAIL, open_tier, ..self.clone() };
            let found = planner.scout(furthest, alike).map(|route| self.tidied(route)).filter(is_short);
            best = best.into_iter().chain(found).min_by_key(|route| route.cost);
        }
        Some(best?.steps.into_iter().map(|step| step.argument).collect())
    }
}

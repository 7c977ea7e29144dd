//! Working out a hidden sign.

use super::narrator::Narrator;
use crate::puzzle::{Cage, Sign};
use crate::techniques::Step;

impl Narrator<'_> {
    /// The sentence that gives the hidden signs that a step relies on, for cages that nobody has written in yet.
    pub(super) fn hidden_signs(&self, step: &Step) -> Option<String> {
        // A trial's moves give their own.
        if !step.moves.is_empty() {
            return None;
        }
        let is_untouched = |cage: &Cage| !step.is_started(cage) && step.unnoted(cage.squares) == cage.squares;
        let cages = self.puzzle.hidden_cages().filter(|cage| cage.squares.touches(step.cages) && is_untouched(cage));
        let mut signs: Vec<(&Cage, u64, Sign)> =
            cages.filter_map(|cage| Some((cage, cage.clue.target(), cage.clue.sign()?))).collect();
        signs.dedup_by_key(|&mut (_, target, sign)| (target, sign));
        let words = self.words;
        Some(match signs[..] {
            [] => return None,
            [(cage, target, Sign::Add)] => words.hidden_sum(&self.cage(cage), cage.squares.len(), target),
            [(cage, target, Sign::Multiply)] => {
                // The sums that so many digits can make lie either side of this.
                let middle = cage.squares.len() as u64 * (u64::from(step.size) + 1) / 2;
                words.hidden_product(&self.cage(cage), target > middle, target)
            }
            [(cage, target, Sign::Subtract | Sign::Divide)] => words.hidden_difference(&self.cage(cage), target),
            _ => {
                words.hidden_signs(&words.all_of(signs.iter().map(|&(_, target, sign)| words.hidden_as(sign, target))))
            }
        })
    }
}

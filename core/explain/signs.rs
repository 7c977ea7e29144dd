//! Working out a hidden sign.

use super::narrator::Narrator;
use crate::puzzle::{Cage, Sign};
use crate::techniques::Step;

impl Narrator<'_> {
    /// For the cages whose signs a step relies on, unless the board shows them already.
    pub(super) fn hidden_signs(&self, step: &Step) -> Option<String> {
        let is_new = |cage: &&Cage| {
            let is_untouched = cage.squares.into_iter().all(|at| step.grid[at] == 0 && step.notes[at].is_empty());
            cage.clue.is_hidden() && cage.squares.touches(step.cages) && is_untouched && step.moves.is_empty()
        };
        let cages = self.puzzle.cages().iter().filter(is_new);
        let mut found: Vec<(&Cage, u64, Sign)> =
            cages.filter_map(|cage| Some((cage, cage.clue.target(), cage.clue.sign()?))).collect();
        found.dedup_by_key(|&mut (_, target, sign)| (target, sign));
        let words = self.words;
        Some(match found[..] {
            [] => return None,
            [(cage, target, Sign::Add)] => words.hidden_sum(&self.cage(cage), cage.squares.len(), target),
            [(cage, target, Sign::Multiply)] => {
                // The sums that so many digits can make lie either side of this.
                let middle = cage.squares.len() as u64 * (u64::from(step.size) + 1) / 2;
                words.hidden_product(&self.cage(cage), target > middle, target)
            }
            [(cage, target, Sign::Subtract | Sign::Divide)] => words.hidden_difference(&self.cage(cage), target),
            _ => {
                words.hidden_signs(&words.all_of(found.iter().map(|&(_, target, sign)| words.hidden_as(sign, target))))
            }
        })
    }
}

//! The hidden signs that the player has worked out.

use super::GameInProgress;
use crate::puzzle::{Cage, Clue, Sign, hideable_signs};
use crate::solve::has_filling;

impl GameInProgress {
    /// The sign that the player can see.
    pub fn known_sign(&self, cage: &Cage) -> Option<Sign> {
        cage.clue.shown_sign().or_else(|| self.found_sign(cage))
    }

    /// The one sign that is left by the player's own digits, notes and struck sets. An untouched cage gives nothing away.
    pub fn found_sign(&self, cage: &Cage) -> Option<Sign> {
        if !cage.clue.is_hidden() || cage.squares.is_within(self.bare()) && self.struck_in(cage).is_empty() {
            return None;
        }
        let (grid, allowed, struck) = (self.grid(), self.allowed_by_notes(), self.struck_in(cage));
        let mut signs = hideable_signs(cage.squares.len()).filter(|&sign| {
            let signed = Cage { clue: Clue::signed(sign, cage.clue.target()), ..*cage };
            signed.is_met(&grid).unwrap_or_else(|| has_filling(&self.puzzle, &signed, &grid, &allowed, &struck))
        });
        let first = signs.next();
        // Once the cage is full, either of two signs will do.
        let is_certain = signs.next().is_none() || cage.squares.is_within(self.filled());
        cage.clue.sign().or(first.filter(|_| is_certain))
    }
}

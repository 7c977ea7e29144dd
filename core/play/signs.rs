//! The hidden signs that the player has worked out.

use super::GameInProgress;
use crate::puzzle::{Cage, Clue, Sign, hideable_signs};
use crate::solve::has_filling;

impl GameInProgress {
    /// The sign that the player can see, because it is printed or has been found.
    pub fn known_sign(&self, cage: &Cage) -> Option<Sign> {
        cage.clue.shown_sign().or_else(|| self.found_sign(cage))
    }

    /// The one hidden sign that is left by the player's own digits, notes and struck sets. An untouched cage gives nothing away.
    pub fn found_sign(&self, cage: &Cage) -> Option<Sign> {
        if !cage.clue.is_hidden() {
            return None;
        }
        let struck = self.struck_in(cage);
        if cage.squares.is_within(self.bare()) && struck.is_empty() {
            return None;
        }
        if let Some(obvious) = cage.clue.sign() {
            return Some(obvious);
        }
        let grid = self.grid();
        let allowed = self.allowed_by_notes();
        let mut possible_signs = hideable_signs(cage.squares.len()).filter(|&sign| {
            let signed = Cage { clue: Clue::signed(sign, cage.clue.target()), ..*cage };
            signed.is_met(&grid).unwrap_or_else(|| has_filling(&self.puzzle, &signed, &grid, &allowed, &struck))
        });
        let sign = possible_signs.next()?;
        // Once the cage is full, either of two signs will do.
        let is_certain = cage.squares.is_within(self.filled()) || possible_signs.next().is_none();
        if is_certain { Some(sign) } else { None }
    }
}

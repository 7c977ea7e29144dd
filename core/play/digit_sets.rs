//! The sets of digits that a cage could be, and what the player has made of them.

use super::{Change, GameInProgress, Move};
use crate::puzzle::{Cage, Digits, PerSquare, Square};
use crate::solve::{DigitSet, possible_digits_within, possible_sets};

/// What the player has made of one of a cage's digit sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum SetState {
    Possible,
    /// The player's notes leave no way to fill the set in.
    Excluded,
    /// The player has struck the set out.
    Struck,
}

impl GameInProgress {
    /// The sets for this square's cage that its clue and the digits on the board allow. Returns `None` when the cage is too
    /// large to list.
    pub fn digit_sets(&self, square: Square) -> Option<Vec<(DigitSet, SetState)>> {
        let cage = self.puzzle.cage_at(square);
        let grid = self.grid();
        let all = possible_sets(&self.puzzle, cage, &grid, &PerSquare::filled(self.puzzle.digits()))?;
        let within_notes = possible_sets(&self.puzzle, cage, &grid, &self.allowed_by_notes())?;
        let struck = self.struck_in(cage);
        let state = |set| {
            if struck.contains(&set) {
                SetState::Struck
            } else if within_notes.contains(&set) {
                SetState::Possible
            } else {
                SetState::Excluded
            }
        };
        Some(all.into_iter().map(|set| (set, state(set))).collect())
    }

    /// Strikes out one of the sets on show for this square's cage, or brings it back.
    pub fn move_to_toggle_strike(&self, square: Square, set: DigitSet) -> Move {
        let sets = self.digit_sets(square).unwrap_or_default();
        let Some(&(_, state)) = sets.iter().find(|&&(shown, _)| shown == set) else { return Move::Set(vec![]) };
        let cage = self.puzzle.cage_at(square).first_square();
        Move::Set(vec![Change::Strike(cage, set, state != SetState::Struck)])
    }

    /// Gives each empty square of this square's cage the digits that its possible sets can put there.
    pub fn move_to_note_sets(&self, square: Square) -> Move {
        let cage = self.puzzle.cage_at(square);
        let allowed = self.allowed_by_notes();
        let possible = possible_digits_within(&self.puzzle, cage, &self.grid(), &allowed, &self.struck_in(cage));
        let Some(possible) = possible else { return Move::Set(vec![]) };
        self.move_from_edits(|scratch| {
            self.fill_notes_in_cage(scratch, cage, cage.squares & self.bare(), true);
            for square in cage.squares - self.filled() {
                scratch.set_notes(square, possible[square]);
            }
        })
    }

    /// The sets that the player has struck out in a cage.
    pub(super) fn struck_in(&self, cage: &Cage) -> Vec<DigitSet> {
        let in_cage = self.history.struck.iter().filter(|&&(first_square, _)| first_square == cage.first_square());
        in_cage.map(|&(_, set)| set).collect()
    }

    /// Each square's notes, or every digit where it shows none.
    pub(super) fn allowed_by_notes(&self) -> PerSquare<Digits> {
        let mut allowed = PerSquare::filled(self.puzzle.digits());
        for square in self.noted() {
            allowed[square] = self.shown_notes(square);
        }
        allowed
    }
}

//! The sets of digits that a cage could be, and what the player has made of them.

use super::{Change, GameInProgress, Move};
use crate::puzzle::{Cage, Digits, PerSquare, Square};
use crate::solve::{DigitSet, possible_digits_within, possible_sets};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum SetState {
    Possible,
    /// The player's notes leave no way to fill it in.
    Excluded,
    Struck,
}

impl GameInProgress {
    /// Those that the clue and the digits on the board allow. `None` when this square's cage is too large to list.
    pub fn digit_sets(&self, square: Square) -> Option<Vec<(DigitSet, SetState)>> {
        let (puzzle, cage, grid) = (&self.puzzle, self.puzzle.cage_at(square), self.grid());
        let all = possible_sets(puzzle, cage, &grid, &PerSquare::filled(puzzle.digits()))?;
        let (within_notes, struck) =
            (possible_sets(puzzle, cage, &grid, &self.allowed_by_notes())?, self.struck_in(cage));
        let state = |set| match (struck.contains(&set), within_notes.contains(&set)) {
            (true, _) => SetState::Struck,
            (false, false) => SetState::Excluded,
            (false, true) => SetState::Possible,
        };
        Some(all.into_iter().map(|set| (set, state(set))).collect())
    }

    /// Strikes out one of the sets on show for this square's cage, or brings it back.
    pub fn move_to_toggle_strike(&self, square: Square, set: DigitSet) -> Move {
        let shown = self.digit_sets(square).into_iter().flatten().filter(|&(shown, _)| shown == set);
        let cage = self.puzzle.cage_at(square).first_square();
        Move::Set(shown.map(|(set, state)| Change::Strike(cage, set, state != SetState::Struck)).collect())
    }

    /// Gives each empty square of this square's cage the digits that its possible sets can put there.
    pub fn move_to_note_sets(&self, square: Square) -> Move {
        let (puzzle, cage) = (&self.puzzle, self.puzzle.cage_at(square));
        let possible =
            possible_digits_within(puzzle, cage, &self.grid(), &self.allowed_by_notes(), &self.struck_in(cage));
        self.move_from_edits(|scratch| {
            let Some(possible) = possible else { return };
            self.fill_cage(scratch, cage, cage.squares & self.bare(), true);
            for square in cage.squares - self.filled() {
                scratch.set_notes(square, possible[square]);
            }
        })
    }

    pub(super) fn struck_in(&self, cage: &Cage) -> Vec<DigitSet> {
        self.history.struck.iter().filter(|(at, _)| *at == cage.first_square()).map(|&(_, set)| set).collect()
    }

    pub(super) fn allowed_by_notes(&self) -> PerSquare<Digits> {
        let mut allowed = PerSquare::filled(self.puzzle.digits());
        for square in self.noted() {
            allowed[square] = self.shown_notes(square);
        }
        allowed
    }
}

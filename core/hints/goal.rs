//! What a hint is to show.

use crate::puzzle::{Puzzle, Square, Squares};
use crate::techniques::Step;

/// What the last step of a route must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Place any digit and, among equally easy ones, one near this square.
    Digit(Option<Square>),
    /// Place this square's digit.
    Place(Square),
    /// Show that this digit is not in this square.
    Refute(Square, u8),
    /// Show anything new about the cage with these squares.
    Cage(Squares),
}

impl Goal {
    /// Whether a route can end with this step.
    pub fn is_met_by(self, step: &Step) -> bool {
        match self {
            Self::Digit(_) => step.placed().is_some(),
            Self::Place(square) => step.placed_squares().contains(square),
            Self::Refute(square, digit) => {
                let places_another = step.placed().is_some_and(|(at, other)| at == square && other != digit);
                places_another || step.removed_from(square).contains(digit)
            }
            Self::Cage(squares) => step.conclusion.squares().touches(squares),
        }
    }

    /// The squares in which a step should go on to a digit that it leaves.
    pub(super) fn squares_to_fill(self, puzzle: &Puzzle) -> Squares {
        match self {
            Self::Digit(_) => puzzle.squares(),
            Self::Place(square) => Squares::only(square),
            Self::Refute(..) => Squares::NONE,
            Self::Cage(squares) => squares,
        }
    }
}

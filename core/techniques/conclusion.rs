//! What a step changes.

use arrayvec::ArrayVec;

use crate::puzzle::{Digits, Square, Squares};

/// Room for the rest of two lines, and for the cage that claims a digit in them.
const MOST_SQUARES_NARROWED: usize = 20;

/// Some squares, each with the candidates that it loses.
pub type Removals = ArrayVec<(Square, Digits), MOST_SQUARES_NARROWED>;

/// The change that a step makes to the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The square is this digit.
    Place(Square, u8),
    /// These candidates are ruled out.
    Remove(Removals),
}

impl Conclusion {
    /// The candidates that are ruled out. A placed digit lists none.
    pub fn removals(&self) -> &[(Square, Digits)] {
        match self {
            Self::Place(..) => &[],
            Self::Remove(removals) => removals,
        }
    }

    /// The squares that are filled or narrowed.
    pub fn squares(&self) -> Squares {
        match self {
            Self::Place(square, _) => Squares::only(*square),
            Self::Remove(removals) => removals.iter().map(|&(square, _)| square).collect(),
        }
    }

    /// The square that is filled, with its digit.
    pub const fn placed(&self) -> Option<(Square, u8)> {
        match *self {
            Self::Place(square, digit) => Some((square, digit)),
            Self::Remove(_) => None,
        }
    }
}

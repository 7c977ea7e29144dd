//! What a step changes.

use arrayvec::ArrayVec;

use crate::puzzle::{Digits, Square, Squares};

/// Room for the rest of two lines, and for the cage that claims them.
pub type Removals = ArrayVec<(Square, Digits), 20>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Place(Square, u8),
    Remove(Removals),
}

impl Conclusion {
    pub fn removals(&self) -> &[(Square, Digits)] {
        match self {
            Self::Place(..) => &[],
            Self::Remove(removals) => removals,
        }
    }

    pub fn squares(&self) -> Squares {
        self.removals().iter().map(|&(square, _)| square).chain(self.placed().map(|(square, _)| square)).collect()
    }

    pub const fn placed(&self) -> Option<(Square, u8)> {
        match *self {
            Self::Place(square, digit) => Some((square, digit)),
            Self::Remove(_) => None,
        }
    }
}

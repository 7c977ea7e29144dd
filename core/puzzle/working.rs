//! How a set of digits is written as a calculation, such as 2 + 3 or 6 ÷ 2.

use super::{Cage, Clue, Sign, hideable_signs};

/// Which sign is written between the digits of a set.
#[derive(Clone, Debug)]
pub enum Joining {
    /// This sign, with just the digits of the set.
    By(Sign),
    /// Whichever sign makes this clue, with the set and these digits that its cage already has.
    Making(Clue, Vec<u8>),
}

impl Joining {
    /// How to write the sets for a cage's empty squares, given the digits in its other squares.
    pub fn in_cage(cage: &Cage, filled: impl IntoIterator<Item = u8>) -> Self {
        match cage.clue.sign() {
            Some(sign) if !cage.is_long() => Self::By(sign),
            _ => Self::Making(cage.clue, filled.into_iter().collect()),
        }
    }

    /// The sign, and the digits in the order in which they are written: the largest first for − and ÷, and otherwise
    /// last.
    pub fn working(&self, set: &[u8]) -> (Sign, Vec<u8>) {
        let (sign, mut digits) = match self {
            Self::By(sign) => (*sign, set.to_vec()),
            Self::Making(clue, filled) => {
                let digits = [set, filled].concat();
                let makes_it = |sign: &Sign| sign.apply(digits.iter().copied()) == Some(clue.target());
                let sign = clue.sign().or_else(|| hideable_signs(digits.len()).find(makes_it));
                (sign.unwrap_or(Sign::Add), digits)
            }
        };
        digits.sort_unstable();
        if !sign.is_total() {
            digits.reverse();
        }
        (sign, digits)
    }
}

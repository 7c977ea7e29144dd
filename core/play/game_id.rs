//! What tells one game from another.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// How many of an id's low bits a fork may change: 32 for a fingerprint, and one that is always flipped.
const FORK_BITS: u32 = 33;

/// A game's id. It is random, so that games from two phones can be merged.
///
/// When two copies of one game have gone different ways, one of them gets a forked id. A game and its forks are a family,
/// and share the id's high bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    /// The id of every exercise. No saved game has it.
    pub(super) const EXERCISE: Self = Self(0);

    /// The id for a copy of this game that has gone another way, and has this fingerprint.
    pub fn forked(self, fingerprint: u32) -> Self {
        let flipped_bits = (u64::from(fingerprint) << 1) | 1;
        // Zero is for exercises.
        Self((self.0 ^ flipped_bits).max(1))
    }

    /// The part of the id that a fork keeps.
    pub const fn family(self) -> u64 {
        self.0 >> FORK_BITS
    }

    /// Every id of a family.
    pub const fn all_in_family(family: u64) -> RangeInclusive<Self> {
        let first = family << FORK_BITS;
        let low_bits = (1 << FORK_BITS) - 1;
        Self(first)..=Self(first | low_bits)
    }
}

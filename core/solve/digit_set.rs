//! The digits that a cage holds, in no order.

use super::filling::MOST_LISTED_SQUARES;
use crate::puzzle::{Digits, LARGEST_SIZE};

/// The lowest of the three bits that count each digit.
const LOWEST_BITS: u32 = 0o111_111_111;

/// Digits in no order, perhaps with repeats. Three bits count the copies of each digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct DigitSet(u32);

impl DigitSet {
    /// The set of these digits. `None` unless they are digits, and few enough for a cage that can be listed.
    pub fn checked(digits: &[u8]) -> Option<Self> {
        if digits.len() > MOST_LISTED_SQUARES || !digits.iter().all(|digit| (1..=9).contains(digit)) {
            return None;
        }
        Some(digits.iter().copied().collect())
    }

    /// Every set of so many digits, in the order of their digits.
    pub fn every_one_of(count: usize) -> Vec<Self> {
        let longer = |set: Self| (set.digits().last().unwrap_or(1)..=LARGEST_SIZE).map(move |digit| set.with(digit));
        (0..count).fold(vec![Self::default()], |sets, _| sets.into_iter().flat_map(longer).collect())
    }

    /// The digits that are in any of these sets.
    pub fn union(sets: &[Self]) -> Digits {
        Self(sets.iter().fold(0, |union, set| union | set.0)).distinct()
    }

    /// The set with one copy fewer of the digit.
    pub const fn without(self, digit: u8) -> Self {
        if self.count(digit) == 0 { self } else { Self(self.0 - (1 << (3 * (digit - 1)))) }
    }

    /// The set with one more copy of the digit.
    pub const fn with(self, digit: u8) -> Self {
        Self(self.0 + (1 << (3 * (digit - 1))))
    }

    /// How many copies of the digit the set has.
    pub const fn count(self, digit: u8) -> usize {
        (self.0 >> (3 * (digit - 1)) & 7) as usize
    }

    /// The digits that the set has at least once.
    pub fn distinct(self) -> Digits {
        // Each count is folded into its lowest bit, and those bits are then moved together.
        let present = self.0 | self.0 >> 1 | self.0 >> 2;
        Digits::from_bits((0..9).fold(0, |bits, index| bits | (present >> (2 * index)) & (1 << index)).into())
    }

    /// Whether the set has some digit more than once.
    pub const fn has_a_repeat(self) -> bool {
        self.0 & !LOWEST_BITS != 0
    }

    /// Whether the set has nothing that is barred.
    pub const fn avoids(self, barred: Barred) -> bool {
        self.0 & barred.0 == 0
    }

    /// The digits that the set has more than once.
    pub fn repeated(self) -> Digits {
        Self(self.0 & !LOWEST_BITS).distinct()
    }

    /// The digits, ascending and with their repeats.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let index = left.trailing_zeros() / 3;
            left -= 1 << (3 * index);
            Some(index as u8 + 1)
        })
    }
}

/// What a set must not have, in a form that tests a set at one stroke.
#[derive(Clone, Copy)]
pub struct Barred(u32);

impl Barred {
    /// Bars every digit that is not in the pool, and every repeat too unless `may_repeat`.
    pub fn outside(pool: Digits, may_repeat: bool) -> Self {
        let DigitSet(once) = pool.into_iter().collect();
        Self(!if may_repeat { once * 0b111 } else { once })
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), Self::with)
    }
}

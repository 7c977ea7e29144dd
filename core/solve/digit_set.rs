//! The digits that a cage holds, in no order.

use super::filling::MOST_LISTED_SQUARES;
use crate::puzzle::Digits;

/// Digits in no order, perhaps with repeats: three bits count each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct DigitSet(u32);

impl DigitSet {
    /// `None` unless these are digits, and few enough for a cage that can be listed.
    pub fn checked(digits: &[u8]) -> Option<Self> {
        let are_digits = digits.len() <= MOST_LISTED_SQUARES && digits.iter().all(|digit| (1..=9).contains(digit));
        are_digits.then(|| digits.iter().copied().collect())
    }

    /// Every set of so many of these digits, with repeats.
    pub fn all_of(count: usize, digits: Digits) -> Vec<Self> {
        let longer = |set: Self| {
            let largest = set.digits().last().unwrap_or(1);
            (digits - Digits::up_to(largest - 1)).into_iter().map(move |digit| set.with(digit))
        };
        (0..count).fold(vec![Self::default()], |sets, _| sets.into_iter().flat_map(longer).collect())
    }

    /// With one fewer of the digit.
    pub const fn without(self, digit: u8) -> Self {
        if self.count(digit) == 0 { self } else { Self(self.0 - (1 << (3 * (digit - 1)))) }
    }

    pub const fn with(self, digit: u8) -> Self {
        Self(self.0 + (1 << (3 * (digit - 1))))
    }

    pub const fn count(self, digit: u8) -> usize {
        (self.0 >> (3 * (digit - 1)) & 7) as usize
    }

    pub fn distinct(self) -> Digits {
        self.digits().collect()
    }

    /// Ascending, with repeats.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let index = (left != 0).then(|| left.trailing_zeros() / 3)?;
            left -= 1 << (3 * index);
            Some(index as u8 + 1)
        })
    }
}

impl FromIterator<u8> for DigitSet {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::default(), Self::with)
    }
}

//! A set of the digits 1 to 9.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::LARGEST_SIZE;

/// A set of digits, kept as bits. Bit `d - 1` is set when digit `d` is in the set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Digits(u16);

impl Digits {
    pub const NONE: Self = Self(0);

    /// The digits from 1 to `largest`.
    pub const fn up_to(largest: u8) -> Self {
        Self((1 << largest) - 1)
    }

    /// The set of one digit, which must be from 1 to 9.
    pub const fn only(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    /// The set that holds `number`, or the empty set when it is not a digit.
    pub const fn of_number(number: u64) -> Self {
        if matches!(number, 1..=9) { Self::only(number as u8) } else { Self::NONE }
    }

    /// The set that the low nine bits stand for.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits as u16 & Self::up_to(LARGEST_SIZE).0)
    }

    pub const fn bits(self) -> u64 {
        self.0 as u64
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, digit: u8) -> bool {
        self.0 & Self::only(digit).0 != 0
    }

    /// The digit, when there is exactly one.
    pub const fn single(self) -> Option<u8> {
        if self.0.is_power_of_two() { Some(self.largest()) } else { None }
    }

    /// The smallest digit, or 0 for the empty set.
    pub const fn smallest(self) -> u8 {
        let lowest_bit = self.0 & self.0.wrapping_neg();
        Self(lowest_bit).largest()
    }

    /// The largest digit, or 0 for the empty set.
    pub const fn largest(self) -> u8 {
        (u16::BITS - self.0.leading_zeros()) as u8
    }

    /// The digits of the set that pass a test.
    pub fn filter(self, mut keep: impl FnMut(u8) -> bool) -> Self {
        self.into_iter().filter(|&digit| keep(digit)).collect()
    }
}

/// The digits of a set, ascending.
pub struct DigitsIter(u16);

impl Iterator for DigitsIter {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let digit = self.0.trailing_zeros() as u8 + 1;
        // This clears the lowest bit that is set.
        self.0 &= self.0 - 1;
        Some(digit)
    }
}

impl DoubleEndedIterator for DigitsIter {
    fn next_back(&mut self) -> Option<u8> {
        if self.0 == 0 {
            return None;
        }
        let digit = Digits(self.0).largest();
        self.0 ^= Digits::only(digit).0;
        Some(digit)
    }
}

impl IntoIterator for Digits {
    type Item = u8;
    type IntoIter = DigitsIter;

    fn into_iter(self) -> DigitsIter {
        DigitsIter(self.0)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits.into_iter().fold(Self::NONE, |set, digit| set | Self::only(digit))
    }
}

set_operators!(Digits);

//! The signs that a puzzle is asked to use.

use serde::{Deserialize, Serialize};

use crate::puzzle::Sign;

/// A set of the four signs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Signs {
    bits: u8,
}

impl Signs {
    pub const NONE: Self = Self { bits: 0 };
    pub const ALL: Self = Self { bits: 0b1111 };

    pub const fn contains(self, sign: Sign) -> bool {
        self.bits & bit_of(sign) != 0
    }

    /// This set with the sign added.
    pub const fn with(self, sign: Sign) -> Self {
        Self { bits: self.bits | bit_of(sign) }
    }

    /// This set with the sign added if it was missing, and taken out if it was there.
    pub const fn toggled(self, sign: Sign) -> Self {
        Self { bits: self.bits ^ bit_of(sign) }
    }

    pub fn iter(self) -> impl Iterator<Item = Sign> {
        Sign::ALL.into_iter().filter(move |&sign| self.contains(sign))
    }

    /// Reads signs in any order and any usual spelling. The error is the first character that is not a sign.
    pub fn parse(text: &str) -> Result<Self, char> {
        let mut signs = Self::NONE;
        for symbol in text.chars().filter(|&symbol| !symbol.is_whitespace() && symbol != ',') {
            signs = signs.with(Sign::from_symbol(symbol).ok_or(symbol)?);
        }
        Ok(signs)
    }

    /// The signs in ASCII, as a save holds them and `parse` reads them.
    pub fn to_text(self) -> String {
        let in_ascii = |sign| match sign {
            Sign::Add => '+',
            Sign::Subtract => '-',
            Sign::Multiply => 'x',
            Sign::Divide => '/',
        };
        self.iter().map(in_ascii).collect()
    }

    /// Every set that has at least one sign.
    #[cfg(test)]
    pub fn every_set() -> impl Iterator<Item = Self> {
        (1..=Self::ALL.bits).map(|bits| Self { bits })
    }
}

const fn bit_of(sign: Sign) -> u8 {
    1 << sign as u8
}

//! The stages of an open hint.

use crate::play::{Advice, Mistakes, Topic};
use crate::puzzle::Squares;
use crate::techniques::Step;

/// The help that is on show.
#[derive(Clone, Debug)]
pub enum Hint {
    /// The first stage: a question that spoils nothing, and leaves the pad in reach.
    Asking(Advice),
    /// The reasons, at the screen with this index.
    Telling(Advice, usize),
    /// Why not? is waiting for a key to say which digit is meant.
    WhichDigit,
    /// An obvious digit has just been filled in, for this reason.
    Entered(Box<Step>),
    /// The player has answered the question with this digit.
    Found(u8),
    /// Check my board has found mistakes in these squares.
    Checked(Squares),
}

impl Hint {
    pub const fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Asking(advice) | Self::Telling(advice, _) => Some(advice),
            Self::WhichDigit | Self::Entered(_) | Self::Found(_) | Self::Checked(_) => None,
        }
    }

    /// The squares whose digits the hint has given away so far, or asks for.
    pub fn leads_to(&self) -> Squares {
        match self {
            Self::Asking(advice) => advice.digit().map_or(Squares::NONE, |(square, _)| Squares::only(square)),
            Self::Telling(advice, screen) => advice.given_away_by(*screen),
            Self::WhichDigit | Self::Entered(_) | Self::Found(_) | Self::Checked(_) => Squares::NONE,
        }
    }

    /// The mistakes that the hint is about, if it is about mistakes.
    pub fn mistakes(&self) -> Option<Mistakes> {
        if let Topic::Mistakes(mistakes) = self.advice()?.topic { Some(mistakes) } else { None }
    }

    /// Whether the hint is waiting for a square or a key.
    pub const fn is_a_question(&self) -> bool {
        matches!(self, Self::Asking(_) | Self::WhichDigit)
    }

    /// Whether the hint is over, and only its last word is on show.
    pub const fn is_over(&self) -> bool {
        matches!(self, Self::Entered(_) | Self::Found(_))
    }
}

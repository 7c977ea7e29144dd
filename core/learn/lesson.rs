//! How the coach presents each lesson.

use crate::generate::PathPuzzle;
use crate::techniques::Lesson;

impl Lesson {
    /// For How to play.
    pub const TIPS: [Self; 6] =
        [Self::Singles, Self::OneWay, Self::LeftoverSquare, Self::Division, Self::Ones, Self::BigCages];

    pub fn needed_by(puzzle: PathPuzzle) -> Option<Self> {
        Self::of(puzzle.needs()?)
    }

    /// Of its example, which its words describe, and of its exercises.
    pub const fn size(self) -> u8 {
        match self {
            Self::Singles | Self::LastSquare | Self::OnlyDigit | Self::OneWay | Self::Division => 4,
            Self::Ones
            | Self::OnlyPlace
            | Self::LeftoverSquare
            | Self::LineTotal
            | Self::BigCages
            | Self::Arrangements
            | Self::NakedPair
            | Self::LineRest => 5,
            Self::LargerSets => 7,
            _ => 6,
        }
    }

    /// Whether its positions come with every candidate already noted.
    pub const fn has_notes(self) -> bool {
        !matches!(self, Self::LeftoverSquare | Self::LineTotal | Self::LineRest)
            && (self.technique().tier() > 1 || matches!(self, Self::Bounds))
    }
}

//! How the coach presents each lesson.

use crate::generate::PathPuzzle;
use crate::techniques::Lesson;

impl Lesson {
    /// The lessons that How to play offers as tips.
    pub const TIPS: [Self; 6] =
        [Self::Singles, Self::OneWay, Self::LeftoverSquare, Self::Division, Self::Ones, Self::BigCages];

    /// The lesson whose technique a puzzle of the path is made to need.
    pub fn needed_by(puzzle: PathPuzzle) -> Option<Self> {
        puzzle.needs()?.lesson()
    }

    /// The size of the board in the lesson's example, which its words describe, and in its exercises.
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

    /// Whether the lesson's positions come with every candidate already noted.
    pub const fn has_notes(self) -> bool {
        match self {
            Self::LeftoverSquare | Self::LineTotal | Self::LineRest => false,
            Self::Bounds => true,
            _ => self.technique().tier() > 1,
        }
    }
}

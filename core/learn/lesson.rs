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

    /// The size of the board in the lesson's exercises.
    pub const fn size(self) -> u8 {
        match self {
            Self::Singles | Self::LastSquare | Self::OnlyDigit | Self::Pairs | Self::OneWay | Self::Division => 4,
            Self::Ones
            | Self::OnlyPlace
            | Self::Splitting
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

    /// The lessons that this one takes as known.
    pub const fn builds_on(self) -> &'static [Self] {
        match self {
            Self::Singles | Self::LastSquare | Self::OnlyDigit | Self::Pairs | Self::LeftoverSquare => &[],
            Self::OneWay | Self::Division | Self::Splitting => &[Self::Pairs],
            Self::Ones | Self::Arrangements | Self::NakedPair => &[Self::OneWay],
            Self::OnlyPlace => &[Self::OnlyDigit],
            Self::Bounds | Self::BigCages => &[Self::OneWay, Self::Splitting],
            Self::LineTotal => &[Self::LeftoverSquare],
            Self::Shortfall => &[Self::Bounds],
            Self::CageClaim | Self::NakedTriple | Self::Chain => &[Self::NakedPair],
            Self::CageNeeds => &[Self::Splitting, Self::CageClaim],
            Self::LineRest => &[Self::LastSquare, Self::OnlyDigit],
            Self::HiddenPair => &[Self::OnlyPlace, Self::NakedPair],
            Self::OnlyCage => &[Self::OnlyPlace, Self::CageClaim],
            Self::TwoLineTotal | Self::Parity => &[Self::LineTotal],
            Self::LineProduct => &[Self::Splitting, Self::LineTotal],
            Self::CagePair => &[Self::CageClaim],
            Self::WideTotal => &[Self::TwoLineTotal],
            Self::RegionBounds => &[Self::Bounds, Self::LineTotal],
            Self::LargerSets => &[Self::NakedTriple, Self::HiddenPair],
            Self::FourCorners => &[Self::HiddenPair],
            Self::HiddenSigns => &[Self::OneWay, Self::Division],
            Self::LongSigns => &[Self::BigCages],
        }
    }

    /// Whether the lesson's boards come with notes.
    pub const fn has_notes(self) -> bool {
        match self {
            Self::LeftoverSquare | Self::LineTotal | Self::LineRest => false,
            Self::Bounds => true,
            _ => self.technique().tier() > 1,
        }
    }
}

//! The way from a 3×3 of sums to Master. Nothing on it is locked.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Lesson;
use crate::generate::{Level, PathPuzzle};
use crate::play::Origin;

/// One thing to do on the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stop {
    Tutorial,
    Lesson(Lesson),
    /// A win of a puzzle that is made for this point of the path.
    Puzzle(PathPuzzle),
    /// A win at one of the levels.
    Level(Level),
}

/// A stretch of the path, which has a page of its own.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::IntoStaticStr, strum::VariantNames,
)]
pub enum Chapter {
    FirstSteps,
    ToEasy,
    BiggerGrids,
    ToMedium,
    ToExpert,
    /// The techniques of Master, and of the hardest puzzles from elsewhere.
    Beyond,
}

impl Chapter {
    pub const fn stops(self) -> &'static [Stop] {
        match self {
            Self::FirstSteps => &[
                Stop::Tutorial,
                Stop::Puzzle(PathPuzzle::Sums),
                Stop::Lesson(Lesson::LastSquare),
                Stop::Lesson(Lesson::OnlyDigit),
                Stop::Lesson(Lesson::Pairs),
                Stop::Puzzle(PathPuzzle::SumsAndDifferences),
            ],
            Self::ToEasy => &[
                Stop::Lesson(Lesson::OneWay),
                Stop::Lesson(Lesson::Division),
                Stop::Puzzle(PathPuzzle::DigitSets),
                Stop::Lesson(Lesson::OnlyPlace),
                Stop::Puzzle(PathPuzzle::OnlyPlace),
                Stop::Level(Level::Easy),
            ],
            Self::BiggerGrids => &[
                Stop::Puzzle(PathPuzzle::Coached),
                Stop::Lesson(Lesson::Splitting),
                Stop::Puzzle(PathPuzzle::FiveByFive),
                Stop::Lesson(Lesson::BigCages),
                Stop::Lesson(Lesson::Bounds),
                Stop::Puzzle(PathPuzzle::SixBySix),
                Stop::Lesson(Lesson::LeftoverSquare),
                Stop::Lesson(Lesson::LineTotal),
                Stop::Puzzle(PathPuzzle::LineTotal),
            ],
            Self::ToMedium => &[
                Stop::Lesson(Lesson::Arrangements),
                Stop::Lesson(Lesson::Shortfall),
                Stop::Puzzle(PathPuzzle::Arrangements),
                Stop::Lesson(Lesson::NakedPair),
                Stop::Puzzle(PathPuzzle::NakedPair),
                Stop::Lesson(Lesson::CageClaim),
                Stop::Lesson(Lesson::CageNeeds),
                Stop::Puzzle(PathPuzzle::CageClaim),
                Stop::Lesson(Lesson::LineRest),
                Stop::Level(Level::Medium),
            ],
            Self::ToExpert => &[
                Stop::Lesson(Lesson::NakedTriple),
                Stop::Lesson(Lesson::HiddenPair),
                Stop::Puzzle(PathPuzzle::HiddenPair),
                Stop::Lesson(Lesson::OnlyCage),
                Stop::Puzzle(PathPuzzle::OnlyCage),
                Stop::Lesson(Lesson::TwoLineTotal),
                Stop::Puzzle(PathPuzzle::TwoLineTotal),
                Stop::Lesson(Lesson::LineProduct),
                Stop::Puzzle(PathPuzzle::LineProduct),
                Stop::Level(Level::Hard),
                Stop::Level(Level::Expert),
            ],
            Self::Beyond => &[
                Stop::Lesson(Lesson::HiddenSigns),
                Stop::Lesson(Lesson::LongSigns),
                Stop::Lesson(Lesson::CagePair),
                Stop::Lesson(Lesson::WideTotal),
                Stop::Lesson(Lesson::RegionBounds),
                Stop::Lesson(Lesson::Parity),
                Stop::Lesson(Lesson::LargerSets),
                Stop::Lesson(Lesson::FourCorners),
                Stop::Lesson(Lesson::Chain),
                Stop::Level(Level::Master),
            ],
        }
    }
}

impl Stop {
    /// The whole path, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::VARIANTS.iter().flat_map(|chapter| chapter.stops()).copied()
    }

    /// The stop that a win of this kind finishes.
    pub fn won_by(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Path(puzzle) => Some(Self::Puzzle(puzzle)),
            // A grid that is smaller than its level's own does not finish that level.
            Origin::Custom(order) if order.size < order.level.size() => None,
            _ => origin.grade().map(Self::Level),
        }
    }

    pub const fn is_a_game(self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Level(_))
    }

    /// This stop and all that follow it.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        Self::all().skip_while(move |&stop| stop != self)
    }
}

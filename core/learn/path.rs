//! The way from a 3×3 of sums to Expert. Nothing on it is locked.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::Lesson;
use crate::generate::{Level, PathPuzzle};
use crate::play::Origin;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stop {
    Tutorial,
    Lesson(Lesson),
    Puzzle(PathPuzzle),
    Level(Level),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, strum::IntoStaticStr, strum::VariantNames,
)]
pub enum Chapter {
    FirstSteps,
    ToEasy,
    BiggerGrids,
    ToMedium,
    ToExpert,
    /// What only puzzles from elsewhere need.
    Beyond,
}

impl Chapter {
    pub const fn stops(self) -> &'static [Stop] {
        use Stop::{Lesson as Learn, Puzzle as Play};
        use {Lesson as L, PathPuzzle as P};
        match self {
            Self::FirstSteps => &[
                Stop::Tutorial,
                Play(P::Sums),
                Learn(L::Singles),
                Learn(L::LastSquare),
                Learn(L::OnlyDigit),
                Play(P::SumsAndDifferences),
            ],
            Self::ToEasy => &[
                Learn(L::OneWay),
                Learn(L::Ones),
                Learn(L::Division),
                Play(P::DigitSets),
                Learn(L::OnlyPlace),
                Play(P::OnlyPlace),
                Stop::Level(Level::Easy),
            ],
            Self::BiggerGrids => &[
                Play(P::FiveByFive),
                Learn(L::Bounds),
                Learn(L::BigCages),
                Play(P::SixBySix),
                Learn(L::LeftoverSquare),
                Learn(L::LineTotal),
                Play(P::LineTotal),
            ],
            Self::ToMedium => &[
                Learn(L::Arrangements),
                Learn(L::Shortfall),
                Play(P::Arrangements),
                Learn(L::NakedPair),
                Play(P::NakedPair),
                Learn(L::CageClaim),
                Learn(L::CageNeeds),
                Play(P::CageClaim),
                Learn(L::LineRest),
                Stop::Level(Level::Medium),
            ],
            Self::ToExpert => &[
                Learn(L::NakedTriple),
                Learn(L::HiddenPair),
                Play(P::HiddenPair),
                Learn(L::OnlyCage),
                Play(P::OnlyCage),
                Learn(L::TwoLineTotal),
                Play(P::TwoLineTotal),
                Learn(L::LineProduct),
                Play(P::LineProduct),
                Stop::Level(Level::Hard),
                Stop::Level(Level::Expert),
            ],
            Self::Beyond => &[
                Learn(L::HiddenSigns),
                Learn(L::LongSigns),
                Learn(L::CagePair),
                Learn(L::WideTotal),
                Learn(L::RegionBounds),
                Learn(L::Parity),
                Learn(L::LargerSets),
                Learn(L::FourCorners),
                Learn(L::Chain),
            ],
        }
    }
}

impl Stop {
    pub fn all() -> impl Iterator<Item = Self> {
        Chapter::VARIANTS.iter().flat_map(|chapter| chapter.stops()).copied()
    }

    /// The stop that a win of this kind finishes.
    pub fn won_by(origin: Origin) -> Option<Self> {
        match origin {
            Origin::Path(puzzle) => Some(Self::Puzzle(puzzle)),
            Origin::Custom(order) if order.size < order.level.size() => None,
            _ => origin.grade().map(Self::Level),
        }
    }

    pub const fn is_a_game(self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::Level(_))
    }

    /// Itself and all that follow it.
    pub fn onwards(self) -> impl Iterator<Item = Self> {
        Self::all().skip_while(move |&stop| stop != self)
    }
}

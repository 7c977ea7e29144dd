//! The techniques that a player can learn. Each has one name, in hints, lessons, reviews and skills.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Evidence, Side, Step, Technique};
use crate::puzzle::Clue;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Singles,
    LastSquare,
    OnlyDigit,
    OneWay,
    Ones,
    Division,
    OnlyPlace,
    Bounds,
    BigCages,
    LeftoverSquare,
    LineTotal,
    Arrangements,
    Shortfall,
    NakedPair,
    CageClaim,
    CageNeeds,
    LineRest,
    NakedTriple,
    HiddenPair,
    OnlyCage,
    TwoLineTotal,
    LineProduct,
    CagePair,
    WideTotal,
    RegionBounds,
    Parity,
    LargerSets,
    FourCorners,
    Chain,
    HiddenSigns,
    LongSigns,
}

impl Step {
    /// The lesson that a step is an example of. Trials and the longest lists have none.
    pub fn lesson(&self) -> Option<Lesson> {
        match (self.technique, &self.evidence) {
            // Some of the grading solver's totals are told without adding anything up.
            (_, Evidence::LineRest { .. }) => Some(Lesson::LineRest),
            (Technique::DigitSets, Evidence::Listing { cage, .. }) => Some(match cage.clue {
                Clue::Hidden(..) if self.open(cage.squares) == cage.squares => Lesson::HiddenSigns,
                _ if cage.is_long() => Lesson::LongSigns,
                _ if self.open(cage.squares).len() >= 4 => Lesson::BigCages,
                Clue::Quotient(_) => Lesson::Division,
                Clue::Product(_) | Clue::Difference(_) if self.is_one_way() && self.sets()[0].contains(&1) => {
                    Lesson::Ones
                }
                _ => Lesson::OneWay,
            }),
            (Technique::LineTotal, Evidence::Total { side: Side::Inside, sets: None, .. }) => {
                Some(Lesson::LeftoverSquare)
            }
            (Technique::LongClaim, _) => Some(Lesson::CageClaim),
            (Technique::NakedQuad, _) => Some(Lesson::LargerSets),
            (technique, _) => Lesson::of(technique),
        }
    }
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn of(technique: Technique) -> Option<Self> {
        match technique {
            Technique::LineTotal => Some(Self::LineTotal),
            _ => Self::all().find(|lesson| lesson.technique() == technique),
        }
    }

    pub const fn technique(self) -> Technique {
        match self {
            Self::Singles => Technique::SingleSquare,
            Self::OneWay | Self::Division | Self::Ones | Self::BigCages | Self::HiddenSigns | Self::LongSigns => {
                Technique::DigitSets
            }
            Self::LeftoverSquare | Self::LineTotal => Technique::LineTotal,
            Self::LastSquare => Technique::LastSquare,
            Self::OnlyDigit => Technique::OnlyDigit,
            Self::OnlyPlace => Technique::OnlyPlace,
            Self::Bounds => Technique::Bounds,
            Self::Arrangements => Technique::Arrangements,
            Self::Shortfall => Technique::Shortfall,
            Self::NakedPair => Technique::NakedPair,
            Self::CageClaim => Technique::CageClaim,
            Self::CageNeeds => Technique::CageNeeds,
            Self::LineRest => Technique::LineRest,
            Self::NakedTriple => Technique::NakedTriple,
            Self::HiddenPair => Technique::HiddenPair,
            Self::OnlyCage => Technique::OnlyCage,
            Self::TwoLineTotal => Technique::TwoLineTotal,
            Self::LineProduct => Technique::LineProduct,
            Self::CagePair => Technique::CagePair,
            Self::WideTotal => Technique::WideTotal,
            Self::RegionBounds => Technique::RegionBounds,
            Self::Parity => Technique::Parity,
            Self::LargerSets => Technique::HiddenSet,
            Self::FourCorners => Technique::XWing,
            Self::Chain => Technique::Chain,
        }
    }
}

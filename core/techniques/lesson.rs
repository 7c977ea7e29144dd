//! The lessons, and which one each step is an example of.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::evidence::{CagePart, Evidence};
use super::step::Step;
use super::technique::Technique;
use crate::puzzle::{Cage, Clue};

/// A cage with so many empty squares counts as big.
const SQUARES_IN_A_BIG_CAGE: usize = 4;

/// Something that a player can learn. A lesson has one name, in hints, reviews and skills, and that name goes into
/// saves.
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
    Pairs,
    OneWay,
    Ones,
    Division,
    OnlyPlace,
    Splitting,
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

impl Lesson {
    /// Every lesson, in the order of the variants.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The technique that the lesson's example and exercises use.
    pub const fn technique(self) -> Technique {
        match self {
            Self::Singles => Technique::SingleSquare,
            Self::Pairs
            | Self::Splitting
            | Self::OneWay
            | Self::Division
            | Self::Ones
            | Self::BigCages
            | Self::HiddenSigns
            | Self::LongSigns => Technique::DigitSets,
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

impl Technique {
    /// The lesson that teaches the technique. One with no lesson needs a title in the message `technique_title`.
    pub(crate) const fn lesson(self) -> Option<Lesson> {
        let lesson = match self {
            Self::SingleSquare => Lesson::Singles,
            Self::LastSquare => Lesson::LastSquare,
            Self::OnlyDigit => Lesson::OnlyDigit,
            Self::OnlyPlace => Lesson::OnlyPlace,
            Self::DigitSets => Lesson::OneWay,
            Self::Bounds => Lesson::Bounds,
            Self::LineTotal => Lesson::LineTotal,
            Self::Arrangements => Lesson::Arrangements,
            Self::NakedPair => Lesson::NakedPair,
            Self::CageClaim | Self::LongClaim => Lesson::CageClaim,
            Self::NakedTriple => Lesson::NakedTriple,
            Self::HiddenPair => Lesson::HiddenPair,
            Self::OnlyCage => Lesson::OnlyCage,
            Self::TwoLineTotal => Lesson::TwoLineTotal,
            Self::LineProduct => Lesson::LineProduct,
            Self::XWing => Lesson::FourCorners,
            Self::Parity => Lesson::Parity,
            Self::Shortfall => Lesson::Shortfall,
            Self::CageNeeds => Lesson::CageNeeds,
            Self::LineRest => Lesson::LineRest,
            Self::NakedQuad | Self::HiddenSet => Lesson::LargerSets,
            Self::Chain => Lesson::Chain,
            Self::CagePair => Lesson::CagePair,
            Self::WideTotal => Lesson::WideTotal,
            Self::RegionBounds => Lesson::RegionBounds,
            Self::LongListing | Self::InLine | Self::Fish | Self::TotalByCases | Self::Trial => return None,
        };
        Some(lesson)
    }
}

impl Step {
    /// The lesson that the step is an example of. That is its technique's, unless a narrower lesson fits better.
    pub fn lesson(&self) -> Option<Lesson> {
        match (self.technique, &self.evidence) {
            // Some totals are told by the digits that the line lacks, without adding anything up.
            (_, Evidence::LineRest { .. }) => Some(Lesson::LineRest),
            (Technique::DigitSets, Evidence::Listing { cage, .. }) => Some(self.lesson_on_sets_of(cage)),
            (Technique::LineTotal, Evidence::Total { part: CagePart::Inside, sets: None, .. }) => {
                Some(Lesson::LeftoverSquare)
            }
            (technique, _) => technique.lesson(),
        }
    }

    /// Listing a cage's digit sets has a lesson for each kind of cage.
    fn lesson_on_sets_of(&self, cage: &Cage) -> Lesson {
        let open = self.open(cage.squares);
        let needs_a_one = self.lists_one_digit_set() && self.sets().iter().all(|set| set.contains(&1));
        match cage.clue {
            Clue::Hidden(..) if open == cage.squares => Lesson::HiddenSigns,
            _ if cage.is_long() => Lesson::LongSigns,
            _ if open.len() >= SQUARES_IN_A_BIG_CAGE => Lesson::BigCages,
            Clue::Quotient(_) => Lesson::Division,
            Clue::Product(_) | Clue::Difference(_) if needs_a_one && open.len() == 2 => Lesson::Ones,
            Clue::Product(_) if open.len() > 2 => Lesson::Splitting,
            _ if open.len() == 2 && self.sets().len() > 1 => Lesson::Pairs,
            _ => Lesson::OneWay,
        }
    }
}

//! What there is to learn.

use serde::{Deserialize, Serialize};

use crate::puzzle::Clue;
use crate::solve::logic::{Side, Technique};
use crate::teach::{Argument, Grounds};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lesson {
    Singles,
    OneWay,
    LeftoverSquare,
    Division,
    Ones,
    BigCages,
    LastSquare,
    OnlyDigit,
    OnlyPlace,
    Bounds,
    LineTotal,
    Arrangements,
    NakedPair,
    CageClaim,
    NakedTriple,
    HiddenPair,
    OnlyCage,
    TwoLineTotal,
    LineProduct,
}

impl Lesson {
    pub const TIPS: [Self; 6] =
        [Self::Singles, Self::OneWay, Self::LeftoverSquare, Self::Division, Self::Ones, Self::BigCages];
    /// By tier.
    pub const TECHNIQUES: [&[Self]; 3] = [
        &[Self::LastSquare, Self::OnlyDigit, Self::OnlyPlace, Self::Bounds],
        &[Self::LineTotal, Self::Arrangements, Self::NakedPair, Self::CageClaim],
        &[Self::NakedTriple, Self::HiddenPair, Self::OnlyCage, Self::TwoLineTotal, Self::LineProduct],
    ];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::TIPS.into_iter().chain(Self::TECHNIQUES.into_iter().flatten().copied())
    }

    /// The lesson that a step is an example of. Tier 4 has none.
    pub fn behind(argument: &Argument) -> Option<Self> {
        match (argument.technique, &argument.grounds) {
            (Technique::DigitSets, Grounds::Listing { cage, .. }) => Some(match cage.clue {
                _ if cage.squares.len() >= 4 => Self::BigCages,
                Clue::Quotient(_) => Self::Division,
                Clue::Product(_) | Clue::Difference(_) if argument.sets().iter().all(|set| set.contains(&1)) => {
                    Self::Ones
                }
                _ => Self::OneWay,
            }),
            (Technique::LineTotal, Grounds::Total { side: Side::Inside, sets: None, .. }) => Some(Self::LeftoverSquare),
            (technique, _) => Self::all().filter(|lesson| lesson.technique() == technique).last(),
        }
    }

    pub const fn technique(self) -> Technique {
        match self {
            Self::Singles => Technique::SingleSquare,
            Self::OneWay | Self::Division | Self::Ones | Self::BigCages => Technique::DigitSets,
            Self::LeftoverSquare | Self::LineTotal => Technique::LineTotal,
            Self::LastSquare => Technique::LastSquare,
            Self::OnlyDigit => Technique::OnlyDigit,
            Self::OnlyPlace => Technique::OnlyPlace,
            Self::Bounds => Technique::Bounds,
            Self::Arrangements => Technique::Arrangements,
            Self::NakedPair => Technique::NakedPair,
            Self::CageClaim => Technique::CageClaim,
            Self::NakedTriple => Technique::NakedTriple,
            Self::HiddenPair => Technique::HiddenPair,
            Self::OnlyCage => Technique::OnlyCage,
            Self::TwoLineTotal => Technique::TwoLineTotal,
            Self::LineProduct => Technique::LineProduct,
        }
    }

    /// Whether its positions come with every candidate already noted.
    pub const fn has_notes(self) -> bool {
        self.technique().tier() > 1 && !matches!(self, Self::LeftoverSquare) || matches!(self, Self::Bounds)
    }
}

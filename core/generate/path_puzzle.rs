//! The puzzles on the learner's path. They are small, and one that is made for a technique cannot be done without it.

use serde::{Deserialize, Serialize};

use super::level::Level;
use super::order::Order;
use super::signs::Signs;
use super::variations::Variations;
use crate::puzzle::{Puzzle, Sign};
use crate::techniques::{Grader, Technique};

/// A kind of puzzle on the path. Each is named for its signs, its size or the technique that it needs.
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
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum PathPuzzle {
    Sums,
    SumsAndDifferences,
    DigitSets,
    OnlyPlace,
    /// A game in which the coach says where to look.
    Coached,
    FiveByFive,
    SixBySix,
    LineTotal,
    Arrangements,
    NakedPair,
    CageClaim,
    HiddenPair,
    OnlyCage,
    TwoLineTotal,
    LineProduct,
}

impl PathPuzzle {
    /// The technique that this puzzle is made to practise, if there is one.
    pub const fn needs(self) -> Option<Technique> {
        Some(match self {
            Self::Sums | Self::SumsAndDifferences | Self::Coached | Self::FiveByFive | Self::SixBySix => return None,
            Self::DigitSets => Technique::DigitSets,
            Self::OnlyPlace => Technique::OnlyPlace,
            Self::LineTotal => Technique::LineTotal,
            Self::Arrangements => Technique::Arrangements,
            Self::NakedPair => Technique::NakedPair,
            Self::CageClaim => Technique::CageClaim,
            Self::HiddenPair => Technique::HiddenPair,
            Self::OnlyCage => Technique::OnlyCage,
            Self::TwoLineTotal => Technique::TwoLineTotal,
            Self::LineProduct => Technique::LineProduct,
        })
    }

    /// What to ask the generator for. Only some of the puzzles that it then makes will suit.
    pub fn order(self) -> Order {
        let size = match self {
            Self::Sums => 3,
            Self::SumsAndDifferences | Self::DigitSets | Self::OnlyPlace => 4,
            Self::Coached | Self::FiveByFive | Self::LineTotal | Self::Arrangements | Self::NakedPair => 5,
            _ => 6,
        };
        let sums = Signs::NONE.with(Sign::Add);
        let signs = match self {
            Self::Sums => sums,
            Self::SumsAndDifferences => sums.with(Sign::Subtract),
            _ => Signs::ALL,
        };
        let tier = self.needs().map_or(1, Technique::tier);
        Order {
            level: Level::ALL.into_iter().find(|level| level.tier() == tier).unwrap_or(Level::Hard),
            size,
            signs,
            variations: Variations::NONE,
        }
    }

    /// Whether a puzzle can stand at this place on the path. The techniques that have been taught by then must finish
    /// it. If it is made for one of them, all the others up to that one's tier must not.
    pub fn suits(self, puzzle: &Puzzle) -> bool {
        let can_do_without = |needed: Technique| {
            is_finished_by(puzzle, |technique| technique != needed && technique.tier() <= needed.tier())
        };
        self.has_its_named_signs(puzzle)
            && is_finished_by(puzzle, |technique| self.comes_after(technique))
            && !self.needs().is_some_and(can_do_without)
    }

    /// Whether a puzzle that is named for its signs has each of them.
    fn has_its_named_signs(self, puzzle: &Puzzle) -> bool {
        let named: &[Sign] = match self {
            Self::Sums => &[Sign::Add],
            Self::SumsAndDifferences => &[Sign::Add, Sign::Subtract],
            _ => &[],
        };
        named.iter().all(|&sign| puzzle.cages().iter().any(|cage| cage.clue.shown_sign() == Some(sign)))
    }

    /// Whether the path teaches a technique before this puzzle. Past tier 1, it teaches in the grader's order.
    fn comes_after(self, technique: Technique) -> bool {
        match self {
            Self::Sums | Self::SumsAndDifferences | Self::DigitSets => {
                technique <= Technique::DigitSets && technique != Technique::OnlyPlace
            }
            Self::OnlyPlace | Self::Coached | Self::FiveByFive => technique <= Technique::DigitSets,
            _ => technique <= self.needs().unwrap_or(Technique::Bounds),
        }
    }
}

/// Whether the grader can finish a puzzle with only the techniques that it is allowed.
fn is_finished_by(puzzle: &Puzzle, allows: impl Fn(Technique) -> bool) -> bool {
    let mut grader = Grader::new(puzzle);
    while let Some(step) = grader.next_step_among(&allows) {
        grader.apply(&step.finding.conclusion);
    }
    grader.position.open().is_empty()
}

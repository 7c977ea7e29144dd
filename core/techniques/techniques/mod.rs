//! The techniques. Each is a function `find_<technique>`, from a position and a site to what follows there.

mod advanced;
mod cages;
mod lines;
#[cfg(test)]
mod tests;
pub mod totals;

use strum::{IntoStaticStr, VariantArray};

pub use cages::{find_claim_on, keep_to_slots};

use super::finding::Finding;
use super::position::Position;
use crate::puzzle::{Line, Lines, Square};

/// In the order in which they are tried: by tier, and within a tier the most natural first. As text, each is the name
/// that `explain` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Technique {
    SingleSquare,
    LastSquare,
    OnlyDigit,
    OnlyPlace,
    DigitSets,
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
    LongListing,
    LongClaim,
    XWing,
    Parity,
    // Only `teach` finds the rest.
    InLine,
    Shortfall,
    CageNeeds,
    LineRest,
    NakedQuad,
    HiddenSet,
    Fish,
    Chain,
    CagePair,
    WideTotal,
    RegionBounds,
    Trial,
}

/// How a technique is tried, which says when it needs trying again.
#[derive(Clone, Copy)]
pub enum Finder {
    Square(fn(&Position, Square) -> Option<Finding>),
    Cage(fn(&Position, usize) -> Option<Finding>),
    Line(fn(&Position, Line) -> Option<Finding>),
    /// Reads a line and the cages that cross it.
    LineAndCages(fn(&Position, Line) -> Option<Finding>),
    /// The same for a line and the one that follows it.
    TwoLinesAndCages(fn(&Position, Line) -> Option<Finding>),
    Board(fn(&Position) -> Option<Finding>),
    Elsewhere,
}

/// Where a technique is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    Square(Square),
    Cage(usize),
    /// For a technique on two lines, the upper or left one.
    Line(Line),
    Board,
}

/// One step of reasoning.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub site: Site,
    pub finding: Finding,
}

impl Technique {
    /// How many the solver tries.
    pub(super) const GRADED: usize = Self::InLine as usize;

    pub const fn tier(self) -> u8 {
        use Technique as T;
        match self {
            T::SingleSquare | T::LastSquare | T::OnlyDigit | T::OnlyPlace | T::DigitSets | T::Bounds | T::InLine => 1,
            T::LineTotal
            | T::Arrangements
            | T::NakedPair
            | T::CageClaim
            | T::Shortfall
            | T::CageNeeds
            | T::LineRest => 2,
            T::NakedTriple | T::HiddenPair | T::OnlyCage | T::TwoLineTotal | T::LineProduct => 3,
            T::LongListing
            | T::LongClaim
            | T::XWing
            | T::Parity
            | T::NakedQuad
            | T::HiddenSet
            | T::Fish
            | T::Chain
            | T::CagePair
            | T::WideTotal
            | T::RegionBounds
            | T::Trial => 4,
        }
    }

    pub(super) const fn finder(self) -> Finder {
        match self {
            Self::SingleSquare => Finder::Cage(cages::find_single_square),
            Self::LastSquare => Finder::Cage(cages::find_last_square),
            Self::OnlyDigit => Finder::Square(lines::find_only_digit),
            Self::OnlyPlace => Finder::Line(lines::find_only_place),
            Self::DigitSets => Finder::Cage(cages::find_digit_sets),
            Self::Bounds => Finder::Cage(cages::find_bounds),
            Self::LineTotal => Finder::LineAndCages(totals::find_line_total),
            Self::Arrangements => Finder::Cage(cages::find_arrangements),
            Self::NakedPair => Finder::Line(|position, line| lines::find_naked_set(position, line, 2)),
            Self::CageClaim => Finder::Cage(cages::find_cage_claim),
            Self::NakedTriple => Finder::Line(|position, line| lines::find_naked_set(position, line, 3)),
            Self::HiddenPair => Finder::Line(lines::find_hidden_pair),
            Self::OnlyCage => Finder::LineAndCages(lines::find_only_cage),
            Self::TwoLineTotal => Finder::TwoLinesAndCages(totals::find_two_line_total),
            Self::LineProduct => Finder::LineAndCages(totals::find_line_product),
            Self::LongListing => Finder::Cage(advanced::find_long_listing),
            Self::LongClaim => Finder::Cage(advanced::find_long_claim),
            Self::XWing => Finder::Board(advanced::find_x_wing),
            Self::Parity => Finder::LineAndCages(advanced::find_parity),
            Self::InLine
            | Self::Shortfall
            | Self::CageNeeds
            | Self::LineRest
            | Self::NakedQuad
            | Self::HiddenSet
            | Self::Fish
            | Self::Chain
            | Self::CagePair
            | Self::WideTotal
            | Self::RegionBounds
            | Self::Trial => Finder::Elsewhere,
        }
    }

    pub fn try_at(self, position: &Position, site: Site) -> Option<Deduction> {
        let finding = match (self.finder(), site) {
            (Finder::Square(find), Site::Square(square)) => find(position, square),
            (Finder::Cage(find), Site::Cage(cage)) => find(position, cage),
            (Finder::Line(find) | Finder::LineAndCages(find) | Finder::TwoLinesAndCages(find), Site::Line(line)) => {
                find(position, line)
            }
            (Finder::Board(find), Site::Board) => find(position),
            _ => None,
        }?;
        Some(Deduction { technique: self, site, finding })
    }

    pub fn try_everywhere(self, position: &Position) -> Vec<Deduction> {
        self.sites(position).into_iter().filter_map(|site| self.try_at(position, site)).collect()
    }

    pub fn sites(self, position: &Position) -> Vec<Site> {
        let puzzle = position.puzzle;
        match self.finder() {
            Finder::Square(_) => position.open().into_iter().map(Site::Square).collect(),
            Finder::Cage(_) => (0..puzzle.cages().len()).map(Site::Cage).collect(),
            Finder::Line(_) | Finder::LineAndCages(_) | Finder::TwoLinesAndCages(_) => {
                Lines::board(puzzle.size()).iter().map(Site::Line).collect()
            }
            Finder::Board(_) => vec![Site::Board],
            Finder::Elsewhere => vec![],
        }
    }
}

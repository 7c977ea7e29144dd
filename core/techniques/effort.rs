//! How much it takes a person to follow a step. The numbers are a judgement, and only their order matters.

use super::evidence::{Evidence, Given, Need, Refusal, Rest, Shown, Total};
use super::set_list::{MOST_SETS_PICTURED, SetList};
use super::step::Step;
use crate::puzzle::{Cage, Digits, Line, Square, Squares};
use crate::techniques::Side;

/// What any step costs: a tap, and finding one's place again.
pub const STEP: usize = 4;

impl Step {
    pub fn effort(&self) -> usize {
        let own = match &self.evidence {
            Evidence::InLine { .. } | Evidence::Suppose | Evidence::SingleSquare => 0,
            // Dividing a large product is more than a glance.
            Evidence::LastSquare { cage, by_clue } => by_clue.len() + 3 * usize::from(cage.clue.target() > 200),
            Evidence::OnlyDigit => {
                let is_last = |line: Line| self.open(line.squares() & Squares::board(self.size)).len() == 1;
                let is_by_notes = self.grid.digits_in(self.lines.squares()).len() + 1 < self.size.into();
                if is_by_notes || self.lines.iter().any(is_last) { 1 } else { 2 }
            }
            Evidence::OnlyPlace { refusals, .. } => {
                2 + self.premise.len() / 2 + refusals.len().min(2) + refusals.len() / 2 + long_sets_in(refusals)
            }
            Evidence::NonFactor { .. } => 3,
            // Two squares are more plainly told as partners.
            Evidence::Bounds { .. } if self.premise.len() == 2 => 7,
            Evidence::Bounds { .. } => {
                3 + self.premise.len() + 3 * usize::from(self.are_settled(self.premise - self.conclusion.squares()))
            }
            Evidence::Partner { from, .. } => {
                // Past two, it is plainer to try the one note that goes.
                let count = self.candidates[*from].len();
                1 + count + 3 * count.saturating_sub(2) + 3 * usize::from(self.is_bare(*from))
            }
            Evidence::Shortfall { rest, .. } => match rest {
                Rest::Unpartnered(_) => 6,
                Rest::AtMost(_) | Rest::AtLeast(_) => 4 + self.premise.len(),
                Rest::Lacking(sets, _) if sets.is_empty() => 3 * self.premise.len(),
                // Nobody can be sure of a list of four-digit sets at a glance.
                Rest::Lacking(sets, _) => 6 + 2 * sets.len() + 2 * self.premise.len().saturating_sub(3).pow(2),
                Rest::Unmatched(..) => 10,
            },
            Evidence::Needs { need, count, .. } => {
                1 + 2 * count + if let Need::InEverySet(list) = need { list.effort() } else { 2 }
            }
            Evidence::Listing { cage, given, shown, claim } => {
                // A digit that takes a sum and then a look along a line comes after one that takes just the look.
                let ending = if self.then.is_some() { 1 + usize::from(self.is_started(cage)) } else { 0 };
                // Each other square of the line has to be seen not to take the digit.
                let others =
                    if matches!(given, Given::Supplies(..)) { (self.premise - self.cages).len() / 2 } else { 0 };
                // Each filling has to be tried against the total too.
                let tries = if matches!((given, shown), (Given::Share(_), Shown::Ways(_))) { 2 * STEP } else { 0 };
                given.effort() + others + tries + shown.effort(self.premise) + 2 * usize::from(claim.is_some()) + ending
            }
            Evidence::Total { cage, total, side, sets } => {
                // The cage that sticks out is one more to count.
                let last = if *side == Side::Outside { 1 + 2 * usize::from(self.is_started(cage)) } else { 0 };
                total.effort() + last + self.lines.iter().count() + sets.as_ref().map_or(0, |list| 1 + list.effort())
            }
            Evidence::LineRest { cage, sets, .. } | Evidence::KnownPart { cage, sets, .. } => {
                let is_beside_a_cage =
                    matches!(self.evidence, Evidence::LineRest { settled, .. } if !settled.is_empty());
                4 + usize::from(is_beside_a_cage)
                    + 2 * usize::from(self.is_started(cage))
                    + if sets.squares.has_several() { sets.effort() } else { 0 }
            }
            Evidence::NakedSet { squares, .. } => 4 * squares.len() - 5 + 2 * usize::from(self.then.is_some()),
            Evidence::HiddenSet { digits, .. } => 4 * digits.len(),
            Evidence::Fish { bases, .. } => 6 * bases.iter().count(),
            Evidence::Chain { links, .. } => 4 * links.len(),
            Evidence::Trial { .. } => 4 + self.moves.iter().map(Self::effort).sum::<usize>(),
        };
        STEP + own + usize::from(self.then.is_some()) + 3 * usize::from(self.is_housed)
    }

    /// Their digits are known, though not their order, so what they make is exact and no bound.
    fn are_settled(&self, squares: Squares) -> bool {
        let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.candidates[square]);
        squares.common_line().is_some() && squares.has_several() && pool.len() == squares.len()
    }

    fn is_started(&self, cage: &Cage) -> bool {
        self.open(cage.squares) != cage.squares
    }

    /// Nothing but its row and column has narrowed it, so its candidates have yet to be worked out.
    fn is_bare(&self, square: Square) -> bool {
        (self.candidates[square] | self.grid.digits_in(square.peers())).len() == usize::from(self.size)
    }
}

/// Two sets of three digits are more than a glance.
fn long_sets_in(refusals: &[(Cage, Refusal)]) -> usize {
    let is_long =
        |(_, refusal): &&(Cage, Refusal)| matches!(refusal, Refusal::Sets(sets) if sets.len() > 1 && sets[0].len() > 2);
    STEP * refusals.iter().filter(is_long).count()
}

impl SetList {
    fn effort(&self) -> usize {
        let (more_sets, more_squares) = (self.sets.len().saturating_sub(1), self.squares.len().saturating_sub(2));
        let exclusions = self.lacking.len() + self.crowded.len() + self.barred.map_or(0, |(_, digits)| digits.len());
        1 + more_sets * (1 + more_squares)
            + more_squares
            + 3 * more_squares.saturating_sub(2)
            + exclusions
            + self.crowded.len()
            + 2 * self.clashing.len()
            + 3 * exclusions.saturating_sub(2)
            + 3 * usize::from(more_squares > 1 && !self.dropped.is_empty())
            + self.dropped.len() * (1 + more_squares) / 3
            + if self.dropped.len() + self.sets.len() > MOST_SETS_PICTURED { 15 } else { 0 }
    }
}

impl Shown {
    fn effort(&self, squares: Squares) -> usize {
        match self {
            Self::Sets { list, .. } => list.effort(),
            Self::NoSecond(_) => 2,
            Self::NoRoom(_) => 3,
            Self::Ways(ways) => 14 + 2 * ways.len() + 2 * squares.len().min(5),
            Self::Many(_) => 70,
        }
    }
}

impl Given {
    fn effort(&self) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Supplies(_, digits, refusals) => {
                2 + 2 * digits.len() + refusals.len().min(1) * 2 + refusals.len() / 2 + long_sets_in(refusals)
            }
            Self::Share(total) => total.effort(),
            Self::Parity { odd_cages, .. } => 12 + odd_cages.len(),
            Self::Beside { groups, .. } => 2 + 2 * groups.len(),
            Self::Range { parts, .. } => 6 + 2 * parts.len(),
        }
    }
}

impl Total {
    fn effort(&self) -> usize {
        let shares =
            self.shares.iter().map(|share| 1 + 2 * usize::from(!share.is_whole) + share.digits.len().pow(2) / 2);
        2 + shares.sum::<usize>()
            + 3 * STEP * self.shares.iter().filter(|share| share.is_hidden).count()
            + STEP * self.shares.iter().filter(|share| share.is_unnoted && share.digits.len() > 2).count()
            + self.loose.len() / 2
            + 2 * self.loose.len().saturating_sub(5)
            + if self.is_product { 0 } else { self.missing.len() }
            + if self.is_product {
                let large = if self.cancelled.is_some() { 2 * STEP } else { 6 * STEP };
                1 + 2 * self.whole.max(1).ilog10() as usize + large * usize::from(self.whole > 1000)
            } else {
                0
            }
    }
}

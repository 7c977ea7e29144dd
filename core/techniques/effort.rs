//! How much it takes a person to follow a step. The hint planner looks for the route of least effort.
//!
//! Effort is counted in points. One point is about one thing to notice, and [`EFFORT_OF_ANY_STEP`] sets the scale. The
//! weights are a judgement, and matter only for the order in which they put the steps.

use super::evidence::{CagePart, Evidence, Given, LineArithmetic, NeedReason, Obstacle, Refusal, Shown};
use super::set_list::{MOST_SETS_PICTURED, SetList};
use super::step::Step;
use crate::puzzle::{Cage, Digits, Line, Sign, Square, Squares};

/// What any step costs: a tap, and finding one's place again.
pub const EFFORT_OF_ANY_STEP: usize = 4;
/// The effort of a list that is too long to show. It is so high that almost any other route is preferred.
const UNCHECKABLE_LIST: usize = 70;
/// The extra effort of a list of sets that is too long to picture.
const UNPICTURED_LIST: usize = 15;
/// The extra effort of a list with a digit that a pair in its line plainly has. It is more than the step that says so.
const STALE_LIST: usize = 12;
/// With a larger target than this, the last digit of a line is plainer than the last of a cage.
const LARGEST_GLANCED_TARGET: u64 = 30;
/// The extra effort of the least or the most that three or more squares multiply to, which is hard to be sure of.
const LONG_PRODUCT: usize = 12;
/// Dividing a larger product than this is more than a glance.
const LARGEST_EASY_PRODUCT: u64 = 200;
/// A line's product that is larger than this is hard to work with.
const LARGEST_EASY_LINE_PRODUCT: u64 = 1000;

/// So many points if the condition holds, and otherwise none.
const fn points_if(condition: bool, points: usize) -> usize {
    if condition { points } else { 0 }
}

impl Step {
    /// How much it takes to follow the step, in points.
    pub fn effort(&self) -> usize {
        let last_digit = points_if(self.then_placed.is_some(), 1) + points_if(self.is_only_place_left, 3);
        let faults =
            points_if(self.lists_a_taken_digit(), STALE_LIST) + points_if(self.bounds_a_long_product(), LONG_PRODUCT);
        EFFORT_OF_ANY_STEP + self.effort_of_evidence() + last_digit + faults
    }

    fn bounds_a_long_product(&self) -> bool {
        let (Evidence::Bounds { cage, others: extreme, .. }
        | Evidence::Shortfall { cage, obstacle: Obstacle::OutOfReach { extreme, .. }, .. }) = &self.evidence
        else {
            return false;
        };
        cage.clue.sign() == Some(Sign::Multiply) && extreme.terms.len() > 2
    }

    /// Whether the step lists sets for some squares of a line, with a digit that two other squares there have between them.
    fn lists_a_taken_digit(&self) -> bool {
        let Some(list) = self.set_list() else { return false };
        let Some(line) = list.squares.common_line() else { return false };
        let others = self.open(line.squares() & Squares::board(self.size)) - list.squares;
        let twins = |pair: Digits| others.filter(|other| self.candidates[other] == pair).len();
        let mut notes = others.into_iter().map(|other| self.candidates[other]);
        notes.any(|pair| pair.len() == 2 && !(pair & list.digits()).is_empty() && twins(pair) == 2)
    }

    fn effort_of_evidence(&self) -> usize {
        let squares_read = self.premise.len();
        match &self.evidence {
            Evidence::InLine { .. } | Evidence::Suppose | Evidence::SingleSquare => 0,
            Evidence::LastSquare { cage, by_clue } => {
                let target = cage.clue.target();
                by_clue.len()
                    + points_if(target > LARGEST_GLANCED_TARGET, 1)
                    + points_if(target > LARGEST_EASY_PRODUCT, 2)
            }
            Evidence::OnlyDigit => 1 + points_if(self.takes_both_lines(), 1),
            Evidence::OnlyPlace { refusals, .. } => 2 + squares_read / 2 + refusals.len().min(2) + reading(refusals),
            Evidence::NonFactor { .. } => 3,
            // Two squares are more plainly told as partners.
            Evidence::Bounds { .. } if squares_read == 2 => 7,
            Evidence::Bounds { .. } => {
                3 + squares_read + points_if(self.are_settled(self.premise - self.conclusion.squares()), 3)
            }
            Evidence::Partner { from, .. } => {
                // Past two candidates, it is plainer to try the one note that goes.
                let count = self.candidates[*from].len();
                1 + count + 3 * count.saturating_sub(2) + points_if(self.is_bare(*from), 3)
            }
            Evidence::Shortfall { obstacle, .. } => obstacle.effort(squares_read),
            Evidence::Needs { reason: NeedReason::Factor, count, .. } => 3 + 2 * count,
            Evidence::Needs { reason: NeedReason::InEverySet(list), count, .. } => 1 + 2 * count + list.effort(),
            Evidence::Listing { cage, given, shown, claim } => {
                self.effort_of_listing(cage, given, shown) + points_if(claim.is_some(), 2)
            }
            Evidence::Total { cage, arithmetic, part, sets } => {
                // The cage that sticks out is one more to count.
                let last_cage = points_if(*part == CagePart::Outside, 1 + points_if(self.is_started(cage), 2));
                let list = sets.as_ref().map_or(0, |list| 1 + list.effort());
                arithmetic.effort() + last_cage + self.lines.iter().count() + list
            }
            Evidence::LineRest { cage, sets, settled, .. } => {
                self.effort_of_remainder(cage, sets) + points_if(!settled.is_empty(), 1)
            }
            Evidence::KnownPart { cage, sets, .. } => self.effort_of_remainder(cage, sets),
            Evidence::NakedSet { squares, .. } => 4 * squares.len() - 5 + points_if(self.then_placed.is_some(), 2),
            Evidence::HiddenSet { digits, .. } => 4 * digits.len(),
            Evidence::Fish { bases, .. } => 6 * bases.iter().count(),
            Evidence::Chain { links, .. } => 4 * links.len(),
            Evidence::Trial { .. } => 4 + self.moves.iter().map(Self::effort).sum::<usize>(),
        }
    }

    fn effort_of_listing(&self, cage: &Cage, given: &Given, shown: &Shown) -> usize {
        // A digit that takes a sum and then a look along a line comes after one that takes just the look.
        let ending = points_if(self.then_placed.is_some(), 1 + points_if(self.is_started(cage), 1));
        let checking = match (given, shown) {
            // Each other square of the line has to be seen not to take the digit.
            (Given::Supplies { .. }, _) => (self.premise - self.cages).len() / 2,
            // Each filling has to be tried against the total too.
            (Given::Share(_), Shown::Ways(_)) => 2 * EFFORT_OF_ANY_STEP,
            _ => 0,
        };
        given.effort() + checking + shown.effort(self.premise.len()) + ending
    }

    /// The effort of taking some known digits off a cage, and listing what the rest of it can be.
    fn effort_of_remainder(&self, cage: &Cage, rest: &SetList) -> usize {
        4 + points_if(self.is_started(cage), 2) + points_if(rest.squares.has_several(), rest.effort())
    }

    /// Whether a square's only digit is seen by reading both its row and its column, and not from one or from its
    /// notes.
    fn takes_both_lines(&self) -> bool {
        let is_last_in = |line: Line| self.open(line.squares() & Squares::board(self.size)).len() == 1;
        let is_by_notes = self.grid.digits_in(self.lines.squares()).len() + 1 < self.size.into();
        !is_by_notes && !self.lines.iter().any(is_last_in)
    }

    /// Whether the squares' digits are known, though not their order, so that what they make is exact and no bound.
    fn are_settled(&self, squares: Squares) -> bool {
        squares.common_line().is_some() && squares.has_several() && self.pool(squares).len() == squares.len()
    }

    /// Whether only its row and column have narrowed the square, so that its candidates have yet to be worked out.
    fn is_bare(&self, square: Square) -> bool {
        (self.candidates[square] | self.grid.digits_in(square.peers())).len() == usize::from(self.size)
    }
}

/// The effort of reading why some cages refuse a digit. Two sets of three digits are as much as a step.
fn reading(refusals: &[(Cage, Refusal)]) -> usize {
    let is_long = |refusal: &Refusal| matches!(refusal, Refusal::InNoSet(sets) if sets.len() > 1 && sets[0].len() > 2);
    refusals.len() / 2 + EFFORT_OF_ANY_STEP * refusals.iter().filter(|(_, refusal)| is_long(refusal)).count()
}

impl Obstacle {
    fn effort(&self, squares: usize) -> usize {
        match self {
            Self::NoPartner { .. } => 6,
            Self::OutOfReach { .. } => 4 + squares,
            Self::Lacking { sets, .. } if sets.is_empty() => 3 * squares,
            // Nobody can be sure of a list of four-digit sets at a glance.
            Self::Lacking { sets, .. } => 6 + 2 * sets.len() + 2 * squares.saturating_sub(3).pow(2),
            Self::Unmatched { .. } => 10,
        }
    }
}

impl SetList {
    fn effort(&self) -> usize {
        // The easiest list is one set of two digits.
        let more_sets = self.sets.len().saturating_sub(1);
        let more_squares = self.squares.len().saturating_sub(2);
        let reading = 1 + more_sets * (1 + more_squares) + more_squares + 3 * more_squares.saturating_sub(2);

        let reasons = self.lacking.len() + self.crowded.len() + self.barred.map_or(0, |(_, digits)| digits.len());
        let checking_reasons = reasons + 3 * reasons.saturating_sub(2) + self.crowded.len() + 2 * self.clashing.len();
        let checking_dropped =
            self.dropped.len() * (1 + more_squares) / 3 + points_if(more_squares > 1 && !self.dropped.is_empty(), 3);
        let is_unpictured = self.dropped.len() + self.sets.len() > MOST_SETS_PICTURED;
        reading + checking_reasons + checking_dropped + points_if(is_unpictured, UNPICTURED_LIST)
    }
}

impl Shown {
    fn effort(&self, squares: usize) -> usize {
        match self {
            Self::Sets { list, .. } => list.effort(),
            Self::NoSecond { .. } => 2,
            Self::NoRoom { .. } => 3,
            Self::Ways(ways) => 14 + 2 * ways.len() + 2 * squares.min(5),
            Self::TooManyWays { .. } => UNCHECKABLE_LIST,
        }
    }
}

impl Given {
    fn effort(&self) -> usize {
        match self {
            Self::Nothing => 0,
            Self::Supplies { digits, refusals, .. } => {
                2 + 2 * digits.len() + points_if(!refusals.is_empty(), 2) + reading(refusals)
            }
            Self::Share(arithmetic) => arithmetic.effort(),
            Self::Parity { odd_cages, .. } => 12 + odd_cages.len(),
            Self::Beside { groups, .. } => 2 + 2 * groups.len(),
            Self::Range { parts, .. } => 6 + 2 * parts.len(),
            Self::Cases { parts, cases, shares, .. } => {
                parts.len() + cases.iter().map(|(_, sums)| 2 + 2 * sums.len()).sum::<usize>() + shares.len()
            }
        }
    }
}

impl LineArithmetic {
    fn effort(&self) -> usize {
        let mut shares = 0;
        for share in &self.shares {
            shares += 1 + points_if(!share.is_whole, 2) + share.digits.len().pow(2) / 2;
            // A set that is not on show has to be worked out, which is as much as some steps.
            shares += points_if(share.is_hidden, 3 * EFFORT_OF_ANY_STEP);
            shares += points_if(share.is_unnoted && share.digits.len() > 2, EFFORT_OF_ANY_STEP);
        }
        let loose_digits = self.loose.len() / 2 + 2 * self.loose.len().saturating_sub(5);
        let whole = if self.is_product { self.effort_of_product() } else { self.missing.len() };
        2 + shares + loose_digits + whole
    }

    fn effort_of_product(&self) -> usize {
        let more_figures = self.whole.max(1).ilog10() as usize;
        let steps_if_large = if self.cancelling.is_some() { 2 } else { 6 };
        1 + 2 * more_figures + points_if(self.whole > LARGEST_EASY_LINE_PRODUCT, steps_if_large * EFFORT_OF_ANY_STEP)
    }
}

//! A clue that is one of several totals: a hidden sign on three or more squares, or a long − or ÷.
//!
//! A largest digit L less the rest is t when all the digits add up to 2L − t, and L over the rest is t when they
//! multiply to L² ÷ t. So each largest digit is one case.

use std::ops::ControlFlow;

use super::filling::{Slots, each_filling};
use super::measure::{Measure, Target};
use crate::puzzle::{Digits, LARGEST_SIZE, PerSquare, Squares};

/// Such a clue, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cases {
    SumOrProduct(u64),
    Difference(u64),
    Quotient(u64),
}

/// One of the totals that a clue might be. No set of digits belongs to two cases.
#[derive(Clone, Copy)]
pub struct Case {
    pub target: Target,
    /// The digits that the cage may use in this case.
    pub digits: Digits,
    condition: CaseCondition,
}

/// What a case asks of the digits, besides making its target.
#[derive(Clone, Copy)]
enum CaseCondition {
    None,
    LargestIs(u8),
    /// Digits that make the number both ways belong to the case of the sum.
    SumIsNot(u64),
}

impl Case {
    /// Whether all the digits of a cage, which make the target, belong to this case.
    pub fn admits(&self, mut digits: impl Iterator<Item = u8>) -> bool {
        match self.condition {
            CaseCondition::None => true,
            CaseCondition::LargestIs(largest) => digits.max() == Some(largest),
            CaseCondition::SumIsNot(sum) => digits.by_ref().map(u64::from).sum::<u64>() != sum,
        }
    }
}

impl Cases {
    /// The cases that a cage with these digits to choose from might be.
    pub fn among(self, pool: Digits) -> impl Iterator<Item = Case> {
        let by_largest_digit = pool.into_iter().filter_map(move |largest| self.with_largest(largest));
        self.of_hidden_sign().into_iter().flatten().chain(by_largest_digit)
    }

    /// The sum and the product that a hidden sign might be.
    fn of_hidden_sign(self) -> Option<[Case; 2]> {
        let Self::SumOrProduct(number) = self else { return None };
        let case = |measure, condition| Case {
            target: Target::new(measure, number),
            digits: Digits::up_to(LARGEST_SIZE),
            condition,
        };
        Some([case(Measure::Sum, CaseCondition::None), case(Measure::Product, CaseCondition::SumIsNot(number))])
    }

    /// The case of a long − or ÷ in which this digit is the largest, if it can be.
    fn with_largest(self, digit: u8) -> Option<Case> {
        let largest = u64::from(digit);
        let target = match self {
            Self::Difference(number) if number < largest => Target::new(Measure::Sum, 2 * largest - number),
            Self::Quotient(number) if largest.checked_rem(number) == Some(0) => {
                Target::new(Measure::Product, largest * largest / number)
            }
            Self::Difference(_) | Self::Quotient(_) | Self::SumOrProduct(_) => return None,
        };
        Some(Case { target, digits: Digits::up_to(digit), condition: CaseCondition::LargestIs(digit) })
    }

    /// As [`each_filling`], for a whole cage.
    pub fn each_filling(
        self,
        squares: Squares,
        candidates: &PerSquare<Digits>,
        visit: &mut dyn FnMut(Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | candidates[square]);
        let mut allowed = *candidates;
        for case in self.among(pool) {
            for square in squares {
                allowed[square] = candidates[square] & case.digits;
            }
            each_filling(squares, case.target, &allowed, |filling| {
                if case.admits(filling.digits()) { visit(filling) } else { ControlFlow::Continue(()) }
            })?;
        }
        ControlFlow::Continue(())
    }
}

//! A clue in the form that the solvers use.

use std::ops::ControlFlow;

use super::cases::Cases;
use super::filling::{Slots, each_filling};
use super::measure::{Measure, Target};
use crate::puzzle::{Cage, Digits, PerSquare, Sign, Squares};

/// What the digits of a cage must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each digit brings its part, so what is left can be worked out as squares fill.
    Total(Target),
    /// Two digits are judged together.
    Pair(PairRule),
    /// Three or more digits are judged together.
    Whole(Cases),
}

/// The clue of a cage with two squares that is not known to be a sum or a product, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PairRule {
    Difference(u64),
    Quotient(u64),
    AnySign(u64),
}

impl Rule {
    /// The rule of an empty cage.
    pub fn of(cage: &Cage) -> Self {
        let number = cage.clue.target();
        match (cage.clue.sign(), cage.squares.len()) {
            (Some(Sign::Add), _) | (None, ..=1) => Self::Total(Target::new(Measure::Sum, number)),
            (Some(Sign::Multiply), _) => Self::Total(Target::new(Measure::Product, number)),
            (Some(Sign::Subtract), 2) => Self::Pair(PairRule::Difference(number)),
            (Some(Sign::Divide), 2) => Self::Pair(PairRule::Quotient(number)),
            (None, 2) => Self::Pair(PairRule::AnySign(number)),
            (Some(Sign::Subtract), _) => Self::Whole(Cases::Difference(number)),
            (Some(Sign::Divide), _) => Self::Whole(Cases::Quotient(number)),
            (None, _) => Self::Whole(Cases::SumOrProduct(number)),
        }
    }

    /// The squares of a cage that a filling is for: only a total can leave out those that are filled.
    pub fn listed_squares(self, cage: Squares, open: Squares) -> Squares {
        match self {
            Self::Total(_) => cage & open,
            Self::Pair(_) | Self::Whole(_) => cage,
        }
    }

    /// What is left once these digits are counted, or `None` when they already go past it.
    pub fn after(self, digits: impl IntoIterator<Item = u8>) -> Option<Self> {
        match self {
            Self::Total(target) => digits.into_iter().try_fold(target, Target::after).map(Self::Total),
            Self::Pair(_) | Self::Whole(_) => Some(self),
        }
    }

    /// Calls `visit` with each filling that the candidates allow. Breaks when `visit` does, or at once when there are
    /// too many squares to list.
    pub fn each_filling(
        self,
        squares: Squares,
        candidates: &PerSquare<Digits>,
        mut visit: impl FnMut(Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Self::Total(target) => each_filling(squares, target, candidates, visit),
            Self::Whole(cases) => cases.each_filling(squares, candidates, &mut visit),
            Self::Pair(pair) => {
                let allowed = Slots::gather(squares, candidates);
                for first in allowed.get(0) {
                    for second in pair.partners(first) & allowed.get(1) {
                        visit(Slots::EMPTY.with(0, Digits::only(first)).with(1, Digits::only(second)))?;
                    }
                }
                ControlFlow::Continue(())
            }
        }
    }
}

impl PairRule {
    /// The digits that can stand beside this one.
    pub fn partners(self, digit: u8) -> Digits {
        let own = digit;
        let digit = u64::from(digit);
        let (above, below) = match self {
            Self::AnySign(number) => {
                let by_totals = Digits::of_number(number.saturating_sub(digit))
                    | Digits::of_number(if number % digit.max(1) == 0 { number / digit.max(1) } else { 0 });
                let by_others = Self::Difference(number).partners(own) | Self::Quotient(number).partners(own);
                return (by_totals | by_others) - Digits::of_number(digit);
            }
            Self::Quotient(number) if digit % number == 0 => (digit.saturating_mul(number), digit / number),
            Self::Quotient(number) => (digit.saturating_mul(number), 0),
            Self::Difference(number) => (digit.saturating_add(number), digit.saturating_sub(number)),
        };
        (Digits::of_number(above) | Digits::of_number(below)) - Digits::of_number(digit)
    }
}

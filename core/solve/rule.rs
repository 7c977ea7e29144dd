//! A clue in the form that the solvers use.

use std::ops::ControlFlow;

use super::filling::{Slots, each_filling};
use super::measure::{Goal, Measure};
use crate::puzzle::{Clue, Digits, PerSquare, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// Each digit brings its part, so what is left can be worked out as squares fill.
    Total(Goal),
    /// Two digits are judged together.
    Pair(Pair),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pair {
    Difference(u64),
    Quotient(u64),
}

impl Rule {
    pub const fn of(clue: Clue) -> Self {
        match clue {
            Clue::Given(target) | Clue::Sum(target) => Self::Total(Goal::new(Measure::Sum, target)),
            Clue::Product(target) => Self::Total(Goal::new(Measure::Product, target)),
            Clue::Difference(target) => Self::Pair(Pair::Difference(target)),
            Clue::Quotient(target) => Self::Pair(Pair::Quotient(target)),
        }
    }

    /// The squares of a cage that a filling is for: a pair is always listed whole.
    pub fn listed_squares(self, cage: Squares, open: Squares) -> Squares {
        match self {
            Self::Total(_) => cage & open,
            Self::Pair(_) => cage,
        }
    }

    /// What is left once these digits are counted, or `None` when they already go past it.
    pub fn after(self, digits: impl IntoIterator<Item = u8>) -> Option<Self> {
        match self {
            Self::Total(goal) => digits.into_iter().try_fold(goal, Goal::after).map(Self::Total),
            Self::Pair(_) => Some(self),
        }
    }

    /// Calls `visit` with each filling that the candidates allow. Breaks when `visit` does, or at once when there are too
    /// many squares to list.
    pub fn each_filling(
        self,
        squares: Squares,
        candidates: &PerSquare<Digits>,
        mut visit: impl FnMut(Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Self::Total(goal) => each_filling(squares, goal, candidates, visit),
            Self::Pair(pair) => {
                let allowed = Slots::gather(squares, candidates);
                for first in allowed.get(0) {
                    for second in pair.partners(first) & allowed.get(1) {
                        visit(Slots(0).with(0, Digits::only(first)).with(1, Digits::only(second)))?;
                    }
                }
                ControlFlow::Continue(())
            }
        }
    }
}

impl Pair {
    /// The digits that can stand beside this one.
    pub fn partners(self, digit: u8) -> Digits {
        let digit = u64::from(digit);
        let (above, below) = match self {
            Self::Quotient(target) if digit % target == 0 => (digit.saturating_mul(target), digit / target),
            Self::Quotient(target) => (digit.saturating_mul(target), 0),
            Self::Difference(target) => (digit.saturating_add(target), digit.saturating_sub(target)),
        };
        (Digits::of_number(above) | Digits::of_number(below)) - Digits::of_number(digit)
    }
}

//! Lists the digit sets that meet a clue.

use std::ops::ControlFlow;

use super::digit_set::DigitSet;
use super::measure::Target;
use super::rule::Rule;
use crate::puzzle::{Digits, Squares};

/// A search for the digit sets that some squares of a cage could hold.
pub struct SetSearch<'a, HasRoom> {
    /// The squares to be filled. There must be at least one, and no more than a filling can hold.
    pub squares: Squares,
    /// The digits to choose from.
    pub pool: Digits,
    /// The cage's other digits. A sum or a product ignores them, since its rule has already counted them.
    pub filled: &'a [u8],
    /// Given a digit and a count of two or more, says whether the squares have room for so many copies.
    pub has_room: HasRoom,
}

impl<HasRoom: Fn(u8, usize) -> bool> SetSearch<'_, HasRoom> {
    /// Calls `visit` with each set that meets the rule, and stops when `visit` breaks.
    pub fn each_set(&self, rule: Rule, mut visit: impl FnMut(DigitSet) -> ControlFlow<()>) -> ControlFlow<()> {
        let filled = || self.filled.iter().copied();
        match (rule, self.filled) {
            (Rule::Total(target), _) => self.each_making(target, self.pool, &mut visit)?,
            (Rule::Pair(pair), &[other]) => {
                for digit in pair.partners(other) & self.pool {
                    visit(DigitSet::from_iter([digit]))?;
                }
            }
            (Rule::Pair(pair), _) => {
                for smaller in self.pool {
                    for larger in (pair.partners(smaller) & self.pool) - Digits::up_to(smaller) {
                        visit(DigitSet::from_iter([smaller, larger]))?;
                    }
                }
            }
            (Rule::Whole(cases), _) => {
                for case in cases.among(self.pool | filled().collect()) {
                    let Some(target) = filled().try_fold(case.target, Target::after) else { continue };
                    self.each_making(target, self.pool & case.digits, &mut |set: DigitSet| {
                        if case.admits(set.digits().chain(filled())) { visit(set) } else { ControlFlow::Continue(()) }
                    })?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn each_making(
        &self,
        target: Target,
        pool: Digits,
        visit: &mut impl FnMut(DigitSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let may_repeat = self.squares.common_line().is_none();
        self.extend(DigitSet::default(), self.squares.len(), pool, target, may_repeat, visit)
    }

    /// Adds `missing` more digits to `set`, ascending, so that they make `target`.
    fn extend(
        &self,
        set: DigitSet,
        missing: usize,
        pool: Digits,
        target: Target,
        may_repeat: bool,
        visit: &mut impl FnMut(DigitSet) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let can_add = |digit| set.count(digit) == 0 || (self.has_room)(digit, set.count(digit) + 1);
        if missing <= 1 {
            return match (target.as_digit() & pool).single() {
                Some(last) if can_add(last) => visit(set.with(last)),
                _ => ControlFlow::Continue(()),
            };
        }
        for digit in pool {
            let Some(left) = target.after(digit) else { continue };
            let later = pool - Digits::up_to(if may_repeat { digit - 1 } else { digit });
            let is_in_reach = left.measure.span(later).times(missing - 1).holds(left.amount);
            if is_in_reach && can_add(digit) {
                self.extend(set.with(digit), missing - 1, later, left, may_repeat, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

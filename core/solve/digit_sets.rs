//! Lists the digit sets that meet a clue.

use std::ops::ControlFlow;

use once_cell::sync::OnceCell;

use super::digit_set::{Barred, DigitSet};
use super::filling::MOST_LISTED_SQUARES;
use super::measure::{Amount, Measure, Target};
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
        let barred = Barred::outside(pool, may_repeat);
        for set in sets_making(target, self.squares.len()) {
            let has_room = |digit| (self.has_room)(digit, set.count(digit));
            if set.avoids(barred) && (!set.has_a_repeat() || set.repeated().into_iter().all(has_room)) {
                visit(set)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// Digit sets of one length, each with what it comes to, in the order of those amounts and then of their digits.
type SetTable = Vec<(Amount, DigitSet)>;

/// Every set of `count` digits that makes the target. Looking them up is many times quicker than searching for them.
fn sets_making(target: Target, count: usize) -> impl Iterator<Item = DigitSet> {
    static TABLES: [[OnceCell<SetTable>; MOST_LISTED_SQUARES + 1]; 2] =
        [const { [const { OnceCell::new() }; MOST_LISTED_SQUARES + 1] }; 2];
    let table = TABLES[target.measure as usize][count].get_or_init(|| table_of(target.measure, count));
    let onwards = &table[table.partition_point(|&(amount, _)| amount < target.amount)..];
    onwards.iter().take_while(move |&&(amount, _)| amount == target.amount).map(|&(_, set)| set)
}

fn table_of(measure: Measure, count: usize) -> SetTable {
    let sets = DigitSet::every_one_of(count);
    let mut table: SetTable = sets.into_iter().map(|set| (measure.total(set.digits()), set)).collect();
    table.sort_by_key(|&(amount, _)| amount);
    table
}

//! Lists short enough to hold in one's head. Each function gives up as soon as its list grows too long.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::candidates::Candidates;
use crate::puzzle::{Digits, Squares};
use crate::solve::DigitSet;
use crate::solve::cases::Cases;
use crate::solve::filling::{MOST_LISTED_SQUARES, Slots};
use crate::solve::measure::Goal;
use crate::solve::rule::Rule;

pub const MOST_SETS: usize = 4;
pub const MOST_ARRANGEMENTS: usize = 12;

pub type DigitSets = ArrayVec<DigitSet, MOST_SETS>;

/// The fillings of a cage's open squares.
#[derive(Clone, Debug, Default)]
pub struct Arrangements {
    pub fillings: ArrayVec<Slots, MOST_ARRANGEMENTS>,
    pub sets: DigitSets,
}

impl Arrangements {
    /// For each square, the digits that some filling gives it.
    pub fn used(&self) -> Slots {
        Slots(self.fillings.iter().fold(0, |used, filling| used | filling.0))
    }
}

/// The sets for a cage's open squares, drawn from the digits that any of them might hold.
pub fn cage_sets(position: &Candidates, cage: usize) -> Option<DigitSets> {
    let open = position.open_in(cage);
    let pair = match position.rule(cage) {
        Rule::Total(goal) => return sets_making(position, open, goal),
        Rule::Whole(cases) => return sets_by_cases(position, cage, cases),
        Rule::Pair(pair) => pair,
    };
    let (cage, pool) = (position.cage(cage), position.pool(open));
    let mut sets = DigitSets::new();
    if let Some(filled) = (cage.squares - open).single() {
        let partners = pair.partners(position.candidates()[filled].largest()) & pool;
        sets.extend(partners.into_iter().map(|digit| DigitSet::from_iter([digit])));
        return Some(sets);
    }
    for smaller in pool {
        for larger in (pair.partners(smaller) & pool) - Digits::up_to(smaller) {
            sets.try_push(DigitSet::from_iter([smaller, larger])).ok()?;
        }
    }
    Some(sets)
}

pub fn sets_making(position: &Candidates, squares: Squares, goal: Goal) -> Option<DigitSets> {
    let mut search = SetSearch::of(position, squares)?;
    let is_short = search.extend(DigitSet::default(), squares.len(), position.pool(squares), goal, &|_| true);
    is_short.is_continue().then_some(search.sets)
}

fn sets_by_cases(position: &Candidates, cage: usize, cases: Cases) -> Option<DigitSets> {
    let (squares, open) = (position.cage(cage).squares, position.open_in(cage));
    let (mut search, filled) = (SetSearch::of(position, open)?, || position.filled_digits(squares));
    for case in cases.among(position.pool(squares)) {
        let Some(goal) = filled().try_fold(case.goal, Goal::after) else { continue };
        let (pool, admits) =
            (position.pool(open) & case.digits, |set: DigitSet| case.admits(set.digits().chain(filled())));
        search.extend(DigitSet::default(), open.len(), pool, goal, &admits).is_continue().then_some(())?;
    }
    Some(search.sets)
}

struct SetSearch<'a> {
    position: &'a Candidates<'a>,
    squares: Squares,
    in_one_line: bool,
    sets: DigitSets,
}

impl<'a> SetSearch<'a> {
    fn of(position: &'a Candidates<'a>, squares: Squares) -> Option<Self> {
        let search = Self { position, squares, in_one_line: squares.common_line().is_some(), sets: DigitSets::new() };
        (1..=MOST_LISTED_SQUARES).contains(&squares.len()).then_some(search)
    }

    /// Adds `missing` more digits to `set`, ascending, out of `pool`.
    fn extend(
        &mut self,
        set: DigitSet,
        missing: usize,
        pool: Digits,
        goal: Goal,
        admits: &impl Fn(DigitSet) -> bool,
    ) -> ControlFlow<()> {
        if missing == 1 {
            let last = (goal.measure.as_digit(goal.amount) & pool).single().filter(|&digit| self.has_room(set, digit));
            if last.is_some_and(|digit| admits(set.with(digit)) && self.sets.try_push(set.with(digit)).is_err()) {
                return ControlFlow::Break(());
            }
            return ControlFlow::Continue(());
        }
        if goal.measure.span(pool).times(missing).holds(goal.amount) {
            for digit in pool {
                if let Some(left) = goal.after(digit).filter(|_| self.has_room(set, digit)) {
                    let later = pool - Digits::up_to(digit - u8::from(!self.in_one_line));
                    self.extend(set.with(digit), missing - 1, later, left, admits)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    /// A repeat needs a row and a column of its own.
    fn has_room(&self, set: DigitSet, digit: u8) -> bool {
        let places = || self.position.places(digit) & self.squares;
        match set.count(digit) {
            0 => true,
            1 => places().common_line().is_none(),
            count => count < places().lines().narrower_side(),
        }
    }
}

/// The fillings of a cage with two or more open squares that pass the test `wanted`.
pub fn arrangements(position: &Candidates, cage: usize, wanted: impl Fn(Slots) -> bool) -> Option<Arrangements> {
    let open = position.open_in(cage);
    if !open.has_several() {
        return None;
    }
    let mut listed = Arrangements::default();
    let add = |filling: Slots| {
        if !wanted(filling) {
            return ControlFlow::Continue(());
        }
        let set = filling.digits().collect();
        let has_room = listed.sets.contains(&set) || listed.sets.try_push(set).is_ok();
        if has_room && listed.fillings.try_push(filling).is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    each_arrangement(position, cage, add).is_continue().then_some(listed)
}

/// What a long list of fillings comes to.
pub struct Survey {
    pub count: usize,
    pub used: Slots,
}

/// As `arrangements`, for lists of any length that can be made in a moment.
pub fn survey(position: &Candidates, cage: usize, mut wanted: impl FnMut(Slots) -> bool) -> Option<Survey> {
    const MOST_SURVEYED: usize = 20_000;
    let open = position.open_in(cage);
    if open.is_empty() {
        return None;
    }
    let (mut survey, mut seen) = (Survey { count: 0, used: Slots(0) }, 0);
    let listing = each_arrangement(position, cage, |filling| {
        if wanted(filling) {
            survey = Survey { count: survey.count + 1, used: Slots(survey.used.0 | filling.0) };
        }
        seen += 1;
        if seen > MOST_SURVEYED { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    listing.is_continue().then_some(survey)
}

fn each_arrangement(
    position: &Candidates,
    cage: usize,
    mut visit: impl FnMut(Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let open = position.open_in(cage);
    let rule = position.rule(cage);
    let listed = rule.listed_squares(position.cage(cage).squares, open);
    rule.each_filling(listed, position.candidates(), |filling| {
        let place = |slots: Slots, (slot, digit)| slots.with(slot, Digits::only(digit));
        visit(if listed == open { filling } else { filling.each_in(listed, open).enumerate().fold(Slots(0), place) })
    })
}

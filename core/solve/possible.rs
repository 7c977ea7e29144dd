//! What a cage could hold, going only by its clue and the digits on the board.
//!
//! A loose cage has 100,000 fillings or more, so each of these looks only for a first one.

use std::ops::ControlFlow;

use super::digit_set::DigitSet;
use super::digit_sets::SetSearch;
use super::filling::{MOST_LISTED_SQUARES, Slots};
use super::measure::Target;
use super::rule::Rule;
use crate::puzzle::{Cage, Digits, Grid, PerSquare, Puzzle, Square, Squares};

/// Whether any digits make the cage's target, on an otherwise empty board. One too large to list is judged by its
/// bounds.
pub fn can_be_filled(cage: &Cage, size: u8) -> bool {
    let digits = Digits::up_to(size);
    let rule = Rule::of(cage);
    let reaches = |target: Target| target.measure.span(digits).times(cage.squares.len()).holds(target.amount);
    let is_in_reach = match rule {
        Rule::Total(target) => reaches(target),
        Rule::Whole(cases) => cases.among(digits).any(|case| reaches(case.target)),
        Rule::Pair(_) => true,
    };
    is_in_reach && rule.each_filling(cage.squares, &PerSquare::filled(digits), |_| ControlFlow::Break(())).is_break()
}

/// The digit sets that the whole cage could hold, in ascending order, with each empty square `held_to` some digits.
/// `None` when the cage is too large to list.
pub fn possible_sets(puzzle: &Puzzle, cage: &Cage, grid: &Grid, held_to: &PerSquare<Digits>) -> Option<Vec<DigitSet>> {
    if cage.squares.len() > MOST_LISTED_SQUARES {
        return None;
    }
    let Some(remainder) = Remainder::in_cage(cage, grid, held_to) else { return Some(vec![]) };
    let mut sets: Vec<DigitSet> = vec![];
    let search = SetSearch { squares: remainder.squares, pool: puzzle.digits(), filled: &[], has_room: |_, _| true };
    let _ = search.each_set(remainder.rule, |set| {
        let is_this_set = |filling: Slots| filling.digits().collect::<DigitSet>() == set;
        if remainder.first(|_| set.distinct(), is_this_set).is_some() {
            let filled = (cage.squares - remainder.squares).into_iter().map(|square| grid[square]);
            sets.push(set.digits().chain(filled).collect());
        }
        ControlFlow::Continue(())
    });
    sets.sort_by(|one, other| one.digits().cmp(other.digits()));
    Some(sets)
}

/// The digits that each empty square of the cage could hold. `None` when nothing fits, or there are too many empty
/// squares to list.
pub fn possible_digits(puzzle: &Puzzle, cage: &Cage, grid: &Grid) -> Option<PerSquare<Digits>> {
    possible_digits_within(puzzle, cage, grid, &PerSquare::filled(puzzle.digits()), &[])
}

/// As [`possible_digits`], with each empty square `held_to` some digits, and the cage none of the `struck` sets.
pub fn possible_digits_within(
    puzzle: &Puzzle,
    cage: &Cage,
    grid: &Grid,
    held_to: &PerSquare<Digits>,
    struck: &[DigitSet],
) -> Option<PerSquare<Digits>> {
    let remainder = Remainder::in_cage(cage, grid, held_to)?;
    let is_wanted = |filling| remainder.avoids(struck, cage, grid, filling);
    let mut used = remainder.first(|_| puzzle.digits(), is_wanted)?;
    let mut possible = PerSquare::filled(Digits::NONE);
    for (slot, square) in remainder.squares.into_iter().enumerate() {
        for digit in remainder.candidates[square] - used.get(slot) {
            let held_to = |at| if at == square { Digits::only(digit) } else { puzzle.digits() };
            if let Some(filling) = remainder.first(held_to, is_wanted) {
                used = Slots::union(&[used, filling]);
            }
        }
        possible[square] = used.get(slot);
    }
    Some(possible)
}

/// Whether [`possible_digits_within`] would find any.
pub fn has_filling(
    puzzle: &Puzzle,
    cage: &Cage,
    grid: &Grid,
    held_to: &PerSquare<Digits>,
    struck: &[DigitSet],
) -> bool {
    Remainder::in_cage(cage, grid, held_to).is_some_and(|remainder| {
        remainder.squares.len() > MOST_LISTED_SQUARES
            || remainder.first(|_| puzzle.digits(), |filling| remainder.avoids(struck, cage, grid, filling)).is_some()
    })
}

/// The squares left to fill, and what they must make. The cage's own digits are taken as they stand.
struct Remainder {
    squares: Squares,
    rule: Rule,
    candidates: PerSquare<Digits>,
}

impl Remainder {
    fn in_cage(cage: &Cage, grid: &Grid, held_to: &PerSquare<Digits>) -> Option<Self> {
        let rule = Rule::of(cage);
        let empty = cage.squares.filter(|square| grid[square] == 0);
        let mut candidates = PerSquare::filled(Digits::NONE);
        for square in cage.squares {
            let by_lines = held_to[square] - grid.digits_in(square.peers());
            candidates[square] = if empty.contains(square) { by_lines } else { Digits::only(grid[square]) };
        }
        let squares = if empty.is_empty() { cage.squares } else { rule.listed_squares(cage.squares, empty) };
        let rule = rule.after((cage.squares - squares).into_iter().map(|square| grid[square]))?;
        Some(Self { squares, rule, candidates })
    }

    /// Whether the filling makes the cage none of the `struck` sets.
    fn avoids(&self, struck: &[DigitSet], cage: &Cage, grid: &Grid, filling: Slots) -> bool {
        let filled = (cage.squares - self.squares).into_iter().map(|square| grid[square]);
        struck.is_empty() || !struck.contains(&filling.digits().chain(filled).collect())
    }

    /// The first filling that is wanted, with each square also `held_to` some digits.
    fn first(&self, held_to: impl Fn(Square) -> Digits, is_wanted: impl Fn(Slots) -> bool) -> Option<Slots> {
        let mut candidates = self.candidates;
        let mut found = None;
        for square in self.squares {
            candidates[square] = candidates[square] & held_to(square);
        }
        let _ = self.rule.each_filling(self.squares, &candidates, |filling| {
            found = Some(filling).filter(|&filling| is_wanted(filling));
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        found
    }
}

//! Techniques that look at one cage.

use crate::puzzle::{Clue, Digits, Line, Square, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;
use crate::techniques::conclusion::{Conclusion, Removals};
use crate::techniques::finding::{Finding, Limit, Premise, Reason};
use crate::techniques::listing::DigitSets;
use crate::techniques::position::Position;

pub fn find_single_square(position: &Position, cage: usize) -> Option<Finding> {
    let found = matches!(position.cage(cage).clue, Clue::Given(_)).then(|| find_last_square(position, cage))??;
    Some(Finding { reason: Reason::SingleSquare { cage }, ..found })
}

/// The other squares are filled, so the clue gives this one, or for −, ÷ and a hidden sign a few digits to choose from.
pub fn find_last_square(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    let square = open.single()?;
    let by_clue = match position.rule(cage) {
        Rule::Total(goal) => goal.measure.as_digit(goal.amount),
        Rule::Whole(_) => position.completing(cage, &[]),
        Rule::Pair(pair) => {
            pair.partners(position.pool(position.cage(cage).squares - open).largest()) & position.puzzle.digits()
        }
    };
    let conclusion = match (by_clue & position.candidates()[square]).single() {
        Some(digit) => Conclusion::Place(square, digit),
        None => position.removing(open, |square| position.candidates()[square] - by_clue)?,
    };
    Some(Finding::new(Reason::LastSquare { cage }, Premise { squares: open, digits: by_clue }, conclusion))
}

/// Few sets of digits make the target, and a digit in none of them goes.
pub fn find_digit_sets(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    let sets = open.has_several().then(|| position.sets(cage))??;
    Some(Finding::new(Reason::DigitSets { cage }, Premise::all_of(open), keep_to_sets(position, open, sets)?))
}

pub fn keep_to_sets(position: &Position, squares: Squares, sets: &DigitSets) -> Option<Conclusion> {
    let used = sets.iter().fold(Digits::NONE, |used, set| used | set.distinct());
    position.removing(squares, |_| position.puzzle.digits() - used)
}

/// A digit does not divide the target, or leaves the other squares too little or too much to make.
pub fn find_bounds(position: &Position, cage: usize) -> Option<Finding> {
    let (open, Rule::Total(goal)) = (position.open_in(cage), position.rule(cage)) else { return None };
    if !open.has_several() {
        return None;
    }
    if goal.measure == Measure::Product {
        let non_factors = position.pool(open).filter(|digit| goal.after(digit).is_none());
        if let Some(conclusion) = position.removing(open, |_| non_factors) {
            return Some(Finding::new(Reason::Bounds { cage, limit: Limit::NonFactor }, Premise::NOTHING, conclusion));
        }
    }
    let target = position.target_left(cage);
    let (limit, removals) = match goal.measure {
        Measure::Sum => find_beyond_reach(position, open, target, 0, |total, digit| total + u64::from(digit)),
        Measure::Product => {
            find_beyond_reach(position, open, target, 1, |total, digit| total.saturating_mul(digit.into()))
        }
    };
    (!removals.is_empty())
        .then(|| Finding::new(Reason::Bounds { cage, limit }, Premise::all_of(open), Conclusion::Remove(removals)))
}

fn find_beyond_reach(
    position: &Position,
    open: Squares,
    target: u64,
    nothing: u64,
    combine: impl Fn(u64, u8) -> u64 + Copy,
) -> (Limit, Removals) {
    let (mut too_big, mut too_small) = (Bounded::default(), Bounded::default());
    for square in open {
        let others = open - Squares::only(square);
        let (mut least, mut most, mut pool) = (nothing, nothing, Digits::NONE);
        for digits in others.into_iter().map(|other| position.candidates()[other]) {
            (least, most, pool) = (combine(least, digits.smallest()), combine(most, digits.largest()), pool | digits);
        }
        if others.has_several() && others.common_line().is_some() {
            // In one line they must differ.
            least = least.max(pool.into_iter().zip(others).map(|(digit, _)| digit).fold(nothing, combine));
            most = most.min(pool.into_iter().rev().zip(others).map(|(digit, _)| digit).fold(nothing, combine));
        }
        let digits = position.candidates()[square];
        too_big.add(
            square,
            least,
            digits.into_iter().rev().take_while(|&digit| combine(least, digit) > target).collect(),
        );
        too_small.add(square, most, digits.into_iter().take_while(|&digit| combine(most, digit) < target).collect());
    }
    if too_big.removals.is_empty() {
        (Limit::TooSmall { others: too_small.bound }, too_small.removals)
    } else {
        (Limit::TooBig { others: too_big.bound }, too_big.removals)
    }
}

/// One step quotes one bound on the other squares, so it covers only the squares that share it.
#[derive(Default)]
struct Bounded {
    bound: u64,
    removals: Removals,
}

impl Bounded {
    fn add(&mut self, square: Square, bound: u64, unwanted: Digits) {
        if !unwanted.is_empty() && (self.removals.is_empty() || self.bound == bound) && !self.removals.is_full() {
            self.bound = bound;
            self.removals.push((square, unwanted));
        }
    }
}

/// Square by square, few fillings fit the candidates, and a candidate in none of them goes.
pub fn find_arrangements(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    let conclusion = keep_to_slots(position, open, position.arrangements(cage)?.used())?;
    Some(Finding::new(Reason::Arrangements { cage }, Premise::all_of(open), conclusion))
}

pub fn keep_to_slots(position: &Position, open: Squares, used: Slots) -> Option<Conclusion> {
    let mut used = (0..open.len()).map(|slot| used.get(slot));
    position.removing(open, |square| position.candidates()[square] - used.next().unwrap_or_default())
}

/// However the cage is filled, it puts some digit in a line, so the rest of that line cannot have it.
pub fn find_cage_claim(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    open.lines()
        .iter()
        .filter(|line| (line.squares() & open).has_several())
        .find_map(|line| find_claim_on(position, cage, line))
}

pub fn find_claim_on(position: &Position, cage: usize, line: Line) -> Option<Finding> {
    let open = position.open_in(cage);
    let beside = (line.squares() & position.open()) - open;
    let contested = position.pool(beside) & position.pool(open & line.squares());
    if contested.is_empty() {
        return None;
    }
    // Wholly in the line, the sets alone say so, however many ways they can be arranged.
    let claimed = if let Some(arrangements) = position.arrangements(cage) {
        let in_line = arrangements.fillings.iter().map(|filling| filling.digits_in(open, line.squares()));
        in_line.fold(contested, |claimed, digits| claimed & digits)
    } else if open.is_within(line.squares()) {
        position.sets(cage)?.iter().fold(contested, |claimed, set| claimed & set.distinct())
    } else {
        return None;
    };
    Some(Finding::new(Reason::Claim { cage, line }, Premise::all_of(open), position.removing(beside, |_| claimed)?))
}

//! Spells out a step of the grading solver.

use super::cages::{listed_sets, ways};
use crate::puzzle::{Digits, Line, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;
use crate::techniques::listing::sets_making;
use crate::techniques::totals::{self, Leftover};
use crate::techniques::{
    Deduction, Evidence, Extreme, Given, Limit, Position, Reason, SetList, Share, Shown, Side, Step, Total, Way,
    sets_by_rule,
};

const MOST_DIGITS_ADDED: usize = 5;
/// A larger product is not worked out in the head.
const LARGEST_PRODUCT: u64 = 720;

pub fn spell_out(position: &Position, step: &Deduction) -> Option<Step> {
    let (puzzle, finding) = (position.puzzle, &step.finding);
    let lines = finding.reason.lines();
    let cages = match finding.reason {
        // A cage that is filled all along the lines has no part in it.
        Reason::Total { .. } | Reason::Parity { .. } => puzzle.whole_cages(lines.squares() & position.open()),
        reason => reason.cages(puzzle),
    };
    let argument = Step::new(position, step.technique, evidence(position, step)?, finding.conclusion.clone());
    Some(Step { cages, lines, premise: finding.premise.squares, ..argument })
}

/// The solver keeps only the total of the other squares, so this finds the digits behind it.
fn bounds(position: &Position, step: &Deduction, cage: usize, total: u64, is_too_big: bool) -> Option<Evidence> {
    let Rule::Total(goal) = position.rule(cage) else { return None };
    let allowed = |square| position.candidates()[square];
    let beside = |square| {
        let others = position.open_in(cage) - Squares::only(square);
        if is_too_big {
            Extreme::least(goal.measure, others, allowed)
        } else {
            Extreme::most(goal.measure, others, allowed)
        }
    };
    let worked = step.finding.conclusion.squares().into_iter().map(beside).find(|others| others.total == total);
    let others = worked.unwrap_or(Extreme { terms: vec![], total });
    Some(Evidence::Bounds { cage: *position.cage(cage), left: position.target_left(cage), others, is_too_big })
}

fn evidence(position: &Position, step: &Deduction) -> Option<Evidence> {
    let (at, premise) = (|cage| *position.cage(cage), step.finding.premise);
    let listing = |cage, given, claim, keep: &dyn Fn(Slots) -> bool| {
        Some(Evidence::Listing { cage: at(cage), given, shown: ways(position, cage, keep)?.0, claim })
    };
    let sets = |cage, claim| {
        let shown = Shown::Sets { left: position.target_left(cage), list: listed_sets(position, cage)? };
        Some(Evidence::Listing { cage: at(cage), given: Given::Nothing, shown, claim })
    };
    Some(match step.finding.reason {
        Reason::SingleSquare { .. } => Evidence::SingleSquare,
        Reason::LastSquare { cage } => Evidence::LastSquare { cage: at(cage), by_clue: premise.digits },
        Reason::OnlyDigit { .. } => Evidence::OnlyDigit,
        Reason::OnlyPlace { line } => Evidence::OnlyPlace { line, refusals: vec![] },
        Reason::DigitSets { cage } => sets(cage, None)?,
        Reason::Bounds { cage, limit } => match (limit, position.target_left(cage)) {
            (Limit::NonFactor, left) => Evidence::NonFactor { cage: at(cage), left },
            (Limit::TooBig { others }, _) => bounds(position, step, cage, others, true)?,
            (Limit::TooSmall { others }, _) => bounds(position, step, cage, others, false)?,
        },
        Reason::Total { cage, lines, for_inside, way } => {
            let leftover = Leftover::new(position, cage, lines, for_inside);
            let total = total(position, &leftover);
            let only_line = lines.iter().next().filter(|_| lines.iter().count() == 1 && total.shares.is_empty());
            match (way, only_line) {
                // With no other cage to count, the digits that the line lacks say it more simply.
                (Way::Alone(Side::Outside) | Way::Sets(Side::Outside), Some(line)) => {
                    let goal = leftover.for_outside?;
                    let sets = SetList::of(
                        position,
                        leftover.outside,
                        Rule::Total(goal),
                        &sets_making(position, leftover.outside, goal)?,
                    );
                    Evidence::LineRest {
                        cage: at(cage),
                        line,
                        settled: Squares::NONE,
                        whole: position.target_left(cage),
                        left: total.outside.1,
                        sets,
                    }
                }
                (Way::Alone(side), _) => Evidence::Total { cage: at(cage), total, side, sets: None },
                (Way::Sets(side), _) => {
                    let (_, squares, goal) = leftover.parts().find(|&(each, ..)| each == side)?;
                    let sets =
                        Some(SetList::of(position, squares, Rule::Total(goal), &sets_making(position, squares, goal)?));
                    Evidence::Total { cage: at(cage), total, side, sets }
                }
                (Way::Arrangements, _) => {
                    listing(cage, Given::Share(total), None, &|filling| leftover.is_made_by(filling))?
                }
            }
        }
        Reason::Arrangements { cage } => listing(cage, Given::Nothing, None, &|_| true)?,
        Reason::NakedSet { line } => Evidence::NakedSet { line, squares: premise.squares },
        Reason::Claim { cage, line } => {
            let is_in_every = |list: &Vec<Vec<u8>>| {
                step.finding
                    .conclusion
                    .removals()
                    .iter()
                    .all(|&(_, digits)| digits.into_iter().all(|digit| list.iter().all(|set| set.contains(&digit))))
            };
            let is_by_sets = position.open_in(cage).is_within(line.squares())
                && listed_sets(position, cage).is_some_and(|list| is_in_every(&list.sets));
            if is_by_sets { sets(cage, Some(line)) } else { listing(cage, Given::Nothing, Some(line), &|_| true) }?
        }
        Reason::HiddenPair { line } => {
            let squares = premise.squares.filter(|square| !(position.candidates()[square] & premise.digits).is_empty());
            Evidence::HiddenSet { line, digits: premise.digits, squares }
        }
        Reason::OnlyCage { cage, line, digit } => {
            listing(cage, Given::Supplies(line, Digits::only(digit), vec![]), None, &|filling| {
                filling.digits_in(position.open_in(cage), line.squares()).contains(digit)
            })?
        }
        Reason::XWing { bases, crossing } => Evidence::Fish { digit: premise.digits.largest(), bases, crossing },
        Reason::Parity { cage, line, is_odd, odd_cages } => {
            let share = |filling: Slots| filling.each_in(position.open_in(cage), line.squares()).sum::<u8>();
            listing(cage, parity(position, line, is_odd, odd_cages), None, &|filling| {
                (share(filling) % 2 == 1) == is_odd
            })?
        }
    })
}

fn parity(position: &Position, line: Line, is_odd: bool, odd: Squares) -> Given {
    let left = (position.puzzle.digits() - position.grid().digits_in(line.squares())).into_iter().map(u64::from).sum();
    let odd_cages = position.puzzle.cages().iter().copied().filter(|cage| cage.squares.touches(odd)).collect();
    Given::Parity { line, left, odd_cages, is_odd }
}

pub fn total(position: &Position, leftover: &Leftover) -> Total {
    let measure = leftover.for_inside.measure;
    let region = leftover.lines.squares() & position.puzzle.squares();
    let filled = region - position.open();
    // A whole line's product is too big to work with, and a few gaps are quicker to add than many digits.
    let is_by_gaps = match measure {
        Measure::Product => leftover.lines.iter().count() == 1 && !filled.is_empty(),
        Measure::Sum => filled.len() > MOST_DIGITS_ADDED && (region - filled).len() < filled.len().min(9),
    };
    let cancelled = if is_by_gaps { filled } else { Squares::NONE };
    let gaps = |line: Line| position.puzzle.digits() - position.pool(line.squares() & cancelled);
    let digits: Vec<u8> = leftover.lines.iter().flat_map(gaps).collect();
    let (mut loose, mut shares) = (filled - cancelled, Vec::new());
    for (index, &cage) in position.puzzle.cages().iter().enumerate() {
        let is_known = position.open_in(index).touches(region) && index != leftover.cage;
        let Some((amount, read)) = is_known.then(|| totals::cage_share(position, index, measure)).flatten() else {
            continue;
        };
        let is_whole = cage.squares.is_within(region - cancelled);
        let counted = if is_whole { cage.squares } else { Squares::NONE };
        loose = loose - counted;
        let filled = || position.filled_digits(counted);
        let only_set = position.sets(index).and_then(|sets| sets.first()).filter(|_| !read.is_empty());
        let mut digits: Vec<u8> = only_set.map_or(vec![], |set| set.digits().chain(filled()).collect());
        digits.sort_unstable();
        let open = position.open_in(index);
        let is_unnoted = only_set.is_some_and(|set| position.pool(open) != set.distinct());
        let is_hidden = is_unnoted && sets_by_rule(position, open, position.rule(index)).len() > 1;
        let amount = measure.number(amount + measure.total(filled()));
        shares.push(Share { cage, is_whole, amount, digits, is_unnoted, is_hidden });
    }
    let (whole, share) =
        (measure.number(measure.total(digits.iter().copied())), measure.number(leftover.for_inside.amount));
    let is_too_large = measure == Measure::Product && whole > LARGEST_PRODUCT && leftover.lines.iter().count() == 1;
    let split = is_too_large.then(|| split_off(&digits, whole / share.max(1))).flatten();
    Total {
        is_product: measure == Measure::Product,
        whole,
        missing: if is_by_gaps || split.is_some() { digits } else { vec![] },
        cancelled: split,
        shares,
        loose,
        inside: (leftover.inside, measure.number(leftover.for_inside.amount)),
        outside: (leftover.outside, leftover.for_outside.map_or(0, |goal| measure.number(goal.amount))),
    }
}

/// The fewest of a line's digits that multiply to `product`, and the rest. A 1 is in neither.
fn split_off(digits: &[u8], product: u64) -> Option<(Vec<u8>, Vec<u8>)> {
    let all = digits.iter().copied().collect::<Digits>() - Digits::only(1);
    let parts = (0..=all.bits()).filter(|bits| bits & !all.bits() == 0).map(Digits::from_bits);
    let makes_it = |part: &Digits| !part.is_empty() && part.into_iter().map(u64::from).product::<u64>() == product;
    let part = parts.filter(makes_it).min_by_key(|part| part.len())?;
    Some((part.into_iter().collect(), (all - part).into_iter().collect()))
}

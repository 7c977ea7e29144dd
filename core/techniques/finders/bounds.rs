//! Bounds: a digit goes from a sum or a product when it does not divide the target, or when it leaves the other squares
//! too little or too much to make.

use arrayvec::ArrayVec;

use crate::puzzle::{Digits, Squares};
use crate::solve::measure::{Measure, Target};
use crate::solve::rule::Rule;
use crate::techniques::conclusion::{Conclusion, Removals};
use crate::techniques::evidence::Evidence;
use crate::techniques::extreme::{End, Extreme, MOST_SQUARES_TRIED};
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::position::Position;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// How carefully the least or the most that the other squares can make is worked out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precision {
    /// Repeats are ruled out only when all those squares are in one line. The levels are defined by this.
    Quick,
    /// Repeats are ruled out in any line, as a player would rule them out.
    Careful,
}

/// Finds digits that do not divide the cage's target, or else are too big for it, or else too small.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize) -> Option<Output> {
    let open = position.open_in(cage);
    find_non_factors(position, cage)
        .or_else(|| find_out_of_reach(position, open, End::Least, Precision::Quick))
        .or_else(|| find_out_of_reach(position, open, End::Most, Precision::Quick))
}

/// As [`find`], but quoting a bound that the other squares can really make.
pub fn find_for_hint(position: &Position, cage: usize) -> Option<Step> {
    let step: Step = find(position, cage)?;
    let Evidence::Bounds { end, .. } = step.evidence else { return Some(step) };
    find_carefully(position, step.conclusion.squares(), end).or(Some(step))
}

/// Finds digits that these squares of one cage cannot take, when its other squares make their least, or their most.
pub fn find_carefully(position: &Position, squares: Squares, end: End) -> Option<Step> {
    find_out_of_reach(position, squares, end, Precision::Careful)
}

fn find_non_factors<Output: FinderOutput>(position: &Position, cage: usize) -> Option<Output> {
    let open = position.open_in(cage);
    let Rule::Total(target) = position.rule(cage) else { return None };
    if target.measure != Measure::Product || !open.has_several() {
        return None;
    }
    let factors = position.pool(open).filter(|digit| target.after(digit).is_some());
    let finding = Finding::in_cage(position, cage, position.keeping(open, factors)?).reading(Squares::NONE);
    let evidence = || Evidence::NonFactor { cage: *position.cage(cage), left: position.target_left(cage) };
    Some(finding.because(position, Technique::Bounds, evidence))
}

/// A step quotes one bound on the other squares, so it covers only the squares that share the first bound that tells.
#[inline(always)]
#[allow(clippy::inline_always, reason = "the generator spends much of its time here, with `end` and `precision` fixed")]
fn find_out_of_reach<Output: FinderOutput>(
    position: &Position,
    squares: Squares,
    end: End,
    precision: Precision,
) -> Option<Output> {
    let cage = position.puzzle.cage_index(squares.first()?);
    let open = position.open_in(cage);
    let Rule::Total(Target { measure, .. }) = position.rule(cage) else { return None };
    if !open.has_several() {
        return None;
    }
    let left = position.target_left(cage);
    let mut removals = Removals::new();
    let mut quoted: Option<(Squares, u64)> = None;
    for square in squares & open {
        let others = open - Squares::only(square);
        let bound = match precision {
            Precision::Quick => quick_bound(position, measure, end, others).total,
            Precision::Careful => match careful_extreme(position, measure, end, others) {
                Some(extreme) => extreme.total,
                None => continue,
            },
        };
        let candidates = position.candidates()[square];
        let misses = |&digit: &u8| end.is_beyond(left, measure.combine(bound, digit));
        if candidates.is_empty() || !misses(&end.opposite().digit_of(candidates)) {
            continue;
        }
        let unwanted: Digits = candidates.into_iter().filter(misses).collect();
        // A hint that can settle a square speaks of that square alone.
        if precision == Precision::Careful && (candidates - unwanted).len() == 1 {
            quoted = Some((others, bound));
            removals = Removals::from_iter([(square, unwanted)]);
            break;
        }
        let (_, quoted_bound) = *quoted.get_or_insert((others, bound));
        if bound == quoted_bound && !removals.is_full() {
            removals.push((square, unwanted));
        }
    }
    let (others, total) = quoted?;
    let evidence = || {
        let extreme = match precision {
            Precision::Quick => quick_extreme(position, measure, end, others),
            Precision::Careful => careful_extreme(position, measure, end, others),
        };
        let others = extreme.unwrap_or(Extreme { terms: ArrayVec::new(), total });
        Evidence::Bounds { cage: *position.cage(cage), left, others, end }
    };
    Some(Finding::in_cage(position, cage, Conclusion::Remove(removals)).because(position, Technique::Bounds, evidence))
}

/// The least or the most that some squares can make, by the grader's reckoning.
struct QuickBound {
    total: u64,
    /// Whether the squares take different digits, and not each the digit at its own end.
    has_distinct_digits: bool,
}

#[inline(always)]
#[allow(clippy::inline_always, reason = "the generator spends much of its time here, with `end` fixed")]
fn quick_bound(position: &Position, measure: Measure, end: End, squares: Squares) -> QuickBound {
    let each_alone = measure.combine_all(squares.into_iter().map(|square| end.digit_of(position.candidates()[square])));
    if squares.has_several() && squares.common_line().is_some() {
        let digits = end.inwards(position.pool(squares)).zip(squares).map(|(digit, _)| digit);
        let distinct = measure.combine_all(digits);
        if end.is_beyond(each_alone, distinct) {
            return QuickBound { total: distinct, has_distinct_digits: true };
        }
    }
    QuickBound { total: each_alone, has_distinct_digits: false }
}

/// The digits behind [`quick_bound`]. `None` when, in a trial, the squares have too few digits between them.
fn quick_extreme(position: &Position, measure: Measure, end: End, squares: Squares) -> Option<Extreme> {
    let extreme = if quick_bound(position, measure, end, squares).has_distinct_digits {
        Extreme::of(measure, end.inwards(position.pool(squares)).take(squares.len()))
    } else {
        Extreme::of(measure, squares.into_iter().map(|square| end.digit_of(position.candidates()[square])))
    };
    if extreme.terms.len() == squares.len() { Some(extreme) } else { None }
}

fn careful_extreme(position: &Position, measure: Measure, end: End, squares: Squares) -> Option<Extreme> {
    if squares.len() <= MOST_SQUARES_TRIED {
        Extreme::exact(measure, end, squares, position.candidates())
    } else {
        Some(Extreme::estimated(measure, end, squares, position.candidates()))
    }
}

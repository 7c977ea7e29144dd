//! Digits too big or too small for a cage, by what its other squares can really make. The grading solver's bound may put one
//! digit twice in a line.

use crate::puzzle::{Digits, Square, Squares};
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;
use crate::techniques::{Evidence, Extreme, Position, Step, Technique};

/// Up to so many other squares are tried in every way, by the player too.
const MOST_TRIED: usize = 3;

pub fn tightened(position: &Position, step: Step) -> Step {
    let Evidence::Bounds { is_too_big, .. } = step.evidence else { return step };
    find_bound(position, step.conclusion.squares(), is_too_big).unwrap_or(step)
}

/// For those of some squares of one cage that share a bound, or just for one that it settles.
pub fn find_bound(position: &Position, squares: Squares, is_too_big: bool) -> Option<Step> {
    let cage = position.puzzle.cage_index(squares.first()?);
    let (open, candidates) = (position.open_in(cage), position.candidates());
    let (Rule::Total(goal), 2..) = (position.rule(cage), open.len()) else { return None };
    let left = position.target_left(cage);
    let bound = |square| {
        let (measure, rest, allowed) = (goal.measure, open - Squares::only(square), |at| candidates[at]);
        let (least, most) = if rest.len() <= MOST_TRIED {
            Extreme::exact(measure, rest, allowed)?
        } else {
            (Extreme::least(measure, rest, allowed), Extreme::most(measure, rest, allowed))
        };
        let others = if is_too_big { least } else { most };
        let made = |digit: u64| {
            if goal.measure == Measure::Sum { others.total + digit } else { others.total.saturating_mul(digit) }
        };
        let unwanted = candidates[square]
            .filter(|digit| if is_too_big { made(digit.into()) > left } else { made(digit.into()) < left });
        (!unwanted.is_empty()).then_some((square, others, unwanted))
    };
    let mut bounds: Vec<(Square, Extreme, Digits)> = (squares & open).into_iter().filter_map(bound).collect();
    if let Some(settled) = bounds.iter().find(|(square, _, unwanted)| (candidates[*square] - *unwanted).len() == 1) {
        bounds = vec![settled.clone()];
    }
    let (_, others, _) = bounds.first()?;
    let conclusion = position.removing(open, |square| {
        let alike = bounds.iter().find(|(at, extreme, _)| *at == square && extreme.total == others.total);
        alike.map_or(Digits::NONE, |&(.., unwanted)| unwanted)
    })?;
    let evidence = Evidence::Bounds { cage: *position.cage(cage), left, others: others.clone(), is_too_big };
    Some(Step::in_cage(position, cage, Technique::Bounds, evidence, conclusion))
}

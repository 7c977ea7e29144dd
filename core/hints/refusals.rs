//! Digits that a cage's clue rules out at a glance, so that saying so takes a sentence and not a step.

use crate::puzzle::{Cage, Digits, Sign, Squares};
use crate::solve::measure::Goal;
use crate::solve::rule::{Pair, Rule};
use crate::techniques::{Position, Refusal, sets_by_rule};

/// Products that a digit does not divide share a sentence, up to so many.
const MOST_NAMED_TOGETHER: usize = 4;

/// They do not divide it, they leave too much or too little, or it has few sets and none has them.
pub fn plainly_absent(position: &Position, cage: usize) -> Digits {
    let (open, rule, digits) = (position.open_in(cage), position.rule(cage), position.puzzle.digits());
    let by_size = |goal: Goal| {
        digits.filter(|digit| goal.after(digit).is_none() || misfit(position, open, goal, digit).is_some())
    };
    match rule {
        Rule::Pair(pair) if !open.has_several() => {
            digits - pair.partners(position.pool(position.cage(cage).squares - open).largest())
        }
        Rule::Total(goal) if open.len() > 3 => by_size(goal),
        Rule::Whole(_) if open.len() > 3 => Digits::NONE,
        _ => match (sets_by_rule(position, open, rule), rule) {
            (sets, Rule::Total(goal)) if sets.len() > 2 => by_size(goal),
            (sets, Rule::Whole(_)) if sets.len() > 2 => Digits::NONE,
            (sets, Rule::Pair(Pair::AnySign(_))) if sets.len() > 3 => Digits::NONE,
            (sets, _) => sets.into_iter().fold(digits, |absent, set| absent - set.distinct()),
        },
    }
}

/// For the cages on these squares. `None` when that would take more than so many sentences.
pub fn refusals(position: &Position, squares: Squares, digit: u8, sentences: usize) -> Option<Vec<(Cage, Refusal)>> {
    let cages = || position.puzzle.cages().iter().enumerate().filter(|(_, cage)| cage.squares.touches(squares));
    let together = cages().filter(|(_, cage)| is_no_multiple(cage, digit)).count();
    (cages().count() - together.saturating_sub(1) <= sentences && together <= MOST_NAMED_TOGETHER)
        .then(|| cages().map(|(index, &cage)| (cage, refusal(position, index, digit))).collect())
}

fn is_no_multiple(cage: &Cage, digit: u8) -> bool {
    cage.clue.sign() == Some(Sign::Multiply) && cage.clue.target() % u64::from(digit) != 0
}

/// What the digit leaves is more than the largest digits make, or less than the smallest.
fn misfit(position: &Position, open: Squares, goal: Goal, digit: u8) -> Option<Refusal> {
    let (measure, digits, others) = (goal.measure, position.puzzle.digits(), open.len().checked_sub(1)?);
    let repeats = if open.common_line().is_some() { 1 } else { others };
    let made = |digits: &mut dyn Iterator<Item = u8>| {
        measure.number(measure.total(digits.flat_map(|digit| std::iter::repeat_n(digit, repeats)).take(others)))
    };
    let left = measure.number(goal.after(digit).filter(|_| (1..=4).contains(&others))?.amount);
    let is_too_much = left > made(&mut digits.into_iter().rev());
    (is_too_much || left < made(&mut digits.into_iter())).then_some(Refusal::Leaves { left, is_too_much })
}

fn refusal(position: &Position, cage: usize, digit: u8) -> Refusal {
    let (open, rule) = (position.open_in(cage), position.rule(cage));
    let sets = if open.len() <= 3 { sets_by_rule(position, open, rule) } else { vec![] };
    let listed = || Refusal::Sets(sets.iter().map(|set| set.digits().collect()).collect());
    match rule {
        _ if is_no_multiple(position.cage(cage), digit) => Refusal::NoMultiple,
        Rule::Pair(pair) if !open.has_several() => {
            let filled = position.pool(position.cage(cage).squares - open).largest();
            Refusal::Wants(filled, pair.partners(filled) & position.puzzle.digits())
        }
        Rule::Pair(Pair::Difference(_) | Pair::Quotient(_)) if sets.len() > 2 => Refusal::NoPartner,
        Rule::Total(goal)
            if goal.after(digit).is_none_or(|left| left.measure.number(left.amount) == 0 && open.has_several()) =>
        {
            Refusal::Left(position.target_left(cage))
        }
        Rule::Total(goal) if sets.len() != 1 => misfit(position, open, goal, digit).unwrap_or_else(listed),
        Rule::Total(_) | Rule::Pair(_) | Rule::Whole(_) => listed(),
    }
}

//! A short list of digit sets, with why the others that would make the number are not on it.

use crate::puzzle::{Digits, Squares};
use crate::solve::DigitSet;
use crate::solve::logic::Position;
use crate::solve::measure::Goal;
use crate::solve::rule::Rule;

#[derive(Clone, Debug)]
pub struct SetList {
    pub squares: Squares,
    pub sets: Vec<Vec<u8>>,
    /// How many more there would be on an empty board.
    pub dropped: usize,
    /// Each of those has one of these digits, which none of the squares can take,
    pub lacking: Digits,
    /// or repeats one of these more often than there is room for.
    pub crowded: Vec<(u8, usize)>,
}

impl SetList {
    pub fn of(position: &Position, squares: Squares, rule: Rule, listed: &[DigitSet]) -> Self {
        let pool = position.pool(squares);
        let dropped: Vec<DigitSet> =
            sets_by_rule(position, squares, rule).into_iter().filter(|set| !listed.contains(set)).collect();
        let mut crowded: Vec<(u8, usize)> = vec![];
        for set in dropped.iter().filter(|set| (set.distinct() - pool).is_empty()) {
            let room = |digit| (position.places(digit) & squares).lines().narrower_side();
            crowded.extend(
                set.distinct()
                    .into_iter()
                    .find(|&digit| set.count(digit) > room(digit))
                    .map(|digit| (digit, room(digit) + 1)),
            );
        }
        crowded.sort_unstable();
        crowded.dedup();
        let unexplained = dropped.iter().filter(|set| crowded.iter().all(|&(digit, count)| set.count(digit) < count));
        let lacking = fewest_in_all(unexplained.map(|set| set.distinct() - pool).collect());
        Self {
            squares,
            sets: listed.iter().map(|set| set.digits().collect()).collect(),
            dropped: dropped.len(),
            lacking,
            crowded,
        }
    }

    pub fn digits(&self) -> Digits {
        self.sets.iter().flatten().copied().collect()
    }
}

/// Few digits, of which each group has one.
pub fn fewest_in_all(mut groups: Vec<Digits>) -> Digits {
    let mut chosen = Digits::NONE;
    groups.retain(|group| !group.is_empty());
    while let Some(&narrowest) = groups.iter().min_by_key(|group| group.len()) {
        let reach = |&digit: &u8| groups.iter().filter(|group| group.contains(digit)).count();
        let digit = narrowest.into_iter().max_by_key(reach).unwrap_or(1);
        chosen |= Digits::only(digit);
        groups.retain(|group| !group.contains(digit));
    }
    chosen
}

/// Those that a person would list from the number and the shape alone.
pub fn sets_by_rule(position: &Position, squares: Squares, rule: Rule) -> Vec<DigitSet> {
    let (digits, mut sets) = (position.puzzle.digits(), vec![]);
    match rule {
        Rule::Total(goal) => {
            extend(DigitSet::default(), squares.len(), digits, goal, squares.lines().narrower_side(), &mut sets)
        }
        Rule::Pair(pair) => {
            for smaller in digits {
                let larger = (pair.partners(smaller) & digits) - Digits::up_to(smaller);
                sets.extend(larger.into_iter().map(|larger| DigitSet::from_iter([smaller, larger])));
            }
        }
    }
    sets
}

fn extend(set: DigitSet, missing: usize, pool: Digits, goal: Goal, most_repeats: usize, sets: &mut Vec<DigitSet>) {
    if !goal.measure.span(pool).times(missing).holds(goal.amount) {
        return;
    }
    if missing == 0 {
        sets.push(set);
        return;
    }
    for digit in pool.filter(|digit| set.count(digit) < most_repeats) {
        if let Some(left) = goal.after(digit) {
            extend(set.with(digit), missing - 1, pool - Digits::up_to(digit - 1), left, most_repeats, sets);
        }
    }
}

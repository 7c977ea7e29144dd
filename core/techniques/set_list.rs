//! A short list of digit sets, with why the others that would make the number are not on it.

use crate::puzzle::{Digits, Square, Squares};
use crate::solve::DigitSet;
use crate::solve::measure::Goal;
use crate::solve::rule::Rule;
use crate::techniques::Position;
use crate::techniques::listing::MOST_SETS;

/// As many as fit under a hint's words, with those that are ruled out.
pub const MOST_SETS_PICTURED: usize = 8;

#[derive(Clone, Debug)]
pub struct SetList {
    pub squares: Squares,
    pub sets: Vec<Vec<u8>>,
    /// The others that there would be on an empty board.
    pub dropped: Vec<Vec<u8>>,
    /// Each of those has one of these digits, which none of the squares can take,
    pub lacking: Digits,
    /// or repeats one of these more often than there is room for.
    pub crowded: Vec<(u8, usize)>,
    /// Or it has only these digits, none of which this square can take.
    pub barred: Option<(Square, Digits)>,
    /// Or it is one of these, which leave another cage in the line nothing, or miss a total.
    pub clashing: Vec<Vec<u8>>,
    /// One of each of these has been taken out of every set.
    pub held: Digits,
}

impl SetList {
    pub fn of(position: &Position, squares: Squares, rule: Rule, listed: &[DigitSet]) -> Self {
        let dropped: Vec<DigitSet> =
            sets_by_rule(position, squares, rule).into_iter().filter(|set| !listed.contains(set)).collect();
        let listed: Vec<DigitSet> = listed.iter().copied().filter(|&set| fits_the_shape(set, squares)).collect();
        Self::explaining(position, squares, &listed, &dropped)
    }

    /// Only those with all these digits. `None` when there are too many.
    pub fn with_digits(position: &Position, squares: Squares, rule: Rule, digits: Digits) -> Option<Self> {
        let has_room = |set: &DigitSet| set.digits().all(|digit| set.count(digit) <= room(position, squares, digit));
        let (listed, dropped): (Vec<DigitSet>, Vec<DigitSet>) = sets_by_rule(position, squares, rule)
            .into_iter()
            .filter(|set| (digits - set.distinct()).is_empty())
            .partition(has_room);
        (1..=MOST_SETS).contains(&listed.len()).then(|| Self::explaining(position, squares, &listed, &dropped))
    }

    fn explaining(position: &Position, squares: Squares, listed: &[DigitSet], dropped: &[DigitSet]) -> Self {
        let pool = position.pool(squares);
        let mut crowded: Vec<(u8, usize)> = vec![];
        for set in dropped.iter().filter(|set| (set.distinct() - pool).is_empty()) {
            let room = |digit| room(position, squares, digit);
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
            dropped: dropped.iter().map(|set| set.digits().collect()).collect(),
            lacking,
            crowded,
            barred: None,
            clashing: vec![],
            held: Digits::NONE,
        }
    }

    /// Without the sets that have none of a square's candidates. `None` unless that drops some and leaves some.
    pub fn barring(mut self, square: Square, candidates: Digits) -> Option<Self> {
        let has_one = |set: &Vec<u8>| set.iter().any(|&digit| candidates.contains(digit));
        let (sets, barred): (Vec<Vec<u8>>, Vec<Vec<u8>>) = self.sets.drain(..).partition(has_one);
        if sets.is_empty() || barred.is_empty() {
            return None;
        }
        self.barred = Some((square, barred.iter().flatten().copied().collect()));
        self.dropped.extend(barred);
        Some(Self { sets, ..self })
    }

    /// Without the sets that take a digit from each of `groups`.
    pub fn beside(self, groups: &[Digits]) -> Option<Self> {
        self.without_clashing(|set| groups.iter().all(|group| set.iter().any(|&digit| group.contains(digit))))
    }

    /// `None` unless that drops some and leaves some.
    pub fn without_clashing(mut self, clashes: impl Fn(&Vec<u8>) -> bool) -> Option<Self> {
        (self.clashing, self.sets) = self.sets.drain(..).partition(clashes);
        self.dropped.extend(self.clashing.clone());
        (!self.sets.is_empty() && !self.clashing.is_empty()).then_some(self)
    }

    pub fn digits(&self) -> Digits {
        self.sets.iter().flatten().copied().collect()
    }

    pub fn in_every_set(&self) -> Digits {
        self.digits().filter(|digit| self.sets.iter().all(|set| set.contains(&digit)))
    }

    pub fn besides(&self, held: Digits) -> Self {
        let without = |set: &Vec<u8>| {
            let is_kept = |&(index, digit): &(usize, &u8)| !held.contains(*digit) || set[..index].contains(digit);
            set.iter().enumerate().filter(is_kept).map(|(_, &digit)| digit).collect()
        };
        Self {
            held,
            sets: self.sets.iter().map(without).collect(),
            dropped: self.dropped.iter().map(without).collect(),
            ..self.clone()
        }
    }

    /// Whether this digit of a dropped set is what rules it out.
    pub fn is_at_fault(&self, set: &[u8], digit: u8) -> bool {
        let count = set.iter().copied().collect::<DigitSet>().count(digit);
        let is_barred = self.barred.is_some_and(|(_, digits)| set.iter().all(|&each| digits.contains(each)));
        is_barred
            || self.clashing.iter().any(|clashing| clashing == set)
            || self.lacking.contains(digit)
            || self.crowded.iter().any(|&(each, too_many)| each == digit && count >= too_many)
    }
}

/// How many of a digit the squares can hold.
fn room(position: &Position, squares: Squares, digit: u8) -> usize {
    (position.places(digit) & squares).lines().narrower_side()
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
        Rule::Whole(cases) => {
            let filled = || position.filled_digits(position.puzzle.whole_cages(squares));
            for case in cases.among(digits) {
                let (Some(goal), mut found) = (filled().try_fold(case.goal, Goal::after), vec![]) else { continue };
                let repeats = squares.lines().narrower_side();
                extend(DigitSet::default(), squares.len(), digits & case.digits, goal, repeats, &mut found);
                sets.extend(found.into_iter().filter(|set| case.admits(set.digits().chain(filled()))));
            }
        }
        Rule::Pair(pair) => {
            for smaller in digits {
                let larger = (pair.partners(smaller) & digits) - Digits::up_to(smaller);
                sets.extend(larger.into_iter().map(|larger| DigitSet::from_iter([smaller, larger])));
            }
        }
    }
    sets.retain(|&set| fits_the_shape(set, squares));
    sets
}

/// Whether the digits can go in these squares with no repeat in a row or a column.
fn fits_the_shape(set: DigitSet, squares: Squares) -> bool {
    let repeats: Vec<usize> =
        set.distinct().into_iter().map(|digit| set.count(digit)).filter(|&count| count > 1).collect();
    has_room_for_repeats(&repeats, squares)
}

/// `repeats` says how often each repeated digit occurs. A digit that occurs once can go in whatever square is left.
fn has_room_for_repeats(repeats: &[usize], free: Squares) -> bool {
    let Some((&count, others)) = repeats.split_first() else { return true };
    spreads(free, count).into_iter().any(|taken| has_room_for_repeats(others, free - taken))
}

/// Each way to choose so many of these squares with no two in a line.
pub fn spreads(mut places: Squares, count: usize) -> Vec<Squares> {
    if count == 0 {
        return vec![Squares::NONE];
    }
    let mut found = vec![];
    while let Some(square) = places.first() {
        places = places - Squares::only(square);
        found.extend(spreads(places - square.peers(), count - 1).into_iter().map(|rest| rest | Squares::only(square)));
    }
    found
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

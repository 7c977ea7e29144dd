//! A short list of digit sets, with why the other sets that would make the number are not on it.

use super::listing::{MOST_SETS, fits_the_shape, sets_by_rule};
use super::position::Position;
use crate::puzzle::{Digits, Square, Squares};
use crate::solve::DigitSet;
use crate::solve::measure::Target;
use crate::solve::rule::Rule;

/// So many sets fit under a hint's words, counting those that are ruled out.
pub const MOST_SETS_PICTURED: usize = 8;

/// The digit sets that some squares can hold, as a hint shows them.
///
/// Each of the `dropped` sets is ruled out by one of the four fields that follow it.
#[derive(Clone, Debug)]
pub struct SetList {
    pub squares: Squares,
    /// The sets that are possible, each ascending.
    pub sets: Vec<Vec<u8>>,
    /// The other sets that there would be on an empty board.
    pub dropped: Vec<Vec<u8>>,
    /// Digits that none of the squares can take.
    pub lacking: Digits,
    /// Digits, each with a number of copies that the squares have no room for.
    pub crowded: Vec<(u8, usize)>,
    /// A square, and digits that it cannot take. A set with only those digits leaves that square nothing.
    pub barred: Option<(Square, Digits)>,
    /// Sets that leave another cage in the line nothing, or that miss a total.
    pub clashing: Vec<Vec<u8>>,
    /// One of each of these digits has been taken out of every set, since the hint has already spoken of it.
    pub held: Digits,
}

impl SetList {
    /// The list for a cage's open squares, of which these sets are possible.
    pub fn of_cage(position: &Position, cage: usize, possible: &[DigitSet]) -> Self {
        Self::among(position, position.open_in(cage), possible, position.sets_by_clue(cage))
    }

    /// The list for a cage with several open squares and few sets.
    pub fn of_cage_if_short(position: &Position, cage: usize) -> Option<Self> {
        if !position.open_in(cage).has_several() {
            return None;
        }
        Some(Self::of_cage(position, cage, position.sets(cage)?))
    }

    /// The list for some squares of a cage that must make a target of their own, of which these sets are possible.
    pub fn of_part(position: &Position, squares: Squares, target: Target, possible: &[DigitSet]) -> Self {
        Self::among(position, squares, possible, &sets_by_rule(position, squares, Rule::Total(target)))
    }

    /// The list of a cage's sets that have all these digits. `None` when there are none, or too many.
    pub fn with_digits(position: &Position, cage: usize, digits: Digits) -> Option<Self> {
        let open = position.open_in(cage);
        let has_room = |set: &DigitSet| set.digits().all(|digit| set.count(digit) <= room_for(position, open, digit));
        let with_digits =
            position.sets_by_clue(cage).iter().copied().filter(|set| (digits - set.distinct()).is_empty());
        let (possible, dropped): (Vec<DigitSet>, Vec<DigitSet>) = with_digits.partition(has_room);
        if !(1..=MOST_SETS).contains(&possible.len()) {
            return None;
        }
        Some(Self::with_reasons(position, open, &possible, &dropped))
    }

    fn among(position: &Position, squares: Squares, possible: &[DigitSet], all: &[DigitSet]) -> Self {
        let dropped: Vec<DigitSet> = all.iter().copied().filter(|set| !possible.contains(set)).collect();
        let fitting: Vec<DigitSet> = possible.iter().copied().filter(|&set| fits_the_shape(set, squares)).collect();
        Self::with_reasons(position, squares, &fitting, &dropped)
    }

    /// Finds few reasons that between them rule out all the `dropped` sets.
    fn with_reasons(position: &Position, squares: Squares, possible: &[DigitSet], dropped: &[DigitSet]) -> Self {
        let pool = position.pool(squares);
        let room = |digit| room_for(position, squares, digit);
        let mut crowded: Vec<(u8, usize)> = vec![];
        for set in dropped.iter().filter(|set| (set.distinct() - pool).is_empty()) {
            if let Some(digit) = set.distinct().into_iter().find(|&digit| set.count(digit) > room(digit)) {
                crowded.push((digit, room(digit) + 1));
            }
        }
        crowded.sort_unstable();
        crowded.dedup();
        let uncrowded = dropped.iter().filter(|set| crowded.iter().all(|&(digit, count)| set.count(digit) < count));
        Self {
            squares,
            sets: possible.iter().map(|set| set.digits().collect()).collect(),
            dropped: dropped.iter().map(|set| set.digits().collect()).collect(),
            lacking: one_from_each(uncrowded.map(|set| set.distinct() - pool).collect()),
            crowded,
            barred: None,
            clashing: vec![],
            held: Digits::NONE,
        }
    }

    /// Drops the sets that have none of a square's candidates. `None` unless that drops some and leaves some.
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

    /// Drops the sets that clash with something outside the cage. `None` unless that drops some and leaves some.
    pub fn without_clashing(mut self, clashes: impl Fn(&Vec<u8>) -> bool) -> Option<Self> {
        let (clashing, sets): (Vec<Vec<u8>>, Vec<Vec<u8>>) = self.sets.drain(..).partition(clashes);
        if sets.is_empty() || clashing.is_empty() {
            return None;
        }
        self.dropped.extend(clashing.clone());
        Some(Self { sets, clashing, ..self })
    }

    /// The list as it stood before the sets that `is_restored` picks were dropped.
    pub fn restoring(&self, is_restored: impl Fn(&Vec<u8>) -> bool) -> Self {
        let (restored, dropped): (Vec<Vec<u8>>, Vec<Vec<u8>>) = self.dropped.iter().cloned().partition(is_restored);
        let mut sets = [self.sets.clone(), restored].concat();
        sets.sort();
        Self { sets, dropped, ..self.clone() }
    }

    /// The digits that are in any possible set.
    pub fn digits(&self) -> Digits {
        self.sets.iter().flatten().copied().collect()
    }

    /// The digits that are in all the possible sets.
    pub fn in_every_set(&self) -> Digits {
        self.digits().filter(|digit| self.sets.iter().all(|set| set.contains(&digit)))
    }

    /// The list with one of each of the `held` digits taken out of every set.
    pub fn besides(&self, held: Digits) -> Self {
        let without_held = |set: &Vec<u8>| {
            let whole: DigitSet = set.iter().copied().collect();
            held.into_iter().fold(whole, DigitSet::without).digits().collect()
        };
        Self {
            held,
            sets: self.sets.iter().map(without_held).collect(),
            dropped: self.dropped.iter().map(without_held).collect(),
            ..self.clone()
        }
    }

    /// Whether this digit of a dropped set is what rules that set out.
    pub fn is_at_fault(&self, set: &[u8], digit: u8) -> bool {
        let count = set.iter().copied().collect::<DigitSet>().count(digit);
        let is_barred = self.barred.is_some_and(|(_, digits)| set.iter().all(|&each| digits.contains(each)));
        is_barred
            || self.clashing.iter().any(|clashing| clashing == set)
            || self.lacking.contains(digit)
            || self.crowded.iter().any(|&(each, too_many)| each == digit && count >= too_many)
    }
}

/// How many copies of a digit the squares can hold.
fn room_for(position: &Position, squares: Squares, digit: u8) -> usize {
    (position.places(digit) & squares).lines().narrower_side()
}

/// Chooses few digits, so that each group that has any digits has one of them.
///
/// The narrowest group goes first, and gives the digit that is in the most other groups.
pub fn one_from_each(mut groups: Vec<Digits>) -> Digits {
    let mut chosen = Digits::NONE;
    groups.retain(|group| !group.is_empty());
    while let Some(&narrowest) = groups.iter().min_by_key(|group| group.len()) {
        let groups_with = |&digit: &u8| groups.iter().filter(|group| group.contains(digit)).count();
        let Some(digit) = narrowest.into_iter().max_by_key(groups_with) else { break };
        chosen |= Digits::only(digit);
        groups.retain(|group| !group.contains(digit));
    }
    chosen
}

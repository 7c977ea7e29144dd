//! Reasons that list what a cage can be, perhaps given something else that is known of it.

use super::cages::sign_of;
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Line, Sign};
use crate::techniques::{End, Given, Refusal, SetList, Shown, Step};
use crate::words::Voice;

impl Narrator<'_> {
    /// A listing says what is given, then what is shown, and last what that claims in a line.
    pub(super) fn listing(
        &self,
        step: &Step,
        cage: &Cage,
        given: &Given,
        shown: &Shown,
        claim: Option<Line>,
        briefly: bool,
    ) -> Vec<String> {
        // When the reason begins with other cages, those take the first tint.
        let tint = match given {
            Given::Nothing | Given::Supplies { .. } => Tint::First,
            Given::Beside { .. } if step.is_rival_pairs() => Tint::First,
            Given::Share(_)
            | Given::Parity { .. }
            | Given::Beside { .. }
            | Given::Range { .. }
            | Given::Cases { .. } => Tint::Second,
        };
        let name = self.cage_as(cage, tint);
        let mut sentences = self.given(step, cage, &name, given, briefly);
        match shown {
            Shown::Sets { left, list } => sentences.extend(self.sets_given(step, cage, given, *left, list, briefly)),
            Shown::NoSecond { left } => sentences.push(self.no_second(step, cage, *left)),
            Shown::NoRoom { left } => sentences.extend(self.no_room(step, cage, *left)),
            Shown::Ways(ways) => {
                self.read(step.open(cage.squares));
                sentences.extend(self.ways(step, cage, &name, ways, matches!(given, Given::Nothing)));
                if claim.is_none() && !ways.is_empty() && !briefly {
                    sentences.extend(self.every_way_leaves(step));
                }
            }
            Shown::TooManyWays { count } => {
                self.read(step.open(cage.squares));
                sentences.push(self.too_many_ways(step, &name, *count, claim));
            }
        }
        if let Some(line) = claim {
            sentences.push(self.claim(step, line));
        }
        sentences
    }

    fn sets_given(
        &self,
        step: &Step,
        cage: &Cage,
        given: &Given,
        left: u64,
        list: &SetList,
        briefly: bool,
    ) -> Vec<String> {
        self.read(step.pencilled() & list.squares);
        match given {
            Given::Supplies { digits, .. } => self.sets_with(step, cage, left, list, *digits),
            Given::Share(_) if list.dropped.is_empty() => {
                vec![self.words.only_pair_fits(&self.sets(&list.sets, &step.joining(cage)))]
            }
            _ => self.cage_sets(step, cage, left, list, briefly),
        }
    }

    fn no_second(&self, step: &Step, cage: &Cage, left: u64) -> String {
        let digit = step.supplied_digits().largest();
        let equation = self.what_is_left(step, cage, step.supplied_digits(), left);
        let squares = self.changed(step, step.conclusion.squares());
        self.words.no_second(sign_of(cage) == Sign::Multiply, &equation, digit, &squares)
    }

    fn no_room(&self, step: &Step, cage: &Cage, left: u64) -> Vec<String> {
        let words = self.words;
        let equation = self.what_is_left(step, cage, step.supplied_digits(), left);
        let removed = words.any_of(step.removed());
        let why_not = if sign_of(cage) == Sign::Multiply {
            words.left_does_not_divide(left, &removed)
        } else {
            words.too_little_for(&removed)
        };
        vec![words.leaves_for_others(step.open(cage.squares).len() - 1, &equation), why_not]
    }

    /// The cage's fillings. `are_all` says that nothing but its clue and its candidates has chosen them.
    fn ways(&self, step: &Step, cage: &Cage, name: &str, ways: &[Vec<u8>], are_all: bool) -> Vec<String> {
        let words = self.words;
        let Some(first) = ways.first() else { return vec![words.nothing_fits()] };
        let mut sentences = vec![];
        if let (true, Some(left)) = (are_all, sign_of(cage).apply(first.iter().copied())) {
            sentences.extend(self.still_to_make(step, cage, left));
        }
        let in_order = |way: &Vec<u8>| {
            let digits = way.iter().map(u8::to_string);
            digits.reduce(|first, second| words.spoken_in_order(&first, &second)).unwrap_or_default()
        };
        sentences.push(match (self.is_written(), are_all) {
            (true, true) => words.ways_shown(ways.len(), name),
            (true, false) => words.ways_left_shown(ways.len()),
            (false, _) => words.ways_listed(name, &self.alternatives(ways.iter().map(in_order))),
        });
        sentences
    }

    /// The notes that the fillings leave in the one square that they narrow. A spoken step ends with those anyway.
    fn every_way_leaves(&self, step: &Step) -> Option<String> {
        if step.then_placed.is_some() || self.voice == Voice::Spoken {
            return None;
        }
        let square = step.conclusion.squares().single()?;
        Some(self.words.every_way_leaves(&self.square(square), &self.words.any_of(step.left_in(square))))
    }

    fn too_many_ways(&self, step: &Step, name: &str, count: usize, claim: Option<Line>) -> String {
        let words = self.words;
        match (claim, step.conclusion.removals()) {
            (Some(line), _) => words.many_ways_put(count, name, &self.claimed_digits(step), &self.line(line)),
            (None, &[(square, digits)]) => {
                words.many_ways_lack(count, name, &words.digits_in_square(&words.any_of(digits), &self.square(square)))
            }
            (None, _) => words.many_ways_lack_these(count, name),
        }
    }

    fn claim(&self, step: &Step, line: Line) -> String {
        let words = self.words;
        if step.sets().len() > 1 {
            words.every_set_has(&self.claimed_digits(step), &self.line(line), &words.any_of(step.claimed()))
        } else if step.ways().len() > 1 {
            words.every_way_puts(&self.claimed_digits(step), &self.line(line))
        } else {
            self.rest_of_line(step, line)
        }
    }

    /// "A 2 and a 5".
    fn claimed_digits(&self, step: &Step) -> String {
        self.words.all_of(step.claimed().into_iter().map(|digit| self.words.a_digit(digit)))
    }

    /// What is known of the cage, which is called `name`, besides its clue.
    fn given(&self, step: &Step, cage: &Cage, name: &str, given: &Given, briefly: bool) -> Vec<String> {
        let words = self.words;
        match given {
            Given::Nothing => vec![],
            Given::Supplies { line, digits, refusals } => self.supplies(step, name, *line, *digits, refusals),
            Given::Share(arithmetic) => self.share_of_cage(step, cage, name, arithmetic, briefly),
            Given::Parity { line, left, odd_cages, is_odd } => {
                self.read(step.premise);
                let odd = words.all_of(odd_cages.iter().map(|cage| self.cage(cage)));
                let needs = words.parity_needs(&self.line(*line), *left);
                vec![needs, words.parity_others(odd_cages.len(), &odd), words.parity_so(*is_odd, name)]
            }
            Given::Beside { other, line, groups } => {
                self.read(step.premise);
                let other = self.cage_as(other, if step.is_rival_pairs() { Tint::Second } else { Tint::First });
                let groups = self.alternatives(groups.iter().map(|&group| words.all_of(group)));
                vec![words.beside(&self.line(*line), &other, &groups)]
            }
            Given::Range { whole, parts, end } => {
                self.read(step.premise);
                let others: u64 = parts.iter().sum();
                let equation = self.equation(if briefly { &[] } else { parts }, Sign::Add, others);
                let limit = words.range(*end == End::Least, &equation, name, whole.saturating_sub(others));
                vec![self.whole_lines(step, false, *whole, briefly), limit]
            }
            Given::Cases { whole, parts, cases, shares } => {
                self.read(step.premise);
                let mut sentences = vec![self.whole_lines(step, false, *whole, briefly)];
                for (other, sums) in cases {
                    sentences.push(words.cage_adds_up_by_cases(&self.cage(other), &words.any_of(sums)));
                }
                if !parts.is_empty() {
                    let known = self.equation(if briefly { &[] } else { parts }, Sign::Add, parts.iter().sum());
                    sentences.push(words.known_squares_make(&known));
                }
                sentences.push(words.cases_leave(&words.any_of(shares), name));
                sentences
            }
        }
    }

    /// Why only the cage called `name` can give the line these digits.
    fn supplies(
        &self,
        step: &Step,
        name: &str,
        line: Line,
        digits: Digits,
        refusals: &[(Cage, Refusal)],
    ) -> Vec<String> {
        let words = self.words;
        let others = self.open_in(step, line) - step.cages;
        self.circle(step, step.unnoted(others).lines().squares(), digits);
        self.read(others - step.unnoted(others));
        let name_of_line = self.line(line);
        let Some(digit) = digits.single() else {
            return vec![words.only_cage_supplies_several(&name_of_line, &words.all_of(digits), name)];
        };
        let crossed = others.filter(|other| step.grid.digits_in(other.peers()).contains(digit));
        if refusals.is_empty() && (crossed.is_empty() || crossed != others) {
            return vec![words.only_cage_supplies(digit, &name_of_line, name)];
        }
        let mut sentences = vec![words.line_needs_digit(&name_of_line, digit)];
        sentences.extend(self.kept_out_by_crossings(step, line, crossed, digit, true));
        sentences.extend(self.refusals(step, refusals, digit, [Tint::Second; 2]));
        sentences.push(words.only_cage_is_left(digit, name));
        sentences
    }
}

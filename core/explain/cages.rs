//! Reasons that rest on a cage's clue.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Joining, Line, Sign, Square, Squares};
use crate::techniques::{End, Extreme, Obstacle, SetList, Step};

/// The sign to do a cage's arithmetic with.
pub(super) fn sign_of(cage: &Cage) -> Sign {
    cage.clue.sign().unwrap_or(Sign::Add)
}

/// Whether the cage is known to be a sum or a product.
pub(super) fn is_total(cage: &Cage) -> bool {
    cage.clue.sign().map_or(!cage.clue.is_hidden(), Sign::is_total)
}

/// The most that a square can be when the `others` make their least, or the least when they make their most.
pub(super) fn bound_on_square(cage: &Cage, left: u64, others: &Extreme, end: End) -> u64 {
    match (sign_of(cage), end) {
        (Sign::Multiply, End::Least) => left / others.total.max(1),
        (Sign::Multiply, End::Most) => left.div_ceil(others.total.max(1)),
        _ => left.saturating_sub(others.total),
    }
}

impl Narrator<'_> {
    /// The sentence that says what a started sum or product has `left` to make. An empty cage's clue says that itself.
    pub(super) fn still_to_make(&self, step: &Step, cage: &Cage, left: u64) -> Option<String> {
        if !is_total(cage) || !step.is_started(cage) {
            return None;
        }
        if left == cage.clue.target() {
            return Some(self.words.rest_must_still_make(&self.cage(cage), left));
        }
        Some(self.words.rest_must_make(&self.cage(cage), &self.what_is_left(step, cage, Digits::NONE, left)))
    }

    /// "20−4−3 = 13", which takes the cage's digits off its target, and then the digits `also`.
    pub(super) fn what_is_left(&self, step: &Step, cage: &Cage, also: Digits, left: u64) -> String {
        self.taking(cage, cage.clue.target(), step.filled_in(cage).chain(also), left)
    }

    /// "18−5−9 = 4", which takes the digits off `whole`. Dividing by 1 is left out.
    fn taking(&self, cage: &Cage, whole: u64, digits: impl IntoIterator<Item = u8>, left: u64) -> String {
        let is_a_sum = sign_of(cage) == Sign::Add;
        let taken = digits.into_iter().map(u64::from).filter(|&digit| digit > 1 || is_a_sum);
        let terms: Vec<u64> = [whole].into_iter().chain(taken).collect();
        self.equation(&terms, if is_a_sum { Sign::Subtract } else { Sign::Divide }, left)
    }

    /// "1+2+4 = 7", for the least or the most that some squares can make.
    fn worked_out(&self, cage: &Cage, extreme: &Extreme) -> String {
        let terms: Vec<u64> = extreme.terms.iter().map(|&digit| digit.into()).collect();
        self.equation(&terms, sign_of(cage), extreme.total)
    }

    pub(super) fn single_square(&self, step: &Step) -> Vec<String> {
        let Some((square, digit)) = step.conclusion.placed() else { return vec![] };
        vec![self.words.single_square(&self.square(square), digit)]
    }

    pub(super) fn last_square(&self, step: &Step, cage: &Cage, by_clue: Digits) -> Vec<String> {
        let words = self.words;
        let name = self.cage(cage);
        if by_clue.is_empty() {
            return vec![words.then_no_way(&name)];
        }
        let filled: Vec<u8> = step.filled_in(cage).collect();
        if let (Some((square, digit)), true) = (step.conclusion.placed(), is_total(cage)) {
            let terms: Vec<u64> = filled.iter().chain([&digit]).map(|&term| term.into()).collect();
            // Taking the digits off the clue shows how the last is found. Dividing by 1 would show nothing.
            let equation = if u64::from(digit) == cage.clue.target() {
                self.equation(&terms, sign_of(cage), cage.clue.target())
            } else {
                self.what_is_left(step, cage, Digits::NONE, digit.into())
            };
            let working = words.last_of_total(&name, &words.all_of(&filled), &equation);
            return vec![working, words.so_it_is(&self.square(square), digit)];
        }
        let last = self.squares(step.open(cage.squares));
        let mut sentences = match step.joining(cage) {
            Joining::By(_) => {
                let other_digit = filled.first().copied().unwrap_or(0);
                vec![words.last_of_pair(&name, other_digit, &last, &words.any_of(by_clue))]
            }
            joining @ Joining::Making(..) => {
                let sets: Vec<Vec<u8>> = by_clue.into_iter().map(|digit| vec![digit]).collect();
                let ways = words.last_of_several(&name, &words.all_of(&filled), &self.sets(&sets, &joining));
                vec![ways, words.so_it_is_one_of(&last, &words.any_of(by_clue))]
            }
        };
        if let Some((square, digit)) = step.conclusion.placed() {
            if by_clue.len() > 1 {
                sentences.extend(self.one_left(step, square, digit, by_clue - Digits::only(digit), true));
            }
        }
        sentences
    }

    pub(super) fn non_factor(&self, step: &Step, cage: &Cage, left: u64) -> Vec<String> {
        let digits = self.words.any_of(step.removed());
        match self.still_to_make(step, cage, left) {
            Some(opening) => vec![opening, self.words.non_factor_of_rest(left, &digits)],
            None => vec![self.words.non_factor(left, &digits, &self.cage(cage))],
        }
    }

    pub(super) fn bounds(&self, step: &Step, cage: &Cage, left: u64, others: &Extreme, end: End) -> Vec<String> {
        let words = self.words;
        let open = step.open(cage.squares);
        let changed = step.conclusion.squares();
        self.read(open);
        let name = self.cage(cage);
        let squares = self.changed(step, changed);
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));

        // The bound needs explaining when it is tighter than the notes seem to allow.
        let rest = open - changed.first().into_iter().collect();
        let by_notes_alone = sign_of(cage).apply(rest.into_iter().map(|square| end.digit_of(step.candidates[square])));
        if rest.has_several() && by_notes_alone.is_some_and(|loose| loose != others.total) {
            sentences.push(words.no_repeats());
        }
        let bound = bound_on_square(cage, left, others, end);
        let is_too_big = end == End::Least;
        sentences.push(if open.len() == 2 && changed.len() == 1 {
            words.other_one_is(is_too_big, &name, &self.the_other(open - changed), others.total, &squares, bound)
        } else if is_too_big {
            words.too_big(changed.len(), &name, &self.worked_out(cage, others), &squares, bound)
        } else {
            words.too_small(changed.len(), &name, &self.worked_out(cage, others), &squares, bound)
        });
        sentences
    }

    pub(super) fn partner(&self, step: &Step, cage: &Cage, from: Square, left: u64, partners: Digits) -> Vec<String> {
        let words = self.words;
        self.read(Squares::only(from));
        let other = self.the_other(Squares::only(from));
        let digits = words.any_of(step.candidates[from]);
        let square = self.squares(step.conclusion.squares());
        let name = self.cage(cage);
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));
        if step.notes[from].is_empty() {
            self.circle(step, from.peers(), self.puzzle.digits());
            sentences.push(words.partner_by_lines(&name, &other, &digits, &square, &words.any_of(partners)));
        } else {
            sentences.push(words.partner(&name, &other, &digits, &square, &words.any_of(partners)));
        }
        // This says why some of the partners will not be drawn as notes.
        if step.then_placed.is_none() {
            sentences.extend(self.lines_holding(step, step.conclusion.squares(), partners));
        }
        sentences
    }

    pub(super) fn shortfall(&self, step: &Step, cage: &Cage, needed: u64, obstacle: &Obstacle) -> Vec<String> {
        let words = self.words;
        let name = self.cage(cage);
        let digit = step.removed().largest();
        let square = self.squares(step.conclusion.squares());
        let others = step.open(cage.squares) - step.conclusion.squares();
        let would_have_to_make = |why_not: String| {
            self.read(others);
            let equation = self.what_is_left(step, cage, Digits::only(digit), needed);
            vec![words.would_have_to_make(digit, &square, &name, &equation), why_not]
        };
        let mut sentences = match obstacle {
            Obstacle::NoPartner { partners } if partners.is_empty() => vec![words.no_partner(&name, digit)],
            Obstacle::NoPartner { partners } => {
                let other = self.the_other(others);
                let mut sentences = vec![words.unpartnered(&name, digit, &square, &words.any_of(*partners), &other)];
                sentences.extend(self.why_no_partner(step, others, *partners));
                sentences
            }
            Obstacle::OutOfReach { end, extreme } => {
                // The notes still show the digit in line with the square, where it would have made a difference.
                let in_line = others & step.conclusion.squares().lines().squares();
                let would_count = |&term: &u8| end.is_beyond(digit.into(), term.into());
                let is_taken = step.pool(in_line).contains(digit) && extreme.terms.iter().any(would_count);
                would_have_to_make(match end {
                    End::Most => words.can_make_at_most(is_taken, digit, &self.worked_out(cage, extreme)),
                    End::Least => words.can_make_at_least(is_taken, digit, &self.worked_out(cage, extreme)),
                })
            }
            Obstacle::Lacking { sets, .. } if sets.is_empty() => would_have_to_make(words.no_set_makes(others.len())),
            Obstacle::Lacking { sets, lacking } => {
                self.circle(step, step.unnoted(others).lines().squares(), *lacking);
                let sets = self.sets(sets, &step.joining(cage));
                would_have_to_make(words.takes_lacking(&sets, &self.digits_besides(*lacking, digit)))
            }
            Obstacle::Unmatched { digits, partners } => {
                would_have_to_make(words.unmatched(&words.any_of(*digits), &self.digits_besides(*partners, digit)))
            }
        };
        if step.then_placed.is_none() {
            sentences.push(words.so_it_is_not(&square, digit));
        }
        sentences
    }

    /// Why the `other` square can be none of the partners: its notes lack them, or its lines have them.
    fn why_no_partner(&self, step: &Step, other: Squares, partners: Digits) -> Vec<String> {
        let notes = other.first().map_or(Digits::NONE, |square| step.notes[square]);
        let by_lines = if notes.is_empty() { partners } else { partners & notes };
        let mut sentences = vec![];
        if by_lines != partners {
            self.read(other);
            sentences.push(self.words.notes_lack(&self.words.any_of(partners - by_lines)));
        }
        sentences.extend(self.lines_holding(step, other, by_lines));
        sentences
    }

    /// "A 3 or another 5", when 5 is the digit that has been `supposed`.
    fn digits_besides(&self, digits: Digits, supposed: u8) -> String {
        let words = self.words;
        let mut names: Vec<String> =
            (digits - Digits::only(supposed)).into_iter().map(|digit| words.a_digit(digit)).collect();
        if digits.contains(supposed) {
            names.push(words.another(supposed));
        }
        words.any_of(names)
    }

    /// Why a product needs `count` copies of a prime digit.
    pub(super) fn needed_factor(&self, step: &Step, cage: &Cage, left: u64, digit: u8, count: usize) -> Vec<String> {
        let words = self.words;
        let name = self.cage(cage);
        if count == 1 && !step.grid.digits_in(cage.squares).contains(digit) {
            return vec![words.needs_factor(cage.clue.target(), digit.into(), &name, 1, digit)];
        }
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));
        sentences.push(match count {
            1 => words.needs_another(left, digit, &name),
            _ => words.needs_factor(left, u64::from(digit).pow(count as u32), &name, count, digit),
        });
        sentences
    }

    /// Why the `count` copies of a digit that the cage needs put one in a square, or in each of the step's lines.
    pub(super) fn where_it_must_go(
        &self,
        step: &Step,
        cage: &Cage,
        digit: u8,
        count: usize,
        briefly: bool,
    ) -> Vec<String> {
        let words = self.words;
        let home = if step.lines.is_empty() { step.conclusion.squares() } else { step.lines.squares() };
        let elsewhere = step.open(cage.squares) - home;
        let without_it = elsewhere.filter(|square| !step.candidates[square].contains(digit));
        let mut sentences = self.kept_out(step, without_it, digit, briefly);
        let lines = self.lines(step.lines);
        let claimed = words.any_of(step.claimed());
        sentences.push(match (step.lines.iter().count(), count) {
            (0, 1) if briefly => words.fits_only_in_square(digit, &self.squares(home)),
            (0, _) => words.needs_in_square(count, &self.squares(home), digit),
            (1, _) if elsewhere.is_empty() && step.sets().len() > 1 => {
                words.every_set_has(&words.a_digit(digit), &lines, &claimed)
            }
            (1, _) if elsewhere.is_empty() => words.claim_follows(&lines, &claimed),
            (1, 1) if briefly => words.fits_only_in_line(digit, &lines),
            (1, 1) => words.needs_in_line(digit, &lines),
            (1, _) => words.repeats_in_line(digit, &lines),
            _ => words.repeats_in_lines(digit, &lines),
        });
        sentences
    }

    /// What the `known` squares of a cage leave for the rest of it.
    pub(super) fn known_part(&self, step: &Step, cage: &Cage, known: Squares, whole: u64, left: u64) -> Vec<String> {
        let words = self.words;
        let equation = self.taking(cage, whole, step.pool(known), left);
        let rest = self.changed(step, step.open(cage.squares) - known);
        let digits = words.all_of(step.pool(known));
        match self.still_to_make(step, cage, whole) {
            Some(opening) => vec![opening, words.known_part_of_rest(&self.group(known), &digits, &equation, &rest)],
            None => vec![words.known_part(&self.cage(cage), &self.group(known), &digits, &equation, &rest)],
        }
    }

    /// What the digits that a line lacks leave for the squares of the cage outside it.
    pub(super) fn line_rest(
        &self,
        step: &Step,
        cage: &Cage,
        line: Line,
        settled: Squares,
        whole: u64,
        left: u64,
    ) -> Vec<String> {
        let words = self.words;
        let taken = step.pool(settled);
        let missing = self.puzzle.digits() - step.grid.digits_in(line.squares()) - taken;
        let equation = self.taking(cage, whole, missing, left);
        let outside = step.open(cage.squares) - line.squares();
        self.read(step.pencilled() & outside);
        let rest = self.changed(step, outside);
        let line = self.line(line);
        let missing = words.all_of(missing);
        let name = self.cage(cage);
        let reason = match settled.first() {
            Some(square) => {
                self.read(settled);
                let is_second_taken = step.then_placed.is_some() && outside.has_several();
                let other =
                    self.cage_as(self.puzzle.cage_at(square), if is_second_taken { Tint::First } else { Tint::Second });
                words.line_rest_beside(&words.all_of(taken), &other, &line, &missing, &name, &equation, &rest)
            }
            None => words.line_rest(&line, &missing, &name, &equation, &rest),
        };
        self.still_to_make(step, cage, whole).into_iter().chain([reason]).collect()
    }

    /// The sets that make what is left for the rest of a cage. One square needs no list.
    pub(super) fn sets_for_the_rest(&self, step: &Step, cage: &Cage, list: &SetList) -> Option<String> {
        if !list.squares.has_several() {
            return None;
        }
        self.read(step.pencilled() & list.squares);
        Some(self.must_be(step, None, list, &step.joining(cage)))
    }
}

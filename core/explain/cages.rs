//! Reasons that rest on a cage's clue.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Joining, Line, Lines, Sign, Square, Squares};
use crate::techniques::{Extreme, Need, Refusal, Rest, SetList, Step};

pub(super) fn sign_of(cage: &Cage) -> Sign {
    cage.clue.sign().unwrap_or(Sign::Add)
}

pub(super) fn is_total(cage: &Cage) -> bool {
    cage.clue.sign().map_or(!cage.clue.is_hidden(), Sign::is_total)
}

/// The most, or else the least, that a square can be beside `others`.
pub(super) fn limit(cage: &Cage, left: u64, others: &Extreme, is_too_big: bool) -> u64 {
    match (sign_of(cage), is_too_big) {
        (Sign::Multiply, true) => left / others.total.max(1),
        (Sign::Multiply, false) => left.div_ceil(others.total.max(1)),
        _ => left.saturating_sub(others.total),
    }
}

impl Narrator<'_> {
    /// `None` while the cage is empty, when its clue says it.
    pub(super) fn still_to_make(&self, step: &Step, cage: &Cage, left: u64) -> Option<String> {
        (is_total(cage) && step.open(cage.squares) != cage.squares).then(|| {
            if left == cage.clue.target() {
                self.words.rest_must_still_make(&self.cage(cage), left)
            } else {
                self.words.rest_must_make(&self.cage(cage), &self.what_is_left(step, cage, None, left))
            }
        })
    }

    /// "20−4−3 = 13", taking off the cage's digits and then `also`.
    pub(super) fn what_is_left(
        &self,
        step: &Step,
        cage: &Cage,
        also: impl IntoIterator<Item = u8>,
        left: u64,
    ) -> String {
        let filled = (cage.squares - step.open(cage.squares)).into_iter().map(|square| step.grid[square]);
        self.taking(cage, cage.clue.target(), filled.chain(also), left)
    }

    pub(super) fn last_square(&self, step: &Step, cage: &Cage, by_clue: Digits) -> Vec<String> {
        let (words, name, last) = (self.words, self.cage(cage), step.open(cage.squares));
        let filled: Vec<u8> = (cage.squares - last).into_iter().map(|square| step.grid[square]).collect();
        let placed = step.conclusion.placed();
        if by_clue.is_empty() {
            return vec![words.then_no_way(&name)];
        }
        if let Some((square, digit)) = placed.filter(|_| is_total(cage)) {
            let terms: Vec<u64> = filled.iter().chain([&digit]).map(|&term| term.into()).collect();
            let equation = self.equation(&terms, sign_of(cage), cage.clue.target());
            return vec![
                words.last_of_total(&name, &words.all_of(&filled), &equation),
                words.so_it_is(&self.square(square), digit),
            ];
        }
        let mut sentences = match step.joining(cage) {
            Joining::By(_) => {
                let digit = filled.first().copied().unwrap_or(0);
                vec![words.last_of_pair(&name, digit, &self.squares(last), &words.any_of(by_clue))]
            }
            joining @ Joining::Making(..) => {
                let sets: Vec<Vec<u8>> = by_clue.into_iter().map(|digit| vec![digit]).collect();
                let ways = words.last_of_several(&name, &words.all_of(&filled), &self.sets(&sets, &joining));
                vec![ways, words.so_it_is_one_of(&self.squares(last), &words.any_of(by_clue))]
            }
        };
        if let Some((square, digit)) = placed.filter(|_| by_clue.len() > 1) {
            sentences.extend(self.one_left(step, square, digit, by_clue - Digits::only(digit), true));
        }
        sentences
    }

    /// Why these cages have no use for a digit.
    pub(super) fn refusals(
        &self,
        step: &Step,
        refusals: &[(Cage, Refusal)],
        digit: u8,
        tints: [Tint; 2],
    ) -> Vec<String> {
        let words = self.words;
        let (together, others): (Vec<_>, Vec<_>) =
            refusals.iter().partition(|(_, refusal)| matches!(refusal, Refusal::NoMultiple));
        let mut sentences = Vec::from_iter((together.len() > 1).then(|| {
            if self.is_written() {
                let clues =
                    together.iter().map(|(cage, _)| self.tinted(&cage.clue.to_string(), cage.squares, tints[0]));
                words.clues_no_multiple(&words.all_of(clues), digit)
            } else {
                let names = words.all_of(together.iter().map(|(cage, _)| self.cage_as(cage, tints[0])));
                words.spoken_no_multiples(&names, digit)
            }
        }));
        let alone = together.iter().filter(|_| together.len() == 1).chain(&others);
        for ((cage, refusal), tint) in alone.zip(tints.into_iter().skip(sentences.len())) {
            let (name, is_started) = (self.cage_as(cage, tint), step.open(cage.squares) != cage.squares);
            sentences.push(match refusal {
                Refusal::NoMultiple => words.no_multiple(cage.clue.target(), digit, &name),
                Refusal::Left(left) if sign_of(cage) == Sign::Multiply => {
                    words.refused_by_product(&name, &self.what_is_left(step, cage, None, *left), digit)
                }
                Refusal::Left(left) => words.refused_by_sum(is_started, &name, *left, digit),
                Refusal::Leaves { left, .. } if cage.squares.len() == 2 => words.partner_too_big(&name, digit, *left),
                &Refusal::Leaves { left, is_too_much } => {
                    let (others, left) =
                        (step.open(cage.squares).len() - 1, self.what_is_left(step, cage, Some(digit), left));
                    words.refused_by_size(is_too_much, digit, &name, &left, others)
                }
                Refusal::NoPartner => words.no_partner(&name, digit),
                Refusal::Wants(other, partners) => words.refused_by_partner(&name, *other, &words.any_of(*partners)),
                Refusal::Sets(sets) => {
                    words.refused_by_sets(is_started && is_total(cage), &name, &self.sets(sets, &step.joining(cage)))
                }
            });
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

    pub(super) fn the_other(&self, squares: Squares) -> String {
        self.squares_as(&self.words.the_other_square(), squares, Tint::First)
    }

    fn worked(&self, cage: &Cage, extreme: &Extreme) -> String {
        self.equation(&extreme.terms, sign_of(cage), extreme.total)
    }

    pub(super) fn bounds(
        &self,
        step: &Step,
        cage: &Cage,
        left: u64,
        others: &Extreme,
        is_too_big: bool,
    ) -> Vec<String> {
        let (words, open, changed) = (self.words, step.open(cage.squares), step.conclusion.squares());
        self.read(open);
        let limit = limit(cage, left, others, is_too_big);
        let (name, squares) = (self.cage(cage), self.changed(step, changed));
        let opening = self.still_to_make(step, cage, left);
        let reason = match (open.len() - changed.len(), open.len(), is_too_big) {
            (1, 2, _) => {
                let other = self.the_other(open - changed);
                words.other_one_is(is_too_big, &name, &other, others.total, &squares, limit)
            }
            (_, _, true) => words.too_big(changed.len(), &name, &self.worked(cage, others), &squares, limit),
            (_, _, false) => words.too_small(changed.len(), &name, &self.worked(cage, others), &squares, limit),
        };
        let end = |square: Square| {
            if is_too_big { step.candidates[square].smallest() } else { step.candidates[square].largest() }
        };
        let rest = open - changed.first().into_iter().collect();
        let is_by_lines = sign_of(cage).apply(rest.into_iter().map(end)).is_some_and(|loose| loose != others.total);
        opening
            .into_iter()
            .chain((is_by_lines && rest.has_several()).then(|| words.no_repeats()))
            .chain([reason])
            .collect()
    }

    pub(super) fn partner(&self, step: &Step, cage: &Cage, from: Square, left: u64, partners: Digits) -> Vec<String> {
        let (words, from_name) = (self.words, self.the_other(Squares::only(from)));
        self.read(Squares::only(from));
        let (digits, square) = (words.any_of(step.candidates[from]), self.squares(step.conclusion.squares()));
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));
        let (name, needed) = (self.cage(cage), words.any_of(partners));
        sentences.push(if step.notes[from].is_empty() {
            self.circle(step, from.peers(), self.puzzle.digits());
            words.partner_by_lines(&name, &from_name, &digits, &square, &needed)
        } else {
            words.partner(&name, &from_name, &digits, &square, &needed)
        });
        // Those of its partners that will not be drawn.
        if step.then.is_none() {
            sentences.extend(self.lines_holding(step, step.conclusion.squares(), partners));
        }
        sentences
    }

    pub(super) fn shortfall(&self, step: &Step, cage: &Cage, left: u64, rest: &Rest) -> Vec<String> {
        let (words, name, digit) = (self.words, self.cage(cage), step.removed().largest());
        let (square, others) =
            (self.squares(step.conclusion.squares()), step.open(cage.squares) - step.conclusion.squares());
        self.read(if matches!(rest, Rest::Unpartnered(_)) { Squares::NONE } else { others });
        let would = |why| {
            vec![
                words.would_have_to_make(digit, &square, &name, &self.what_is_left(step, cage, Some(digit), left)),
                why,
            ]
        };
        // The notes still show the digit in line with the square, where it would have made a difference.
        let is_taken = |extreme: &Extreme, is_most: bool| {
            let beside = others & step.conclusion.squares().lines().squares();
            let would_count = |&term: &u64| if is_most { term < digit.into() } else { term > digit.into() };
            beside.into_iter().any(|at| step.candidates[at].contains(digit)) && extreme.terms.iter().any(would_count)
        };
        let unwanted = |digits: Digits| {
            let new = (digits - Digits::only(digit)).into_iter().map(|other| words.a_digit(other));
            words.any_of(new.chain(digits.contains(digit).then(|| words.another(digit))))
        };
        let mut sentences = match rest {
            Rest::Unpartnered(partners) if partners.is_empty() => vec![words.no_partner(&name, digit)],
            Rest::Unpartnered(partners) => {
                let (other, needed) = (self.the_other(others), words.any_of(*partners));
                let mut sentences = vec![words.unpartnered(&name, digit, &square, &needed, &other)];
                let notes = others.first().map_or(Digits::NONE, |other| step.notes[other]);
                let by_lines = if notes.is_empty() { *partners } else { *partners & notes };
                if by_lines != *partners {
                    self.read(others);
                    sentences.push(words.notes_lack(&words.any_of(*partners - by_lines)));
                }
                sentences.extend(self.lines_holding(step, others, by_lines));
                sentences
            }
            Rest::AtMost(most) => would(words.can_make_at_most(is_taken(most, true), digit, &self.worked(cage, most))),
            Rest::AtLeast(least) => {
                would(words.can_make_at_least(is_taken(least, false), digit, &self.worked(cage, least)))
            }
            Rest::Lacking(sets, _) if sets.is_empty() => would(words.no_set_makes(others.len())),
            Rest::Lacking(sets, lacking) => {
                self.circle(step, others.filter(|square| step.notes[square].is_empty()).lines().squares(), *lacking);
                would(words.takes_lacking(&self.sets(sets, &step.joining(cage)), &unwanted(*lacking)))
            }
            Rest::Unmatched(digits, needed) => would(words.unmatched(&words.any_of(*digits), &unwanted(*needed))),
        };
        sentences.extend(step.then.is_none().then(|| words.so_it_is_not(&square, digit)));
        sentences
    }

    pub(super) fn needs(
        &self,
        step: &Step,
        cage: &Cage,
        (left, need): (u64, &Need),
        (digit, count): (u8, usize),
        lines: Lines,
        briefly: bool,
    ) -> Vec<String> {
        let (words, open) = (self.words, step.open(cage.squares));
        let mut sentences = match need {
            Need::InEverySet(list) => self.cage_sets(step, cage, left, list, briefly),
            Need::Factor if count == 1 && !step.grid.digits_in(cage.squares).contains(digit) => {
                vec![words.needs_factor(cage.clue.target(), digit.into(), &self.cage(cage), 1, digit)]
            }
            Need::Factor if count == 1 => {
                let another = words.needs_another(left, digit, &self.cage(cage));
                self.still_to_make(step, cage, left).into_iter().chain([another]).collect()
            }
            Need::Factor => {
                let factor =
                    words.needs_factor(left, u64::from(digit).pow(count as u32), &self.cage(cage), count, digit);
                self.still_to_make(step, cage, left).into_iter().chain([factor]).collect()
            }
        };
        let elsewhere = open - lines.squares() - step.conclusion.squares().filter(|_| lines == Lines::NONE);
        sentences.extend(self.kept_out(
            step,
            elsewhere.filter(|at| !step.candidates[at].contains(digit)),
            digit,
            briefly,
        ));
        let (name, claimed) = (self.lines(lines), words.any_of(step.claimed()));
        sentences.push(match (lines.iter().count(), elsewhere.is_empty(), count) {
            (0, _, 1) if briefly => words.fits_only_in_square(digit, &self.squares(step.conclusion.squares())),
            (0, ..) => words.needs_in_square(count, &self.squares(step.conclusion.squares()), digit),
            (1, true, _) if step.sets().len() > 1 => words.every_set_has(&words.a_digit(digit), &name, &claimed),
            (1, true, _) => words.claim_follows(&name, &claimed),
            (1, false, 1) if briefly => words.fits_only_in_line(digit, &name),
            (1, false, 1) => words.needs_in_line(digit, &name),
            (1, false, _) => words.repeats_in_line(digit, &name),
            _ => words.repeats_in_lines(digit, &name),
        });
        sentences
    }

    /// Where the candidates come from, for squares that have had no notes so far.
    pub(super) fn pencilling(&self, step: &Step, squares: Squares) -> Option<String> {
        let bare = step.open(squares).filter(|square| step.notes[square].is_empty());
        let bare = bare.filter(|square| step.candidates[square] != self.puzzle.digits());
        let is_the_other =
            step.open(step.cages).len() == 2 && step.open(step.cages) - step.conclusion.squares() == bare;
        let Some(square) = bare.single().filter(|_| is_the_other) else {
            return (!bare.is_empty()).then(|| self.words.note_first());
        };
        self.circle(step, square.peers(), self.puzzle.digits());
        Some(self.words.lines_leave(&self.the_other(bare), &self.words.any_of(step.candidates[square])))
    }

    pub(super) fn known_part(
        &self,
        step: &Step,
        cage: &Cage,
        known: Squares,
        (whole, left): (u64, u64),
        list: &SetList,
    ) -> Vec<String> {
        let (words, digits) = (self.words, known.into_iter().fold(Digits::NONE, |all, at| all | step.candidates[at]));
        let (equation, others) = (self.taking(cage, whole, digits, left), self.changed(step, list.squares));
        let (opening, digits) = (self.still_to_make(step, cage, whole), words.all_of(digits));
        let reason = if opening.is_some() {
            words.known_part_of_rest(&self.group(known, Tint::First), &digits, &equation, &others)
        } else {
            words.known_part(&self.cage(cage), &self.group(known, Tint::First), &digits, &equation, &others)
        };
        self.read((step.pencilled() & list.squares).filter(|_| list.squares.has_several()));
        let sets = list.squares.has_several().then(|| self.must_be(step, None, list, &step.joining(cage)));
        opening.into_iter().chain([reason]).chain(sets).collect()
    }

    /// "18−5−9 = 4".
    fn taking(&self, cage: &Cage, whole: u64, digits: impl IntoIterator<Item = u8>, left: u64) -> String {
        let taken = digits.into_iter().map(u64::from).filter(|&digit| digit > 1 || sign_of(cage) == Sign::Add);
        let terms: Vec<u64> = [whole].into_iter().chain(taken).collect();
        self.equation(&terms, if sign_of(cage) == Sign::Add { Sign::Subtract } else { Sign::Divide }, left)
    }

    pub(super) fn line_rest(
        &self,
        step: &Step,
        cage: &Cage,
        (line, settled): (Line, Squares),
        (whole, left): (u64, u64),
        list: &SetList,
    ) -> Vec<String> {
        let taken = settled.into_iter().fold(Digits::NONE, |all, square| all | step.candidates[square]);
        let (words, missing) = (self.words, self.puzzle.digits() - step.grid.digits_in(line.squares()) - taken);
        let (equation, others) = (self.taking(cage, whole, missing, left), self.changed(step, list.squares));
        let (line, missing, name) = (self.line(line), words.all_of(missing), self.cage(cage));
        let reason = match settled.first() {
            Some(square) => {
                let other = self.cage_as(self.puzzle.cage_at(square), Tint::Second);
                self.read(settled);
                words.line_rest_beside(&words.all_of(taken), &other, &line, &missing, &name, &equation, &others)
            }
            None => words.line_rest(&line, &missing, &name, &equation, &others),
        };
        self.read(step.pencilled() & list.squares);
        let sets = list.squares.has_several().then(|| self.must_be(step, None, list, &step.joining(cage)));
        self.still_to_make(step, cage, whole).into_iter().chain([reason]).chain(sets).collect()
    }
}

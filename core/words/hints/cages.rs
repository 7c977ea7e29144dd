//! Reasons that rest on a cage's clue.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Line, Lines, Sign, Square, Squares};
use crate::teach::{Argument, Extreme, Need, Refusal, Rest, SetList};

pub(super) fn sign_of(cage: &Cage) -> Sign {
    cage.clue.sign().unwrap_or(Sign::Add)
}

fn is_total(cage: &Cage) -> bool {
    matches!(sign_of(cage), Sign::Add | Sign::Multiply)
}

impl Narrator<'_> {
    /// `None` while the cage is empty, when its clue says it.
    pub(super) fn still_to_make(&self, step: &Argument, cage: &Cage, left: u64) -> Option<String> {
        (is_total(cage) && step.open(cage.squares) != cage.squares).then(|| {
            if left == cage.clue.target() {
                self.words.rest_must_still_make(&self.cage(cage), left)
            } else {
                self.words.rest_must_make(&self.cage(cage), &self.what_is_left(cage, left))
            }
        })
    }

    /// "20−7 = 13".
    fn what_is_left(&self, cage: &Cage, left: u64) -> String {
        match (sign_of(cage), cage.clue.target()) {
            (Sign::Multiply, target) if target == left => left.to_string(),
            (Sign::Multiply, target) => self.equation(&[target, target / left.max(1)], Sign::Divide, left),
            (_, target) => self.equation(&[target, target.saturating_sub(left)], Sign::Subtract, left),
        }
    }

    pub(super) fn sets(&self, sets: &[Vec<u8>], sign: Sign) -> String {
        match sign {
            Sign::Add | Sign::Multiply => self.words.any_of(sets.iter().map(|set| self.arithmetic(set, sign))),
            Sign::Subtract | Sign::Divide => self.alternatives(sets.iter().map(|set| self.words.all_of(set))),
        }
    }

    /// What a cage must be, or with none "that" number of the sentence before, and what rules out the other sets.
    pub(super) fn must_be(&self, step: &Argument, cage: Option<&Cage>, list: &SetList, sign: Sign) -> String {
        let (words, sets, name) = (self.words, self.sets(&list.sets, sign), cage.map(|cage| self.cage(cage)));
        let pool = list.squares.into_iter().fold(Digits::NONE, |pool, square| pool | step.candidates[square]);
        let holds_them = |line: &Line| {
            list.squares.is_within(line.squares()) && (list.lacking - step.grid.digits_in(line.squares())).is_empty()
        };
        if list.sets.is_empty() {
            return words.nothing_fits();
        }
        // Notes that already hold just these digits are reason enough.
        let is_noted = pool == list.digits() && list.squares.into_iter().all(|square| !step.notes[square].is_empty());
        if list.crowded.is_empty() && (list.lacking.is_empty() || is_noted) {
            self.read(if is_noted { list.squares } else { Squares::NONE });
            return name.map_or_else(|| words.that_must_be(&sets), |cage| words.cage_must_be(&cage, &sets));
        }
        if let Some(line) = list.squares.lines().iter().find(holds_them).filter(|_| list.crowded.is_empty()) {
            self.circle(step, line.squares(), list.lacking);
            let (line, digits) = (self.side_lines(Lines::only(line)), words.all_of(list.lacking));
            return name.map_or_else(
                || words.line_has_that_must_be(&line, &digits, &sets),
                |cage| words.line_has_cage_must_be(&line, &digits, &cage, &sets),
            );
        }
        self.read(list.squares);
        if list.crowded.is_empty() && list.lacking.len() >= pool.len() {
            let digits = words.all_of(pool);
            return name.map_or_else(
                || words.using_that_must_be(&digits, &sets),
                |cage| words.using_cage_must_be(&digits, &cage, &sets),
            );
        }
        let bare = list.squares.filter(|square| step.notes[square].is_empty());
        self.circle(
            step,
            bare.lines().squares(),
            list.lacking | list.crowded.iter().map(|&(digit, _)| digit).collect(),
        );
        let unwanted = list.lacking.into_iter().map(|digit| (digit, 1)).chain(list.crowded.iter().copied());
        let reason = words.any_of(unwanted.map(|(digit, count)| words.copies(count, digit)));
        name.map_or_else(
            || words.without_that_must_be(&reason, &sets),
            |cage| words.without_cage_must_be(&reason, &cage, &sets),
        )
    }

    pub(super) fn cage_sets(&self, step: &Argument, cage: &Cage, left: u64, list: &SetList) -> Vec<String> {
        let opening = self.still_to_make(step, cage, left);
        let sets = self.must_be(step, Some(cage).filter(|_| opening.is_none()), list, sign_of(cage));
        opening.into_iter().chain([sets]).collect()
    }

    pub(super) fn last_square(&self, step: &Argument, cage: &Cage, by_clue: Digits) -> Vec<String> {
        let (words, name, last) = (self.words, self.cage(cage), step.open(cage.squares));
        let filled: Vec<u8> = (cage.squares - last).into_iter().map(|square| step.grid[square]).collect();
        let placed = step.effect.placed();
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
        let mut sentences = vec![words.last_of_pair(
            &name,
            filled.first().copied().unwrap_or(0),
            &self.squares(last),
            &words.any_of(by_clue),
        )];
        if let Some((square, digit)) = placed.filter(|_| by_clue.len() > 1) {
            sentences.extend(self.one_left(step, square, digit, by_clue - Digits::only(digit), true));
        }
        sentences
    }

    pub(super) fn refusal(&self, step: &Argument, cage: &Cage, refusal: &Refusal, digit: u8, tint: Tint) -> String {
        let (words, name, filled) = (self.words, self.cage_as(cage, tint), cage.squares - step.open(cage.squares));
        match (refusal, filled.first()) {
            (Refusal::Left(left), _) if sign_of(cage) == Sign::Multiply => {
                words.refused_by_product(!filled.is_empty(), &name, &self.what_is_left(cage, *left), digit)
            }
            (Refusal::Left(left), _) => words.refused_by_sum(&name, *left),
            (Refusal::NoPartner, None) => words.no_partner(&name, digit),
            (Refusal::NoPartner, Some(other)) => words.refused_by_partner(step.grid[other], &name),
            (Refusal::Sets(sets), _) => {
                words.refused_by_sets(!filled.is_empty(), &name, &self.sets(sets, sign_of(cage)))
            }
        }
    }

    pub(super) fn non_factor(&self, step: &Argument, cage: &Cage, left: u64) -> Vec<String> {
        let digits = self.words.any_of(step.removed());
        match self.still_to_make(step, cage, left) {
            Some(opening) => vec![opening, self.words.non_factor_of_rest(left, &digits)],
            None => vec![self.words.non_factor(left, &digits, &self.cage(cage))],
        }
    }

    fn the_other(&self, squares: Squares) -> String {
        self.squares_as(&self.words.the_other_square(), squares, Tint::First)
    }

    fn worked(&self, cage: &Cage, extreme: &Extreme) -> String {
        self.equation(&extreme.terms, sign_of(cage), extreme.total)
    }

    pub(super) fn bounds(
        &self,
        step: &Argument,
        cage: &Cage,
        left: u64,
        others: &Extreme,
        is_too_big: bool,
    ) -> Vec<String> {
        let (words, open, changed) = (self.words, step.open(cage.squares), step.effect.squares());
        self.read(open);
        let limit = match (sign_of(cage), is_too_big) {
            (Sign::Multiply, true) => left / others.total.max(1),
            (Sign::Multiply, false) => left.div_ceil(others.total.max(1)),
            _ => left.saturating_sub(others.total),
        };
        let (name, squares) = (self.cage(cage), self.changed(step, changed));
        let reason = match (open.len() - changed.len(), open.len(), is_too_big) {
            (1, 2, _) => {
                words.other_one_is(is_too_big, &name, &self.the_other(open - changed), others.total, &squares, limit)
            }
            (_, _, true) => words.too_big(changed.len(), &name, &self.worked(cage, others), &squares, limit),
            (_, _, false) => words.too_small(changed.len(), &name, &self.worked(cage, others), &squares, limit),
        };
        self.still_to_make(step, cage, left).into_iter().chain([reason]).collect()
    }

    pub(super) fn partner(
        &self,
        step: &Argument,
        cage: &Cage,
        from: Square,
        left: u64,
        partners: Digits,
    ) -> Vec<String> {
        let (words, from_name) = (self.words, self.the_other(Squares::only(from)));
        self.read(Squares::only(from));
        let (digits, square) = (words.any_of(step.candidates[from]), self.squares(step.effect.squares()));
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));
        let (name, needed) = (self.cage(cage), words.any_of(partners));
        sentences.push(if step.notes[from].is_empty() {
            self.circle(step, from.peers(), self.puzzle.digits());
            words.partner_by_lines(&name, &from_name, &digits, &square, &needed)
        } else {
            words.partner(&name, &from_name, &digits, &square, &needed)
        });
        // Those of its partners that will not be drawn.
        for line in step.effect.squares().lines().iter().filter(|_| step.then.is_none()) {
            let there = step.grid.digits_in(line.squares()) & partners;
            self.circle(step, line.squares(), there);
            sentences.extend(
                (!there.is_empty())
                    .then(|| words.line_already_has(&self.side_lines(Lines::only(line)), &words.all_of(there))),
            );
        }
        sentences
    }

    pub(super) fn shortfall(&self, step: &Argument, cage: &Cage, left: u64, rest: &Rest) -> Vec<String> {
        let (words, name, digit) = (self.words, self.cage(cage), step.removed().largest());
        let (square, others) = (self.squares(step.effect.squares()), step.open(cage.squares) - step.effect.squares());
        self.read(others);
        let would = |why| vec![words.would_have_to_make(digit, &square, &name, &self.what_is_left(cage, left)), why];
        let mut sentences = match rest {
            Rest::Unpartnered(partners) if partners.is_empty() => vec![words.no_partner(&name, digit)],
            Rest::Unpartnered(partners) => {
                vec![words.unpartnered(&name, digit, &square, &words.any_of(*partners), &self.the_other(others))]
            }
            Rest::AtMost(most) => would(words.can_make_at_most(&self.worked(cage, most))),
            Rest::AtLeast(least) => would(words.can_make_at_least(&self.worked(cage, least))),
            Rest::Lacking(sets, _) if sets.is_empty() => would(words.no_set_makes()),
            Rest::Lacking(sets, lacking) => {
                self.circle(step, others.filter(|square| step.notes[square].is_empty()).lines().squares(), *lacking);
                let new = (*lacking - Digits::only(digit)).into_iter().map(|other| words.a_digit(other));
                let unwanted = words.any_of(new.chain(lacking.contains(digit).then(|| words.another(digit))));
                would(words.takes_lacking(&self.sets(sets, sign_of(cage)), &unwanted))
            }
            Rest::Unmatched(digits, needed) => would(words.unmatched(&words.any_of(*digits), &words.any_of(*needed))),
        };
        sentences.extend(step.then.is_none().then(|| words.so_it_is_not(&square, digit)));
        sentences
    }

    pub(super) fn needs(
        &self,
        step: &Argument,
        cage: &Cage,
        left: u64,
        need: &Need,
        (digit, count): (u8, usize),
        line: Option<Line>,
    ) -> Vec<String> {
        let (words, open) = (self.words, step.open(cage.squares));
        self.read(open);
        self.circle(step, open.filter(|square| step.notes[square].is_empty()).lines().squares(), Digits::only(digit));
        let mut sentences = match need {
            Need::InEverySet(list) => self.cage_sets(step, cage, left, list),
            Need::Factor => {
                let factor =
                    words.needs_factor(left, u64::from(digit).pow(count as u32), &self.cage(cage), count, digit);
                self.still_to_make(step, cage, left).into_iter().chain([factor]).collect()
            }
        };
        match line {
            Some(line) => {
                sentences.extend([words.needs_in_line(count, digit, &self.line(line)), self.rest_of_line(step, line)])
            }
            None => sentences.push(words.needs_in_square(count, &self.squares(step.effect.squares()), digit)),
        }
        sentences
    }

    /// Where the candidates come from, for squares that have had no notes so far.
    pub(super) fn pencilling(&self, step: &Argument, squares: Squares) -> Option<String> {
        let bare = step.open(squares).filter(|square| step.notes[square].is_empty());
        let Some(square) = bare.single().filter(|_| step.open(step.cages) - step.effect.squares() == bare) else {
            return (!bare.is_empty()).then(|| self.words.note_first());
        };
        self.circle(step, square.peers(), self.puzzle.digits());
        Some(self.words.lines_leave(&self.the_other(bare), &self.words.any_of(step.candidates[square])))
    }

    pub(super) fn known_pair(
        &self,
        step: &Argument,
        cage: &Cage,
        pair: Squares,
        (whole, left): (u64, u64),
        list: &SetList,
    ) -> Vec<String> {
        let (words, digits) = (self.words, pair.first().map_or(Digits::NONE, |square| step.candidates[square]));
        let (equation, others) = (self.taking(cage, whole, digits, left), self.changed(step, list.squares));
        let reason = words.known_pair(
            &self.cage(cage),
            &self.group(pair, Tint::First),
            &words.all_of(digits),
            &equation,
            &others,
        );
        let sets = list.squares.has_several().then(|| self.must_be(step, None, list, sign_of(cage)));
        self.still_to_make(step, cage, whole).into_iter().chain([reason]).chain(sets).collect()
    }

    /// "18−5−9 = 4".
    fn taking(&self, cage: &Cage, whole: u64, digits: Digits, left: u64) -> String {
        let terms: Vec<u64> = [whole].into_iter().chain(digits.into_iter().map(u64::from)).collect();
        self.equation(&terms, if sign_of(cage) == Sign::Add { Sign::Subtract } else { Sign::Divide }, left)
    }

    pub(super) fn line_rest(
        &self,
        step: &Argument,
        cage: &Cage,
        line: Line,
        (whole, left): (u64, u64),
        list: &SetList,
    ) -> Vec<String> {
        let (words, missing) = (self.words, self.puzzle.digits() - step.grid.digits_in(line.squares()));
        let equation = self.taking(cage, whole, missing, left);
        let reason = words.line_rest(
            &self.line(line),
            &words.all_of(missing),
            &self.cage(cage),
            &equation,
            &self.changed(step, list.squares),
        );
        let sets = list.squares.has_several().then(|| self.must_be(step, None, list, sign_of(cage)));
        self.still_to_make(step, cage, whole).into_iter().chain([reason]).chain(sets).collect()
    }
}

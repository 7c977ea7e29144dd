//! Lists of digit sets, and what rules out those that are not on them.

use super::cages::{is_total, sign_of};
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Joining, Line, Lines, Sign, Square, Squares};
use crate::techniques::{Evidence, Given, SetList, Shown, Step};
use crate::words::SeenIn;

impl Narrator<'_> {
    pub(super) fn sets(&self, sets: &[Vec<u8>], joining: &Joining) -> String {
        if let Joining::By(Sign::Subtract | Sign::Divide) = joining {
            return self.alternatives(sets.iter().map(|set| self.words.all_of(set)));
        }
        let written = sets.iter().map(|set| joining.working(set)).map(|(sign, digits)| self.arithmetic(digits, sign));
        self.words.any_of(written)
    }

    /// What a cage must be, or with none "that" number of the sentence before, and what rules out the other sets.
    pub(super) fn must_be(&self, step: &Step, cage: Option<&Cage>, list: &SetList, joining: &Joining) -> String {
        let (words, sets, name) = (self.words, self.sets(&list.sets, joining), cage.map(|cage| self.cage(cage)));
        let holds_them = |line: &Line| {
            list.squares.is_within(line.squares()) && (list.lacking - step.grid.digits_in(line.squares())).is_empty()
        };
        if list.sets.is_empty() {
            return words.nothing_fits();
        }
        if !list.clashing.is_empty() {
            let mut whole = SetList { clashing: vec![], ..list.clone() };
            whole.sets.extend(list.clashing.clone());
            whole.sets.sort();
            whole.dropped.retain(|set| !list.clashing.contains(set));
            let first = self.must_be(step, cage, &whole, joining);
            let choice = match &step.evidence {
                Evidence::Listing { given: Given::Share(total), .. } => {
                    let sign = if total.is_product { Sign::Multiply } else { Sign::Add };
                    let kept = words.all_of(list.sets.iter().map(|set| self.arithmetic(set, sign)));
                    words.only_these_come_to(total.is_product, list.sets.len(), &kept, total.inside.1)
                }
                _ => words.clashing(&self.sets(&list.clashing, joining)),
            };
            return words.sentences([first, choice]);
        }
        if let Some((square, digits)) = list.barred {
            let is_barred = |set: &&Vec<u8>| set.iter().all(|&digit| digits.contains(digit));
            let mut unbarred = SetList { barred: None, ..list.clone() };
            unbarred.sets.extend(list.dropped.iter().filter(is_barred).cloned());
            unbarred.sets.sort();
            unbarred.dropped.retain(|set| !is_barred(&set));
            let first = self.must_be(step, cage, &unbarred, joining);
            return words.sentences([first, self.barred(step, square, digits, &sets)]);
        }
        if step.is_noted(list) || list.dropped.is_empty() {
            self.read(if step.is_noted(list) { list.squares } else { Squares::NONE });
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
        let seen_in = self.show_no_room(step, list);
        let unwanted = list.lacking.into_iter().map(|digit| (digit, 1)).chain(list.crowded.iter().copied());
        let reason = words.any_of(unwanted.map(|(digit, count)| match (list.held.contains(digit), count) {
            (true, 2) => words.another(digit),
            (true, 3..) => words.copies(count - 1, digit),
            _ => words.copies(count, digit),
        }));
        name.map_or_else(
            || words.no_room_so_that(seen_in, &reason, &sets),
            |cage| words.no_room_so_cage(seen_in, &cage, &reason, &sets),
        )
    }

    fn barred(&self, step: &Step, square: Square, digits: Digits, sets: &str) -> String {
        if step.notes[square].is_empty() {
            self.circle(step, square.peers(), digits);
        } else {
            self.circle(step, square.peers(), digits & step.stale_notes(square));
            self.read(Squares::only(square));
        }
        let is_the_subject = step.then.is_some_and(|(at, _)| at == square);
        let name = if is_the_subject {
            self.square(square)
        } else {
            self.squares_as(&self.words.some_of_its_squares(1), Squares::only(square), Tint::Second)
        };
        self.words.barred(&name, &self.words.any_of(digits), sets)
    }

    fn show_no_room(&self, step: &Step, list: &SetList) -> SeenIn {
        let unwanted = list.lacking | list.crowded.iter().map(|&(digit, _)| digit).collect();
        let noted = list.squares.filter(|square| !step.notes[square].is_empty());
        // Where the notes still show one of the digits, it takes a row or a column to rule it out.
        let stale = noted.filter(|square| !(step.stale_notes(square) & unwanted).is_empty());
        self.read(noted);
        self.circle(step, ((list.squares - noted) | stale).lines().squares(), unwanted);
        match (self.is_written(), noted) {
            (true, Squares::NONE) if !self.circled().has_several() => SeenIn::Circle,
            (true, Squares::NONE) => SeenIn::Circles,
            (true, _) if noted == list.squares && stale.is_empty() => SeenIn::Notes,
            _ => SeenIn::Both,
        }
    }

    pub(super) fn cage_sets(&self, step: &Step, cage: &Cage, left: u64, list: &SetList, briefly: bool) -> Vec<String> {
        let opening = self.still_to_make(step, cage, left);
        let sets = self.must_be(step, Some(cage).filter(|_| opening.is_none()), list, &step.joining(cage));
        let is_hard_to_split = list.squares.len() > 3 || list.squares.len() == 3 && left > 100;
        let primes =
            (sign_of(cage) == Sign::Multiply && is_hard_to_split && !step.is_noted(list) && (!briefly || left > 100))
                .then(|| primes_of(left))
                .filter(|primes| primes.len() > 2 && !list.sets.contains(primes))
                .map(|primes| self.words.splits_into(left, &self.arithmetic(primes, Sign::Multiply)));
        opening.into_iter().chain(primes).chain([sets]).collect()
    }

    /// What a cage must be, once it is known to hold `digit`.
    pub(super) fn sets_with(&self, step: &Step, cage: &Cage, left: u64, list: &SetList, held: Digits) -> Vec<String> {
        let (words, sign, joining) = (self.words, sign_of(cage), &step.joining(cage));
        if !is_total(cage) {
            return vec![if list.dropped.is_empty() && held.len() == 1 {
                words.with_digit_must_be(held.largest(), &self.cage(cage), &self.sets(&list.sets, joining))
            } else {
                self.must_be(step, Some(cage), list, joining)
            }];
        }
        let without = |left: u64, digit: u8| {
            if sign == Sign::Add { left.saturating_sub(digit.into()) } else { left / u64::from(digit) }
        };
        let (left, others) = (held.into_iter().fold(left, without), list.squares.len() - held.len());
        let mut sentences = vec![words.leaves_for_others(others, &self.what_is_left(step, cage, held, left))];
        sentences.extend((others > 1).then(|| self.must_be(step, None, &list.besides(held), joining)));
        sentences
    }

    /// Why the notes that it draws lack some of the digits that it has named.
    pub(super) fn trimming(&self, step: &Step) -> Option<String> {
        let (Evidence::Listing { shown: Shown::Sets { list, .. }, claim: None, .. }, None) =
            (&step.evidence, step.then)
        else {
            return None;
        };
        if lists_supplied_digits(step) {
            return None;
        }
        let trimmed = (list.squares & step.conclusion.squares())
            .filter(|square| step.notes[square].is_empty() && Some(step.left_in(square)) != step.offered(square));
        for square in trimmed.filter(|_| self.is_written()) {
            self.circle(step, square.peers(), list.digits() & (self.puzzle.digits() - step.left_in(square)));
        }
        (self.is_written() && !trimmed.is_empty()).then(|| self.words.notes_are_trimmed())
    }

    /// "Row 2 already has 4", for each line through these squares that has any of the digits.
    pub(super) fn lines_holding(&self, step: &Step, squares: Squares, digits: Digits) -> Vec<String> {
        let mut unsaid = digits;
        let holding = squares.lines().iter().filter_map(|line| {
            let there = step.grid.digits_in(line.squares()) & unsaid;
            unsaid = unsaid - there;
            self.circle(step, line.squares(), there);
            (!there.is_empty())
                .then(|| self.words.line_already_has(&self.side_lines(Lines::only(line)), &self.words.all_of(there)))
        });
        holding.collect()
    }
}

/// The step's sentence lists whole sets, with digits that the cage must put in one line. Its squares outside that line cannot
/// take those, although they are listed.
pub(super) fn lists_supplied_digits(step: &Step) -> bool {
    let Evidence::Listing { cage, given: Given::Supplies(line, ..), .. } = &step.evidence else { return false };
    !is_total(cage) && !step.open(cage.squares).is_within(line.squares())
}

/// Those that a digit can bring.
fn primes_of(mut number: u64) -> Vec<u8> {
    let mut primes = vec![];
    for prime in [2_u8, 3, 5, 7] {
        while number > 1 && number % u64::from(prime) == 0 {
            number /= u64::from(prime);
            primes.push(prime);
        }
    }
    primes
}

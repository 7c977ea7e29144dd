//! Lists of digit sets, and what rules out the sets that are not on them.

use super::cages::{is_total, sign_of};
use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Joining, Line, Lines, Sign, Square, Squares};
use crate::techniques::{Evidence, Given, SetList, Shown, Step};
use crate::words::SeenIn;

/// A larger product than this is hard to split into three digits in the head.
const LARGEST_EASY_PRODUCT: u64 = 100;

impl Narrator<'_> {
    /// "1+5 or 2+4", or for − and ÷ "1 and 2, or 2 and 4".
    pub(super) fn sets(&self, sets: &[Vec<u8>], joining: &Joining) -> String {
        if let Joining::By(Sign::Subtract | Sign::Divide) = joining {
            return self.alternatives(sets.iter().map(|set| self.words.all_of(set)));
        }
        let written = sets.iter().map(|set| joining.working(set)).map(|(sign, digits)| self.arithmetic(digits, sign));
        self.words.any_of(written)
    }

    /// What the cage must be, and what rules out its other sets. With no cage, it speaks of "that", which is the number
    /// in the sentence before.
    pub(super) fn must_be(&self, step: &Step, cage: Option<&Cage>, list: &SetList, joining: &Joining) -> String {
        let words = self.words;
        let name = cage.map(|cage| self.cage(cage));
        if list.sets.is_empty() {
            return words.nothing_fits();
        }
        // Clashing and barred sets are first listed as possible, and then ruled out in a sentence of their own.
        if !list.clashing.is_empty() {
            let before = SetList { clashing: vec![], ..list.restoring(|set| list.clashing.contains(set)) };
            return words.sentences([self.must_be(step, cage, &before, joining), self.clashing(step, list, joining)]);
        }
        let sets = self.sets(&list.sets, joining);
        if let Some((square, digits)) = list.barred {
            let is_barred = |set: &Vec<u8>| set.iter().all(|&digit| digits.contains(digit));
            let before = SetList { barred: None, ..list.restoring(is_barred) };
            return words
                .sentences([self.must_be(step, cage, &before, joining), self.barred(step, square, digits, &sets)]);
        }
        if step.is_noted(list) {
            self.read(list.squares);
        }
        if step.is_noted(list) || list.dropped.is_empty() {
            return match name {
                Some(cage) => words.cage_must_be(&cage, &sets),
                None => words.that_must_be(&sets),
            };
        }
        if let Some(line) = line_that_rules_out(step, list) {
            self.circle(step, line.squares(), list.lacking);
            let line = self.side_lines(Lines::only(line));
            let digits = words.all_of(list.lacking);
            return match name {
                Some(cage) => words.line_has_cage_must_be(&line, &digits, &cage, &sets),
                None => words.line_has_that_must_be(&line, &digits, &sets),
            };
        }
        let seen_in = self.mark_lack_of_room(step, list);
        let unwanted = self.digits_with_no_room(list);
        match name {
            Some(cage) => words.no_room_so_cage(seen_in, &cage, &unwanted, &sets),
            None => words.no_room_so_that(seen_in, &unwanted, &sets),
        }
    }

    /// The sentence that rules out the clashing sets.
    fn clashing(&self, step: &Step, list: &SetList, joining: &Joining) -> String {
        let words = self.words;
        let Evidence::Listing { given: Given::Share(arithmetic), .. } = &step.evidence else {
            return words.clashing(&self.sets(&list.clashing, joining));
        };
        let kept = words.all_of(list.sets.iter().map(|set| self.arithmetic(set, arithmetic.sign())));
        words.only_these_come_to(arithmetic.is_product, list.sets.len(), &kept, arithmetic.inside.amount)
    }

    /// The sentence that says that the square can be none of the digits, which leaves these `sets`.
    fn barred(&self, step: &Step, square: Square, digits: Digits, sets: &str) -> String {
        if step.notes[square].is_empty() {
            self.circle(step, square.peers(), digits);
        } else {
            self.circle(step, square.peers(), digits & step.stale_notes(square));
            self.read(Squares::only(square));
        }
        let name = if step.placed_squares().contains(square) {
            self.square(square)
        } else {
            self.squares_as(&self.words.some_of_its_squares(1), Squares::only(square), Tint::Second)
        };
        self.words.barred(&name, &self.words.any_of(digits), sets)
    }

    /// "A 4 or two 2s", for what the list's squares have no room for.
    fn digits_with_no_room(&self, list: &SetList) -> String {
        let words = self.words;
        let unwanted = list.lacking.into_iter().map(|digit| (digit, 1)).chain(list.crowded.iter().copied());
        words.any_of(unwanted.map(|(digit, count)| match (list.held.contains(digit), count) {
            (true, 2) => words.another(digit),
            (true, 3..) => words.copies(count - 1, digit),
            _ => words.copies(count, digit),
        }))
    }

    /// Marks what shows that the list's squares have no room for some digits, and returns which kind of mark that is.
    fn mark_lack_of_room(&self, step: &Step, list: &SetList) -> SeenIn {
        let unwanted = list.lacking | list.crowded.iter().map(|&(digit, _)| digit).collect();
        let unnoted = step.unnoted(list.squares);
        let noted = list.squares - unnoted;
        // Where the notes still show one of the digits, it takes a row or a column to rule it out.
        let stale = noted.filter(|square| !(step.stale_notes(square) & unwanted).is_empty());
        self.read(noted);
        self.circle(step, (unnoted | stale).lines().squares(), unwanted);
        if !self.is_written() {
            SeenIn::Both
        } else if noted.is_empty() {
            if self.circled().has_several() { SeenIn::Circles } else { SeenIn::Circle }
        } else if unnoted.is_empty() && stale.is_empty() {
            SeenIn::Notes
        } else {
            SeenIn::Both
        }
    }

    /// What a cage has left to make, and the sets that make it. A hard product is first split into its primes.
    pub(super) fn cage_sets(&self, step: &Step, cage: &Cage, left: u64, list: &SetList, briefly: bool) -> Vec<String> {
        let mut sentences = Vec::from_iter(self.still_to_make(step, cage, left));
        let subject = if sentences.is_empty() { Some(cage) } else { None };
        let is_large = left > LARGEST_EASY_PRODUCT;
        let is_hard_to_split = (is_large && list.squares.len() >= 3) || (!briefly && list.squares.len() > 3);
        if sign_of(cage) == Sign::Multiply && is_hard_to_split && !step.is_noted(list) {
            let primes = primes_of(left);
            if primes.len() > 2 && !list.sets.contains(&primes) {
                sentences.push(self.words.splits_into(left, &self.arithmetic(primes, Sign::Multiply)));
            }
        }
        sentences.push(self.must_be(step, subject, list, &step.joining(cage)));
        sentences
    }

    /// What a cage must be, once it is known to have the `held` digits.
    pub(super) fn sets_with(&self, step: &Step, cage: &Cage, left: u64, list: &SetList, held: Digits) -> Vec<String> {
        let words = self.words;
        let joining = step.joining(cage);
        if !is_total(cage) {
            return vec![match held.single() {
                Some(digit) if list.dropped.is_empty() => {
                    words.with_digit_must_be(digit, &self.cage(cage), &self.sets(&list.sets, &joining))
                }
                _ => self.must_be(step, Some(cage), list, &joining),
            }];
        }
        let without = |left: u64, digit: u8| match sign_of(cage) {
            Sign::Add => left.saturating_sub(digit.into()),
            _ => left / u64::from(digit),
        };
        let equation = self.what_is_left(step, cage, held, held.into_iter().fold(left, without));
        let others = list.squares.len() - held.len();
        let mut sentences = vec![words.leaves_for_others(others, &equation)];
        if others > 1 {
            sentences.push(self.must_be(step, None, &list.besides(held), &joining));
        }
        sentences
    }

    /// Beside the board, why the notes that the step draws lack some of the digits that it has named.
    pub(super) fn trimming(&self, step: &Step) -> Option<String> {
        let Evidence::Listing { shown: Shown::Sets { list, .. }, claim: None, .. } = &step.evidence else {
            return None;
        };
        if !self.is_written() || step.then_placed.is_some() || lists_supplied_digits(step) {
            return None;
        }
        let newly_noted = step.unnoted(list.squares & step.conclusion.squares()) & step.rewritten();
        let trimmed = newly_noted.filter(|square| Some(step.left_in(square)) != step.offered(square));
        for square in trimmed {
            self.circle(step, square.peers(), list.digits() - step.left_in(square));
        }
        if trimmed.is_empty() { None } else { Some(self.words.notes_are_trimmed()) }
    }
}

/// A line that holds all the list's squares, and whose digits alone rule out every dropped set.
fn line_that_rules_out(step: &Step, list: &SetList) -> Option<Line> {
    if !list.crowded.is_empty() {
        return None;
    }
    list.squares.lines().iter().find(|line| {
        list.squares.is_within(line.squares()) && (list.lacking - step.grid.digits_in(line.squares())).is_empty()
    })
}

/// Whether the step's sentence lists whole sets, with digits that the cage must put in one line. Its squares outside
/// that line cannot take those digits, although they are listed.
pub(super) fn lists_supplied_digits(step: &Step) -> bool {
    let Evidence::Listing { cage, given: Given::Supplies { line, .. }, .. } = &step.evidence else { return false };
    !is_total(cage) && !step.open(cage.squares).is_within(line.squares())
}

/// The number's prime factors that a digit can bring, ascending.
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

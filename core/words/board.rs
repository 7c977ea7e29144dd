//! Clues, squares and keys, written and spoken.

use super::{Voice, Words};
use crate::app::board::BoardFlags;
use crate::play::{Arithmetic, Comparison, GameInProgress, SetState};
use crate::puzzle::{Cage, Clue, Digits, Line, Sign, Square};

messages! {
    pub fn choose_a_square();
    fn digit_count(count: usize);
    fn clue_explained(kind: Clue, clue: &str, target: u64, count: &str);
    fn clue_in_words(kind: Clue, target: u64);
    fn clue_within_a_sentence(kind: Clue, target: u64);
    fn cage_in_words(kind: Clue, target: u64, count: usize);
    fn square_with_digit(digit: u8, row: u8, column: u8, cage: &str);
    fn square_with_notes(count: usize, notes: &str, row: u8, column: u8, cage: &str);
    fn square_with_struck_digit(digit: u8, row: u8, column: u8, cage: &str);
    fn notes_struck_out(notes: &str);
    fn shown_by_the_explanation();
    fn repeated_in_row();
    fn repeated_in_column();
    fn repeated_in_both();
    fn digit_is_wrong();
    fn cage_is_met(is_met: bool);
    pub fn spoken_key(digit: u8, left: usize);
    pub fn spoken_note_key(digit: u8);
    pub fn count_of_sets(count: usize);
    pub fn too_large_to_list();
    pub fn spoken_set(digits: &str);
    pub fn set_state(state: SetState);
    pub fn digit_sets();
    pub fn spoken_note_sets();
    pub fn choose_a_digit();
    pub fn digit_is_lit(is_digit_first: bool, digit: u8, left: usize);
    fn notes_in_second_colour(notes: &str);
    fn notes_already_in_line(count: usize, notes: &str);
    fn since_the_checkpoint();
    pub fn note_in_second_colour(digit: u8);
    pub fn note_in_other_colour(digit: u8);
    fn clue_with_working(clue: &str, working: &str);
    fn left_in_squares(is_product: bool, left: u64, count: usize);
    fn overshot(is_product: bool, made: u64);
    fn missed(made: u64, target: u64);
    fn does_not_divide();
    fn below_zero();
    fn no_sign_fits(target: u64);
    fn sign_found(sign: Sign);
    fn said_sign_found(sign: Sign);
    fn hidden_explained(count: usize, target: u64);
    fn long_explained(is_quotient: bool, target: u64);
    pub fn set_with_sign(sign: Sign, digits: &str);
    fn cages_against_lines(is_product: bool, cages: u64, lines: &str, whole: u64);
    fn their_lines(is_row: bool, count: usize);
    fn they_differ_by(is_product: bool, gap: u64);
}

impl Words {
    /// The line under the board for a selected cage: what its clue means, or how its digits so far add up.
    pub(crate) fn about_cage(
        self,
        cage: &Cage,
        sign: Option<Sign>,
        arithmetic: Option<Arithmetic>,
        voice: Voice,
    ) -> String {
        let is_product = sign == Some(Sign::Multiply);
        let target = cage.clue.target();
        let count = cage.squares.len();
        let working = match (arithmetic, sign) {
            (None, Some(sign)) if cage.clue.is_hidden() => self.sign_found(sign),
            (None, None) if cage.clue.is_hidden() => self.hidden_explained(count, target),
            (None, Some(sign)) if cage.is_long() => self.long_explained(sign == Sign::Divide, target),
            (None, _) if voice == Voice::Spoken => return self.spoken_cage(cage),
            (None, _) => return self.explain_clue(cage),
            (Some(Arithmetic::Left(left, count)), _) => self.left_in_squares(is_product, left, count),
            (Some(Arithmetic::Overshot(made)), _) => self.overshot(is_product, made),
            (Some(Arithmetic::Missed(Some(made))), _) => self.missed(made, target),
            (Some(Arithmetic::Missed(None)), Some(Sign::Subtract)) => self.below_zero(),
            (Some(Arithmetic::Missed(None)), _) => self.does_not_divide(),
            (Some(Arithmetic::NoSign), _) => self.no_sign_fits(target),
        };
        match voice {
            Voice::Spoken => self.clue_with_working(&self.spoken_clue(cage.clue), &working),
            Voice::Written | Voice::Named => self.clue_with_working(&cage.clue.to_string(), &working),
        }
    }

    /// The selected cages' total beside that of the lines which they lie in, and the difference if there is one.
    pub(crate) fn comparison(self, Comparison { sign, cages, lines, whole }: Comparison) -> String {
        let is_product = sign == Sign::Multiply;
        let smaller = cages.min(whole);
        let larger = cages.max(whole);
        let lines = self.their_lines(lines.iter().all(Line::is_row), lines.iter().count());
        let mut sentences = vec![self.cages_against_lines(is_product, cages, &lines, whole)];
        if smaller < larger && !is_product {
            sentences.push(self.they_differ_by(is_product, larger - smaller));
        } else if smaller < larger && larger.checked_rem(smaller) == Some(0) {
            sentences.push(self.they_differ_by(is_product, larger / smaller));
        }
        self.sentences(sentences)
    }

    fn explain_clue(self, cage: &Cage) -> String {
        self.clue_explained(
            cage.clue,
            &cage.clue.to_string(),
            cage.clue.target(),
            &self.digit_count(cage.squares.len()),
        )
    }

    pub(crate) fn spoken_clue(self, clue: Clue) -> String {
        self.clue_in_words(clue, clue.target())
    }

    /// A clue in words, in the form that goes in the middle of a sentence.
    pub(crate) fn spoken_clue_within(self, clue: Clue) -> String {
        self.clue_within_a_sentence(clue, clue.target())
    }

    pub(crate) fn spoken_cage(self, cage: &Cage) -> String {
        self.cage_in_words(cage.clue, cage.clue.target(), cage.squares.len())
    }

    /// A square of the player's board, for a screen reader: its content first, then its place, its cage and any conflict.
    pub(crate) fn spoken_square(self, game: &GameInProgress, flags: &BoardFlags, square: Square) -> String {
        let entry = game.entry(square);
        let notes = game.shown_notes(square);
        let cage = game.puzzle.cage_at(square);
        let mut sentences = vec![self.content_and_place(cage, square, entry.digit, notes)];
        if let Some(sign) = game.found_sign(cage) {
            sentences.push(self.said_sign_found(sign));
        }
        let in_second_colour = notes & entry.second;
        if !in_second_colour.is_empty() {
            sentences.push(self.notes_in_second_colour(&self.all_of(in_second_colour)));
        }
        let stale = flags.stale_notes(game, square);
        if !stale.is_empty() {
            sentences.push(self.notes_already_in_line(stale.len(), &self.all_of(stale)));
        }
        if flags.guessed.contains(square) {
            sentences.push(self.since_the_checkpoint());
        }
        let repeats_in = |line: Line| {
            let others = line.squares() & square.peers() & flags.verdict.repeated;
            others.into_iter().any(|other| game.entry(other).digit == entry.digit)
        };
        match square.lines().map(repeats_in) {
            [true, true] => sentences.push(self.repeated_in_both()),
            [true, false] => sentences.push(self.repeated_in_row()),
            [false, true] => sentences.push(self.repeated_in_column()),
            [false, false] => {}
        }
        if flags.wrong.contains(square) {
            sentences.push(self.digit_is_wrong());
        }
        if let Some(is_met) = flags.verdict.is_met(cage) {
            sentences.push(self.cage_is_met(is_met));
        }
        self.sentences(sentences)
    }

    /// A square in which an explanation draws a digit of its own.
    pub(crate) fn spoken_explained_digit(self, cage: &Cage, square: Square, digit: u8) -> String {
        self.sentences([self.content_and_place(cage, square, digit, Digits::NONE), self.shown_by_the_explanation()])
    }

    /// A square in which an explanation draws notes of its own, or nothing. The `struck` notes are among the `notes`.
    pub(crate) fn spoken_explained_notes(self, cage: &Cage, square: Square, notes: Digits, struck: Digits) -> String {
        let mut sentences = vec![self.content_and_place(cage, square, 0, notes)];
        if !struck.is_empty() {
            sentences.push(self.notes_struck_out(&self.all_of(struck)));
        }
        if !notes.is_empty() {
            sentences.push(self.shown_by_the_explanation());
        }
        self.sentences(sentences)
    }

    /// A square in which an explanation draws a digit with a stroke through it.
    pub(crate) fn spoken_struck_digit(self, cage: &Cage, square: Square, digit: u8) -> String {
        self.square_with_struck_digit(digit, square.row() + 1, square.column() + 1, &self.spoken_cage(cage))
    }

    /// A square's digit, or its notes if the digit is 0, followed by its row, its column and its cage.
    fn content_and_place(self, cage: &Cage, square: Square, digit: u8, notes: Digits) -> String {
        let row = square.row() + 1;
        let column = square.column() + 1;
        let cage = self.spoken_cage(cage);
        match digit {
            0 => self.square_with_notes(notes.len(), &self.all_of(notes), row, column, &cage),
            _ => self.square_with_digit(digit, row, column, &cage),
        }
    }
}

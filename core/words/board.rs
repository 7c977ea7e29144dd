//! Clues, squares and keys, written and spoken.

use super::{Voice, Words};
use crate::app::board::BoardFlags;
use crate::play::{Arithmetic, Comparison, GameInProgress, SetState};
use crate::puzzle::{Cage, Clue, Line, Sign, Square};

messages! {
    pub fn choose_a_square();
    fn digit_count(count: usize);
    fn clue_explained(kind: Clue, clue: &str, target: u64, count: &str);
    fn clue_in_words(kind: Clue, target: u64);
    fn clue_within_a_sentence(kind: Clue, target: u64);
    fn cage_in_words(kind: Clue, target: u64, count: usize);
    fn square_with_digit(digit: u8, row: u8, column: u8, cage: &str);
    fn square_with_notes(count: usize, notes: &str, row: u8, column: u8, cage: &str);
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
    /// The line under the board.
    pub(crate) fn about_cage(
        self,
        cage: &Cage,
        sign: Option<Sign>,
        arithmetic: Option<Arithmetic>,
        voice: Voice,
    ) -> String {
        let (is_product, target, count) = (sign == Some(Sign::Multiply), cage.clue.target(), cage.squares.len());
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

    pub(crate) fn comparison(self, Comparison { sign, cages, lines, whole }: Comparison) -> String {
        let (is_product, smaller, larger) = (sign == Sign::Multiply, cages.min(whole), cages.max(whole));
        let lines = self.their_lines(lines.iter().all(Line::is_row), lines.iter().count());
        let gap = if is_product {
            larger.checked_div(smaller).filter(|_| larger % smaller == 0)
        } else {
            Some(larger - smaller)
        };
        let gap = gap.filter(|_| cages != whole).map(|gap| self.they_differ_by(is_product, gap));
        self.sentences([self.cages_against_lines(is_product, cages, &lines, whole)].into_iter().chain(gap))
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

    pub(crate) fn spoken_clue_within(self, clue: Clue) -> String {
        self.clue_within_a_sentence(clue, clue.target())
    }

    pub(crate) fn spoken_cage(self, cage: &Cage) -> String {
        self.cage_in_words(cage.clue, cage.clue.target(), cage.squares.len())
    }

    /// Its content first, then its place, its cage and any conflict.
    pub(crate) fn spoken_square(self, game: &GameInProgress, flags: &BoardFlags, square: Square) -> String {
        let (digit, notes, cage) = (game.entry(square).digit, game.shown_notes(square), game.puzzle.cage_at(square));
        let (row, column, in_cage) = (square.row() + 1, square.column() + 1, self.spoken_cage(cage));
        let what_and_where = match digit {
            0 => self.square_with_notes(notes.len(), &self.all_of(notes), row, column, &in_cage),
            _ => self.square_with_digit(digit, row, column, &in_cage),
        };
        let repeats_in = |line: Line| {
            let others = line.squares() & square.peers() & flags.verdict.repeated;
            others.into_iter().any(|other| game.entry(other).digit == digit)
        };
        let repeat = match square.lines().map(repeats_in) {
            [true, true] => Some(self.repeated_in_both()),
            [true, false] => Some(self.repeated_in_row()),
            [false, true] => Some(self.repeated_in_column()),
            [false, false] => None,
        };
        let wrong = flags.wrong.contains(square).then(|| self.digit_is_wrong());
        let met = flags.verdict.is_met(cage).map(|is_met| self.cage_is_met(is_met));
        let (second, stale) = (notes & game.entry(square).second, flags.stale_notes(game, square));
        let second = (!second.is_empty()).then(|| self.notes_in_second_colour(&self.all_of(second)));
        let stale = (!stale.is_empty()).then(|| self.notes_already_in_line(stale.len(), &self.all_of(stale)));
        let guessed = flags.guessed.contains(square).then(|| self.since_the_checkpoint());
        let sign = game.found_sign(cage).map(|sign| self.said_sign_found(sign));
        self.sentences([Some(what_and_where), sign, second, stale, guessed, repeat, wrong, met].into_iter().flatten())
    }
}

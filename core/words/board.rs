//! Clues, squares and keys, written and spoken.

use super::Words;
use crate::app::board::Flags;
use crate::play::Attempt;
use crate::puzzle::{Cage, Clue, Line, Square};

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
    pub fn set_state(is_struck: bool);
}

impl Words {
    pub(crate) fn explain_clue(self, cage: &Cage) -> String {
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
    pub(crate) fn spoken_square(self, game: &Attempt, flags: &Flags, square: Square) -> String {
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
        self.sentences([Some(what_and_where), repeat, wrong, met].into_iter().flatten())
    }
}

//! What a screen reader can ask about the board.

use super::Words;
use crate::app::ReadAloud;
use crate::app::board::Jump;
use crate::play::GameInProgress;
use crate::puzzle::{Line, Square, Squares};

messages! {
    pub fn jump_to(jump: Jump);
    fn read_row();
    fn read_column();
    fn read_cage();
    pub fn find_every(digit: u8);
    fn line_holds(is_row: bool, number: u8, digits: &str);
    fn empty_in_a_line();
    fn line_needs(digits: &str);
    fn cage_heading(clue: &str);
    fn cage_square_with_digit(row: u8, column: u8, digit: u8);
    fn cage_square_with_notes(row: u8, column: u8, count: usize, notes: &str);
    fn digit_is_in(digit: u8, count: usize, squares: &str);
    fn square_in_a_list(row: u8, column: u8);
}

impl Words {
    /// The name of the screen reader's action that asks for this reading.
    pub(crate) fn reading_name(self, reading: ReadAloud) -> String {
        match reading {
            ReadAloud::Row(_) => self.read_row(),
            ReadAloud::Column(_) => self.read_column(),
            ReadAloud::Cage(_) => self.read_cage(),
            ReadAloud::Digit(digit) => self.find_every(digit),
        }
    }

    /// The reading itself, or `None` if it is about a square that is off the board.
    pub(crate) fn read_out(self, reading: ReadAloud, game: &GameInProgress) -> Option<String> {
        let square = |number| Square::numbered(number, game.puzzle.size());
        Some(match reading {
            ReadAloud::Row(number) => self.read_out_line(Line::row(square(number)?.row()), game),
            ReadAloud::Column(number) => self.read_out_line(Line::column(square(number)?.column()), game),
            ReadAloud::Cage(number) => {
                let cage = game.puzzle.cage_at(square(number)?);
                let each = cage.squares.into_iter().map(|at| self.read_out_square(at, game));
                self.sentences([self.cage_heading(&self.spoken_clue(cage.clue))].into_iter().chain(each))
            }
            ReadAloud::Digit(digit) => {
                let found = game.puzzle.squares().filter(|at| game.entry(at).digit == digit);
                self.digit_is_in(digit, found.len(), &self.spoken_squares(found))
            }
        })
    }

    pub(crate) fn spoken_squares(self, squares: Squares) -> String {
        self.all_of(squares.into_iter().map(|square| self.square_in_a_list(square.row() + 1, square.column() + 1)))
    }

    fn read_out_square(self, square: Square, game: &GameInProgress) -> String {
        let row = square.row() + 1;
        let column = square.column() + 1;
        let notes = game.shown_notes(square);
        match game.entry(square).digit {
            0 => self.cage_square_with_notes(row, column, notes.len(), &self.all_of(notes)),
            digit => self.cage_square_with_digit(row, column, digit),
        }
    }

    fn read_out_line(self, line: Line, game: &GameInProgress) -> String {
        let squares = line.squares() & game.puzzle.squares();
        let digits = squares.into_iter().map(|square| match game.entry(square).digit {
            0 => self.empty_in_a_line(),
            digit => digit.to_string(),
        });
        let missing = game.puzzle.digits() - game.grid().digits_in(squares);
        let mut sentences = vec![self.line_holds(line.is_row(), line.index() + 1, &self.each_of(digits))];
        if !missing.is_empty() {
            sentences.push(self.line_needs(&self.all_of(missing)));
        }
        self.sentences(sentences)
    }
}

//! The moves that write, colour, fill, copy and clear notes.

use super::scratch::ScratchBoard;
use super::{GameInProgress, Move, SquareContents};
use crate::puzzle::{Cage, Digits, Grid, PerSquare, Square, Squares};
use crate::solve::possible_digits_within;

impl GameInProgress {
    /// Adds a note to all the empty ones of these squares, or removes it when they all have it. A note in the second colour
    /// takes over one in the first.
    pub fn move_to_toggle_note(&self, squares: Squares, digit: u8, is_second: bool) -> Move {
        let note = Digits::only(digit);
        let all_have_it = self.all_have_note(squares, digit, is_second);
        self.move_from_edits(|scratch| {
            for square in squares - self.filled() {
                let SquareContents { notes, second, .. } = self.entry(square);
                if is_second {
                    scratch.board[square].second = second | note;
                } else if !notes.contains(digit) {
                    scratch.board[square].second = second - note;
                }
                scratch.set_notes(square, if all_have_it { notes - note } else { notes | note });
            }
        })
    }

    /// Which of these squares a note key is meant for. Where all have notes already, the player is narrowing them down, so
    /// the key is for the squares that have this note, which then lose it.
    pub fn meant_by_key(&self, squares: Squares, digit: u8, is_second: bool) -> Squares {
        let holders = squares.filter(|square| self.shown_notes(square).contains(digit));
        if is_second || holders.is_empty() || squares.touches(self.bare()) { squares } else { holders }
    }

    /// Gives a note the second colour, or the first when all the squares have it in the second. It takes no note out.
    pub fn move_to_recolour_note(&self, squares: Squares, digit: u8) -> Move {
        if !self.all_have_note(squares, digit, true) {
            return self.move_to_toggle_note(squares, digit, true);
        }
        self.move_from_edits(|scratch| {
            for square in squares - self.filled() {
                scratch.board[square].second = self.entry(square).second - Digits::only(digit);
            }
        })
    }

    /// Whether some of these squares are empty, and all of those have the note. Either colour will do, unless `is_second`.
    pub fn all_have_note(&self, squares: Squares, digit: u8, is_second: bool) -> bool {
        let has_note = |square| {
            let contents = self.entry(square);
            contents.notes.contains(digit) && (!is_second || contents.second.contains(digit))
        };
        let empty = squares - self.filled();
        !empty.is_empty() && empty.into_iter().all(has_note)
    }

    /// Writes every digit that is possible in those of the squares that have neither a digit nor notes. With `by_clue`, it
    /// keeps to the digits that some filling of the cage uses.
    pub fn move_to_fill_notes(&self, squares: Squares, by_clue: bool) -> Move {
        let bare = squares & self.bare();
        self.move_from_edits(|scratch| {
            for cage in self.puzzle.cages().iter().filter(|cage| cage.squares.touches(bare)) {
                self.fill_notes_in_cage(scratch, cage, cage.squares & bare, by_clue);
            }
        })
    }

    /// Fills the notes of some squares of one cage. A cage that has sets struck out always keeps to its other sets. The
    /// digits that would be possible on an empty board are remembered as tidied.
    pub(super) fn fill_notes_in_cage(&self, scratch: &mut ScratchBoard, cage: &Cage, squares: Squares, by_clue: bool) {
        let grid = self.grid();
        let all_digits = self.puzzle.digits();
        let struck = self.struck_in(cage);
        let possible_by_clue = |grid: &Grid| {
            if !by_clue && struck.is_empty() {
                return None;
            }
            possible_digits_within(&self.puzzle, cage, grid, &PerSquare::filled(all_digits), &struck)
        };
        let possible_now = possible_by_clue(&grid);
        let possible_on_an_empty_board = possible_by_clue(&Grid::EMPTY);
        for square in squares {
            scratch.board[square].tidied = possible_on_an_empty_board.map_or(all_digits, |possible| possible[square]);
            scratch.board[square].second = Digits::NONE;
            let notes = match &possible_now {
                Some(possible) => possible[square],
                None => all_digits - grid.digits_in(square.peers()),
            };
            scratch.set_notes(square, notes);
        }
    }

    /// Clears all the notes of these squares, even those under a digit. But a move must be seen to do something, so it does
    /// nothing unless some are on show.
    pub fn move_to_clear_notes(&self, squares: Squares) -> Move {
        if !squares.touches(self.noted()) {
            return Move::Set(vec![]);
        }
        self.move_from_edits(|scratch| {
            for square in squares {
                scratch.board[square] = SquareContents::of_digit(self.entry(square).digit);
            }
        })
    }

    /// Gives an empty square the notes that another square shows, in their colours.
    pub fn move_to_copy_notes(&self, from: Square, to: Square) -> Move {
        self.move_from_edits(|scratch| {
            if !self.filled().contains(to) {
                let notes = self.shown_notes(from);
                scratch.replace_notes(to, notes, self.entry(from).second & notes);
            }
        })
    }
}

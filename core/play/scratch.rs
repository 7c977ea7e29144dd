//! Builds one move out of many small edits, and keeps the notes in step with the digits.
//!
//! Entering a digit can tidy that digit out of the notes in its row and column, and Fill notes leaves out the digits that
//! the board rules out. Both kinds are remembered as `tidied`, and come back when the digit that kept them out is erased.

use super::{Change, GameInProgress, Move, SquareContents};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Square, Squares};
use crate::solve::possible_digits;

/// A copy of the board to edit.
pub(super) struct ScratchBoard {
    pub board: PerSquare<SquareContents>,
    /// All the squares of the puzzle.
    squares: Squares,
}

impl ScratchBoard {
    /// Enters a digit, or erases one with 0. Notes that the old digit had tidied away come back, unless another of that
    /// digit is still in their row or column. With `tidies`, the new digit leaves the notes in its row and column.
    pub fn write(&mut self, square: Square, digit: u8, tidies: bool) {
        let old_digit = std::mem::replace(&mut self.board[square].digit, digit);
        if old_digit == digit {
            return;
        }
        for peer in square.peers() & self.squares {
            let mut returning = self.board[peer].tidied & Digits::of_number(old_digit.into());
            if !returning.is_empty() && peer.peers().into_iter().any(|other| self.board[other].digit == old_digit) {
                returning = Digits::NONE;
            }
            let contents = &mut self.board[peer];
            let leaving = if tidies { contents.notes & Digits::of_number(digit.into()) } else { Digits::NONE };
            contents.notes = (contents.notes | returning) - leaving;
            contents.tidied = (contents.tidied | leaving) - returning;
        }
    }

    /// The digits on the board.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for square in self.squares {
            grid[square] = self.board[square].digit;
        }
        grid
    }

    /// Sets a square's notes. It keeps the tidied notes that are not among them, and the colours of all that stay.
    pub fn set_notes(&mut self, square: Square, notes: Digits) {
        let contents = &mut self.board[square];
        contents.notes = notes;
        contents.tidied = contents.tidied - notes;
        contents.second = contents.second & (contents.notes | contents.tidied);
    }

    /// Gives a square other notes altogether. What was tidied away goes too, since the player has finished with the old ones.
    pub fn replace_notes(&mut self, square: Square, notes: Digits, second: Digits) {
        let contents = &mut self.board[square];
        let looks_the_same = contents.notes == notes && contents.second & contents.notes == second;
        if !looks_the_same {
            *contents = SquareContents { notes, tidied: Digits::NONE, second, ..*contents };
        }
    }

    /// The empty squares that have just one note, each with that note.
    pub fn lone_notes(&self) -> Vec<(Square, u8)> {
        let empty = self.squares.filter(|square| self.board[square].digit == 0);
        empty.into_iter().filter_map(|square| Some((square, self.board[square].notes.single()?))).collect()
    }

    /// Once a digit has gone, brings back the notes that Fill notes left out on its account, in any cage that it reached.
    fn restore_notes_in_cages(&mut self, puzzle: &Puzzle) {
        let grid = self.grid();
        for cage in puzzle.cages() {
            let empty = cage.squares.filter(|square| grid[square] == 0);
            // These are tidied notes that no digit in their row or column keeps out.
            let unblocked =
                |scratch: &Self, square: Square| scratch.board[square].tidied - grid.digits_in(square.peers());
            if empty.into_iter().all(|square| unblocked(self, square).is_empty()) {
                continue;
            }
            let possible = possible_digits(puzzle, cage, &grid);
            for square in empty {
                let mut returning = unblocked(self, square);
                if let Some(possible) = &possible {
                    returning = returning & possible[square];
                }
                self.set_notes(square, self.board[square].notes | returning);
            }
        }
    }
}

impl GameInProgress {
    /// The one move that has the same effect as these edits, with the notes that any erased digit gives back.
    pub(super) fn move_from_edits(&self, edit: impl FnOnce(&mut ScratchBoard)) -> Move {
        let mut scratch = ScratchBoard { board: self.history.board, squares: self.puzzle.squares() };
        edit(&mut scratch);
        let erased = self.filled().filter(|square| scratch.board[square].digit != self.entry(square).digit);
        for square in erased {
            self.restore_notes_written_beside_their_digit(&mut scratch, square);
        }
        if !erased.is_empty() {
            scratch.restore_notes_in_cages(&self.puzzle);
        }
        Move::Set(self.changes_to_reach(&scratch.board))
    }

    /// A change for each square in which another board differs from this game's.
    pub(super) fn changes_to_reach(&self, board: &PerSquare<SquareContents>) -> Vec<Change> {
        let changed = self.puzzle.squares().filter(|square| board[square] != self.entry(square));
        changed.into_iter().map(|square| Change::Square(square, board[square])).collect()
    }

    /// A player may note a 4 in a line that already has one. If another 4 then tidies that note away and is erased, the
    /// note must come back: only a digit that was entered since it was last on show can keep it out.
    fn restore_notes_written_beside_their_digit(&self, scratch: &mut ScratchBoard, erased: Square) {
        let digit = self.entry(erased).digit;
        for peer in erased.peers() & scratch.squares {
            if !scratch.board[peer].tidied.contains(digit) {
                continue;
            }
            let Some(tidied_age) = self.steps_since_tidied(peer, digit) else { continue };
            let holders = peer.peers().filter(|other| scratch.board[other].digit == digit);
            let is_older = |holder| self.entry(holder).digit == digit && self.steps_since_entered(holder) > tidied_age;
            if holders.into_iter().all(is_older) {
                scratch.set_notes(peer, scratch.board[peer].notes | Digits::only(digit));
            }
        }
    }

    /// How many steps ago a note was tidied away. Returns `None` for one that was never on show, because Fill notes left it out.
    fn steps_since_tidied(&self, square: Square, note: u8) -> Option<usize> {
        let before = self.history.past_of(square).find(|earlier| !earlier.contents.tidied.contains(note))?;
        if before.contents.notes.contains(note) { Some(before.undos) } else { None }
    }

    /// How many steps ago a square got its digit. One that was there from the start is older than any step.
    fn steps_since_entered(&self, square: Square) -> usize {
        let digit = self.entry(square).digit;
        let before = self.history.past_of(square).find(|earlier| earlier.contents.digit != digit);
        before.map_or(usize::MAX, |before| before.undos)
    }
}

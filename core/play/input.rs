//! The move that each key or tool stands for. A move that would change nothing is dropped when it is applied.

use super::{Attempt, Change, Entry, Move};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Square, Squares};
use crate::solve::{DigitSet, possible_digits};

/// A copy of the squares to work on, so that one move can be made of many small edits.
pub(super) struct Scratch {
    pub entries: PerSquare<Entry>,
    board: Squares,
}

impl Scratch {
    /// 0 erases. Notes that the old digit had tidied away come back, unless another of it still sees them.
    pub fn write(&mut self, square: Square, digit: u8, tidies: bool) {
        let old = std::mem::replace(&mut self.entries[square].digit, digit);
        if old == digit {
            return;
        }
        for peer in square.peers() & self.board {
            let returning = self.entries[peer].tidied & Digits::of_number(old.into());
            let is_seen = || peer.peers().into_iter().any(|other| self.entries[other].digit == old);
            let returning = if returning.is_empty() || is_seen() { Digits::NONE } else { returning };
            let entry = &mut self.entries[peer];
            let leaving = if tidies { entry.notes & Digits::of_number(digit.into()) } else { Digits::NONE };
            (entry.notes, entry.tidied) = ((entry.notes | returning) - leaving, (entry.tidied | leaving) - returning);
        }
    }

    /// Once a digit has gone, the notes that Fill notes left out on its account come back, in any cage that it reached.
    fn restore_notes(&mut self, puzzle: &Puzzle) {
        let mut grid = Grid::EMPTY;
        for square in self.board {
            grid[square] = self.entries[square].digit;
        }
        for cage in puzzle.cages() {
            let unblocked = |square: Square| self.entries[square].tidied - grid.digits_in(square.peers());
            let waiting: Vec<(Square, Digits)> = cage
                .squares
                .filter(|square| grid[square] == 0)
                .into_iter()
                .map(|square| (square, unblocked(square)))
                .collect();
            if waiting.iter().any(|(_, digits)| !digits.is_empty()) {
                let possible = possible_digits(puzzle, cage, &grid);
                for (square, digits) in waiting {
                    self.set_notes(
                        square,
                        self.entries[square].notes | possible.map_or(digits, |possible| possible[square] & digits),
                    );
                }
            }
        }
    }

    pub fn set_notes(&mut self, square: Square, notes: Digits) {
        let entry = &mut self.entries[square];
        (entry.notes, entry.tidied) = (notes, entry.tidied - notes);
    }

    /// What was tidied away goes too, since the player has finished with these notes.
    fn replace_notes(&mut self, square: Square, notes: Digits) {
        if self.entries[square].notes != notes {
            self.entries[square] = Entry { notes, tidied: Digits::NONE, ..self.entries[square] };
        }
    }
}

impl Attempt {
    pub(super) fn editing(&self, edit: impl FnOnce(&mut Scratch)) -> Move {
        let mut scratch = Scratch { entries: self.history.entries, board: self.puzzle.squares() };
        edit(&mut scratch);
        if self.filled().into_iter().any(|square| scratch.entries[square].digit != self.entry(square).digit) {
            scratch.restore_notes(&self.puzzle);
        }
        let changed = scratch.board.filter(|square| scratch.entries[square] != self.entry(square));
        Move::Set(changed.into_iter().map(|square| Change::Square(square, scratch.entries[square])).collect())
    }

    pub fn answering(&self, square: Square, digit: u8, tidies: bool) -> Move {
        self.editing(|scratch| scratch.write(square, digit, tidies))
    }

    /// Adds the note to all the empty ones, or removes it when all have it.
    pub fn noting(&self, squares: Squares, digit: u8) -> Move {
        let (note, all_have_it) = (Digits::only(digit), self.all_have_note(squares, digit));
        self.editing(|scratch| {
            for square in squares - self.filled() {
                let notes = self.entry(square).notes;
                scratch.set_notes(square, if all_have_it { notes - note } else { notes | note });
            }
        })
    }

    pub fn all_have_note(&self, squares: Squares, digit: u8) -> bool {
        let empty = squares - self.filled();
        !empty.is_empty() && empty.into_iter().all(|square| self.entry(square).notes.contains(digit))
    }

    /// A digit goes first, which shows the notes again; then the notes.
    pub fn erasing(&self, squares: Squares) -> Move {
        self.editing(|scratch| {
            (squares - self.filled()).into_iter().for_each(|square| scratch.replace_notes(square, Digits::NONE));
            (squares & self.filled()).into_iter().for_each(|square| scratch.write(square, 0, false));
        })
    }

    /// For the empty squares with no notes. `by_cages` keeps to the digits that some filling of the cage uses.
    pub fn filling_notes(&self, squares: Squares, by_cages: bool) -> Move {
        let grid = self.grid();
        let bare = (squares - self.filled()).filter(|square| self.entry(square).notes.is_empty());
        self.editing(|scratch| {
            for cage in self.puzzle.cages().iter().filter(|cage| cage.squares.touches(bare)) {
                let possible = by_cages.then(|| possible_digits(&self.puzzle, cage, &grid)).flatten();
                let on_a_bare_board = by_cages.then(|| possible_digits(&self.puzzle, cage, &Grid::EMPTY)).flatten();
                for square in cage.squares & bare {
                    scratch.entries[square].tidied =
                        on_a_bare_board.map_or(self.puzzle.digits(), |possible| possible[square]);
                    let by_lines = || self.puzzle.digits() - grid.digits_in(square.peers());
                    scratch.set_notes(square, possible.as_ref().map_or_else(by_lines, |possible| possible[square]));
                }
            }
        })
    }

    /// Hidden notes go too, but only with some that are on show: a step must be seen to do something.
    pub fn clearing_notes(&self, squares: Squares) -> Move {
        let has_shown = squares.into_iter().any(|square| !self.shown_notes(square).is_empty());
        self.editing(|scratch| {
            for square in squares.filter(|_| has_shown) {
                scratch.entries[square] = Entry { digit: self.entry(square).digit, ..Entry::default() };
            }
        })
    }

    pub fn copying_notes(&self, from: Square, to: Square) -> Move {
        self.editing(|scratch| {
            (Squares::only(to) - self.filled())
                .into_iter()
                .for_each(|to| scratch.replace_notes(to, self.shown_notes(from)))
        })
    }

    pub fn lone_notes(&self) -> impl Iterator<Item = (Square, u8)> {
        self.puzzle.squares().into_iter().filter_map(|square| Some((square, self.shown_notes(square).single()?)))
    }

    pub fn entering_lone_notes(&self, tidies: bool) -> Move {
        self.editing(|scratch| self.lone_notes().for_each(|(square, digit)| scratch.write(square, digit, tidies)))
    }

    /// Strikes out one of the sets on show for this square's cage, or brings it back.
    pub fn striking(&self, square: Square, set: DigitSet) -> Move {
        let shown = self.digit_sets(square).into_iter().flatten().filter(|&(shown, _)| shown == set);
        let cage = self.puzzle.cage_at(square).first_square();
        Move::Set(shown.map(|(set, is_struck)| Change::Strike(cage, set, !is_struck)).collect())
    }

    pub fn restarting(&self) -> Move {
        let marked = self.puzzle.squares().filter(|square| self.entry(square) != Entry::default());
        let squares = marked.into_iter().map(|square| Change::Square(square, Entry::default()));
        Move::Set(
            squares.chain(self.history.struck.iter().map(|&(cage, set)| Change::Strike(cage, set, false))).collect(),
        )
    }
}

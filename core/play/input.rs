//! The moves that enter and erase digits. A move that would change nothing is dropped when it is applied.

use super::{Change, GameInProgress, Move, SquareContents};
use crate::puzzle::{Cage, Digits, PerSquare, RuleCheck, Square, Squares};

impl GameInProgress {
    /// Enters a digit. With `tidies`, that digit leaves the notes in the square's row and column.
    pub fn move_to_enter(&self, square: Square, digit: u8, tidies: bool) -> Move {
        self.move_from_edits(|scratch| scratch.write(square, digit, tidies))
    }

    /// Erases the digit of each square that has one, which shows its notes again, and the notes of the others.
    pub fn move_to_erase(&self, squares: Squares) -> Move {
        self.move_from_edits(|scratch| {
            for square in squares - self.filled() {
                scratch.replace_notes(square, Digits::NONE, Digits::NONE);
            }
            for square in squares & self.filled() {
                scratch.write(square, 0, false);
            }
        })
    }

    /// The squares that show just one note, each with that note.
    pub fn lone_notes(&self) -> impl Iterator<Item = (Square, u8)> {
        self.puzzle.squares().into_iter().filter_map(|square| Some((square, self.shown_notes(square).single()?)))
    }

    /// Enters the lone notes, and then those that tidying leaves alone. It stops at the first digit that breaks a rule,
    /// which stays on the board to show where the notes went wrong.
    pub fn move_to_enter_lone_notes(&self, tidies: bool) -> Move {
        self.move_from_edits(|scratch| {
            let mut lone_notes = scratch.lone_notes();
            while !lone_notes.is_empty() {
                for (square, digit) in lone_notes {
                    scratch.write(square, digit, tidies);
                    if !RuleCheck::of(&scratch.grid(), &self.puzzle).broken().is_empty() {
                        return;
                    }
                }
                lone_notes = scratch.lone_notes();
            }
        })
    }

    /// The move that wins the game, if every empty square has a lone note and those solve the puzzle.
    pub fn move_to_finish(&self) -> Option<Move> {
        let mut grid = self.grid();
        for square in self.rule_check().empty {
            grid[square] = self.shown_notes(square).single()?;
        }
        if RuleCheck::of(&grid, &self.puzzle).is_solved() { Some(self.move_to_enter_lone_notes(false)) } else { None }
    }

    /// Fills the single squares as the game's first move, unless that would leave nothing to play.
    pub fn prefill(&mut self) {
        if self.single_squares().count() == self.puzzle.cages().len() {
            return;
        }
        let filling = self.move_from_edits(|scratch| {
            for (square, digit) in self.single_squares() {
                scratch.write(square, digit, false);
            }
        });
        self.is_prefilled = !self.apply(&filling).is_empty();
    }

    /// The squares that are a cage by themselves, each with the digit that its clue gives.
    fn single_squares(&self) -> impl Iterator<Item = (Square, u8)> {
        let digit = |cage: &Cage| (Digits::of_number(cage.clue.target()) & self.puzzle.digits()).single();
        self.puzzle.cages().iter().filter_map(move |cage| Some((cage.squares.single()?, digit(cage)?)))
    }

    /// Puts the board back as it began, with no struck sets and no checkpoint.
    pub fn move_to_restart(&self) -> Move {
        let mut start = PerSquare::default();
        if self.is_prefilled {
            for (square, digit) in self.single_squares() {
                start[square] = SquareContents::of_digit(digit);
            }
        }
        let mut changes = self.changes_to_reach(&start);
        for &(cage, set) in &self.history.struck {
            changes.push(Change::Strike(cage, set, false));
        }
        if self.has_checkpoint() {
            changes.push(Change::Checkpoint(None));
        }
        Move::Set(changes)
    }
}

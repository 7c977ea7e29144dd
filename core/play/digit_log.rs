//! The digits of a game in order, each with the board as it then stood: all that a review needs.

use super::history::SquareContents;
use super::{GameId, GameInProgress};
use crate::puzzle::{Grid, PerSquare, Puzzle, Square, Squares};

/// Of digits and changed squares together. An Expert with its notes filled in has some hundreds.
pub const LONGEST_DIGIT_LOG: usize = 5000;

#[derive(Clone, Debug)]
pub struct DigitLog {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub answer: Grid,
    pub digits: Vec<EnteredDigit>,
    /// The game went on past these.
    pub is_cut: bool,
    pub squares: SquareRecord,
}

#[derive(Clone, Debug)]
pub struct EnteredDigit {
    /// All else that has changed on the board since the digit before.
    pub changes: Vec<(Square, SquareContents)>,
    pub square: Square,
    pub digit: u8,
    pub elapsed_ms: i64,
    /// The time since the move before, which may have been a note.
    pub waited_ms: i64,
    /// A hint had led to this square.
    pub is_hinted: bool,
    /// It was entered after a checkpoint, and Go back took it back.
    pub is_tried: bool,
    /// The press that entered the digit before entered this one too.
    pub is_same_press: bool,
}

impl EnteredDigit {
    pub fn length(&self) -> usize {
        1 + self.changes.len()
    }
}

/// What happened in each square over the whole game, even when its digit log is cut.
#[derive(Clone, Copy, Debug, Default)]
pub struct SquareRecord {
    /// The app filled these at the start.
    pub given: Squares,
    /// These have had a wrong digit that was not part of a trial.
    pub wrong: Squares,
    /// These were filled after a hint had led to them.
    pub hinted: Squares,
    /// These were filled after help, in a release that did not record which squares were hinted.
    pub unrecorded: Squares,
    /// These have no digit yet. A won game has none.
    pub empty: Squares,
    /// Every square that a hint has led to, even one that was filled already.
    pub shown_by_hints: Squares,
}

/// How many squares were filled in each way. Each counts once, so they add up to the grid.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub alone: usize,
    pub hinted: usize,
    pub wrong: usize,
    pub given: usize,
    pub unrecorded: usize,
    pub empty: usize,
}

impl DigitLog {
    /// Takes in the hints of the puzzle's other games. Nothing says whether such a hint came before the digit, so it is
    /// taken that it did.
    pub fn count_as_hinted(&mut self, squares: Squares) {
        let new = squares - self.squares.shown_by_hints;
        for entered in &mut self.digits {
            entered.is_hinted |= new.contains(entered.square);
        }
        self.squares.hinted |= new;
        self.squares.shown_by_hints |= new;
    }

    pub fn totals(&self) -> Totals {
        let mut left = self.puzzle.squares();
        let mut take = |squares: Squares| {
            let count = (left & squares).len();
            left = left - squares;
            count
        };
        let wrong = take(self.squares.wrong);
        let empty = take(self.squares.empty);
        let given = take(self.squares.given);
        let hinted = take(self.squares.hinted);
        let unrecorded = take(self.squares.unrecorded);
        Totals { alone: left.len(), hinted, wrong, given, unrecorded, empty }
    }

    pub fn within_bound(mut self) -> Self {
        let (whole, mut length) = (self.digits.len(), 0);
        self.digits.retain(|entered| {
            length += entered.length();
            length <= LONGEST_DIGIT_LOG
        });
        Self { is_cut: self.is_cut || self.digits.len() < whole, ..self }
    }

    /// Each digit, after the board on which it was entered.
    pub fn boards(&self) -> impl Iterator<Item = (PerSquare<SquareContents>, &EnteredDigit)> {
        self.digits.iter().scan(PerSquare::filled(SquareContents::default()), |board, entered| {
            entered.changes.iter().for_each(|&(square, entry)| board[square] = entry);
            let before = *board;
            board[entered.square] = SquareContents::of_digit(entered.digit);
            Some((before, entered))
        })
    }

    pub fn is_right(&self, entered: &EnteredDigit) -> bool {
        self.answer[entered.square] == entered.digit
    }

    /// A board to look at or to try things on, which is never saved.
    pub fn exercise(&self, board: &PerSquare<SquareContents>) -> GameInProgress {
        GameInProgress::exercise_from(self.puzzle.clone(), &self.answer, board)
    }
}

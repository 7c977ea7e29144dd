//! The digits of a game in order, each with the board as it then stood. A win keeps this for its review, and drops its moves.

use super::history::SquareContents;
use super::{GameId, GameInProgress};
use crate::puzzle::{Grid, PerSquare, Puzzle, Square, Squares};

/// The most digits and changed squares, together, that a stored log holds. An Expert with its notes filled in has some hundreds.
pub const LONGEST_DIGIT_LOG: usize = 5000;

/// Every digit that the player entered in one game.
#[derive(Clone, Debug)]
pub struct DigitLog {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub answer: Grid,
    pub digits: Vec<EnteredDigit>,
    /// The game went on past these digits.
    pub is_cut: bool,
    /// False for a win from save format 2, where any digit may have been part of a trial although `is_tried` is false.
    pub records_trials: bool,
    pub squares: SquareRecord,
}

/// One digit that the player entered.
#[derive(Clone, Debug)]
pub struct EnteredDigit {
    /// All else that has changed on the board since the digit before.
    pub changes: Vec<(Square, SquareContents)>,
    pub square: Square,
    pub digit: u8,
    /// The time on the game's timer.
    pub elapsed_ms: i64,
    /// The time since the move before, which may have been a note.
    pub waited_ms: i64,
    /// A hint had led to this square.
    pub is_hinted: bool,
    /// The digit was entered after a checkpoint, and Go back took it back.
    pub is_tried: bool,
    /// The press that entered the digit before entered this one too.
    pub is_same_press: bool,
}

impl EnteredDigit {
    /// How much this digit counts towards [`LONGEST_DIGIT_LOG`].
    pub fn length(&self) -> usize {
        1 + self.changes.len()
    }
}

/// What happened in each square over the whole game, even when its log is cut.
#[derive(Clone, Copy, Debug, Default)]
pub struct SquareRecord {
    /// The squares that the app filled at the start.
    pub given: Squares,
    /// The squares that have had a wrong digit which is not known to be part of a trial.
    pub wrong: Squares,
    /// The squares that were filled after a hint had led to them.
    pub hinted: Squares,
    /// The squares that were filled after help, in a release that did not record which squares were hinted.
    pub unrecorded: Squares,
    /// The squares that have no digit yet. A won game has none.
    pub empty: Squares,
    /// Every square that a hint has led to, even one that was filled already.
    pub shown_by_hints: Squares,
}

/// How many squares were filled in each way. Each square counts once, so the totals add up to the grid.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    pub alone: usize,
    pub hinted: usize,
    pub wrong: usize,
    /// False when some of the wrong digits may only have been tried.
    pub are_wrong_digits_mistakes: bool,
    pub given: usize,
    pub unrecorded: usize,
    pub empty: usize,
}

impl DigitLog {
    /// Takes in the hints of the puzzle's other games. Nothing says whether such a hint came before the digit, so it is
    /// assumed that it did.
    pub fn count_as_hinted(&mut self, squares: Squares) {
        let newly_hinted = squares - self.squares.shown_by_hints;
        for entered in &mut self.digits {
            entered.is_hinted |= newly_hinted.contains(entered.square);
        }
        self.squares.hinted |= newly_hinted;
        self.squares.shown_by_hints |= newly_hinted;
    }

    /// Counts each square under the first total that applies to it, in the order below.
    pub fn totals(&self) -> Totals {
        let mut uncounted = self.puzzle.squares();
        let mut count = |squares: Squares| {
            let counted = uncounted & squares;
            uncounted = uncounted - counted;
            counted.len()
        };
        let wrong = count(self.squares.wrong);
        let empty = count(self.squares.empty);
        let given = count(self.squares.given);
        let hinted = count(self.squares.hinted);
        let unrecorded = count(self.squares.unrecorded);
        let are_wrong_digits_mistakes = self.records_trials || wrong == 0;
        Totals { alone: uncounted.len(), hinted, wrong, are_wrong_digits_mistakes, given, unrecorded, empty }
    }

    /// Cuts the log down to [`LONGEST_DIGIT_LOG`].
    pub fn within_bound(mut self) -> Self {
        let mut length = 0;
        let first_too_many = self.digits.iter().position(|entered| {
            length += entered.length();
            length > LONGEST_DIGIT_LOG
        });
        if let Some(index) = first_too_many {
            self.digits.truncate(index);
            self.is_cut = true;
        }
        self
    }

    /// Each digit, with the board as it stood just before that digit was entered.
    pub fn boards(&self) -> impl Iterator<Item = (PerSquare<SquareContents>, &EnteredDigit)> {
        let mut board = PerSquare::filled(SquareContents::default());
        self.digits.iter().map(move |entered| {
            for &(square, contents) in &entered.changes {
                board[square] = contents;
            }
            let before = board;
            board[entered.square] = SquareContents::of_digit(entered.digit);
            (before, entered)
        })
    }

    pub fn is_right(&self, entered: &EnteredDigit) -> bool {
        self.answer[entered.square] == entered.digit
    }

    /// Whether the digit at this index may have been part of a trial that the log did not record. The game was won, so a
    /// right digit that Go back took away must have been entered again.
    pub fn may_be_unrecorded_trial(&self, index: usize) -> bool {
        if self.records_trials {
            return false;
        }
        let Some([entered, later @ ..]) = self.digits.get(index..) else { return false };
        self.is_cut || !self.is_right(entered) || later.iter().any(|other| other.square == entered.square)
    }

    /// A game on this puzzle to look at or to try things on, which is never saved.
    pub fn exercise(&self, board: &PerSquare<SquareContents>) -> GameInProgress {
        GameInProgress::exercise_from(self.puzzle.clone(), &self.answer, board)
    }
}

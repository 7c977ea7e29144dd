//! Goes through a game's moves again, to find the digits that the player entered.

use super::GameInProgress;
use super::digit_log::{DigitLog, EnteredDigit, SquareRecord};
use super::fates::{Fate, fates_of};
use super::history::{Move, MoveContext, SquareContents, UndoHistory};
use crate::puzzle::{Digits, Grid, PerSquare, Square, Squares};

/// One move of the player's, and the digits that it wrote.
struct EnteringMove<'a> {
    board_before: PerSquare<SquareContents>,
    digits: Vec<(Square, u8)>,
    context: &'a MoveContext,
    /// The time since the move before.
    waited_ms: i64,
    fate: Fate,
}

impl DigitLog {
    /// Lists the digits of a game. A digit that Undo, Redo, Go back or Restart brings back is not entered again, and nor is
    /// one that the app filled in at the start.
    pub fn of(game: &GameInProgress, answer: Grid) -> Self {
        let mut log = Self {
            id: game.id,
            puzzle: game.puzzle.clone(),
            answer,
            digits: vec![],
            is_cut: false,
            records_trials: true,
            squares: SquareRecord { empty: game.rule_check().empty, ..SquareRecord::default() },
        };
        let mut logged_board = PerSquare::default();
        let mut history = UndoHistory::starting_from(&logged_board);
        let mut last_move_ms = 0;
        for (index, ((played, context), fate)) in game.played().zip(fates_of(game.moves())).enumerate() {
            let board_before = history.board;
            let touched = history.apply(played);
            let written = touched.filter(|square| {
                let digit = history.board[square].digit;
                digit != 0 && digit != board_before[square].digit
            });
            let is_a_restart = touched.has_several() && written.is_within(log.squares.given);
            log.squares.shown_by_hints |= context.hinted;
            if index == 0 && game.is_prefilled {
                log.squares.given = written;
            } else if matches!(played, Move::Set(_)) && !is_a_restart {
                let digits = in_order_of_entry(written, &board_before, &history.board);
                let waited_ms = context.elapsed_ms.saturating_sub(last_move_ms).max(0);
                log.add(EnteringMove { board_before, digits, context, waited_ms, fate }, &mut logged_board);
            }
            last_move_ms = context.elapsed_ms;
        }
        log.squares.shown_by_hints |= game.hinted;
        log.count_as_hinted(game.hinted_in_any_game);
        log
    }

    /// Adds the digits of one move. `logged_board` is the board after the log's last digit, and is kept up to date.
    fn add(&mut self, mut played: EnteringMove, logged_board: &mut PerSquare<SquareContents>) {
        // One press that was undone is at most one slip. Its other wrong digits mostly follow from the first.
        if played.digits.len() > 1 && played.fate.is_undone {
            played.digits.retain(|&(square, digit)| self.answer[square] != digit);
            played.digits.truncate(1);
        }
        if played.digits.is_empty() {
            return;
        }
        let mut changes = vec![];
        for square in self.puzzle.squares() {
            let shown = as_shown(played.board_before[square]);
            if logged_board[square] != shown {
                logged_board[square] = shown;
                changes.push((square, shown));
            }
        }
        for (index, &(square, digit)) in played.digits.iter().enumerate() {
            logged_board[square] = SquareContents::of_digit(digit);
            let entered = EnteredDigit {
                changes: std::mem::take(&mut changes),
                square,
                digit,
                elapsed_ms: played.context.elapsed_ms,
                waited_ms: if index == 0 { played.waited_ms } else { 0 },
                is_hinted: self.squares.shown_by_hints.contains(square),
                is_tried: played.fate.is_tried,
                is_same_press: index > 0,
            };
            if !self.is_right(&entered) && !entered.is_tried {
                self.squares.wrong |= Squares::only(square);
            }
            if entered.is_hinted {
                self.squares.hinted |= Squares::only(square);
            }
            if played.context.may_be_hinted {
                self.squares.unrecorded |= Squares::only(square);
            }
            self.digits.push(entered);
        }
    }
}

/// Only what the player could see of a square: its digit, or else its notes.
fn as_shown(contents: SquareContents) -> SquareContents {
    if contents.digit == 0 {
        SquareContents { notes: contents.notes, ..SquareContents::default() }
    } else {
        SquareContents::of_digit(contents.digit)
    }
}

/// Orders the digits that one move wrote. Enter lone notes writes the lone notes first, then the notes that those digits
/// leave alone, and so on.
fn in_order_of_entry(
    written: Squares,
    before: &PerSquare<SquareContents>,
    after: &PerSquare<SquareContents>,
) -> Vec<(Square, u8)> {
    let mut digits = vec![];
    let mut entered = Grid::EMPTY;
    let mut left = written;
    while !left.is_empty() {
        let notes_left = |square: Square| before[square].notes - entered.digits_in(square.peers());
        let lone = left.filter(|square| notes_left(square) == Digits::only(after[square].digit));
        let next = if lone.is_empty() { left } else { lone };
        for square in next {
            entered[square] = after[square].digit;
            digits.push((square, after[square].digit));
        }
        left = left - next;
    }
    digits
}

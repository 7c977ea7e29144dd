//! Goes through a game's moves again, to find the digits that the player entered.

use super::GameInProgress;
use super::digit_log::{DigitLog, EnteredDigit, SquareRecord};
use super::fates::{Fate, fates_of};
use super::history::{Move, MoveContext, SquareContents, UndoHistory};
use crate::puzzle::{Digits, Grid, PerSquare, Square, Squares};

type Board = PerSquare<SquareContents>;

/// One move that wrote digits.
struct Press<'a> {
    before: Board,
    digits: Vec<(Square, u8)>,
    occasion: &'a MoveContext,
    waited_ms: i64,
    fate: Fate,
}

impl DigitLog {
    /// A digit that Undo, Redo, Go back or Restart brings back is not entered again, and nor is one that the app filled in
    /// at the start.
    pub fn of(game: &GameInProgress, answer: Grid) -> Self {
        let squares = SquareRecord { empty: game.rule_check().empty, ..SquareRecord::default() };
        let mut digit_log =
            Self { id: game.id, puzzle: game.puzzle.clone(), answer, digits: vec![], is_cut: false, squares };
        let mut board_so_far = Board::filled(SquareContents::default());
        let mut history = UndoHistory::starting_from(&board_so_far);
        let mut last_move_ms = 0;
        for (number, ((change, occasion), fate)) in game.played().zip(fates_of(game.moves())).enumerate() {
            let before = history.entries;
            let touched = history.apply(change);
            let written = touched.filter(|square| ![0, before[square].digit].contains(&history.entries[square].digit));
            let is_a_restart = touched.has_several() && written.is_within(digit_log.squares.given);
            digit_log.squares.shown_by_hints |= occasion.hinted;
            if number == 0 && game.is_prefilled {
                digit_log.squares.given = written;
            } else if matches!(change, Move::Set(_)) && !is_a_restart {
                let digits = in_order_of_entry(written, &before, &history.entries);
                let waited_ms = occasion.elapsed_ms.saturating_sub(last_move_ms).max(0);
                digit_log.add(Press { before, digits, occasion, waited_ms, fate }, &mut board_so_far);
            }
            last_move_ms = occasion.elapsed_ms;
        }
        digit_log.squares.shown_by_hints |= game.hinted;
        digit_log.count_as_hinted(game.hinted_in_any_game);
        digit_log
    }

    /// `board_so_far` is the board after the digit log's last digit.
    fn add(&mut self, mut press: Press, board_so_far: &mut Board) {
        // One press that was undone is at most one slip. Its other wrong digits mostly follow from the first.
        if press.digits.len() > 1 && press.fate.is_undone {
            press.digits.retain(|&(square, digit)| self.answer[square] != digit);
            press.digits.truncate(1);
        }
        let mut changes = vec![];
        for square in self.puzzle.squares() {
            let shown = as_shown(press.before[square]);
            if board_so_far[square] != shown && !press.digits.is_empty() {
                board_so_far[square] = shown;
                changes.push((square, shown));
            }
        }
        for (index, &(square, digit)) in press.digits.iter().enumerate() {
            board_so_far[square] = SquareContents::of_digit(digit);
            let entered = EnteredDigit {
                changes: std::mem::take(&mut changes),
                square,
                digit,
                elapsed_ms: press.occasion.elapsed_ms,
                waited_ms: if index == 0 { press.waited_ms } else { 0 },
                is_hinted: self.squares.shown_by_hints.contains(square),
                is_tried: press.fate.is_tried,
                is_same_press: index > 0,
            };
            if !self.is_right(&entered) && !entered.is_tried {
                self.squares.wrong |= Squares::only(square);
            }
            if entered.is_hinted {
                self.squares.hinted |= Squares::only(square);
            }
            if press.occasion.may_be_hinted {
                self.squares.unrecorded |= Squares::only(square);
            }
            self.digits.push(entered);
        }
    }
}

/// A digit hides its square's notes.
fn as_shown(entry: SquareContents) -> SquareContents {
    if entry.digit == 0 {
        SquareContents { notes: entry.notes, ..SquareContents::default() }
    } else {
        SquareContents::of_digit(entry.digit)
    }
}

/// Enter lone notes writes the lone notes first, then those that these leave alone, and so on.
fn in_order_of_entry(written: Squares, before: &Board, after: &Board) -> Vec<(Square, u8)> {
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

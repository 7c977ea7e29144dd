//! The digits of a won game, kept for its review.

use serde::{Deserialize, Serialize};

use super::{digits_from_bits, id_text, numbers_of, parse_id, squares_numbered};
use crate::play::{DigitLog, EnteredDigit, LONGEST_DIGIT_LOG, SquareContents, SquareRecord};
use crate::puzzle::{Grid, Puzzle, RuleCheck, Square, Squares};

/// The one line of a `moves-ID.json` file.
#[derive(Serialize, Deserialize)]
pub struct SavedDigitLog {
    id: String,
    code: String,
    answer: String,
    digits: Vec<SavedDigit>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    cut: bool,
    /// A win from version 2 has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    details: Option<SavedDetails>,
}

/// One entered digit: the time, the square's number, the digit, whether it was hinted, and the other squares that had
/// changed by then.
#[derive(Serialize, Deserialize)]
struct SavedDigit(i64, u8, u8, bool, Vec<SavedChangedSquare>);

/// A square's number, its digit, and its notes as bits.
#[derive(Serialize, Deserialize)]
struct SavedChangedSquare(u8, u8, u16);

/// What version 3 added to a win's digits.
#[derive(Serialize, Deserialize)]
struct SavedDetails {
    /// The wait before each digit.
    waits: Vec<i64>,
    /// This field and the next hold indices into the digits.
    tried: Vec<usize>,
    same_press: Vec<usize>,
    /// This field and the next four hold the numbers of squares.
    given: Vec<u8>,
    wrong: Vec<u8>,
    hinted: Vec<u8>,
    unrecorded: Vec<u8>,
    shown: Vec<u8>,
    /// These details were worked out from a win of version 2, so `tried` is empty whether or not there were trials.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    trials_unknown: bool,
}

impl SavedDigitLog {
    pub fn of(log: &DigitLog) -> Self {
        let size = log.puzzle.size();
        Self {
            id: id_text(log.id),
            code: log.puzzle.code().to_owned(),
            answer: log.answer.to_text(size),
            digits: log.digits.iter().map(|entered| SavedDigit::of(entered, size)).collect(),
            cut: log.is_cut,
            details: Some(SavedDetails::of(log)),
        }
    }

    pub fn restore(self) -> Option<DigitLog> {
        let puzzle = Puzzle::from_code(&self.code).ok()?;
        let size = puzzle.size();
        let answer = Grid::parse(&self.answer, size).ok()?;
        if !RuleCheck::of(&answer, &puzzle).is_solved() {
            return None;
        }
        let digits = self.digits.into_iter().map(|digit| digit.restore(size)).collect::<Option<Vec<_>>>()?;
        if digits.iter().map(EnteredDigit::length).sum::<usize>() > LONGEST_DIGIT_LOG {
            return None;
        }
        let mut log = DigitLog {
            id: parse_id(&self.id)?,
            puzzle,
            answer,
            digits,
            is_cut: self.cut,
            records_trials: false,
            squares: SquareRecord::default(),
        };
        match self.details {
            Some(details) => details.add_to(&mut log)?,
            None => work_out_details(&mut log),
        }
        Some(log)
    }
}

impl SavedDigit {
    fn of(entered: &EnteredDigit, size: u8) -> Self {
        let changes = entered.changes.iter().map(|&(square, contents)| {
            SavedChangedSquare(square.number(size), contents.digit, contents.notes.bits() as u16)
        });
        Self(entered.elapsed_ms, entered.square.number(size), entered.digit, entered.is_hinted, changes.collect())
    }

    fn restore(self, size: u8) -> Option<EnteredDigit> {
        let Self(elapsed_ms, number, digit, is_hinted, changes) = self;
        if elapsed_ms < 0 || !(1..=size).contains(&digit) {
            return None;
        }
        Some(EnteredDigit {
            changes: changes.into_iter().map(|change| change.restore(size)).collect::<Option<_>>()?,
            square: Square::numbered(number, size)?,
            digit,
            elapsed_ms,
            waited_ms: 0,
            is_hinted,
            is_tried: false,
            is_same_press: false,
        })
    }
}

impl SavedChangedSquare {
    fn restore(self, size: u8) -> Option<(Square, SquareContents)> {
        let Self(number, digit, notes) = self;
        if digit > size {
            return None;
        }
        let contents = SquareContents { digit, notes: digits_from_bits(notes, size)?, ..SquareContents::default() };
        Some((Square::numbered(number, size)?, contents))
    }
}

impl SavedDetails {
    fn of(log: &DigitLog) -> Self {
        let numbers = |squares| numbers_of(squares, log.puzzle.size());
        let indices = || 0..log.digits.len();
        Self {
            waits: log.digits.iter().map(|entered| entered.waited_ms).collect(),
            tried: indices().filter(|&index| log.digits[index].is_tried).collect(),
            same_press: indices().filter(|&index| log.digits[index].is_same_press).collect(),
            given: numbers(log.squares.given),
            wrong: numbers(log.squares.wrong),
            hinted: numbers(log.squares.hinted),
            unrecorded: numbers(log.squares.unrecorded),
            shown: numbers(log.squares.shown_by_hints),
            trials_unknown: !log.records_trials,
        }
    }

    /// Returns `None` when the details name a digit or a square that the log does not have.
    fn add_to(self, log: &mut DigitLog) -> Option<()> {
        for (entered, waited_ms) in log.digits.iter_mut().zip(self.waits) {
            entered.waited_ms = waited_ms.max(0);
        }
        for index in self.tried {
            log.digits.get_mut(index)?.is_tried = true;
        }
        for index in self.same_press {
            log.digits.get_mut(index)?.is_same_press = true;
        }
        log.records_trials = !self.trials_unknown;
        let size = log.puzzle.size();
        log.squares = SquareRecord {
            given: squares_numbered(&self.given, size)?,
            wrong: squares_numbered(&self.wrong, size)?,
            hinted: squares_numbered(&self.hinted, size)?,
            unrecorded: squares_numbered(&self.unrecorded, size)?,
            empty: Squares::NONE,
            shown_by_hints: squares_numbered(&self.shown, size)?,
        };
        Some(())
    }
}

/// Fills in as much as the digits of a win from version 2 can tell.
fn work_out_details(log: &mut DigitLog) {
    let mut filled = Squares::NONE;
    let mut previous_ms = None;
    // Digits with one time came from one press, which counts as one slip at most.
    let mut press_has_slipped = false;
    for entered in &mut log.digits {
        let square = Squares::only(entered.square);
        // When anything else changed, some of the time may have gone on notes.
        if entered.changes.is_empty() {
            entered.waited_ms = (entered.elapsed_ms - previous_ms.unwrap_or(0)).max(0);
        }
        if previous_ms != Some(entered.elapsed_ms) {
            press_has_slipped = false;
        }
        if log.answer[entered.square] != entered.digit && !press_has_slipped {
            log.squares.wrong |= square;
            press_has_slipped = true;
        }
        if entered.is_hinted {
            log.squares.hinted |= square;
        }
        filled |= square;
        previous_ms = Some(entered.elapsed_ms);
    }
    log.squares.shown_by_hints = log.squares.hinted;
    if log.is_cut {
        log.squares.unrecorded = log.puzzle.squares();
    } else {
        log.squares.given = log.puzzle.squares() - filled;
    }
}

//! The digits of a finished game, kept for its review.

use serde::{Deserialize, Serialize};

use super::{id_text, numbers_of, parse_id, squares_numbered};
use crate::play::{DigitLog, EnteredDigit, LONGEST_DIGIT_LOG, SquareContents, SquareRecord};
use crate::puzzle::{Digits, Grid, Puzzle, RuleCheck, Square, Squares};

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

/// The time, the square's number, the digit, whether it was hinted, and the other squares that had changed by then, each with its
/// digit and its notes as bits.
#[derive(Serialize, Deserialize)]
struct SavedDigit(i64, u8, u8, bool, Vec<(u8, u8, u16)>);

#[derive(Serialize, Deserialize)]
struct SavedDetails {
    /// One for each digit.
    waits: Vec<i64>,
    /// This and the next are places among the digits.
    tried: Vec<usize>,
    same_press: Vec<usize>,
    /// This and the rest are the numbers of squares.
    given: Vec<u8>,
    wrong: Vec<u8>,
    hinted: Vec<u8>,
    unrecorded: Vec<u8>,
    shown: Vec<u8>,
}

impl SavedDigitLog {
    pub fn of(digit_log: &DigitLog) -> Self {
        let size = digit_log.puzzle.size();
        let change =
            |&(square, entry): &(Square, SquareContents)| (square.number(size), entry.digit, entry.notes.bits() as u16);
        let digit = |EnteredDigit { changes, square, digit, elapsed_ms, is_hinted, .. }: &EnteredDigit| {
            SavedDigit(*elapsed_ms, square.number(size), *digit, *is_hinted, changes.iter().map(change).collect())
        };
        Self {
            id: id_text(digit_log.id),
            code: digit_log.puzzle.code().to_owned(),
            answer: digit_log.answer.to_text(size),
            digits: digit_log.digits.iter().map(digit).collect(),
            cut: digit_log.is_cut,
            details: Some(SavedDetails::of(digit_log)),
        }
    }

    pub fn restore(self) -> Option<DigitLog> {
        let puzzle = Puzzle::from_code(&self.code).ok()?;
        let size = puzzle.size();
        let answer =
            Grid::parse(&self.answer, size).ok().filter(|answer| RuleCheck::of(answer, &puzzle).is_solved())?;
        let digits: Vec<EnteredDigit> =
            self.digits.into_iter().map(|digit| digit.restore(size)).collect::<Option<_>>()?;
        if digits.iter().map(EnteredDigit::length).sum::<usize>() > LONGEST_DIGIT_LOG {
            return None;
        }
        let id = parse_id(&self.id)?;
        let mut digit_log = DigitLog { id, puzzle, answer, digits, is_cut: self.cut, squares: SquareRecord::default() };
        match self.details {
            Some(details) => details.add_to(&mut digit_log)?,
            None => work_out_details(&mut digit_log),
        }
        Some(digit_log)
    }
}

impl SavedDigit {
    fn restore(self, size: u8) -> Option<EnteredDigit> {
        let Self(elapsed_ms, number, digit, is_hinted, changes) = self;
        if elapsed_ms < 0 || !(1..=size).contains(&digit) {
            return None;
        }
        let change = |(number, digit, notes): (u8, u8, u16)| {
            let entry = SquareContents { digit, notes: Digits::from_bits(notes.into()), ..SquareContents::default() };
            (digit <= size && notes >> size == 0).then_some((Square::numbered(number, size)?, entry))
        };
        Some(EnteredDigit {
            changes: changes.into_iter().map(change).collect::<Option<_>>()?,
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

impl SavedDetails {
    fn of(digit_log: &DigitLog) -> Self {
        let numbers = |squares| numbers_of(squares, digit_log.puzzle.size());
        let places = |is_so: fn(&EnteredDigit) -> bool| {
            (0..digit_log.digits.len()).filter(|&at| is_so(&digit_log.digits[at])).collect()
        };
        Self {
            waits: digit_log.digits.iter().map(|entered| entered.waited_ms).collect(),
            tried: places(|entered| entered.is_tried),
            same_press: places(|entered| entered.is_same_press),
            given: numbers(digit_log.squares.given),
            wrong: numbers(digit_log.squares.wrong),
            hinted: numbers(digit_log.squares.hinted),
            unrecorded: numbers(digit_log.squares.unrecorded),
            shown: numbers(digit_log.squares.shown_by_hints),
        }
    }

    fn add_to(self, digit_log: &mut DigitLog) -> Option<()> {
        for (entered, waited_ms) in digit_log.digits.iter_mut().zip(self.waits) {
            entered.waited_ms = waited_ms.max(0);
        }
        for place in self.tried {
            digit_log.digits.get_mut(place)?.is_tried = true;
        }
        for place in self.same_press {
            digit_log.digits.get_mut(place)?.is_same_press = true;
        }
        let size = digit_log.puzzle.size();
        digit_log.squares = SquareRecord {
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

/// As much as the digits of a win from version 2 can tell.
fn work_out_details(digit_log: &mut DigitLog) {
    let mut filled = Squares::NONE;
    let mut previous_ms = None;
    let mut press_has_slipped = false;
    for entered in &mut digit_log.digits {
        let square = Squares::only(entered.square);
        // When anything else changed, some of the time may have gone on notes.
        if entered.changes.is_empty() {
            entered.waited_ms = (entered.elapsed_ms - previous_ms.unwrap_or(0)).max(0);
        }
        press_has_slipped &= previous_ms == Some(entered.elapsed_ms);
        if digit_log.answer[entered.square] != entered.digit && !press_has_slipped {
            digit_log.squares.wrong |= square;
            press_has_slipped = true;
        }
        if entered.is_hinted {
            digit_log.squares.hinted |= square;
        }
        filled |= square;
        previous_ms = Some(entered.elapsed_ms);
    }
    digit_log.squares.shown_by_hints = digit_log.squares.hinted;
    if digit_log.is_cut {
        digit_log.squares.unrecorded = digit_log.puzzle.squares();
    } else {
        digit_log.squares.given = digit_log.puzzle.squares() - filled;
    }
}

//! Decides what each square shows. The painter draws that and a screen reader says it, so the two cannot disagree.

use super::marks::Marks;
use crate::app::board::BoardFlags;
use crate::play::GameInProgress;
use crate::puzzle::{Digits, Square};
use crate::techniques::{Evidence, Step};
use crate::words::Words;

/// What one square shows under its clue.
#[derive(Clone, Copy)]
pub enum SquareFace {
    /// The player's own digit.
    Digit(u8, DigitStyle),
    /// Notes, of which there may be none.
    Notes(Digits, NoteStyle),
    /// The question mark of the square that a hint asks about.
    Asked,
    /// A digit that an explanation supposes, or that its earlier steps have placed.
    Supposed(u8),
    /// The digit that a step finds.
    Found(u8),
    /// A digit that an explanation shows not to fit.
    Denied(u8),
    /// The cross on a square where a trial breaks a rule.
    Broken,
}

/// How a player's digit stands out.
#[derive(Clone, Copy, Default)]
#[allow(clippy::struct_excessive_bools, reason = "any of them can go with any other")]
pub struct DigitStyle {
    pub is_wrong: bool,
    /// The same digit is selected, or lit on the pad.
    pub is_lit: bool,
    /// The digit was entered after the checkpoint.
    pub is_guess: bool,
    pub is_dimmed: bool,
}

/// Which of a square's notes stand out.
#[derive(Clone, Copy, Default)]
pub struct NoteStyle {
    /// The notes that are crossed out.
    pub struck: Digits,
    /// The note whose digit is selected, or lit on the pad.
    pub lit: Digits,
    /// The notes in the second colour.
    pub second: Digits,
    /// The notes that a step leaves.
    pub fresh: Digits,
    /// The digit that a step finds.
    pub found: Digits,
}

/// A game as it is on show: the player's board, or the board that a step of an explanation is about.
#[derive(Clone, Copy)]
pub struct Faces<'a> {
    pub game: &'a GameInProgress,
    pub marks: &'a Marks<'a>,
    pub flags: BoardFlags,
}

impl<'a> Faces<'a> {
    pub fn new(game: &'a GameInProgress, marks: &'a Marks<'a>, flags: BoardFlags) -> Self {
        // Repeats and finished cages belong to the present board, and may be false of an earlier one.
        let flags = if marks.is_earlier_board { BoardFlags::default() } else { flags };
        Self { game, marks, flags }
    }

    /// The selected square, if its cage, row, column and digit light up. Beside a hint's evidence they would be noise.
    pub fn highlighted_square(&self) -> Option<Square> {
        if self.marks.evidence().is_empty() { self.marks.selected } else { None }
    }

    /// What this square shows.
    pub fn of(&self, square: Square) -> SquareFace {
        let digit = self.game.entry(square).digit;
        if let Some(step) = self.marks.step {
            let step_has_the_digit = digit != 0 && step.grid[square] == digit && !self.marks.is_empty_at_first(square);
            if !step_has_the_digit {
                return self.in_step(square, step);
            }
        }
        if digit != 0 {
            return SquareFace::Digit(digit, self.digit_style(square, digit));
        }
        let notes = self.game.shown_notes(square);
        if self.marks.is_blank_and_asked(square, notes) {
            return SquareFace::Asked;
        }
        let style = NoteStyle {
            lit: self.lit_digits(),
            second: self.game.entry(square).second,
            struck: self.flags.stale_notes(self.game, square),
            ..NoteStyle::default()
        };
        SquareFace::Notes(notes, style)
    }

    /// What a screen reader says of this square.
    pub fn spoken(&self, square: Square, words: Words) -> String {
        let game = self.game;
        let as_in_play = || words.spoken_square(game, &self.flags, square);
        if self.marks.step.is_none() {
            return as_in_play();
        }
        let cage = game.puzzle.cage_at(square);
        let with_notes = |notes, struck: Digits| {
            let is_as_in_play = game.entry(square).digit == 0 && notes == game.shown_notes(square) && struck.is_empty();
            if is_as_in_play { as_in_play() } else { words.spoken_explained_notes(cage, square, notes, struck) }
        };
        match self.of(square) {
            SquareFace::Digit(..) => as_in_play(),
            SquareFace::Notes(notes, style) => with_notes(notes, style.struck),
            SquareFace::Asked | SquareFace::Broken => with_notes(Digits::NONE, Digits::NONE),
            SquareFace::Supposed(digit) | SquareFace::Found(digit) => words.spoken_explained_digit(cage, square, digit),
            SquareFace::Denied(digit) => words.spoken_struck_digit(cage, square, digit),
        }
    }

    /// The digit that lights up wherever it stands, if there is one.
    fn lit_digits(&self) -> Digits {
        let selected_digit = self.highlighted_square().map(|square| self.game.entry(square).digit);
        Digits::of_number(self.marks.lit.or(selected_digit).unwrap_or(0).into())
    }

    fn digit_style(&self, square: Square, digit: u8) -> DigitStyle {
        let wrong = self.flags.verdict.repeated | self.flags.wrong | self.marks.wrong;
        DigitStyle {
            is_wrong: wrong.contains(square),
            is_lit: self.lit_digits().contains(digit) && !self.marks.chosen().contains(square),
            is_guess: self.flags.guessed.contains(square),
            is_dimmed: self.marks.dimmed.contains(square),
        }
    }

    /// The face of a square for which the step does not take the player's digit: one that is empty, wrong, or was
    /// filled after the board that the step is about.
    fn in_step(&self, square: Square, step: &Step) -> SquareFace {
        let marks = self.marks;
        let (grid, candidates) = marks.shown_board().unwrap_or((&step.grid, &step.candidates));
        if grid[square] != 0 {
            return SquareFace::Supposed(grid[square]);
        }
        let is_trial = matches!(step.evidence, Evidence::Trial { .. } | Evidence::Suppose);
        let are_notes_cited = marks.cited.read.contains(square);
        let notes = step.notes[square];
        let removed = step.removed_from(square);
        let placed = digit_at(square, step.placed());
        let own_digit = if marks.is_earlier_board { 0 } else { self.game.entry(square).digit };

        if placed.is_none() {
            if let Some(digit) = digit_at(square, marks.denied) {
                if !are_notes_cited || (!removed.is_empty() && notes.is_empty()) {
                    return SquareFace::Denied(digit);
                }
            } else if marks.wrong.contains(square) && own_digit != 0 && !are_notes_cited && removed.is_empty() {
                return SquareFace::Digit(own_digit, DigitStyle { is_wrong: true, ..DigitStyle::default() });
            }
        }
        if marks.cited.broken.contains(square) {
            return SquareFace::Broken;
        }
        if let Some(digit) = placed {
            return if is_trial { SquareFace::Supposed(digit) } else { found(digit, notes, are_notes_cited) };
        }
        if !removed.is_empty() && !step.passed_over.contains(square) {
            let left = step.left_in(square);
            let struck = notes & removed;
            // Beside a digit that the step goes on to find, other notes should not catch the eye.
            let fresh = if step.then_placed.is_none() { left } else { Digits::NONE };
            return SquareFace::Notes(left | struck, NoteStyle { struck, fresh, ..NoteStyle::default() });
        }
        if marks.is_blank_and_asked(square, notes) {
            return SquareFace::Asked;
        }
        let shown = if !step.retraced[square].is_empty() {
            step.retraced[square]
        } else if are_notes_cited {
            if is_trial || !notes.is_empty() { candidates[square] } else { step.listed_in(square) }
        } else if notes.is_empty() && !marks.is_earlier_board {
            // Notes that the hint does not build on stay on show, until it pencils in its own.
            self.game.shown_notes(square)
        } else {
            notes
        };
        SquareFace::Notes(shown, NoteStyle::default())
    }
}

/// The digit of a placement, if the placement is in this square.
fn digit_at(square: Square, placement: Option<(Square, u8)>) -> Option<u8> {
    let (at, digit) = placement?;
    (at == square).then_some(digit)
}

/// The face of the square where a step finds its digit. Notes that are part of the reason stay, with the others struck.
fn found(digit: u8, notes: Digits, are_notes_cited: bool) -> SquareFace {
    let found = Digits::only(digit);
    let struck = notes - found;
    if are_notes_cited && !struck.is_empty() {
        SquareFace::Notes(notes | found, NoteStyle { struck, found, ..NoteStyle::default() })
    } else {
        SquareFace::Found(digit)
    }
}

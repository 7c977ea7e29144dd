//! Reasons that rest on each digit standing once in a line.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Line, Lines, Square, Squares};
use crate::techniques::{Refusal, Step};

/// Beside the board, more crossing lines than this are not named, and their digits are just circled.
const MOST_LINES_NAMED: usize = 2;

impl Narrator<'_> {
    /// Why a square is `digit` and none of the `others`. `are_named` says that the sentence before has listed them.
    pub(super) fn one_left(
        &self,
        step: &Step,
        square: Square,
        digit: u8,
        others: Digits,
        are_named: bool,
    ) -> Vec<String> {
        let words = self.words;
        let name = self.square(square);
        if others.is_empty() {
            return vec![words.so_it_is(&name, digit)];
        }
        let are_all_in_lines = (others - step.grid.digits_in(square.peers())).is_empty();
        if are_all_in_lines && (are_named || step.notes[square].is_empty()) {
            return vec![self.lines_have_the_rest(step, square, digit, others)];
        }
        self.read(Squares::only(square));
        // The notes still show these digits, so it takes the row or the column to rule them out.
        let stale = step.stale_notes(square) & others;
        let mut sentences = self.lines_holding(step, Squares::only(square), stale);
        sentences.push(if are_named && stale.is_empty() {
            words.only_noted_one(&name, digit)
        } else {
            words.leaves_one_note(digit, &name)
        });
        sentences
    }

    /// The square's row, its column or both have all the `others`, so it is `digit`.
    fn lines_have_the_rest(&self, step: &Step, square: Square, digit: u8, others: Digits) -> String {
        let words = self.words;
        let name = self.square(square);
        let line_with = |line: Line, digits| {
            self.circle(step, line.squares(), digits);
            self.side_lines(Lines::only(line))
        };
        let has_them_all = |line: &Line| (others - step.grid.digits_in(line.squares())).is_empty();
        if let Some(line) = square.lines().into_iter().find(has_them_all) {
            return words.line_has_the_rest(&line_with(line, others), &words.all_of(others), &name, digit);
        }
        let [row, column] = square.lines();
        let in_row = step.grid.digits_in(row.squares()) & others;
        let in_column = others - in_row;
        let row = line_with(row, in_row);
        let column = line_with(column, in_column);
        words.lines_have_the_rest(&row, &words.all_of(in_row), &column, &words.all_of(in_column), &name, digit)
    }

    /// "Row 2 already has 4", for each line through these squares that has any of the digits.
    pub(super) fn lines_holding(&self, step: &Step, squares: Squares, mut digits: Digits) -> Vec<String> {
        let mut sentences = vec![];
        for line in squares.lines().iter() {
            let there = step.grid.digits_in(line.squares()) & digits;
            if !there.is_empty() {
                digits = digits - there;
                self.circle(step, line.squares(), there);
                sentences
                    .push(self.words.line_already_has(&self.side_lines(Lines::only(line)), &self.words.all_of(there)));
            }
        }
        sentences
    }

    /// A line in which this is the last empty square.
    pub(super) fn full_line(&self, step: &Step, square: Square) -> Option<Line> {
        square.lines().into_iter().find(|&line| self.open_in(step, line).len() == 1)
    }

    pub(super) fn only_digit(&self, step: &Step) -> Vec<String> {
        let words = self.words;
        let Some((square, digit)) = step.conclusion.placed() else { return vec![] };
        if let Some(line) = self.full_line(step, square) {
            return vec![words.line_lacks_one(&self.line(line), digit, &self.square(square))];
        }
        let notes = step.notes[square];
        let only = Digits::only(digit);
        let by_lines = self.puzzle.digits() - step.grid.digits_in(square.peers());
        let choice_among = |opening: String, digits: Digits| {
            [vec![opening], self.one_left(step, square, digit, digits - only, true)].concat()
        };
        if notes != only && notes & by_lines == only {
            self.read(Squares::only(square));
            return choice_among(words.was_down_to(&self.square(square), &words.any_of(notes)), notes);
        }
        if notes != only && by_lines == only {
            let lacks = |line: Line| self.puzzle.digits() - step.grid.digits_in(line.squares());
            let [row, column] = square.lines();
            let fuller = if lacks(column).len() < lacks(row).len() { column } else { row };
            // Naming the few digits that a line lacks is shorter than naming all that it has.
            if 2 * lacks(fuller).len() < usize::from(step.size) {
                return choice_among(words.line_lacks(&self.line(fuller), &words.all_of(lacks(fuller))), lacks(fuller));
            }
            return self.one_left(step, square, digit, self.puzzle.digits() - only, true);
        }
        self.read(Squares::only(square));
        vec![words.lone_note(digit, &self.square(square))]
    }

    pub(super) fn in_line(&self, step: &Step, line: Line) -> Vec<String> {
        self.circle(step, line.squares(), step.removed());
        self.tint(step.conclusion.squares(), Tint::Subject);
        vec![self.words.already_in_line(&self.line(line), step.removed().largest())]
    }

    /// Each other empty square of the line is ruled out by a crossing line, by its cage's clue, or by its notes.
    pub(super) fn only_place(
        &self,
        step: &Step,
        line: Line,
        refusals: &[(Cage, Refusal)],
        briefly: bool,
    ) -> Vec<String> {
        let words = self.words;
        let Some((square, digit)) = step.conclusion.placed() else { return vec![] };
        let others = self.open_in(step, line) - Squares::only(square) - step.cages;
        let crossed = others.filter(|other| step.grid.digits_in(other.peers()).contains(digit));
        // A digit on the board is plainer than a gap in the notes, unless it takes both kinds of reason.
        let by_lines = if crossed == others { crossed } else { crossed - step.noted_without(others, digit) };
        let by_notes = others - by_lines;

        let mut sentences = vec![words.line_needs_digit(&self.line(line), digit)];
        sentences.extend(self.kept_out_by_crossings(step, line, by_lines, digit, briefly));
        let tints = [Tint::First, Tint::Second];
        let refused = self.refusals(step, refusals, digit, tints);
        let spare_tint = tints.get(refused.len());
        sentences.extend(refused);
        if !by_notes.is_empty() {
            self.read(by_notes);
            let written = words.other_empty_squares(by_notes.len());
            let name = match spare_tint {
                Some(&tint) => self.squares_as(&written, by_notes, tint),
                None if self.is_written() => written,
                None => words.all_of(by_notes.into_iter().map(|at| self.place(at))),
            };
            sentences.push(words.notes_have_no(by_notes.len(), &name, digit));
        }
        sentences.push(words.so_it_is(&self.square(square), digit));
        sentences
    }

    /// The crossing lines that keep a digit out of these squares of a line.
    pub(super) fn kept_out_by_crossings(
        &self,
        step: &Step,
        line: Line,
        squares: Squares,
        digit: u8,
        briefly: bool,
    ) -> Option<String> {
        let crossing = squares.lines() - Lines::only(line);
        self.circle(step, crossing.squares(), Digits::only(digit));
        let count = crossing.iter().count();
        if self.is_written() && count > if briefly { 1 } else { MOST_LINES_NAMED } {
            Some(self.words.circled_have_one(line.is_row(), digit))
        } else {
            (count > 0).then(|| self.words.lines_have_digit(count, &self.side_lines(crossing), digit))
        }
    }

    /// Why these squares of a cage cannot take a digit. Told briefly, that is left to the marks.
    pub(super) fn kept_out(&self, step: &Step, squares: Squares, digit: u8, briefly: bool) -> Vec<String> {
        let words = self.words;
        // A digit on the board is plainer than a gap in the notes.
        let uncrossed = squares.filter(|square| !step.grid.digits_in(square.peers()).contains(digit));
        let by_notes = step.noted_without(uncrossed, digit);
        let crossing = (squares - by_notes).lines();
        self.circle(step, crossing.squares(), Digits::only(digit));
        self.read(by_notes);
        if briefly {
            return vec![];
        }
        let mut sentences = vec![];
        for are_rows in [true, false] {
            let has_one =
                |line: &Line| line.is_row() == are_rows && step.grid.digits_in(line.squares()).contains(digit);
            let lines: Lines = crossing.iter().filter(has_one).collect();
            if !lines.is_empty() {
                sentences.push(words.lines_have_digit(lines.iter().count(), &self.side_lines(lines), digit));
            }
        }
        if !by_notes.is_empty() {
            let name = self.squares_as(&words.some_of_its_squares(by_notes.len()), by_notes, Tint::Second);
            sentences.push(words.notes_have_no(by_notes.len(), &name, digit));
        }
        sentences
    }

    /// The sentence that takes the claimed digits from the rest of a line.
    pub(super) fn rest_of_line(&self, step: &Step, line: Line) -> String {
        self.words.claim_follows(&self.line(line), &self.words.any_of(step.claimed()))
    }
}

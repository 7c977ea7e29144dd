//! Reasons that rest on each digit standing once in a line.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Cage, Digits, Line, Lines, Square, Squares};
use crate::techniques::{Refusal, Step};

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
        let (words, name) = (self.words, self.square(square));
        let [row, column] = square.lines();
        let [in_row, in_column] = [row, column].map(|line| step.grid.digits_in(line.squares()) & others);
        let has = |line: Line, digits| {
            self.circle(step, line.squares(), digits);
            (self.side_lines(Lines::only(line)), words.all_of(digits))
        };
        let is_by_notes = !(others - in_row - in_column).is_empty() || !are_named && !step.notes[square].is_empty();
        // The notes still show these, so it takes the row or the column to rule them out.
        let stale = step.stale_notes(square) & others;
        if is_by_notes && !stale.is_empty() {
            self.read(Squares::only(square));
            let mut sentences = self.lines_holding(step, Squares::only(square), stale);
            sentences.push(words.leaves_one_note(digit, &name));
            return sentences;
        }
        vec![if others.is_empty() {
            words.so_it_is(&name, digit)
        } else if is_by_notes {
            self.read(Squares::only(square));
            if are_named { words.only_noted_one(&name, digit) } else { words.leaves_one_note(digit, &name) }
        } else if in_row == others || in_column == others {
            let (line, digits) = has(if in_row == others { row } else { column }, others);
            words.line_has_the_rest(&line, &digits, &name, digit)
        } else {
            let ((line, digits), (other, others)) = (has(row, in_row), has(column, in_column - in_row));
            words.lines_have_the_rest(&line, &digits, &other, &others, &name, digit)
        }]
    }

    pub(super) fn full_line(&self, step: &Step, square: Square) -> Option<Line> {
        square.lines().into_iter().find(|line| step.open(line.squares() & self.puzzle.squares()).len() == 1)
    }

    pub(super) fn only_digit(&self, step: &Step, square: Square, digit: u8) -> Vec<String> {
        let (words, notes, only) = (self.words, step.notes[square], Digits::only(digit));
        if let Some(line) = self.full_line(step, square) {
            return vec![words.line_lacks_one(&self.line(line), digit, &self.square(square))];
        }
        let by_lines = self.puzzle.digits() - step.grid.digits_in(square.peers());
        if notes & by_lines == only && notes != only {
            self.read(Squares::only(square));
            return [
                vec![words.was_down_to(&self.square(square), &words.any_of(notes))],
                self.one_left(step, square, digit, notes - only, true),
            ]
            .concat();
        }
        if by_lines == only && notes != only {
            let lacks = |line: Line| self.puzzle.digits() - step.grid.digits_in(line.squares());
            let fuller = square.lines().into_iter().min_by_key(|&line| lacks(line).len());
            // Naming the few that a line lacks is shorter than naming all that it has.
            if let Some(line) = fuller.filter(|&line| 2 * lacks(line).len() < usize::from(step.size)) {
                let lacking = words.line_lacks(&self.line(line), &words.all_of(lacks(line)));
                return [vec![lacking], self.one_left(step, square, digit, lacks(line) - only, true)].concat();
            }
            return self.one_left(step, square, digit, self.puzzle.digits() - only, true);
        }
        self.read(Squares::only(square));
        vec![words.lone_note(digit, &self.square(square))]
    }

    pub(super) fn in_line(&self, step: &Step, line: Line) -> Vec<String> {
        self.circle(step, line.squares(), step.removed());
        self.cite(|cited| cited.tinted[Tint::Subject as usize] |= step.conclusion.squares());
        vec![self.words.already_in_line(&self.line(line), step.removed().largest())]
    }

    pub(super) fn only_place(
        &self,
        step: &Step,
        line: Line,
        refusals: &[(Cage, Refusal)],
        (square, digit): (Square, u8),
        briefly: bool,
    ) -> Vec<String> {
        let (words, others) = (self.words, step.open(line.squares() & self.puzzle.squares()) - Squares::only(square));
        let mut sentences = vec![words.line_needs_digit(&self.line(line), digit)];
        let by_notes = step.noted_without(others, digit);
        let in_line = (others - step.cages).filter(|other| step.grid.digits_in(other.peers()).contains(digit));
        // A digit on the board is plainer than a gap in the notes, unless it takes both kinds of reason.
        let blocked = in_line.filter(|other| in_line == others - step.cages || !by_notes.contains(other));
        let crossing = blocked.lines() - Lines::only(line);
        self.circle(step, crossing.squares(), Digits::only(digit));
        match crossing.iter().count() {
            0 => {}
            count if self.is_written() && (count > 2 || briefly && count > 1) => {
                sentences.push(words.circled_have_one(line.is_row(), digit))
            }
            count => sentences.push(words.lines_have_digit(count, &self.side_lines(crossing), digit)),
        }
        let refused = self.refusals(step, refusals, digit, [Tint::First, Tint::Second]);
        let tints_used = refused.len();
        sentences.extend(refused);
        let noted = others - blocked - step.cages;
        self.read(noted);
        sentences.extend((!noted.is_empty()).then(|| {
            let name = words.other_empty_squares(noted.len());
            let name = match [Tint::First, Tint::Second].get(tints_used) {
                Some(&tint) => self.squares_as(&name, noted, tint),
                None if self.is_written() => name,
                None => words.all_of(noted.into_iter().map(|at| self.place(at))),
            };
            words.notes_have_no(noted.len(), &name, digit)
        }));
        sentences.push(words.so_it_is(&self.square(square), digit));
        sentences
    }

    /// Why these squares of a cage cannot take a digit.
    pub(super) fn kept_out(&self, step: &Step, squares: Squares, digit: u8, briefly: bool) -> Vec<String> {
        let (words, noted) = (self.words, step.noted_without(squares, digit));
        let has_one = |line: &Line| step.grid.digits_in(line.squares()).contains(digit);
        let (rows, columns): (Vec<Line>, Vec<Line>) =
            (squares - noted).lines().iter().filter(has_one).partition(|line| line.is_row());
        self.circle(step, (squares - noted).lines().squares(), Digits::only(digit));
        self.read(noted);
        let said = [rows, columns]
            .into_iter()
            .filter(|lines| !lines.is_empty() && !briefly)
            .map(|lines| words.lines_have_digit(lines.len(), &self.side_lines(lines.iter().copied().collect()), digit));
        let by_notes = (!noted.is_empty() && !briefly).then(|| {
            let name = self.squares_as(&words.some_of_its_squares(noted.len()), noted, Tint::Second);
            words.notes_have_no(noted.len(), &name, digit)
        });
        said.chain(by_notes).collect()
    }

    pub(super) fn rest_of_line(&self, step: &Step, line: Line) -> String {
        self.words.claim_follows(&self.line(line), &self.words.any_of(step.claimed()))
    }

    pub(super) fn group(&self, squares: Squares, tint: Tint) -> String {
        self.read(squares);
        self.squares_as(&self.words.some_squares(squares.len()), squares, tint)
    }

    pub(super) fn naked_set(&self, step: &Step, line: Line, squares: Squares) -> Vec<String> {
        let digits =
            self.words.any_of(squares.into_iter().fold(Digits::NONE, |all, square| all | step.candidates[square]));
        let (name, group) = (self.line(line), self.group(squares, Tint::First));
        let is_by_lines = squares.into_iter().all(|square| step.notes[square].is_empty());
        vec![self.words.naked_set(is_by_lines, &name, &group, &digits), self.rest_of_line(step, line)]
    }

    pub(super) fn hidden_set(&self, step: &Step, line: Line, digits: Digits, squares: Squares) -> Vec<String> {
        self.read(step.premise);
        vec![self.words.hidden_set(&self.line(line), &self.words.all_of(digits), &self.group(squares, Tint::First))]
    }

    pub(super) fn fish(&self, step: &Step, digit: u8, bases: Lines, crossing: Lines) -> Vec<String> {
        self.read(step.premise);
        self.cite(|cited| {
            cited.tinted[Tint::First as usize] |= step.premise.filter(|square| step.candidates[square].contains(digit))
        });
        vec![self.words.fish(&self.lines(bases), digit, &self.side_lines(crossing))]
    }

    pub(super) fn chain(&self, step: &Step, digit: u8, links: &[(Square, u8)]) -> Vec<String> {
        let (words, first) = (self.words, links.iter().take(1).map(|&(square, _)| square).collect());
        self.read(step.premise);
        self.cite(|cited| cited.tinted[Tint::First as usize] |= step.premise - first);
        let start = self.squares_as(&words.chain_first(), first, Tint::Second);
        let each = |&(square, taken): &(Square, u8)| {
            if self.is_written() {
                taken.to_string()
            } else {
                words.digits_in_square(&taken.to_string(), &self.place(square))
            }
        };
        let taken = words.all_of(links.iter().map(each));
        vec![
            if self.is_written() {
                words.chain_start(&start, digit, &taken)
            } else {
                words.spoken_chain_start(&start, digit, &taken)
            },
            words.chain_end(digit, &self.squares(step.conclusion.squares())),
        ]
    }
}

//! Reasons that rest on each digit standing once in a line, and trials.

use super::phrases::{a, any_of, line_kind, line_name, lines_name, list, place};
use super::{HintText, Voice};
use crate::puzzle::{Digits, Line, Lines};
use crate::solve::logic::{Break, Supposition};

impl HintText<'_> {
    pub(super) fn only_digit(&self) -> String {
        let (square, digit, lines) = (self.subject_name(), self.placed_digit(), self.argument.lines);
        let others = self.puzzle.digits() - Digits::of_number(digit.into());
        let seen = |lines: Lines| self.argument.grid.digits_in(lines.squares());
        if let Some(line) = lines.iter().find(|&line| seen(Lines::only(line)) == others) {
            format!("{} already has {}. So {square} is {digit}.", line_name(line), list(others))
        } else if seen(lines) == others {
            format!(
                "Between them, {} already have {}. So {square} is {digit}.",
                list(lines.iter().map(line_name)),
                list(others)
            )
        } else {
            format!("Only {digit} is left for {square}: its row, column and notes rule out the rest.")
        }
    }

    pub(super) fn only_place(&self, line: Line) -> String {
        let (digit, grid) = (self.placed_digit(), &self.argument.grid);
        let others = self.argument.premise - self.argument.subject();
        let blocked = others.filter(|square| grid.digits_in(square.peers()).contains(digit));
        let crossing = if line.is_row() { "column" } else { "row" };
        let reason = match (blocked == others, blocked.is_empty()) {
            (true, _) => format!("each is in a {crossing} that has one"),
            (_, true) => format!("none has a note of {digit}"),
            _ => format!("their notes or their {crossing}s rule it out"),
        };
        let (line, needed, square) = (line_name(line), a(digit), self.subject_name());
        match (others.has_several(), blocked == others) {
            (true, _) => format!(
                "{line} needs {needed}, and its other empty squares cannot take it: {reason}. So {square} is {digit}."
            ),
            (_, true) => format!(
                "{line} needs {needed}, and its other empty square is in a {crossing} that has one. So {square} is {digit}."
            ),
            _ => format!(
                "{line} needs {needed}, and its other empty square has no note of {digit}. So {square} is {digit}."
            ),
        }
    }

    pub(super) fn naked_set(&self, line: Line) -> String {
        let squares = self.argument.subject();
        let digits = squares.into_iter().fold(Digits::NONE, |all, square| all | self.argument.candidates[square]);
        let (all, kind) = (if squares.len() == 2 { "both" } else { "all three" }, line_kind(line));
        format!(
            "{} can only be {}, so between them they use {all}. No other square in their {kind} can be {}.",
            self.subject_name(),
            any_of(digits),
            any_of(self.removed())
        )
    }

    pub(super) fn hidden_pair(&self, line: Line, digits: Digits) -> String {
        let (line, digits) = (line_name(line), list(digits.into_iter().map(|digit| format!("its {digit}"))));
        format!(
            "{line} has only {} for {digits}. That fills both, so neither can be {}.",
            self.subject_name(),
            any_of(self.removed())
        )
    }

    pub(super) fn x_wing(&self, bases: Lines, crossing: Lines) -> String {
        let digit = self.removed().largest();
        format!(
            "{} can each have their {digit} only in {}. That uses up the {digit}s there, so {}.",
            lines_name(bases),
            any_of(crossing.iter().map(line_name)),
            self.losses()
        )
    }

    pub(super) fn trial(&self, supposition: &Supposition) -> String {
        let (square, digit) = (self.subject_name(), self.removed().largest());
        let broken = match supposition.broken {
            None => "every way of going on from there breaks a rule sooner or later".into(),
            Some(Break::EmptySquare(at)) => format!("no digit is left for {}", place(at)),
            Some(Break::HomelessDigit(line, missing)) => format!("{} has no place for {}", line_name(line), a(missing)),
            Some(Break::ImpossibleCage(cage)) => {
                let name = self.puzzle.cages().get(cage).map(|cage| self.cage_name(cage));
                format!("{} cannot be made", name.unwrap_or_default())
            }
        };
        let forced = supposition.forced.as_slice();
        let then = match (forced, self.voice) {
            ([], _) if supposition.broken.is_none() => "Then".into(),
            ([], _) => "Follow what that rules out, and".into(),
            ([_], Voice::Written) => "That forces the digit in brackets, and then".into(),
            (_, Voice::Written) => "That forces the digits in brackets, and then".into(),
            _ => {
                let each = forced.iter().map(|&(at, digit)| format!("{digit} in {}", place(at)));
                format!("That forces {}, and then", list(each))
            }
        };
        format!("As a trial, suppose {square} is {digit}. {then} {broken}, so it is not {digit}.")
    }
}

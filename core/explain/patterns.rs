//! Reasons that rest on a pattern among the candidates, and on no clue.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::techniques::Step;

impl Narrator<'_> {
    pub(super) fn naked_set(&self, step: &Step, line: Line, squares: Squares) -> Vec<String> {
        let digits = self.words.any_of(step.pool(squares));
        let is_by_lines = step.unnoted(squares) == squares;
        let pattern = self.words.naked_set(is_by_lines, &self.line(line), &self.group(squares), &digits);
        vec![pattern, self.rest_of_line(step, line)]
    }

    pub(super) fn hidden_set(&self, step: &Step, line: Line, digits: Digits, squares: Squares) -> Vec<String> {
        self.read(step.premise);
        vec![self.words.hidden_set(&self.line(line), &self.words.all_of(digits), &self.group(squares))]
    }

    pub(super) fn fish(&self, step: &Step, digit: u8, bases: Lines, crossing: Lines) -> Vec<String> {
        self.read(step.premise);
        self.tint(step.premise.filter(|square| step.candidates[square].contains(digit)), Tint::First);
        vec![self.words.fish(&self.lines(bases), digit, &self.side_lines(crossing))]
    }

    pub(super) fn chain(&self, step: &Step, digit: u8, links: &[(Square, u8)]) -> Vec<String> {
        let words = self.words;
        let first: Squares = links.iter().take(1).map(|&(square, _)| square).collect();
        self.read(step.premise);
        self.tint(step.premise - first, Tint::First);
        let start = self.squares_as(&words.chain_first(), first, Tint::Second);
        // Beside the board, a drawn line shows which square takes each digit.
        let forcing = if self.is_written() {
            words.chain_start(&start, digit, &words.all_of(links.iter().map(|(_, forced)| forced)))
        } else {
            let in_square =
                |&(square, forced): &(Square, u8)| words.digits_in_square(&forced.to_string(), &self.place(square));
            words.spoken_chain_start(&start, digit, &words.all_of(links.iter().map(in_square)))
        };
        vec![forcing, words.chain_end(digit, &self.squares(step.conclusion.squares()))]
    }
}

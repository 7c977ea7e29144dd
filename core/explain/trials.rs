//! How a trial begins and how it ends. The moves between are told as steps of their own.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Digits, Square, Squares};
use crate::techniques::{BrokenRule, Step};

impl Narrator<'_> {
    pub(super) fn suppose(&self, step: &Step) -> Vec<String> {
        let Some((square, digit)) = step.conclusion.placed() else { return vec![] };
        vec![self.words.suppose(&self.square(square), digit), self.words.see_what_follows()]
    }

    /// Sums a trial up: the digit supposed, the digits that it forces, and the rule that breaks.
    pub(super) fn trial(&self, step: &Step, broken: Option<BrokenRule>) -> Vec<String> {
        let words = self.words;
        let square = self.squares(step.conclusion.squares());
        let digit = step.removed().largest();
        let mut sentences = vec![words.suppose(&square, digit)];
        let forced: Vec<(Square, u8)> = step.moves.iter().skip(1).filter_map(Step::placed).collect();
        if !forced.is_empty() {
            let each = forced.iter().map(|&(at, digit)| words.digits_in_square(&digit.to_string(), &self.place(at)));
            sentences.push(if self.is_written() {
                words.forces(forced.len())
            } else {
                words.spoken_forces(&words.all_of(each))
            });
        }
        sentences.push(match broken {
            Some(rule) => self.broken_rule(step, rule),
            None => words.then_every_way_fails(),
        });
        sentences.push(words.so_it_is_not(&square, digit));
        sentences
    }

    fn broken_rule(&self, step: &Step, rule: BrokenRule) -> String {
        let words = self.words;
        match rule {
            BrokenRule::EmptySquare(square) => {
                self.cite(|cited| cited.broken = Squares::only(square));
                words.then_no_digit(&self.squares_as(&words.the_crossed_square(), Squares::only(square), Tint::First))
            }
            BrokenRule::NoPlace(line, digit) => {
                self.read(line.squares() & self.puzzle.squares());
                self.circle(step, self.open_in(step, line).lines().squares(), Digits::only(digit));
                words.then_no_place(&self.line(line), digit)
            }
            BrokenRule::ImpossibleCage(cage) => {
                self.read(cage.squares);
                words.then_no_way(&self.cage(&cage))
            }
        }
    }
}

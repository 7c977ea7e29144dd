//! How a trial ends.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Digits, Squares};
use crate::techniques::{Break, Step};

impl Narrator<'_> {
    pub(super) fn trial(&self, step: &Step, moves: &[Step], broken: Option<Break>) -> Vec<String> {
        let (words, square, digit) = (self.words, self.squares(step.conclusion.squares()), step.removed().largest());
        let forced: Vec<_> = moves.iter().skip(1).filter_map(Step::placed).collect();
        let each = forced.iter().map(|&(at, digit)| words.digits_in_square(&digit.to_string(), &self.place(at)));
        let on_the_way =
            if self.is_written() { words.forces(forced.len()) } else { words.spoken_forces(&words.all_of(each)) };
        let end = match broken {
            None => words.then_every_way_fails(),
            Some(Break::EmptySquare(at)) => {
                self.cite(|cited| cited.broken = Squares::only(at));
                words.then_no_digit(&self.squares_as(&words.the_crossed_square(), Squares::only(at), Tint::First))
            }
            Some(Break::HomelessDigit(line, missing)) => {
                self.read(line.squares() & self.puzzle.squares());
                self.circle(
                    step,
                    step.open(line.squares() & self.puzzle.squares()).lines().squares(),
                    Digits::only(missing),
                );
                words.then_no_place(&self.line(line), missing)
            }
            Some(Break::ImpossibleCage(index)) => {
                let cage = self.puzzle.cages().get(index);
                self.read(cage.map_or(Squares::NONE, |cage| cage.squares));
                words.then_no_way(&cage.map(|cage| self.cage(cage)).unwrap_or_default())
            }
        };
        let sentences = [
            Some(words.suppose(&square, digit)),
            (!forced.is_empty()).then_some(on_the_way),
            Some(end),
            Some(words.so_it_is_not(&square, digit)),
        ];
        sentences.into_iter().flatten().collect()
    }
}

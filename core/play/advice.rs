//! What to tell a player who asks for help, from their own board.

use super::{Attempt, Entry, Move};
use crate::puzzle::{PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::solve::logic::{Argument, Effect, Position, best_route};

#[derive(Clone, Debug)]
pub enum Advice {
    Mistake(Mistake),
    Step(Box<Argument>),
}

#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    pub square: Square,
    /// 0 when the mistake is that the right note was struck out.
    pub wrong_digit: u8,
    /// The undos that lead to just before it.
    pub moves_ago: usize,
}

impl Attempt {
    /// Mistakes come first, since nothing sound follows from one. A step must be on `route`, which may be an earlier plan.
    pub fn advice(&self, route: &[Argument]) -> Option<Advice> {
        if let Some(mistake) = self.first_mistake() {
            return Some(Advice::Mistake(mistake));
        }
        let position = self.position()?;
        Some(Advice::Step(Box::new(route.iter().find(|step| step.starts_at(&position))?.clone())))
    }

    /// The steps to one more digit, which can take seconds to find. There are none while there is a mistake.
    pub fn plan(&self, near: Option<Square>, progress: &Progress) -> Vec<Argument> {
        self.solve(progress);
        let position = self.position().filter(|_| self.first_mistake().is_none());
        position.and_then(|position| best_route(&position.watched_by(progress), near)).unwrap_or_default()
    }

    pub fn mistaken_squares(&self) -> Squares {
        self.mistakes().map(|mistake| mistake.square).collect()
    }

    /// The earliest, since later ones may have followed from it.
    pub fn first_mistake(&self) -> Option<Mistake> {
        self.mistakes().max_by_key(|mistake| mistake.moves_ago)
    }

    fn mistakes(&self) -> impl Iterator<Item = Mistake> {
        self.puzzle.squares().into_iter().filter_map(|square| {
            let (right, entry) = (self.answer()?[square], self.entry(square));
            let mut past = self.history.past_of(square);
            let moves_ago = if entry.digit == 0 {
                // Notes that never held the right digit, since they were last begun, are only incomplete.
                let has_it = |entry: Entry| (entry.notes | entry.tidied).contains(right);
                let lacks_it = |entry: Entry| !entry.notes.is_empty() && !has_it(entry);
                let before = lacks_it(entry).then(|| past.find(|&(_, earlier)| !lacks_it(earlier)))?;
                before.filter(|&(_, earlier)| has_it(earlier))?.0
            } else {
                let is_wrong = |entry: Entry| entry.digit != 0 && entry.digit != right;
                is_wrong(entry).then(|| past.find(|&(_, earlier)| !is_wrong(earlier)))??.0
            };
            Some(Mistake { square, wrong_digit: entry.digit, moves_ago })
        })
    }

    /// What can be read off the screen. The answer only decides whether a square's notes are to be trusted.
    fn position(&self) -> Option<Position<'_>> {
        let (answer, mut notes) = (self.answer()?, PerSquare::filled(self.puzzle.digits()));
        for square in self.puzzle.squares().filter(|square| self.shown_notes(square).contains(answer[square])) {
            notes[square] = self.shown_notes(square);
        }
        Some(Position::of_board(&self.puzzle, &self.grid(), &notes))
    }

    /// A square that loses candidates gets those that are left as its notes, whatever it had.
    pub fn following(&self, argument: &Argument, tidies: bool) -> Move {
        if let Effect::Place(square, digit) = argument.effect {
            return self.answering(square, digit, tidies);
        }
        self.editing(|scratch| {
            for &(square, digits) in argument.effect.removals() {
                scratch.set_notes(square, argument.candidates[square] - digits);
            }
        })
    }

    /// Takes out the wrong digit, or puts back the note.
    pub fn fixing(&self, Mistake { square, wrong_digit, .. }: Mistake) -> Option<Move> {
        let only = Squares::only(square);
        Some(if wrong_digit == 0 { self.noting(only, self.answer()?[square]) } else { self.erasing(only) })
    }

    pub fn revealing(&self, square: Square, tidies: bool) -> Option<Move> {
        Some(self.answering(square, self.answer()?[square], tidies))
    }
}

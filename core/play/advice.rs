//! What to tell a player who asks for help, from their own board.

use super::Attempt;
use super::history::Move;
use super::mistakes::Mistakes;
use crate::puzzle::{Digits, PerSquare, Square};
use crate::solve::Progress;
use crate::solve::logic::Position;
use crate::teach::{Argument, Goal, Grounds, plan, position_with_notes, with_notes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to do next, if possible near this square.
    Next(Option<Square>),
    /// The way to this square's digit.
    Square(Square),
    WhyNot(Square, u8),
    /// What can be said of this square's cage.
    Cage(Square),
}

#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Digit,
    /// The steps show what the first of them breaks.
    Mistakes(Mistakes),
    WhyNot(Square, u8),
    Cage(Square),
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub topic: Topic,
    pub steps: Vec<Argument>,
}

impl Advice {
    /// There is always one, even with no step to show.
    pub fn screens(&self) -> usize {
        self.steps.iter().flat_map(Argument::screens).count().max(1)
    }

    pub fn screen(&self, index: usize) -> Option<&Argument> {
        self.steps.iter().flat_map(Argument::screens).nth(index)
    }

    /// The step that a screen belongs to.
    pub fn step_of(&self, screen: usize) -> usize {
        let mut owners = self.steps.iter().enumerate().flat_map(|(index, step)| step.screens().map(move |_| index));
        owners.nth(screen).unwrap_or(0)
    }

    /// `None` when finding the square is the question.
    pub fn square_asked_about(&self) -> Option<Square> {
        self.digit()
            .filter(|_| !matches!(self.steps[..], [Argument { grounds: Grounds::OnlyPlace { .. }, .. }]))
            .map(|(square, _)| square)
    }

    pub fn is_obvious(&self) -> bool {
        matches!((self.topic, &self.steps[..]), (Topic::Digit, [step]) if step.is_obvious())
    }

    /// The digit that it leads to, when that is its point.
    pub fn digit(&self) -> Option<(Square, u8)> {
        self.steps.last().filter(|_| matches!(self.topic, Topic::Digit | Topic::Cage(_)))?.placed()
    }
}

impl Attempt {
    /// It can take seconds. `ruled_out` is what earlier hints have shown. Mistakes come before any next step, since nothing
    /// sound follows from one.
    pub fn advise(&self, question: Question, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Option<Advice> {
        self.solve(progress);
        let (topic, goal) = match (question, self.mistakes()) {
            (Question::WhyNot(square, digit), _) => (Topic::WhyNot(square, digit), Some(Goal::Refute(square, digit))),
            (_, Some(found)) => (
                Topic::Mistakes(found),
                (found.wrong_digit != 0).then_some(Goal::Refute(found.first, found.wrong_digit)),
            ),
            (Question::Next(near), None) => (Topic::Digit, Some(Goal::Digit(near))),
            (Question::Square(square), None) => (Topic::Digit, Some(Goal::Place(square))),
            (Question::Cage(square), None) => {
                let empty = self.puzzle.cage_at(square).squares - self.filled();
                (Topic::Cage(square), (!empty.is_empty()).then_some(Goal::Cage(empty)))
            }
        };
        let answer = self.answer()?;
        let goal = goal.filter(|goal| !matches!(*goal, Goal::Refute(square, digit) if answer[square] == digit));
        let steps = goal.map(|goal| {
            let (position, mut notes) = self.position(goal, ruled_out);
            with_notes(plan(&position.watched_by(progress), &notes, goal), &mut notes)
        });
        Some(Advice { topic, steps: steps.clone().unwrap_or_default() })
            .filter(|_| steps.is_none_or(|steps| !steps.is_empty()))
    }

    /// What can be read off the screen, less any wrong digit and the one that is in question; and the notes there.
    pub fn position(&self, goal: Goal, ruled_out: &PerSquare<Digits>) -> (Position<'_>, PerSquare<Digits>) {
        let (mut grid, mut notes) = (self.grid(), PerSquare::default());
        let asked_about = if let Goal::Refute(square, _) = goal { Some(square) } else { None };
        let is_wrong = |square| self.answer().is_some_and(|answer| answer[square] != self.entry(square).digit);
        for square in self.filled().filter(is_wrong).into_iter().chain(asked_about) {
            grid[square] = 0;
        }
        // That the player has left the digit out of that square's notes is no answer to why.
        for square in self.puzzle.squares().filter(|square| Some(square) != asked_about) {
            notes[square] = self.shown_notes(square);
        }
        (position_with_notes(&self.puzzle, &grid, &notes, ruled_out), notes)
    }

    /// One move for them all. A square that loses candidates gets those that are left as its notes, whatever it had.
    pub fn following(&self, steps: &[Argument], tidies: bool) -> Move {
        self.editing(|scratch| {
            for step in steps {
                let is_changed = |square| step.notes[square].is_empty() || !step.removed_from(square).is_empty();
                for square in step.pencilled().filter(is_changed) {
                    scratch.set_notes(square, step.left_in(square));
                }
                if let Some((square, digit)) = step.placed() {
                    scratch.write(square, digit, tidies);
                }
            }
        })
    }

    pub fn revealing(&self, square: Square, tidies: bool) -> Option<Move> {
        Some(self.answering(square, self.answer()?[square], tidies))
    }
}

//! What to tell a player who asks for help, from their own board.

use super::GameInProgress;
use super::history::Move;
use super::mistakes::{Mistake, Mistakes};
use crate::hints::{Goal, plan, position_with_notes, with_notes};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::techniques::{Evidence, Position, Step};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to do next, if possible near this square.
    Next(Option<Square>),
    /// The way to this square's digit.
    Square(Square),
    /// The answer must not tell the player whether the digit is right.
    WhyNot(Square, u8),
    /// The same for a digit that the player already knows to be wrong.
    WhyWrong(Square, u8),
    /// What can be said of this square's cage.
    Cage(Square),
}

#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Digit,
    Mistakes(Mistakes),
    WhyNot(Square, u8),
    WhyWrong(Square, u8),
    Cage(Square),
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub topic: Topic,
    /// Empty when the topic is mistakes, since each has its own.
    pub steps: Vec<Step>,
    /// The earliest comes first, since later ones may have followed from it.
    pub mistakes: Vec<Mistake>,
    /// Wrong digits on the board, which the steps do without.
    pub left_out: Squares,
}

impl Advice {
    pub const fn new(topic: Topic, steps: Vec<Step>) -> Self {
        Self { topic, steps, mistakes: vec![], left_out: Squares::NONE }
    }

    /// `None` when finding the square is the question.
    pub fn square_asked_about(&self) -> Option<Square> {
        self.digit()
            .filter(|_| !matches!(self.steps[..], [Step { evidence: Evidence::OnlyPlace { .. }, .. }]))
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

impl GameInProgress {
    /// It can take seconds. `ruled_out` is what earlier hints have shown. Mistakes come before any next step, since nothing
    /// sound follows from one.
    pub fn advise(&self, question: Question, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Option<Advice> {
        self.solve(progress);
        self.answer()?;
        let leading_to = |topic, goal| {
            let steps = self.steps_to(goal, ruled_out, progress);
            (!steps.is_empty()).then(|| Advice::new(topic, steps))
        };
        let against = |topic, square, digit| Advice {
            left_out: self.wrong_digits() - Squares::only(square),
            ..Advice::new(topic, self.proof_against(square, digit, ruled_out, progress))
        };
        match (question, self.mistakes()) {
            (Question::WhyNot(square, digit), _) => Some(against(Topic::WhyNot(square, digit), square, digit)),
            (Question::WhyWrong(square, digit), _) => Some(against(Topic::WhyWrong(square, digit), square, digit)),
            (_, Some(found)) => Some(Advice {
                mistakes: self.explained_mistakes(ruled_out, progress),
                ..Advice::new(Topic::Mistakes(found), vec![])
            }),
            (Question::Next(near), None) => leading_to(Topic::Digit, Goal::Digit(near)),
            (Question::Square(square), None) => leading_to(Topic::Digit, Goal::Place(square)),
            (Question::Cage(square), None) => match self.puzzle.cage_at(square).squares - self.filled() {
                Squares::NONE => Some(Advice::new(Topic::Cage(square), vec![])),
                empty => leading_to(Topic::Cage(square), Goal::Cage(empty)),
            },
        }
    }

    /// A short proof that the digit cannot go in the square. It is empty for the right digit, and for one that is far from shown.
    pub(super) fn proof_against(
        &self,
        square: Square,
        digit: u8,
        ruled_out: &PerSquare<Digits>,
        progress: &Progress,
    ) -> Vec<Step> {
        if self.answer().is_none_or(|answer| answer[square] == digit) {
            return vec![];
        }
        self.steps_to(Goal::Refute(square, digit), ruled_out, progress)
    }

    fn steps_to(&self, goal: Goal, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Vec<Step> {
        let (position, mut notes) = self.position(goal, ruled_out);
        with_notes(plan(&position.watched_by(progress), &notes, goal), &mut notes)
    }

    /// What can be read off the screen, less any wrong digit and the one that is in question; and the notes that can be trusted.
    pub fn position(&self, goal: Goal, ruled_out: &PerSquare<Digits>) -> (Position<'_>, PerSquare<Digits>) {
        let (mut grid, mut notes) = (self.grid(), PerSquare::default());
        let asked_about = if let Goal::Refute(square, _) = goal { Some(square) } else { None };
        for square in self.wrong_digits().into_iter().chain(asked_about) {
            grid[square] = 0;
        }
        // That the player has left the digit out of that square's notes is no answer to why.
        for square in self.puzzle.squares().filter(|square| Some(square) != asked_about) {
            notes[square] = self.shown_notes(square);
        }
        position_with_notes(&self.puzzle, &grid, &notes, ruled_out)
    }

    /// One move for them all. A square that loses candidates gets those that are left as its notes, whatever it had.
    pub fn following(&self, steps: &[Step], tidies: bool) -> Move {
        self.move_from_edits(|scratch| {
            for step in steps {
                for square in step.rewritten() {
                    scratch.set_notes(square, step.left_in(square));
                }
                if let Some((square, digit)) = step.placed() {
                    scratch.write(square, digit, tidies);
                }
            }
        })
    }

    pub fn revealing(&self, square: Square, tidies: bool) -> Option<Move> {
        Some(self.move_to_enter(square, self.answer()?[square], tidies))
    }
}

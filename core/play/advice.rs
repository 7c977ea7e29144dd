//! What to tell a player who asks for help, from their own board.

use super::GameInProgress;
use super::history::{Change, Move};
use super::mistakes::{Mistake, Mistakes};
use crate::hints::{Goal, plan, position_with_notes, retraced, with_notes};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::{Progress, possible_digits};
use crate::techniques::{Position, Step};

/// What the player has asked for help with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// What to do next, if possible near this square.
    Next(Option<Square>),
    /// The way to this square's digit.
    Square(Square),
    /// Why this digit cannot go in this square. The answer must not tell the player whether the digit is right.
    WhyNot(Square, u8),
    /// Why this digit, which the player already knows to be wrong, cannot go in this square.
    WhyWrong(Square, u8),
    /// What can be said of this square's cage.
    Cage(Square),
}

/// What the advice is about. That is what was asked, unless the board has mistakes, which come first.
#[derive(Clone, Copy, Debug)]
pub enum Topic {
    Digit,
    Mistakes(Mistakes),
    WhyNot(Square, u8),
    WhyWrong(Square, u8),
    Cage(Square),
}

/// The answer to a [`Question`].
#[derive(Clone, Debug)]
pub struct Advice {
    pub topic: Topic,
    /// The steps of the reasoning. They are empty when the topic is mistakes, since each mistake has its own.
    pub steps: Vec<Step>,
    /// The mistakes. The earliest comes first, since later ones may have followed from it.
    pub mistakes: Vec<Mistake>,
    /// Wrong digits on the board, which the steps do without.
    pub left_out: Squares,
}

impl Advice {
    /// Advice that has only steps.
    pub const fn new(topic: Topic, steps: Vec<Step>) -> Self {
        Self { topic, steps, mistakes: vec![], left_out: Squares::NONE }
    }

    /// The square that the hint's question points to. `None` when finding the square is the question.
    pub fn square_asked_about(&self) -> Option<Square> {
        if matches!(&self.steps[..], [step] if step.is_about_finding_a_place()) {
            return None;
        }
        self.digit().map(|(square, _)| square)
    }

    /// Whether the hint's question is all the explanation that its digit needs.
    pub fn is_obvious(&self) -> bool {
        matches!((self.topic, &self.steps[..]), (Topic::Digit, [step]) if step.is_obvious())
    }

    /// The digit that the advice leads to, when that is its point.
    pub fn digit(&self) -> Option<(Square, u8)> {
        match self.topic {
            Topic::Digit | Topic::Cage(_) => self.steps.last()?.placed(),
            Topic::Mistakes(_) | Topic::WhyNot(..) | Topic::WhyWrong(..) => None,
        }
    }
}

impl GameInProgress {
    /// Answers a question, which can take seconds. `ruled_out` is what earlier hints have shown. Mistakes come before
    /// any next step, since nothing sound follows from one.
    pub fn advise(&self, question: Question, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Option<Advice> {
        self.solve(progress);
        self.answer()?;
        let leading_to = |topic, goal| {
            let steps = self.steps_to(goal, ruled_out, progress);
            if steps.is_empty() { None } else { Some(Advice::new(topic, steps)) }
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

    /// A short proof that the digit cannot go in the square. It is empty for the right digit, and for one that is far
    /// from shown.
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
        let position = position.watched_by(progress);
        let route = plan(&position, &notes, goal);
        if matches!(goal, Goal::Digit(_) | Goal::Place(_)) {
            if let Some(reasons) = retraced(&route, &position, &notes, self.filled_by_a_tool(ruled_out)) {
                return reasons;
            }
        }
        with_notes(route, &mut notes)
    }

    /// The squares whose notes a tool wrote, and from which neither the player nor a hint has taken anything since.
    fn filled_by_a_tool(&self, ruled_out: &PerSquare<Digits>) -> Squares {
        let mut latest = PerSquare::<Digits>::default();
        let mut filled = Squares::NONE;
        for played in self.moves() {
            let (Move::Set(changes) | Move::GoBack(changes)) = played else { continue };
            let (mut added, mut newly_noted) = (Digits::NONE, Squares::NONE);
            for change in changes {
                let &Change::Square(square, contents) = change else { continue };
                if latest[square].is_empty() && !contents.notes.is_empty() {
                    added |= contents.notes;
                    newly_noted |= Squares::only(square);
                }
                latest[square] = contents.notes;
            }
            // A key writes one digit, however many squares are selected.
            filled = if added.len() > 1 { filled | newly_noted } else { filled - newly_noted };
        }
        let grid = self.grid();
        (filled & self.noted()).filter(|square| {
            let by_its_cage = possible_digits(&self.puzzle, self.puzzle.cage_at(square), &grid);
            let is_untouched =
                by_its_cage.is_some_and(|possible| (possible[square] - self.shown_notes(square)).is_empty());
            is_untouched && ruled_out[square].is_empty()
        })
    }

    /// The position that a hint starts from, and the notes that can be trusted. It has what can be read off the screen,
    /// less any wrong digit and the digit that is in question.
    pub fn position(&self, goal: Goal, ruled_out: &PerSquare<Digits>) -> (Position<'_>, PerSquare<Digits>) {
        let mut grid = self.grid();
        let mut notes = PerSquare::default();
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

    /// The one move that carries out all the steps. A square that loses candidates gets those that are left as its
    /// notes, whatever it had.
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

    /// The move that enters the square's right digit.
    pub fn revealing(&self, square: Square, tidies: bool) -> Option<Move> {
        Some(self.move_to_enter(square, self.answer()?[square], tidies))
    }
}

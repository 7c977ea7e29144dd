//! One question about a clue's arithmetic. There is always another.

use serde::{Deserialize, Serialize};

use super::coached::look_round;
use super::page_state::{PageInput, PageState};
use crate::app::board::PageBoard;
use crate::app::messages::Event;
use crate::app::turn::{ExerciseOutcome, Handled, Turn};
use crate::learn::Quiz;

pub struct QuizPage {
    pub quiz: Quiz,
    pub own_board: PageBoard,
    /// The indices of the wrong choices that have been made, the latest last.
    pub wrong: Vec<usize>,
    /// `None` until the right choice has been made.
    pub outcome: Option<ExerciseOutcome>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum QuizCommand {
    Choose(usize),
}

impl QuizPage {
    pub fn open(quiz: Quiz, turn: &mut Turn) {
        turn.show(Self { own_board: PageBoard::of(quiz.start.clone()), quiz, wrong: vec![], outcome: None });
        turn.announce(Event::Coached);
    }
}

impl PageState for QuizPage {
    const ID: &'static str = "quiz";
    type Command = QuizCommand;

    fn run(&mut self, QuizCommand::Choose(index): QuizCommand, turn: &mut Turn) -> Handled {
        if self.outcome.is_some() || index >= self.quiz.choices.len() {
            return Ok(());
        }
        if index == self.quiz.right {
            self.outcome = Some(turn.finish_exercise(self.quiz.lesson, !self.wrong.is_empty()));
        } else {
            self.wrong.retain(|&earlier| earlier != index);
            self.wrong.push(index);
            turn.signal_error();
        }
        turn.announce(Event::Coached);
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.own_board)
    }

    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        let Some(command) = input.board_command() else { return Ok(()) };
        look_round(&mut self.own_board, command, turn)
    }
}

//! A lesson: its idea, why that works, and its example a step at a time.

use serde::{Deserialize, Serialize};

use super::coached::look_round;
use super::page_state::{PageInput, PageState};
use crate::app::board::PageBoard;
use crate::app::messages::Event;
use crate::app::turn::{Handled, Turn};
use crate::learn::{Example, Lesson};

/// How many screens come before the example's steps.
const SCREENS_BEFORE_THE_STEPS: usize = 3;

pub struct LessonPage {
    pub example: Example,
    pub own_board: PageBoard,
    /// Which screen is on show, from 0.
    pub screen: usize,
}

/// What one screen of a lesson is about.
pub enum Slide {
    Idea,
    Why,
    /// Where to look in the example.
    Where,
    /// The example's step with this index.
    Step(usize),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LessonCommand {
    Next,
    Previous,
}

impl LessonPage {
    pub fn open(lesson: Lesson, turn: &mut Turn) {
        if let Some(example) = Example::of(lesson) {
            turn.show(Self { own_board: PageBoard::of(example.start.clone()), example, screen: 0 });
            turn.announce(Event::Coached);
        }
    }

    /// How many screens the lesson has.
    pub fn screens(&self) -> usize {
        SCREENS_BEFORE_THE_STEPS + self.example.route.len()
    }

    pub const fn slide(&self) -> Slide {
        match self.screen {
            0 => Slide::Idea,
            1 => Slide::Why,
            2 => Slide::Where,
            screen => Slide::Step(screen - SCREENS_BEFORE_THE_STEPS),
        }
    }
}

impl PageState for LessonPage {
    const ID: &'static str = "lesson";
    type Command = LessonCommand;

    fn run(&mut self, command: LessonCommand, turn: &mut Turn) -> Handled {
        self.screen = match command {
            LessonCommand::Next => (self.screen + 1).min(self.screens() - 1),
            LessonCommand::Previous => self.screen.saturating_sub(1),
        };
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

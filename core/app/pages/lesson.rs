//! A lesson: its idea, why that works, and its example a step at a time.

use serde::{Deserialize, Serialize};

use crate::app::board::PageBoard;
use crate::app::page::{Handled, Input, PageState, Turn};
use crate::app::report::Event;
use crate::learn::{Example, Lesson};

pub struct LessonPage {
    pub example: Example,
    pub side: PageBoard,
    pub screen: usize,
}

pub enum Slide {
    Idea,
    Why,
    Where,
    Step(usize),
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LessonCommand {
    Next,
    Previous,
}

impl LessonPage {
    const BEFORE_THE_STEPS: usize = 3;

    pub fn open(lesson: Lesson, turn: &mut Turn) {
        if let Some(example) = Example::of(lesson) {
            turn.show(Self { side: PageBoard::of(example.start.clone()), example, screen: 0 });
            turn.report.event = Some(Event::Coached);
        }
    }

    pub fn screens(&self) -> usize {
        Self::BEFORE_THE_STEPS + self.example.route.len()
    }

    pub const fn slide(&self) -> Slide {
        match self.screen {
            0 => Slide::Idea,
            1 => Slide::Why,
            2 => Slide::Where,
            screen => Slide::Step(screen - Self::BEFORE_THE_STEPS),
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
        turn.report.event = Some(Event::Coached);
        Ok(())
    }

    fn page_board(&self) -> Option<&PageBoard> {
        Some(&self.side)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        input.on_a_board().map_or(Ok(()), |command| self.side.look_round(command, turn.report))
    }
}

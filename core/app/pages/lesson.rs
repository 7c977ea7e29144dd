//! A lesson: its idea, a question about its board, and the step that follows.

use serde::{Deserialize, Serialize};

use super::coached::look_round;
use super::page_state::{PageInput, PageState};
use crate::app::board::PageBoard;
use crate::app::messages::Event;
use crate::app::turn::{Handled, Turn};
use crate::learn::{Example, Lesson};

pub struct LessonPage {
    pub example: Example,
    pub own_board: PageBoard,
    pub slide: Slide,
}

/// What one screen of a lesson is about.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Slide {
    Idea,
    Question,
    /// The question's answer, after the player has made the choice with this index.
    Answer(usize),
    /// The example's step, as a hint would tell it.
    Step,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LessonCommand {
    Show(Slide),
}

impl LessonPage {
    pub fn open(lesson: Lesson, turn: &mut Turn) {
        if let Some(example) = Example::of(lesson) {
            turn.show(Self { own_board: PageBoard::of(example.start.clone()), example, slide: Slide::Idea });
            turn.announce(Event::Coached);
        }
    }
}

impl PageState for LessonPage {
    const ID: &'static str = "lesson";
    type Command = LessonCommand;

    fn run(&mut self, LessonCommand::Show(slide): LessonCommand, turn: &mut Turn) -> Handled {
        self.slide = slide;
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

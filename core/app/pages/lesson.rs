//! A lesson, with its worked example.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use crate::app::page::{Handled, PageState, Turn};
use crate::learn::{Lesson, Practice};

pub struct LessonPage {
    pub example: Practice,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LessonCommand {
    Practise,
}

impl LessonPage {
    pub(super) fn open(lesson: Lesson, turn: &mut Turn) {
        if let Some(example) = Practice::of(lesson, 0) {
            turn.show(Self { example });
        }
    }
}

impl PageState for LessonPage {
    const ID: &'static str = "lesson";
    type Command = LessonCommand;

    fn run(&mut self, command: LessonCommand, turn: &mut Turn) -> Handled {
        match command {
            LessonCommand::Practise => Exercise::start_practice(self.example.lesson, 1, turn),
        }
        Ok(())
    }
}

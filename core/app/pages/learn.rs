//! The list of lessons.

use serde::{Deserialize, Serialize};

use super::exercise::Exercise;
use super::help::Help;
use super::lesson::LessonPage;
use crate::app::page::{Handled, PageState, Turn};
use crate::learn::Lesson;

pub struct Learn;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LearnCommand {
    Tutorial,
    Help,
    Lesson(Lesson),
}

impl PageState for Learn {
    const ID: &'static str = "learn";
    type Command = LearnCommand;

    fn run(&mut self, command: LearnCommand, turn: &mut Turn) -> Handled {
        match command {
            LearnCommand::Tutorial => Exercise::start_tutorial(turn),
            LearnCommand::Help => turn.show(Help),
            LearnCommand::Lesson(lesson) => LessonPage::open(lesson, turn),
        }
        Ok(())
    }
}

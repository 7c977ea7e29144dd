//! Learn: what to do next, and the chapters of the path.

use serde::{Deserialize, Serialize};

use super::chapter::ChapterPage;
use super::how_to_play::HowToPlayPage;
use super::page_state::PageState;
use super::skills::SkillsPage;
use crate::app::turn::{Handled, Turn};
use crate::learn::Chapter;

pub struct LearnPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum LearnCommand {
    Chapter(Chapter),
    Skills,
    Help,
}

impl PageState for LearnPage {
    const ID: &'static str = "learn";
    type Command = LearnCommand;

    fn run(&mut self, command: LearnCommand, turn: &mut Turn) -> Handled {
        match command {
            LearnCommand::Chapter(chapter) => turn.show(ChapterPage(chapter)),
            LearnCommand::Skills => turn.show(SkillsPage),
            LearnCommand::Help => turn.show(HowToPlayPage),
        }
        Ok(())
    }
}

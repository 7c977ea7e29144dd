//! The unfinished games, a part at a time, when Home has no room for them all.

use serde::{Deserialize, Serialize};

use crate::app::flows::games;
use crate::app::page::{Handled, PageState, Turn};
use crate::play::GameId;

#[derive(Default)]
pub struct UnfinishedPage {
    pub part: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum UnfinishedCommand {
    Open(GameId),
    ShowPart(usize),
}

impl PageState for UnfinishedPage {
    const ID: &'static str = "unfinished";
    type Command = UnfinishedCommand;

    fn run(&mut self, command: UnfinishedCommand, turn: &mut Turn) -> Handled {
        match command {
            UnfinishedCommand::Open(id) => games::open(id, turn),
            UnfinishedCommand::ShowPart(part) => self.part = part,
        }
        Ok(())
    }
}

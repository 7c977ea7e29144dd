//! The unfinished games, a part at a time, when Home has no room for them all.

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use crate::app::turn::{Handled, Turn};
use crate::play::GameId;

#[derive(Default)]
pub struct UnfinishedPage {
    /// Which part of the list is on show, from 0.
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
            UnfinishedCommand::Open(id) => turn.open_game(id),
            UnfinishedCommand::ShowPart(part) => self.part = part,
        }
        Ok(())
    }
}

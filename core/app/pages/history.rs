//! The finished games, a part at a time.

use serde::{Deserialize, Serialize};

use super::review::ReviewPage;
use crate::app::page::{Handled, PageState, Turn};
use crate::play::GameId;

#[derive(Default)]
pub struct HistoryPage {
    pub part: usize,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum HistoryCommand {
    Review(GameId),
    ShowPart(usize),
}

impl PageState for HistoryPage {
    const ID: &'static str = "history";
    type Command = HistoryCommand;

    fn run(&mut self, command: HistoryCommand, turn: &mut Turn) -> Handled {
        match command {
            HistoryCommand::Review(id) => ReviewPage::of_result(id, turn),
            HistoryCommand::ShowPart(part) => self.part = part,
        }
        Ok(())
    }
}

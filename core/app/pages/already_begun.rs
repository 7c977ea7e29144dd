//! The sheet that offers to continue a half-done game of the puzzle that was brought in.

use serde::{Deserialize, Serialize};

use super::page_state::{PageKind, PageState};
use crate::app::turn::{Handled, Turn};
use crate::generate::{Level, PuzzleWithAnswer};
use crate::play::GameId;

pub struct AlreadyBegunPage {
    /// The half-done game.
    pub id: GameId,
    /// The puzzle, for a second game.
    pub made: PuzzleWithAnswer,
    pub level: Level,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AlreadyBegunCommand {
    Continue,
    /// Starts a second game. The half-done one stays.
    StartAnother,
}

impl PageState for AlreadyBegunPage {
    const ID: &'static str = "begun";
    const KIND: PageKind = PageKind::Sheet;
    type Command = AlreadyBegunCommand;

    fn run(&mut self, command: AlreadyBegunCommand, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        match command {
            AlreadyBegunCommand::Continue => turn.open_game(self.id),
            AlreadyBegunCommand::StartAnother => turn.start_own_puzzle(&self.made, self.level),
        }
        Ok(())
    }
}

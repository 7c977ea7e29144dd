//! The sheet that asks before a game is given up.

use serde::{Deserialize, Serialize};

use crate::app::flows::games;
use crate::app::page::{Handled, Kind, PageState, Turn};

pub struct AbandonPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AbandonCommand {
    Confirm,
}

impl PageState for AbandonPage {
    const ID: &'static str = "confirm";
    const KIND: Kind = Kind::Sheet;
    type Command = AbandonCommand;

    fn run(&mut self, command: AbandonCommand, turn: &mut Turn) -> Handled {
        match command {
            AbandonCommand::Confirm => {
                turn.close::<Self>();
                games::abandon(turn)?;
            }
        }
        Ok(())
    }
}

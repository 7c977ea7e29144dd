//! The sheet that asks before a game is given up.

use serde::{Deserialize, Serialize};

use super::page_state::{PageKind, PageState};
use crate::app::turn::{Handled, Turn};

pub struct AbandonPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AbandonCommand {
    Confirm,
}

impl PageState for AbandonPage {
    const ID: &'static str = "confirm";
    const KIND: PageKind = PageKind::Sheet;
    type Command = AbandonCommand;

    fn run(&mut self, AbandonCommand::Confirm: AbandonCommand, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        turn.abandon_game()
    }
}

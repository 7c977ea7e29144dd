//! Today's five minutes of practice: its parts, and what comes tomorrow.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use crate::app::turn::{Handled, ShownWork, Turn, WorkResult};
use crate::learn::Study;
use crate::play::GameId;

pub struct FiveMinutesPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum FiveMinutesCommand {
    /// Opens this win's mistake or long pause.
    Retry(GameId),
}

impl PageState for FiveMinutesPage {
    const ID: &'static str = "five-minutes";
    type Command = FiveMinutesCommand;

    fn run(&mut self, FiveMinutesCommand::Retry(id): FiveMinutesCommand, turn: &mut Turn) -> Handled {
        if let Some(digit_log) = turn.state().library.digit_log(id).cloned() {
            turn.start_work(ShownWork::Review, |progress| {
                WorkResult::Stumble(Arc::new(Study::of_stumble(digit_log, progress)))
            });
        }
        Ok(())
    }

    /// A day's practice is settled when the player first sees it.
    fn prepare(&mut self, turn: &mut Turn) {
        if turn.state().practice_begun_today().is_none() {
            turn.settings_mut().five_minutes = turn.state().fresh_practice();
        }
    }
}

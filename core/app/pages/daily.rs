//! Today's puzzle, and the calendar of earlier ones.

use serde::{Deserialize, Serialize};

use crate::app::flows::games;
use crate::app::page::{Handled, PageState, Turn};
use crate::generate::Level;
use crate::play::Day;

#[derive(Default)]
pub struct DailyPage {
    pub months_back: u16,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum DailyCommand {
    Play(Level, Day),
    ChooseLevel(Level),
    ShowMonth(u16),
}

impl PageState for DailyPage {
    const ID: &'static str = "daily";
    type Command = DailyCommand;

    fn run(&mut self, command: DailyCommand, turn: &mut Turn) -> Handled {
        match command {
            DailyCommand::Play(level, day) => games::open_daily(level, day, turn)?,
            DailyCommand::ChooseLevel(level) => turn.state.settings.daily_level = level,
            DailyCommand::ShowMonth(months_back) => self.months_back = months_back,
        }
        Ok(())
    }
}

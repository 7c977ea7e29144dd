//! Today's puzzle, and the calendar of earlier ones.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};
use crate::generate::Level;
use crate::play::{Day, Origin};

#[derive(Default)]
pub struct DailyPage {
    /// How many months before this one the calendar shows.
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
            DailyCommand::Play(level, day) => turn.open_daily(level, day)?,
            DailyCommand::ChooseLevel(level) => turn.settings_mut().daily_level = level,
            DailyCommand::ShowMonth(months_back) => self.months_back = months_back,
        }
        Ok(())
    }

    fn puzzles_on_offer(&self, state: &AppState) -> Vec<Origin> {
        let AppState { library, settings, now, .. } = state;
        let (level, today) = (settings.daily_level, now.day());
        let month = self.first_of_month(today);
        let days = (Day::of(month).0..=Day::of(month.last_of_month()).min(today).0).rev().map(Day);
        let unwon = days.filter(|&day| library.results().daily(level, day).is_none());
        unwon.map(|day| Origin::Daily(level, day)).filter(|&origin| library.unfinished(origin).is_none()).collect()
    }
}

impl DailyPage {
    /// The first day of the month on show.
    pub fn first_of_month(&self, today: Day) -> Date {
        today.date().first_of_month().saturating_sub(i32::from(self.months_back).months())
    }
}

//! Home, the page at the bottom of the stack.

use serde::{Deserialize, Serialize};

use super::custom::CustomPage;
use super::daily::DailyPage;
use super::export::ExportPage;
use super::five_minutes::FiveMinutesPage;
use super::learn::LearnPage;
use super::own_puzzle::OwnPuzzlePage;
use super::page_state::PageState;
use super::settings::SettingsPage;
use super::statistics::StatisticsPage;
use super::unfinished::UnfinishedPage;
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};
use crate::generate::Level;
use crate::play::{GameId, Origin};

pub struct HomePage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum HomeCommand {
    Open(GameId),
    /// Returns to the level's unfinished game, or starts one.
    Resume(Level),
    /// The same as `Resume`, for the card at the top. It needs an id of its own, since both can be on the screen.
    Begin(Level),
    Unfinished,
    /// Opens the next of today's puzzles, or the calendar once they are all won.
    Today,
    Calendar,
    Learn,
    FiveMinutes,
    Custom,
    OwnPuzzle,
    Statistics,
    Settings,
    /// Says how to keep the save where the system may delete it, and offers a backup.
    KeepSafe,
}

impl PageState for HomePage {
    const ID: &'static str = "home";
    type Command = HomeCommand;

    fn run(&mut self, command: HomeCommand, turn: &mut Turn) -> Handled {
        match command {
            HomeCommand::Open(id) => turn.open_game(id),
            HomeCommand::Resume(level) | HomeCommand::Begin(level) => turn.resume_level(level),
            HomeCommand::Unfinished => turn.show(UnfinishedPage::default()),
            HomeCommand::Today => {
                let AppState { library, settings, now, .. } = turn.state();
                let today = now.day();
                match library.next_daily_level(today, settings.daily_level) {
                    Some(level) => turn.open_daily(level, today)?,
                    None => turn.show(DailyPage::default()),
                }
            }
            HomeCommand::Calendar => turn.show(DailyPage::default()),
            HomeCommand::Learn => turn.show(LearnPage),
            HomeCommand::FiveMinutes => turn.show(FiveMinutesPage),
            HomeCommand::Custom => turn.show(CustomPage::default()),
            HomeCommand::OwnPuzzle => turn.show(OwnPuzzlePage),
            HomeCommand::Statistics => turn.show(StatisticsPage::default()),
            HomeCommand::Settings => turn.show(SettingsPage),
            HomeCommand::KeepSafe => turn.show(ExportPage::AgainstLoss),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        turn.study_next_win();
    }

    fn puzzles_on_offer(&self, state: &AppState) -> Vec<Origin> {
        let today = state.now.day();
        let daily = state.library.next_daily_level(today, state.settings.daily_level);
        let levels = [state.usual_level()].into_iter().chain(Level::ALL).map(Origin::Level);
        let offered = daily.map(|level| Origin::Daily(level, today)).into_iter().chain(levels);
        offered.filter(|&origin| state.library.unfinished(origin).is_none()).collect()
    }
}

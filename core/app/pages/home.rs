//! Home.

use serde::{Deserialize, Serialize};

use super::custom::CustomPage;
use super::daily::DailyPage;
use super::learn::LearnPage;
use super::own_puzzle::OwnPuzzlePage;
use super::settings::SettingsPage;
use super::statistics::StatisticsPage;
use super::unfinished::UnfinishedPage;
use crate::app::flows::{games, study};
use crate::app::page::{Handled, PageState, Turn};
use crate::generate::Level;
use crate::play::GameId;

pub struct HomePage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum HomeCommand {
    Open(GameId),
    Resume(Level),
    /// The same from the card, under an id of its own.
    Begin(Level),
    Unfinished,
    /// The next of today's puzzles.
    Today,
    Calendar,
    Learn,
    Custom,
    OwnPuzzle,
    Statistics,
    Settings,
}

impl PageState for HomePage {
    const ID: &'static str = "home";
    type Command = HomeCommand;

    fn run(&mut self, command: HomeCommand, turn: &mut Turn) -> Handled {
        match command {
            HomeCommand::Open(id) => games::open(id, turn),
            HomeCommand::Resume(level) | HomeCommand::Begin(level) => games::resume(level, turn),
            HomeCommand::Unfinished => turn.show(UnfinishedPage::default()),
            HomeCommand::Today => {
                let today = turn.state.now.day();
                match turn.state.library.next_daily_level(today, turn.state.settings.daily_level) {
                    Some(level) => games::open_daily(level, today, turn)?,
                    None => turn.show(DailyPage::default()),
                }
            }
            HomeCommand::Calendar => turn.show(DailyPage::default()),
            HomeCommand::Learn => turn.show(LearnPage),
            HomeCommand::Custom => turn.show(CustomPage::default()),
            HomeCommand::OwnPuzzle => turn.show(OwnPuzzlePage),
            HomeCommand::Statistics => turn.show(StatisticsPage::default()),
            HomeCommand::Settings => turn.show(SettingsPage),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        study::catch_up(turn);
    }
}

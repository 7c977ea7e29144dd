//! Home.

use serde::{Deserialize, Serialize};

use super::custom::Custom;
use super::daily::Daily;
use super::learn::Learn;
use super::own_puzzle::OwnPuzzle;
use super::settings::SettingsPage;
use super::statistics::Statistics;
use super::unfinished::Unfinished;
use crate::app::flows::{games, study};
use crate::app::page::{Handled, PageState, Turn};
use crate::generate::Level;
use crate::play::GameId;

pub struct Home;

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

impl PageState for Home {
    const ID: &'static str = "home";
    type Command = HomeCommand;

    fn run(&mut self, command: HomeCommand, turn: &mut Turn) -> Handled {
        match command {
            HomeCommand::Open(id) => games::open(id, turn),
            HomeCommand::Resume(level) | HomeCommand::Begin(level) => games::resume(level, turn),
            HomeCommand::Unfinished => turn.show(Unfinished::default()),
            HomeCommand::Today => {
                let today = turn.shared.now.day();
                match turn.shared.library.next_daily_level(today, turn.shared.settings.daily_level) {
                    Some(level) => games::open_daily(level, today, turn)?,
                    None => turn.show(Daily::default()),
                }
            }
            HomeCommand::Calendar => turn.show(Daily::default()),
            HomeCommand::Learn => turn.show(Learn),
            HomeCommand::Custom => turn.show(Custom::default()),
            HomeCommand::OwnPuzzle => turn.show(OwnPuzzle),
            HomeCommand::Statistics => turn.show(Statistics::default()),
            HomeCommand::Settings => turn.show(SettingsPage),
        }
        Ok(())
    }

    fn prepare(&mut self, turn: &mut Turn) {
        study::catch_up(turn);
    }
}

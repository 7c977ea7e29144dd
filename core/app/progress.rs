//! Daily puzzles, playing a finished game again, and starting afresh.

use rand::SeedableRng;

use super::{App, Complaint, Report, Screen};
use crate::generate::{Level, Order, Random, generate};
use crate::play::{Attempt, Day, GameId, Origin};
use crate::puzzle::Puzzle;

/// What the calendar, the statistics and the history are showing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Browsing {
    pub months_back: u16,
    pub level: Option<Level>,
    pub history_page: usize,
}

impl App {
    /// A day once begun or won keeps its puzzle, whatever a later release would make of that date.
    pub(super) fn open_daily(&mut self, level: Level, day: Day) -> Result<(), Complaint> {
        self.settings.daily_level = level;
        let origin = Origin::Daily(level, day);
        if let Some(game) = self.library.unfinished(origin) {
            self.open(game.id);
        } else if let Some(won) = self.library.results().daily(level, day) {
            self.replay(won.id)?;
        } else {
            let seed = u64::from(day.0 as u32) << 8 | u64::from(level.size());
            let made =
                generate(Order::usual(level), &mut Random::seed_from_u64(seed)).ok_or(Complaint::CouldNotGenerate)?;
            self.begin(origin, made.puzzle);
        }
        Ok(())
    }

    /// The player has seen the answer, so a second go sets no record.
    pub(super) fn replay(&mut self, id: GameId) -> Result<(), Complaint> {
        let code = &*self.library.results().get(id).ok_or(Complaint::NoGame)?.code;
        let is_begun =
            |game: &&Attempt| game.origin() == Origin::Replay && game.puzzle.code() == code && !game.is_solved();
        let begun = self.library.games().find(is_begun).map(|game| game.id);
        match begun {
            Some(id) => self.open(id),
            None => self.begin(Origin::Replay, Puzzle::from_code(code).map_err(Complaint::BadCode)?),
        }
        Ok(())
    }

    pub(super) fn reset_results(&mut self, report: &mut Report) {
        let was_won = self.current().is_some_and(Attempt::is_solved);
        self.library.reset_results();
        if was_won {
            self.take_up_current();
        }
        report.is_milestone = true;
        self.close(Screen::ConfirmReset);
    }
}

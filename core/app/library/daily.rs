//! How the player stands with the daily puzzles.

use std::collections::BTreeSet;

use super::Library;
use crate::generate::Level;
use crate::play::{Day, Origin, Timestamp};

/// How far the player has got with one day's puzzle.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum DayState {
    New,
    Begun,
    Solved,
}

impl Library {
    /// A function that gives the state of any day at a level. The games are looked through once, for a whole calendar.
    pub fn day_states(&self, level: Level) -> impl Fn(Day) -> DayState {
        let mut begun = BTreeSet::new();
        for game in self.games.values() {
            match game.origin() {
                Origin::Daily(at, day) if at == level && game.has_progress() => _ = begun.insert(day),
                _ => {}
            }
        }
        move |day| match self.results.daily(level, day) {
            Some(_) => DayState::Solved,
            None if begun.contains(&day) => DayState::Begun,
            None => DayState::New,
        }
    }

    pub fn levels_solved_on(&self, day: Day) -> Vec<Level> {
        Level::ALL.into_iter().filter(|&level| self.results.daily(level, day).is_some()).collect()
    }

    /// The level of the day's next unsolved puzzle. It looks at `from` and the harder levels first, and then the easier ones.
    pub fn next_daily_level(&self, day: Day, from: Level) -> Option<Level> {
        let (harder, easier): (Vec<Level>, Vec<Level>) = Level::ALL.into_iter().partition(|&level| level >= from);
        harder.into_iter().chain(easier.into_iter().rev()).find(|&level| self.results.daily(level, day).is_none())
    }

    /// How many days in a row the player has won a daily puzzle, if that run can still go on.
    pub fn streak(&self, now: Timestamp) -> usize {
        let yesterday = now.day().plus(-1);
        let mut open_games =
            Level::ALL.into_iter().filter_map(|level| self.unfinished(Origin::Daily(level, yesterday)));
        let has_yesterday_open = open_games.any(|game| game.started.day() == yesterday);
        self.results.streak_days().current(now, has_yesterday_open)
    }
}

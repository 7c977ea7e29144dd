//! Runs of days on which a daily puzzle was won.

use std::collections::BTreeMap;

use crate::play::{Day, GameResult, Timestamp};

/// A change of time zone this large, to the east, means that the player has crossed the date line and skipped a date.
const ACROSS_THE_DATE_LINE_MINUTES: i32 = 12 * 60;

/// The days that count towards a streak.
#[derive(Default)]
pub struct StreakDays {
    /// Each day, with how far ahead of UTC the player was when they won it.
    days: BTreeMap<Day, i32>,
}

/// A day, and the player's time zone on it.
#[derive(Clone, Copy)]
struct LocalDay {
    day: Day,
    utc_offset_minutes: i32,
}

impl StreakDays {
    /// Counts a win of a day's puzzle, if it was in time. A game that was begun on its day may be finished on the next, or
    /// even "yesterday", after a flight west or with the clock set back.
    pub(super) fn add(&mut self, day: Day, win: &GameResult) {
        let is_begun_in_time = win.started.day() == day && win.won.day() <= day.plus(1);
        if win.won.day() == day || is_begun_in_time {
            self.days.insert(day, win.won.utc_offset_minutes);
        }
    }

    /// The length of the run that can still go on. `has_yesterday_open` says that yesterday's puzzle can still be won in time.
    pub fn current(&self, now: Timestamp, has_yesterday_open: bool) -> usize {
        let day = if has_yesterday_open { now.day().plus(-1) } else { now.day() };
        let next_to_win = LocalDay { day, utc_offset_minutes: now.utc_offset_minutes };
        // A run that lies ahead of the clock can go on too: the clock was set back.
        self.longest_run(|last| last.leaves_no_gap_before(next_to_win))
    }

    /// The length of the longest run ever.
    pub fn longest(&self) -> usize {
        self.longest_run(|_| true)
    }

    fn longest_run(&self, may_end_on: impl Fn(LocalDay) -> bool) -> usize {
        let days: Vec<LocalDay> =
            self.days.iter().map(|(&day, &utc_offset_minutes)| LocalDay { day, utc_offset_minutes }).collect();
        let runs = days.chunk_by(|day, &later| day.leaves_no_gap_before(later));
        let wanted_runs = runs.filter(|run| run.last().is_some_and(|&last| may_end_on(last)));
        wanted_runs.map(<[LocalDay]>::len).max().unwrap_or(0)
    }
}

impl LocalDay {
    /// Whether the player lived through no whole day between this one and `later`.
    fn leaves_no_gap_before(self, later: Self) -> bool {
        let moved_east_minutes = later.utc_offset_minutes.saturating_sub(self.utc_offset_minutes);
        let days_allowed = if moved_east_minutes >= ACROSS_THE_DATE_LINE_MINUTES { 2 } else { 1 };
        later.day <= self.day.plus(days_allowed)
    }
}

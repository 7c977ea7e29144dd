//! The finished games, with what must be known of them without a search: a tap costs the same however many there are.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::generate::Level;
use crate::learn::Stop;
use crate::play::{Day, GameId, GameInProgress, GameResult, Origin, PuzzleHelp, Timestamp};

#[derive(Default)]
pub struct Results {
    /// In the order in which they were recorded.
    all: Arc<Vec<GameResult>>,
    /// This and the other maps give an index into those.
    by_id: BTreeMap<GameId, usize>,
    /// The wins of each puzzle. All but the first of them are replays.
    by_puzzle: BTreeMap<Arc<str>, Vec<usize>>,
    /// The same for every copy that a merge has made of a game.
    lineages: BTreeSet<(u64, Timestamp, Arc<str>)>,
    /// A game or a day that was won on two phones counts once.
    wins: usize,
    dailies: BTreeMap<(Day, Level), usize>,
    /// The days that keep the streak, each with the zone of its win.
    kept: BTreeMap<Day, i32>,
    /// Each with how often it has been won alone.
    stops_won: BTreeMap<Stop, usize>,
}

const fn is_won_alone(outcome: &GameResult) -> bool {
    !outcome.is_helped && !outcome.is_a_replay()
}

/// The times of the wins that are like a game.
pub struct Summary {
    pub wins: usize,
    pub best_ms: Option<i64>,
    /// The median, which one game left open over lunch does not move.
    pub typical_ms: Option<i64>,
}

impl Results {
    pub const fn all(&self) -> &Arc<Vec<GameResult>> {
        &self.all
    }

    pub const fn wins(&self) -> usize {
        self.wins
    }

    pub const fn stops_won(&self) -> &BTreeMap<Stop, usize> {
        &self.stops_won
    }

    pub fn get(&self, id: GameId) -> Option<&GameResult> {
        self.all.get(*self.by_id.get(&id)?)
    }

    pub fn has(&self, id: GameId) -> bool {
        self.by_id.contains_key(&id)
    }

    pub fn has_puzzle(&self, code: &str) -> bool {
        self.by_puzzle.contains_key(code)
    }

    pub(super) fn first_win(&self, code: &str) -> Option<&GameResult> {
        self.all.get(*self.by_puzzle.get(code)?.first()?)
    }

    pub(super) fn ids_of_wins(&self, code: &str) -> Vec<GameId> {
        self.by_puzzle.get(code).into_iter().flatten().map(|&index| self.all[index].id).collect()
    }

    /// The wins of a game and of the copies that merges have made of it.
    pub(super) fn in_family(&self, family: u64) -> impl Iterator<Item = &GameResult> {
        self.by_id.range(GameId::all_in_family(family)).map(|(_, &index)| &self.all[index])
    }

    /// Whether this game, or a copy of it, has a result.
    pub(super) fn has_won(&self, game: &GameInProgress) -> bool {
        self.has(game.id) || self.lineages.contains(&(game.id.family(), game.started, game.puzzle.code().into()))
    }

    /// Whether the player had seen this game's answer before they could win it.
    pub(super) fn has_seen(&self, game: &GameInProgress) -> bool {
        if let Some(own) = self.get(game.id).filter(|own| game.won == Some(own.won)) {
            return own.is_replayed;
        }
        let is_day_won = matches!(game.begun_as, Origin::Daily(level, day) if self.daily(level, day).is_some());
        self.has_won(game) || is_day_won || self.has_puzzle(game.puzzle.code())
    }

    /// Returns whether it is new.
    pub(super) fn add(&mut self, outcome: GameResult) -> bool {
        if self.has(outcome.id) {
            return false;
        }
        let index = self.all.len();
        self.by_id.insert(outcome.id, index);
        let mut is_twin = !self.lineages.insert((outcome.id.family(), outcome.started, outcome.code.clone()));
        if let Origin::Daily(level, day) = outcome.begun_as {
            is_twin |= *self.dailies.entry((day, level)).or_insert(index) != index;
            // Begun on its day, it may be finished the next, or "yesterday" after a flight west or with the clock set back.
            if outcome.won.day() == day || outcome.started.day() == day && outcome.won.day() <= day.plus(1) {
                self.kept.insert(day, outcome.won.utc_offset_minutes);
            }
        }
        if let Some(stop) = Stop::won_by(outcome.begun_as) {
            *self.stops_won.entry(stop).or_default() += usize::from(is_won_alone(&outcome));
        }
        self.wins += usize::from(!is_twin);
        // An import can bring the earlier of two wins in last.
        let is_the_first = self.first_win(&outcome.code).is_none_or(|first| {
            !outcome.is_a_replay()
                && (first.is_a_replay() || (outcome.won.unix_ms, outcome.id) < (first.won.unix_ms, first.id))
        });
        let wins = self.by_puzzle.entry(outcome.code.clone()).or_default();
        wins.push(index);
        let last = wins.len() - 1;
        if is_the_first {
            wins.swap(0, last);
        }
        let later = wins[last];
        Arc::make_mut(&mut self.all).push(outcome);
        if last > 0 {
            self.mark_down(later, |outcome| outcome.is_replayed = true);
        }
        true
    }

    /// Returns whether a win that counted as done alone no longer does.
    pub(super) fn count_as_helped(&mut self, help: &PuzzleHelp) -> bool {
        let mut is_corrected = false;
        for index in self.by_puzzle.get(&help.code).cloned().unwrap_or_default() {
            if !self.all[index].is_helped && help.counts_for(&self.all[index]) {
                is_corrected |= is_won_alone(&self.all[index]);
                self.mark_down(index, |outcome| outcome.is_helped = true);
            }
        }
        is_corrected
    }

    /// Makes a win a replay or a helped one, after which it is not won alone.
    fn mark_down(&mut self, index: usize, change: fn(&mut GameResult)) {
        let outcome = &mut Arc::make_mut(&mut self.all)[index];
        if let Some(count) = Stop::won_by(outcome.begun_as).and_then(|stop| self.stops_won.get_mut(&stop)) {
            *count -= usize::from(is_won_alone(outcome));
        }
        change(outcome);
    }

    pub fn daily(&self, level: Level, day: Day) -> Option<&GameResult> {
        self.all.get(*self.dailies.get(&(day, level))?)
    }

    /// Newest first. An import can bring older ones in last.
    pub fn latest(&self, wanted: impl Fn(&GameResult) -> bool) -> Vec<&GameResult> {
        let mut latest: Vec<&GameResult> = self.all.iter().rev().filter(|outcome| wanted(outcome)).collect();
        latest.sort_by_key(|outcome| std::cmp::Reverse(outcome.won.unix_ms));
        latest
    }

    /// Helped games count as wins, but set no times.
    pub fn summary(&self, wanted: impl Fn(&GameResult) -> bool) -> Summary {
        let wins = || self.all.iter().filter(|outcome| wanted(outcome));
        let mut times: Vec<i64> =
            wins().filter(|outcome| !outcome.is_helped).map(|outcome| outcome.elapsed_ms).collect();
        times.sort_unstable();
        let middle = |index: usize| times.get(index).map(|time| time / 2);
        let typical_ms =
            middle(times.len() / 2).zip(middle(times.len().saturating_sub(1) / 2)).map(|(upper, lower)| upper + lower);
        Summary { wins: wins().count(), best_ms: times.first().copied(), typical_ms }
    }

    /// The days in a row that are still alive. `has_yesterday_open` says that yesterday's was begun and can still be won.
    pub fn streak(&self, now: Timestamp, has_yesterday_open: bool) -> usize {
        let today = (now.day().plus(-i32::from(has_yesterday_open)), now.utc_offset_minutes);
        // A run that lies ahead of the clock is alive too: the clock was set back.
        self.longest_run(|last| is_next(last, today))
    }

    pub fn longest_streak(&self) -> usize {
        self.longest_run(|_| true)
    }

    fn longest_run(&self, may_end_on: impl Fn((Day, i32)) -> bool) -> usize {
        let days: Vec<(Day, i32)> = self.kept.iter().map(|(&day, &zone)| (day, zone)).collect();
        let runs = days.chunk_by(|&day, &later| is_next(day, later));
        runs.filter(|run| run.last().copied().is_some_and(&may_end_on)).map(<[_]>::len).max().unwrap_or(0)
    }
}

/// Each day comes with its zone, since crossing the date line can take a whole date out of someone's life.
fn is_next((day, zone): (Day, i32), (later, later_zone): (Day, i32)) -> bool {
    later <= day.plus(if later_zone.saturating_sub(zone) >= 12 * 60 { 2 } else { 1 })
}

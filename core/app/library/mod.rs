//! The player's games and results. Every change to them comes through here, and leaves its jobs for the save.
//!
//! Only the current game can be a finished one, every win has its result, and a puzzle sets a record once.

mod coaching;
mod help;
mod merge;
mod results;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rand::RngExt;

pub use coaching::MOST_DIGIT_LOGS;
pub use results::Results;

use super::storage::{MOST_GAMES_IN_A_BACKUP, ResumePoint, SaveJob};
use crate::generate::{Level, Random};
use crate::learn::{SkillRecord, Skills, StudiedWin};
use crate::play::{Day, DigitLog, GameId, GameInProgress, GameResult, Origin, PuzzleHelp, Timestamp};
use crate::puzzle::{Grid, Puzzle};

/// A death of the process loses at most this much of the time.
const TIME_NOTED_EVERY_MS: i64 = 3000;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum DayState {
    New,
    Begun,
    Solved,
}

#[derive(Default)]
pub struct Library {
    games: BTreeMap<GameId, Arc<GameInProgress>>,
    /// Most recently played first. The first is the current game.
    recent: Vec<GameId>,
    /// So that the games of one puzzle are found without a search.
    by_puzzle: BTreeSet<(u32, Timestamp, GameId)>,
    results: Results,
    digit_logs: Vec<Arc<DigitLog>>,
    skills: Skills,
    /// The wins that have been studied since the launch, so that none is studied for ever.
    studied: BTreeSet<(GameId, StudiedWin)>,
    /// By the puzzle's code.
    helps: BTreeMap<Arc<str>, PuzzleHelp>,
    jobs: Vec<SaveJob>,
}

impl Library {
    /// Also finishes what a sudden stop left half done.
    pub fn restore(
        mut games: Vec<GameInProgress>,
        results: Vec<GameResult>,
        digit_logs: Vec<DigitLog>,
        mut skill_records: Vec<SkillRecord>,
        helps: Vec<PuzzleHelp>,
        place: &ResumePoint,
    ) -> Self {
        let mut library = Self { digit_logs: digit_logs.into_iter().map(Arc::new).collect(), ..Self::default() };
        for outcome in results {
            library.results.add(outcome);
        }
        for help in helps {
            library.merge_help(help);
        }
        // All of that came from the save.
        library.jobs.clear();
        let ranks: BTreeMap<GameId, usize> = place.recent.iter().copied().zip(0..).collect();
        let unlisted = (!place.lists_every_game()).then_some(usize::MAX);
        games.sort_by_key(|game| (ranks.get(&game.id).copied().or(unlisted), std::cmp::Reverse(game.started)));
        let wins: Vec<GameId> = games.iter().filter(|game| game.is_solved()).map(|game| game.id).collect();
        for game in games {
            library.shelve(game);
        }
        for id in library.recent.clone() {
            library.note_help_in(id);
        }
        for id in wins {
            library.record_win(id);
        }
        skill_records.retain(|showing| library.is_up_to_date(showing));
        library.skills.merge(skill_records);
        library.drop_old_digit_logs();
        let current = library.recent.first().copied();
        library.discard(|game| game.is_solved() && Some(game.id) != current);
        library
    }

    pub fn games(&self) -> impl Iterator<Item = &GameInProgress> {
        self.recent.iter().filter_map(|&id| self.game(id))
    }

    pub fn game(&self, id: GameId) -> Option<&GameInProgress> {
        self.games.get(&id).map(Arc::as_ref)
    }

    pub fn recent(&self) -> &[GameId] {
        &self.recent
    }

    pub fn current(&self) -> Option<&GameInProgress> {
        self.games().next()
    }

    pub const fn results(&self) -> &Results {
        &self.results
    }

    /// The latest of that origin that has any progress, or else the latest. An import can bring a second.
    pub fn unfinished(&self, origin: Origin) -> Option<&GameInProgress> {
        let mut games = self.games().filter(|game| game.origin() == origin && !game.is_solved());
        match origin {
            Origin::Daily(..) => games.min_by_key(|game| !game.has_progress()),
            _ => games.next(),
        }
    }

    /// The unfinished games of a puzzle, most recently played first.
    pub fn unfinished_games_of<'a>(&'a self, code: &'a str) -> impl Iterator<Item = &'a GameInProgress> {
        self.games().filter(move |game| game.puzzle.code() == code && !game.is_solved())
    }

    /// Those that are worth a row on Home. A day that was only looked at keeps its puzzle, but is not.
    pub fn games_to_continue(&self) -> impl Iterator<Item = &GameInProgress> {
        let is_glimpsed = |game: &GameInProgress| matches!(game.origin(), Origin::Daily(..)) && !game.has_progress();
        self.games().filter(move |game| !game.is_solved() && !is_glimpsed(game))
    }

    /// How each day stands at a level.
    pub fn day_states(&self, level: Level) -> impl Fn(Day) -> DayState {
        let day_of = |game: &Arc<GameInProgress>| match game.origin() {
            Origin::Daily(at, day) if at == level && game.has_progress() => Some(day),
            _ => None,
        };
        let begun: BTreeSet<Day> = self.games.values().filter_map(day_of).collect();
        move |day| match self.results.daily(level, day) {
            Some(_) => DayState::Solved,
            None if begun.contains(&day) => DayState::Begun,
            None => DayState::New,
        }
    }

    pub fn levels_solved_on(&self, day: Day) -> Vec<Level> {
        Level::ALL.into_iter().filter(|&level| self.results.daily(level, day).is_some()).collect()
    }

    /// The first of a day's that is unsolved, going up from this level and then down.
    pub fn next_daily_level(&self, day: Day, from: Level) -> Option<Level> {
        let (harder, easier): (Vec<Level>, Vec<Level>) = Level::ALL.into_iter().partition(|&level| level >= from);
        harder.into_iter().chain(easier.into_iter().rev()).find(|&level| self.results.daily(level, day).is_none())
    }

    pub fn streak(&self, now: Timestamp) -> usize {
        let yesterday = now.day().plus(-1);
        let is_open = |level: Level| self.unfinished(Origin::Daily(level, yesterday));
        let begun_on = |day: Day| Level::ALL.into_iter().filter_map(is_open).any(|game| game.started.day() == day);
        self.results.streak(now, begun_on(yesterday))
    }

    /// Past what a backup can hold, those that were only looked at are left out.
    pub fn games_to_back_up(&self) -> Vec<Arc<GameInProgress>> {
        let unfinished = self.recent.iter().filter_map(|id| self.games.get(id)).filter(|game| !game.is_solved());
        let mut games: Vec<Arc<GameInProgress>> = unfinished.cloned().collect();
        let mut room = MOST_GAMES_IN_A_BACKUP.saturating_sub(games.iter().filter(|game| game.holds_work()).count());
        games.retain(|game| game.holds_work() || room.checked_sub(1).map(|left| room = left).is_some());
        games
    }

    pub fn take_jobs(&mut self) -> Vec<SaveJob> {
        std::mem::take(&mut self.jobs)
    }

    /// Makes it the current game. Returns whether there is such a game.
    pub fn open(&mut self, id: GameId) -> bool {
        let Some(index) = self.recent.iter().position(|&other| other == id) else { return false };
        let left = self.current().filter(|game| game.is_solved() && game.id != id).map(|game| game.id);
        self.recent[..=index].rotate_right(1);
        // A won game is kept only while it is the current one, so that the app can reopen on it.
        if let Some(id) = left {
            self.remove(id);
        }
        true
    }

    pub fn begin(
        &mut self,
        origin: Origin,
        puzzle: Puzzle,
        answer: Option<&Grid>,
        prefills: bool,
        now: Timestamp,
        random: &mut Random,
    ) {
        // The same seed twice over one folder would otherwise repeat an id.
        let id = loop {
            let id = GameId(random.random::<u64>().max(1));
            if !self.has(id) {
                break id;
            }
        };
        // Untouched games of the same kind would only pile up on Home.
        self.discard(|game| match (game.begun_as, origin) {
            _ if game.has_progress() => false,
            (Origin::Custom(_), Origin::Custom(_)) | (Origin::Replay, Origin::Replay) => true,
            (Origin::Imported(_), Origin::Imported(_)) => game.puzzle.code() == puzzle.code(),
            _ => false,
        });
        let mut game = GameInProgress::new(id, origin, puzzle, now);
        if let Some(help) = self.helps.get(game.puzzle.code()) {
            game.is_helped = true;
            game.hinted = help.hinted;
        }
        if prefills {
            game.prefill();
        }
        self.shelve(answer.and_then(|answer| game.clone().with_answer(answer)).unwrap_or(game));
        self.write(id);
        self.open(id);
    }

    pub fn remove(&mut self, id: GameId) {
        let Some(game) = self.games.remove(&id) else { return };
        self.by_puzzle.remove(&key(&game));
        self.recent.retain(|&other| other != id);
        self.jobs.push(SaveJob::Discard(id));
    }

    /// Lends out the current game, and saves the moves, the help and the win that come of it.
    pub fn play<T>(&mut self, now: Timestamp, act: impl FnOnce(&mut GameInProgress) -> T) -> Option<T> {
        let game = self.games.get_mut(self.recent.first()?).map(Arc::make_mut)?;
        let help = |game: &GameInProgress| (game.is_helped, game.all_hinted());
        let (id, moves, old_help, was_solved) = (game.id, game.moves().len(), help(game), game.is_solved());
        let done = act(game);
        self.jobs
            .extend(game.played().skip(moves).map(|(change, &occasion)| SaveJob::Log(id, change.clone(), occasion)));
        let has_new_help = help(game) != old_help;
        if has_new_help && game.moves().len() == moves {
            self.jobs.push(SaveJob::Rest(id));
        }
        let is_just_won = game.is_solved() && !was_solved;
        if is_just_won {
            game.won = Some(now);
        }
        if has_new_help {
            self.note_help_in(id);
        }
        if is_just_won {
            self.record_win(id);
        }
        Some(done)
    }

    pub fn charge_time(&mut self, id: GameId, spent_ms: i64) {
        let Some(game) = self.games.get_mut(&id).map(Arc::make_mut) else { return };
        let before = game.elapsed_ms;
        game.elapsed_ms = before.saturating_add(spent_ms);
        if game.elapsed_ms / TIME_NOTED_EVERY_MS != before / TIME_NOTED_EVERY_MS {
            self.jobs.push(SaveJob::NoteTime(id));
        }
    }

    pub fn stop_timer(&mut self, id: GameId) {
        self.jobs.push(SaveJob::Rest(id));
    }

    pub fn reset_results(&mut self) {
        // A won game that stayed would be recorded again at the next launch.
        self.discard(GameInProgress::is_solved);
        self.results = Results::default();
        self.jobs.push(SaveJob::ClearResults);
        self.forget_coaching();
        for game in self.games.values_mut().filter(|game| game.is_replayed) {
            Arc::make_mut(game).is_replayed = false;
        }
    }

    /// Returns whether it is new. Other games of its puzzle become replays.
    pub fn add_result(&mut self, mut outcome: GameResult) -> bool {
        if self.results.has(outcome.id) {
            return false;
        }
        let was_won_before = self.results.has_puzzle(&outcome.code);
        self.note_help_in_rival_wins(&outcome);
        outcome.is_helped |= self.hinted_before(&outcome).is_some();
        self.results.add(outcome.clone());
        for id in self.games_of(&outcome.code) {
            if let Some(game) = self.games.get_mut(&id).filter(|game| self.results.has_seen(game)) {
                Arc::make_mut(game).is_replayed = true;
            }
        }
        self.jobs.push(SaveJob::Record(outcome));
        if was_won_before {
            self.drop_outdated_showings();
        }
        true
    }

    fn record_win(&mut self, id: GameId) {
        let Some(game) = self.games.get(&id).cloned() else { return };
        if game.outcome().is_some_and(|outcome| self.add_result(outcome)) {
            self.add_digit_log(DigitLog::of(&game, game.grid()).within_bound());
        }
    }

    fn has(&self, id: GameId) -> bool {
        self.games.contains_key(&id) || self.results.has(id)
    }

    /// Adds a game, as the least recent.
    fn shelve(&mut self, mut game: GameInProgress) {
        game.is_replayed = self.results.has_seen(&game);
        self.by_puzzle.insert(key(&game));
        let id = game.id;
        self.recent.push(id);
        self.games.insert(id, Arc::new(game));
        self.apply_help_to_game(id);
    }

    /// Every game of a puzzle, found without a search.
    fn games_of(&self, code: &str) -> Vec<GameId> {
        let first = (mark(code), Timestamp::EARLIEST, GameId(0));
        let alike = self.by_puzzle.range(first..).take_while(|&&(other, ..)| other == first.0).map(|&(.., id)| id);
        alike.filter(|&id| self.game(id).is_some_and(|game| game.puzzle.code() == code)).collect()
    }

    fn write(&mut self, id: GameId) {
        self.jobs.extend(self.games.get(&id).cloned().map(SaveJob::Write));
    }

    fn discard(&mut self, unwanted: impl Fn(&GameInProgress) -> bool) {
        let ids: Vec<GameId> = self.games.values().filter(|game| unwanted(game)).map(|game| game.id).collect();
        for id in ids {
            self.remove(id);
        }
    }
}

fn mark(code: &str) -> u32 {
    crc32fast::hash(code.as_bytes())
}

fn key(game: &GameInProgress) -> (u32, Timestamp, GameId) {
    (mark(game.puzzle.code()), game.started, game.id)
}

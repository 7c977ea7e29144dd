//! Everything around the puzzle: pages, input, the timer, the games and their results.
//!
//! The app touches nothing outside itself. Each action, and each result of slow work, is one *turn*: `routing` hands it to
//! the top page, which acts through the methods of `Turn`. What must be saved, said or done is left in a `Report`.

pub mod board;
mod input;
mod library;
mod messages;
pub mod pages;
mod routing;
mod settings;
mod state;
mod storage;
mod turn;

pub use board::LatestMove;
pub use input::{
    Action, ClockTime, Command, Drag, Failure, FilePurpose, Key, KeyStroke, Locale, Surroundings, TouchPhase, Zoom,
};
pub use library::{DayState, Library, MOST_DIGIT_LOGS};
pub use messages::{BackupFault, Complaint, Event, Notice, ReadAloud};
pub use pages::{CoachLink, NoCommand, OpenPage, OverlayCommand, PageKind, PageState, Press};
pub use routing::Stack;
pub use settings::{Appearance, Checking, InputStyle, NewRule, Settings, SettingsGroup, Switch, Tip};
pub use state::AppState;
pub use storage::{
    BackupContents, FileFormats, LARGEST_BACKUP, MOST_GAMES_IN_A_BACKUP, ResumePoint, SaveJob, StoredData,
};
pub use turn::{Busy, Destination, ExerciseOutcome, FinishedJob, Job, Printout, Report, ShownWork, SystemRequest};

use crate::edit::Editor;
use crate::generate::Random;
use crate::play::{GameId, Origin, Timestamp};
use board::BoardState;
use state::{Stock, Timing};
use turn::{Handled, Navigation, Purpose, Tasks, Turn};

/// The whole app: its state, its open pages, its slow work and the timer.
pub struct App {
    state: AppState,
    stack: Stack,
    tasks: Tasks,
    timer: Option<RunningTimer>,
}

/// The timer, while it runs.
#[derive(Clone, Copy)]
struct RunningTimer {
    game: GameId,
    /// The steady time up to which the game has been charged.
    charged_until_ms: i64,
}

impl App {
    /// Opens the app where the player left off, and finishes what a sudden stop left half done. That may need saving.
    pub fn restore(stored: StoredData, random: Random, formats: FileFormats) -> (Self, Vec<SaveJob>) {
        let StoredData {
            games,
            results,
            digit_logs,
            skill_records,
            helps,
            place,
            settings,
            drafts,
            notices,
            taken_back,
        } = stored;
        let library = Library::restore(games, results, digit_logs, skill_records, helps, &place);
        let mut stack = Stack::new();
        if library.current().is_some_and(|game| place.was_on(game.id)) {
            stack.go(Navigation::ToGame, &library);
        }
        let state = AppState {
            board: BoardState::at(library.current()),
            library,
            settings,
            editor: Editor::restore(drafts),
            notices,
            refusal: None,
            // The app is not active until it is restored, so that no timer runs and nothing counts as seen.
            surroundings: Surroundings { active: false, ..Surroundings::default() },
            locale: Locale::UNSAID,
            finger: None,
            now: Timestamp::default(),
            timing: Timing::default(),
            latest_study: None,
            stock: Stock::new(&random),
            random,
            formats,
        };
        let mut app = Self { state, stack, tasks: Tasks::default(), timer: None };
        let mut report = Report::default();
        app.take_turn(ClockTime::default(), &mut report, |_, turn| {
            if let Some(set_aside) = taken_back {
                turn.take_back_set_aside(*set_aside);
            }
            Ok(())
        });
        app.state.surroundings.active = true;
        report.jobs.push(SaveJob::Settle);
        (app, report.jobs)
    }

    pub const fn state(&self) -> &AppState {
        &self.state
    }

    pub const fn stack(&self) -> &Stack {
        &self.stack
    }

    /// What the progress card says, while it is on show.
    pub const fn busy(&self) -> Option<Busy> {
        self.tasks.busy()
    }

    /// Whether any slow work is under way.
    pub fn is_working(&self) -> bool {
        self.tasks.is_working()
    }

    /// Whether the player is waiting for any of that work.
    pub fn is_keeping_player_waiting(&self) -> bool {
        self.tasks.is_keeping_player_waiting()
    }

    /// Whether the timer is running. It runs only while the player can see an unsolved board.
    pub fn is_timing(&self) -> bool {
        let is_unsolved = self.state.library.current().is_some_and(|game| !game.is_solved());
        let is_on_the_board = matches!(&self.stack.top().page, OpenPage::Play(page) if !page.is_paused);
        self.state.surroundings.active && is_unsolved && is_on_the_board
    }

    /// Whether the screen should be kept from sleeping, because the player may be thinking over a board.
    pub fn keeps_screen_on(&self) -> bool {
        let top = &self.stack.top().page;
        let shows_a_board = self.is_timing() || top.page_board().is_some() || matches!(top, OpenPage::Editor(_));
        shows_a_board && !self.state.timing.is_idle()
    }

    /// How soon something besides the timer and slow work needs a tick.
    pub fn next_due_in_ms(&self) -> Option<i64> {
        let AppState { timing, finger, surroundings, .. } = &self.state;
        let lift_due_ms = finger.and_then(|finger| finger.lifts_at_ms());
        let idle_due_ms = if self.keeps_screen_on() && surroundings.active { Some(timing.idle_due_ms()) } else { None };
        let quiet_due_ms = self.next_to_make_ahead().map(|_| timing.quiet_due_ms());
        let due_ms = [timing.win_due_ms(), lift_due_ms, idle_due_ms, quiet_due_ms].into_iter().flatten().min()?;
        Some(due_ms.saturating_sub(timing.now_ms).max(1))
    }

    /// Carries out a shell's action.
    pub fn act(&mut self, action: Action, now: ClockTime, report: &mut Report) {
        let kept_screen_on = self.keeps_screen_on();
        self.state.timing.now_ms = now.steady_ms;
        if action != Action::Tick {
            self.state.timing.note_activity();
        }
        // Ticks and touches come many times over and mostly change nothing, so they ask for a frame when they need one.
        let is_frequent = matches!(action, Action::Tick | Action::Touch { .. });
        report.needs_a_frame |= !is_frequent || self.keeps_screen_on() != kept_screen_on;
        self.take_turn(now, report, |stack, turn| routing::route_action(action, stack, turn));
    }

    /// Carries out a word typed in the terminal.
    pub fn run(&mut self, command: Command, now: ClockTime, report: &mut Report) {
        self.state.timing.now_ms = now.steady_ms;
        self.state.timing.note_activity();
        report.needs_a_frame = true;
        self.take_turn(now, report, |stack, turn| routing::route_command(command, stack, turn));
    }

    /// The slow work that has been asked for since the last call. Each job's result goes to `finish_job`.
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.tasks.take_jobs()
    }

    /// Takes in the result of slow work, unless it is no longer wanted.
    pub fn finish_job(&mut self, finished: FinishedJob, now: ClockTime, report: &mut Report) {
        if let Some(result) = self.tasks.claim(finished) {
            report.needs_a_frame = true;
            self.take_turn(now, report, |stack, turn| routing::route_result(result, stack, turn));
        }
    }

    /// Starts on any win that has not been studied. Returns whether a study is under way.
    pub fn study_wins(&mut self, now: ClockTime, report: &mut Report) -> bool {
        self.take_turn(now, report, |_, turn| {
            turn.study_next_win();
            Ok(())
        });
        self.tasks.has(Purpose::Studying)
    }

    /// Shows a notice or takes it away. Returns whether that changed the notices.
    pub fn set_notice(&mut self, notice: Notice, is_due: bool) -> bool {
        if is_due { self.state.notices.insert(notice) } else { self.state.notices.remove(&notice) }
    }

    /// Makes one change, with all that goes before and after any: the timer, the progress card, and what must be saved.
    fn take_turn(
        &mut self,
        now: ClockTime,
        report: &mut Report,
        change: impl FnOnce(&mut Stack, &mut Turn) -> Handled,
    ) {
        let place_before = self.resume_point();
        let settings_before = self.state.settings.clone();
        let was_active = self.state.surroundings.active;
        self.charge_time(now);
        self.state.now.unix_ms = now.unix_ms;

        let handled = self.with_turn(report, change);
        self.state.now.utc_offset_minutes = self.state.surroundings.utc_offset_minutes;
        match handled {
            Ok(()) => self.prepare_top_page(report),
            Err(complaint) => report.complaint = Some(complaint),
        }

        self.make_ahead_when_quiet(report);
        self.count_checking_as_help();
        self.update_progress_card(now, report);
        self.start_or_stop_timer(now);
        report.jobs.extend(self.state.library.take_jobs());
        let place = self.resume_point();
        if place != place_before {
            report.jobs.push(SaveJob::Remember(place));
        }
        if self.state.settings != settings_before {
            report.jobs.push(SaveJob::KeepSettings(self.state.settings.clone()));
        }
        if was_active && !self.state.surroundings.active {
            report.jobs.push(SaveJob::Settle);
        }
    }

    /// Lends out a `Turn`, and then opens and closes the pages that were asked for in it.
    fn with_turn<T>(&mut self, report: &mut Report, act: impl FnOnce(&mut Stack, &mut Turn) -> T) -> T {
        let mut turn = Turn::new(&mut self.state, report, &mut self.tasks);
        let outcome = act(&mut self.stack, &mut turn);
        for navigation in turn.into_navigation() {
            self.state.finger = None;
            self.stack.go(navigation, &self.state.library);
        }
        self.tasks.drop_work_of_other_pages(self.stack.top().serial);
        outcome
    }

    fn prepare_top_page(&mut self, report: &mut Report) {
        if report.needs_a_frame {
            self.with_turn(report, |stack, turn| stack.top_mut().prepare(turn));
        }
    }

    /// The first puzzle that the top page could start, and that would keep the player waiting. Other work comes first.
    fn next_to_make_ahead(&self) -> Option<Origin> {
        if self.is_working() || !self.state.surroundings.active {
            return None;
        }
        self.stack.top().page.puzzles_on_offer(&self.state).into_iter().find(|&origin| self.state.stock.lacks(origin))
    }

    fn make_ahead_when_quiet(&mut self, report: &mut Report) {
        if self.state.timing.is_quiet() {
            if let Some(origin) = self.next_to_make_ahead() {
                self.with_turn(report, |_, turn| turn.make_ahead(origin));
            }
        }
    }

    fn charge_time(&mut self, now: ClockTime) {
        if let Some(timer) = self.timer {
            let spent_ms = now.steady_ms.saturating_sub(timer.charged_until_ms).max(0);
            self.state.library.charge_time(timer.game, spent_ms);
        }
    }

    fn start_or_stop_timer(&mut self, now: ClockTime) {
        let timed_game = if self.is_timing() { self.state.library.current().map(|game| game.id) } else { None };
        if let Some(stopped) = self.timer.filter(|timer| Some(timer.game) != timed_game) {
            self.state.library.stop_timer(stopped.game);
        }
        self.timer = timed_game.map(|game| RunningTimer { game, charged_until_ms: now.steady_ms });
    }

    fn update_progress_card(&mut self, now: ClockTime, report: &mut Report) {
        let before = self.tasks.busy();
        self.tasks.update_busy(now.steady_ms);
        report.needs_a_frame |= self.tasks.busy() != before;
        report.has_become_busy |= before.is_none() && self.tasks.busy().is_some();
    }

    /// Seeing even one digit checked against the answer is help.
    fn count_checking_as_help(&mut self) {
        if self.state.settings.checking == Checking::Answer && self.is_timing() {
            self.state.library.play(self.state.now, |game| game.is_helped |= !game.filled().is_empty());
        }
    }

    fn resume_point(&self) -> ResumePoint {
        let on_board = self.stack.iter().any(|entry| matches!(entry.page, OpenPage::Play(_) | OpenPage::Win(_)));
        ResumePoint::new(self.state.library.recent(), on_board)
    }
}

//! Everything around the puzzle: pages, input, the timer, the games and their results.
//!
//! `App` only routes. It touches nothing outside, and leaves in a `Report` what to save and what to say.

mod action;
pub mod board;
mod flows;
mod keyboard;
mod library;
mod locale;
mod notice;
mod page;
pub mod pages;
mod pictures;
mod pulse;
mod report;
mod settings;
mod stack;
mod state;
mod storage;
mod surroundings;
mod tips;
mod touch;
mod verbs;
mod visits;
mod work;
mod zoom;

pub use action::{Action, BACKUP_FILE, HANDED_FILE, Moment, PUZZLE_FILE};
pub use keyboard::KeyStroke;
pub use library::{DayState, Library, MOST_DIGIT_LOGS};
pub use locale::Locale;
pub use notice::{BackupFault, Notice};
pub use page::{Kind, NoCommand, OpenPage, OverlayCommand, PageState, Press, Sequel, Visit};
pub use report::{Complaint, Destination, Event, Moved, Printout, ReadAloud, Report, SystemRequest};
pub use settings::{Appearance, Checking, InputStyle, NewRule, Settings, Switch, Tip};
pub use stack::Stack;
pub use state::{AppState, Formats};
pub use storage::{BackupContents, LARGEST_BACKUP, MOST_GAMES_IN_A_BACKUP, ResumePoint, SaveJob, StoredData};
pub use surroundings::Surroundings;
pub use touch::{Drag, TouchPhase};
pub use work::{Busy, Finished, Job, ShownWork};
pub use zoom::Zoom;

use crate::edit::Editor;
use crate::generate::Random;
use crate::play::{GameId, Timestamp};
use board::BoardState;
use page::{Handled, Navigation, Turn};
use pages::{EditorPage, PlayPage, WinPage};
use pulse::Pulse;
use work::{Purpose, Tasks};

pub struct App {
    state: AppState,
    stack: Stack,
    tasks: Tasks<Sequel>,
    /// While the timer runs, its game and the steady time up to which that has been charged.
    timed: Option<(GameId, i64)>,
}

impl App {
    /// Also finishes what a sudden stop left half done.
    pub fn restore(stored: StoredData, random: Random, formats: Formats) -> (Self, Vec<SaveJob>) {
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
            latest_study: None,
            // Until it is restored, so that no timer runs and nothing counts as seen.
            surroundings: Surroundings { active: false, ..Surroundings::default() },
            locale: Locale::UNSAID,
            finger: None,
            pulse: Pulse::default(),
            now: Timestamp::default(),
            random,
            formats,
        };
        let (mut app, mut report) = (Self { state, stack, tasks: Tasks::new(), timed: None }, Report::default());
        app.transact(Moment::default(), &mut report, |_, turn| {
            if let Some(set_aside) = taken_back {
                flows::backup::take_back(*set_aside, turn);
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

    pub const fn busy(&self) -> Option<Busy> {
        self.tasks.busy()
    }

    pub fn is_working(&self) -> bool {
        self.tasks.is_working()
    }

    pub fn is_timing(&self) -> bool {
        let is_unsolved = self.state.library.current().is_some_and(|game| !game.is_solved());
        self.state.surroundings.active
            && is_unsolved
            && self.stack.on_top::<PlayPage>().is_some_and(|play| !play.is_paused)
    }

    pub fn keeps_screen_on(&self) -> bool {
        let has_a_board = self.stack.top().page.page_board().is_some() || self.stack.on_top::<EditorPage>().is_some();
        (self.is_timing() || has_a_board) && !self.state.pulse.is_idle()
    }

    /// How soon something is due that needs a tick, besides the timer and slow work.
    pub fn next_due_in_ms(&self) -> Option<i64> {
        let AppState { pulse, finger, surroundings, .. } = &self.state;
        let idle = (self.keeps_screen_on() && surroundings.active).then(|| pulse.idle_due_ms());
        let due =
            [pulse.win_due_ms(), finger.and_then(|finger| finger.lifts_at_ms()), idle].into_iter().flatten().min();
        due.filter(|_| pulse.is_live).map(|due_ms| due_ms.saturating_sub(pulse.now_ms).max(1))
    }

    pub fn update(&mut self, action: Action, now: Moment, report: &mut Report) {
        let was_on = self.keeps_screen_on();
        self.state.pulse.beat(now.steady_ms, action != Action::Tick);
        // These come many times over, and mostly mean nothing.
        report.needs_a_frame |=
            !matches!(action, Action::Tick | Action::Touch { .. }) || self.keeps_screen_on() != was_on;
        self.transact(now, report, |stack, turn| verbs::carry_out(action, stack, turn));
    }

    /// The slow work that has been asked for since the last call. Its results go to `finish`.
    pub fn take_jobs(&mut self) -> Vec<Job<Sequel>> {
        self.tasks.take_jobs()
    }

    pub fn finish(&mut self, finished: Finished<Sequel>, now: Moment, report: &mut Report) {
        if let Some(sequel) = self.tasks.claim(finished) {
            report.needs_a_frame = true;
            self.transact(now, report, |stack, turn| sequel(stack.top_mut().as_any_mut(), turn));
        }
    }

    /// Starts on any win that has not been studied. Returns whether a study is under way.
    pub fn study(&mut self, now: Moment, report: &mut Report) -> bool {
        self.transact(now, report, |_, turn| {
            flows::study::catch_up(turn);
            Ok(())
        });
        self.tasks.has(Purpose::Studying)
    }

    /// Returns whether the notices changed.
    pub fn set_notice(&mut self, notice: Notice, is_due: bool) -> bool {
        if is_due { self.state.notices.insert(notice) } else { self.state.notices.remove(&notice) }
    }

    /// Charges the time before a change, and afterwards notes what must be saved.
    fn transact(&mut self, now: Moment, report: &mut Report, change: impl FnOnce(&mut Stack, &mut Turn) -> Handled) {
        let (place, settings) = (self.place(), self.state.settings.clone());
        let was_active = self.state.surroundings.active;
        let timed = self.timed.map(|(id, since_ms)| {
            self.state.library.charge_time(id, now.steady_ms.saturating_sub(since_ms).max(0));
            id
        });
        self.state.now.unix_ms = now.unix_ms;

        let handled = self.take_turn(report, change);
        self.state.now.utc_offset_minutes = self.state.surroundings.utc_offset_minutes;
        if let Err(complaint) = handled.and_then(|()| self.prepare_top_page(report)) {
            report.complaint = Some(complaint);
        }
        self.count_checking_as_help();
        let was_busy = self.tasks.busy();
        self.tasks.look(now.steady_ms);
        report.needs_a_frame |= self.tasks.busy() != was_busy;
        report.has_become_busy |= was_busy.is_none() && self.tasks.busy().is_some();

        let timing = self.state.library.current().filter(|_| self.is_timing()).map(|game| game.id);
        self.timed = timing.map(|id| (id, now.steady_ms));
        timed.filter(|_| timed != timing).into_iter().for_each(|id| self.state.library.stop_timer(id));
        report.jobs.extend(self.state.library.take_jobs());
        report.jobs.extend(Some(self.place()).filter(|new| *new != place).map(SaveJob::Remember));
        report
            .jobs
            .extend((self.state.settings != settings).then(|| SaveJob::KeepSettings(self.state.settings.clone())));
        report.jobs.extend((was_active && !self.state.surroundings.active).then_some(SaveJob::Settle));
    }

    fn take_turn(&mut self, report: &mut Report, act: impl FnOnce(&mut Stack, &mut Turn) -> Handled) -> Handled {
        let mut turn = Turn { state: &mut self.state, report, tasks: &mut self.tasks, navigation: vec![] };
        let handled = act(&mut self.stack, &mut turn);
        for navigation in turn.navigation {
            self.state.finger = None;
            self.stack.go(navigation, &self.state.library);
        }
        self.tasks.keep_to_page(self.stack.top().serial);
        handled
    }

    fn prepare_top_page(&mut self, report: &mut Report) -> Handled {
        self.take_turn(report, |stack, turn| {
            if turn.report.needs_a_frame {
                stack.top_mut().prepare(turn);
            }
            Ok(())
        })
    }

    /// Seeing even one digit checked against the answer is help.
    fn count_checking_as_help(&mut self) {
        if self.state.settings.checking == Checking::Answer && self.is_timing() {
            self.state.library.play(self.state.now, |game| game.is_helped |= !game.filled().is_empty());
        }
    }

    fn place(&self) -> ResumePoint {
        let on_board = self.stack.find::<PlayPage>().is_some() || self.stack.find::<WinPage>().is_some();
        ResumePoint::new(self.state.library.recent(), on_board)
    }
}

//! Everything around the board: pages, selection, the timer, the games and their results.
//!
//! `App::update` touches nothing outside. It returns a `Report` of what to save and what to say.

mod action;
mod board;
mod bringing;
mod command;
mod custom;
mod desk;
mod dispatch;
mod drill;
mod games;
mod keyboard;
mod library;
mod merge;
mod notice;
mod printing;
mod progress;
mod report;
mod screen;
mod settings;
mod steering;
mod storage;
mod touch;

use std::collections::BTreeSet;

pub use action::{Action, BACKUP_FILE, HANDED_FILE, Moment, PUZZLE_FILE, Surroundings};
pub use board::Flags;
pub use bringing::{Refusal, with_one_answer};
pub use command::{BoardCommand, Command, Jump, Reading, Scope};
pub use custom::Choice;
pub use desk::{Desk, Hint, Mode};
pub use drill::Drill;
pub use keyboard::{KeyStroke, board_keys, editor_keys};
pub use library::Library;
pub use notice::{BackupFault, Notice};
pub use printing::{PRINT_COUNTS, PrintChoice, Printing};
pub use progress::Browsing;
pub use report::{Complaint, Destination, Event, Handover, Report};
pub use screen::Screen;
pub use settings::{Appearance, Checking, Settings, Switch};
pub use storage::{Belongings, LARGEST_BACKUP, MOST_GAMES_IN_A_BACKUP, Place, SaveJob, Stored};
pub use touch::{Drag, Finger, Point, TouchPhase};

use crate::edit::Editor;
use crate::generate::Random;
use crate::play::{Attempt, GameId, Stamp};
use crate::puzzle::Puzzle;

pub struct App {
    pub library: Library,
    /// Kept rather than worked out, since Home is drawn under every tap.
    pub streak: usize,
    /// As of the last action.
    pub now: Stamp,
    pub browsing: Browsing,
    pub settings: Settings,
    /// The puzzle on the Custom page.
    pub preview: Option<Puzzle>,
    /// From Home upwards.
    pub screens: Vec<Screen>,
    /// For the current game.
    pub desk: Desk,
    pub drill: Option<Drill>,
    pub editor: Editor,
    pub printing: Option<Printing>,
    pub refusal: Option<Refusal>,
    /// A backup from another app, until the player accepts it.
    pub offered: Option<Stored>,
    pub paused: bool,
    pub surroundings: Surroundings,
    pub notices: BTreeSet<Notice>,
    /// While the timer runs, its game and the steady time up to which that has been charged.
    timed: Option<(GameId, i64)>,
    pub finger: Option<Finger>,
    random: Random,
}

impl App {
    /// Also finishes what a sudden stop left half done.
    pub fn restore(stored: Stored, random: Random) -> (Self, Vec<SaveJob>) {
        let Stored { games, results, place, settings, drafts, notices, taken_back } = stored;
        let library = Library::restore(games, results, &place.recent);
        let was_on_board = library.current().is_some_and(|game| match place.recent.first() {
            Some(&latest) if latest == game.id => place.on_board,
            _ => !place.recent.contains(&game.id),
        });
        let mut app = Self {
            library,
            streak: 0,
            now: Stamp::default(),
            browsing: Browsing::default(),
            settings,
            preview: None,
            screens: vec![Screen::Home],
            desk: Desk::default(),
            drill: None,
            editor: Editor::restore(drafts),
            printing: None,
            refusal: None,
            offered: None,
            paused: false,
            // Until it is restored, so that no timer runs and nothing counts as seen.
            surroundings: Surroundings { active: false, ..Surroundings::default() },
            notices,
            timed: None,
            finger: None,
            random,
        };
        app.take_up_current();
        if was_on_board {
            app.show_current();
        }
        let mut report = app.transact(Moment::default(), |app, report| {
            if let Some(taken_back) = taken_back {
                app.take_in(*taken_back, report);
                app.notices.retain(|notice| !matches!(notice, Notice::OwnSettingsKept));
                app.notices.insert(Notice::TakenBack);
            }
        });
        app.surroundings.active = true;
        report.jobs.push(SaveJob::Settle);
        (app, report.jobs)
    }

    pub fn belongings(&self) -> Belongings {
        Belongings {
            games: self.library.games_to_back_up(),
            results: self.library.results().all().clone(),
            settings: self.settings.clone(),
            draft: Some(self.editor.draft.clone()).filter(|draft| !draft.cages().is_empty()),
        }
    }

    pub fn current(&self) -> Option<&Attempt> {
        self.library.current()
    }

    pub fn is_timing(&self) -> bool {
        self.surroundings.active && self.top() == Screen::Play && !self.paused
    }

    pub fn update(&mut self, action: Action, now: Moment) -> Report {
        self.transact(now, |app, report| {
            // These come many times over, and mostly mean nothing.
            let is_frequent = matches!(action, Action::Tick | Action::Touch { .. });
            let drag = |app: &Self| app.finger.and_then(|finger| finger.drag);
            let dragged = drag(app);
            let command = app.interpret(action);
            app.now.1 = app.surroundings.utc_offset_minutes;
            // Carried notes follow the finger; a selection changes only as it crosses into another square.
            let has_moved = drag(app) != dragged || matches!(dragged, Some(Drag::Carrying { .. }));
            report.is_uneventful = is_frequent && command.is_none() && !has_moved;
            if let Some(command) = command {
                app.finger = app.finger.filter(|_| matches!(command, Command::Board(_)));
                report.complaint = app.run(command, report).err();
            }
        })
    }

    pub fn import(&mut self, backup: Result<Stored, BackupFault>, now: Moment) -> Report {
        self.transact(now, |app, report| match backup {
            Ok(backup) => app.merge(backup, report),
            Err(fault) => {
                app.notices.insert(Notice::BackupRefused(fault));
                report.complaint = Some(Complaint::BadBackup(fault));
            }
        })
    }

    /// Any app can hand a file over, so the player is asked first.
    pub fn offer_import(&mut self, backup: Result<Stored, BackupFault>, now: Moment) -> Report {
        match backup {
            Ok(backup) => self.transact(now, |app, _| {
                app.offered = Some(backup);
                app.push(Screen::ConfirmImport);
            }),
            refused => self.import(refused, now),
        }
    }

    /// Charges the time before a change, and afterwards notes what must be saved.
    fn transact(&mut self, now: Moment, change: impl FnOnce(&mut Self, &mut Report)) -> Report {
        let mut report = Report::default();
        let (place, settings, was_active) = (self.place(), self.settings.clone(), self.surroundings.active);
        let timed = self.timed.map(|(id, since_ms)| {
            self.library.charge_time(id, now.steady_ms.saturating_sub(since_ms).max(0));
            id
        });
        self.now.0 = now.unix_ms;

        change(self, &mut report);
        self.count_checking_as_help();
        if !self.top().has_board() {
            self.streak = self.library.streak(self.now);
        }

        let timing = self.current().filter(|_| self.is_timing()).map(|game| game.id);
        self.timed = timing.map(|id| (id, now.steady_ms));
        timed.filter(|_| timed != timing).into_iter().for_each(|id| self.library.stop_timer(id));
        report.jobs.extend(self.library.take_jobs());
        report.jobs.extend(Some(self.place()).filter(|new| *new != place).map(SaveJob::Remember));
        report.jobs.extend((self.settings != settings).then(|| SaveJob::KeepSettings(self.settings.clone())));
        report.jobs.extend((was_active && !self.surroundings.active).then_some(SaveJob::Settle));
        report
    }

    fn place(&self) -> Place {
        let on_board = self.screens.iter().any(|screen| matches!(screen, Screen::Play | Screen::Win));
        Place { recent: self.library.recent().to_vec(), on_board }
    }
}

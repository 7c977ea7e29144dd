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
mod merge;
mod printing;
mod progress;
mod report;
mod results;
mod screen;
mod settings;
mod steering;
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
pub use printing::{PRINT_COUNTS, PrintChoice, Printing};
pub use progress::Browsing;
pub use report::{BackupFault, Complaint, Destination, Event, Handover, Job, LARGEST_BACKUP, Notice, Place, Report};
pub use results::Results;
pub use screen::Screen;
pub use settings::{Appearance, Checking, Settings, Switch};
pub use touch::{Drag, Finger, Point, TouchPhase};

use crate::edit::{Draft, Editor};
use crate::generate::Random;
use crate::play::{Attempt, GameId, Outcome, Stamp};
use crate::puzzle::Puzzle;

/// What was read from the save.
#[derive(Default)]
pub struct Stored {
    pub games: Vec<Attempt>,
    pub results: Vec<Outcome>,
    pub place: Place,
    pub settings: Settings,
    pub drafts: Vec<Draft>,
    pub notices: BTreeSet<Notice>,
}

pub struct App {
    /// Most recently played first. Only the first, the current game, can be a finished one.
    pub games: Vec<Attempt>,
    pub results: Results,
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
    /// While the timer runs, the steady time up to which the current game has been charged.
    timed_until_ms: Option<i64>,
    pub finger: Option<Finger>,
    random: Random,
}

impl App {
    /// Also finishes what a sudden stop left half done.
    pub fn restore(stored: Stored, random: Random) -> (Self, Vec<Job>) {
        let Stored { mut games, results, place, settings, drafts, notices } = stored;
        // A game that the place does not know of was begun just before a stop, so it is the latest.
        games.sort_by_key(|game| (place.recent.iter().position(|&id| id == game.id), std::cmp::Reverse(game.started)));
        let was_on_board = games.first().is_some_and(|game| match place.recent.first() {
            Some(&latest) if latest == game.id => place.on_board,
            _ => !place.recent.contains(&game.id),
        });
        let mut app = Self {
            games,
            results: Results::default(),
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
            surroundings: Surroundings::default(),
            notices,
            timed_until_ms: None,
            finger: None,
            random,
        };
        for outcome in results {
            app.results.add(outcome);
        }
        let mut report = Report::default();
        app.record_wins(&mut report);
        app.drop_finished(&mut report);
        app.take_up_current();
        if was_on_board {
            app.show_current();
        }
        (app, report.jobs)
    }

    pub fn current(&self) -> Option<&Attempt> {
        self.games.first()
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
        let (place, settings) = (self.place(), self.settings.clone());
        let timed = self.charge_time(now);
        self.now.0 = now.unix_ms;

        change(self, &mut report);
        self.count_checking_as_help(&mut report);
        if !self.top().has_board() {
            self.count_streak();
        }

        let timing = self.current().filter(|_| self.is_timing()).map(|game| game.id);
        self.timed_until_ms = timing.map(|_| now.steady_ms);
        report.jobs.extend(timed.filter(|_| timed != timing).map(Job::Rest));
        report.jobs.extend(Some(self.place()).filter(|new| *new != place).map(Job::Remember));
        report.jobs.extend((self.settings != settings).then(|| Job::KeepSettings(self.settings.clone())));
        report
    }

    fn place(&self) -> Place {
        let on_board = self.screens.iter().any(|screen| matches!(screen, Screen::Play | Screen::Win));
        Place { recent: self.games.iter().map(|game| game.id).collect(), on_board }
    }

    /// Returns the game whose timer was running.
    fn charge_time(&mut self, now: Moment) -> Option<GameId> {
        let (since, game) = (self.timed_until_ms?, self.games.first_mut()?);
        game.elapsed_ms = game.elapsed_ms.saturating_add(now.steady_ms.saturating_sub(since).max(0));
        Some(game.id)
    }
}

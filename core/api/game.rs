//! The one object that a shell holds.

use super::facts::GameFacts;
use super::update::Update;
use super::workers::Workers;
use super::{random_from, unix_ms};
use crate::app::{Action, App, Formats, Job, Moment, Notice, Report, SaveJob, Sequel};
use crate::save::{Folder, Save, is_backup, read_backup, write_backup};
use crate::view::{Renderer, printout};
use crate::words::Words;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Most work is over by then, and so needs no second frame.
const WAIT_FOR_WORK: Duration = Duration::from_millis(5);

/// The whole game, with its save. Keep one for each folder, and call it from one queue, off the main thread.
#[derive(uniffi::Object)]
pub struct Game {
    running: Mutex<Running>,
    opened: Instant,
}

struct Running {
    app: App,
    save: Save,
    is_saved: bool,
    renderer: Renderer,
    workers: Workers,
    in_background: InBackground,
}

/// Which slow work goes to other threads. The rest is done within `send`.
#[derive(Clone, Copy)]
enum InBackground {
    Nothing,
    /// What the app does by itself, such as the study of a win.
    Unasked,
    Everything,
}

impl InBackground {
    const fn takes(self, job: &Job<Sequel>) -> bool {
        match self {
            Self::Nothing => false,
            Self::Unasked => !job.is_asked_for,
            Self::Everything => true,
        }
    }
}

#[uniffi::export]
impl Game {
    /// Resumes, recovers or starts fresh. It never fails: trouble with the save becomes a notice in the frame.
    #[uniffi::constructor]
    #[must_use]
    pub fn open(directory: String) -> Arc<Self> {
        Self::open_with(directory, None)
    }

    /// As `open`. Within a release, the same seed and actions give the same puzzles.
    #[uniffi::constructor]
    #[must_use]
    pub fn open_seeded(directory: String, seed: i64) -> Arc<Self> {
        Self::open_with(directory, Some(seed))
    }

    /// Acts, saves, and returns what to show. It never fails: meaningless input changes nothing.
    pub fn send(&self, action: Action) -> Update {
        self.lock().send(action, self.now(), Some(Instant::now() + WAIT_FOR_WORK))
    }

    /// As `send`, with the caller's clocks. Use one or the other throughout. Work in the background is never waited for.
    pub fn send_at(&self, action: Action, moment: Moment) -> Update {
        self.lock().send(action, moment, None)
    }

    /// The current game as plain facts, as of the last action, for programs that draw no frames.
    pub fn facts(&self) -> GameFacts {
        GameFacts::of(&self.lock().app)
    }
}

impl Game {
    /// For the command, which answers each word at once but has no use for a win's study until it exports.
    #[doc(hidden)]
    pub fn study_in_background(&self) {
        self.lock().in_background = InBackground::Unasked;
    }

    /// For the command. Waits until every win has been studied, or for at most `longest`. A study that is not finished
    /// is begun again at a later launch.
    #[doc(hidden)]
    pub fn finish_studies(&self, longest: Option<Duration>) {
        let deadline = longest.map(|longest| Instant::now() + longest);
        let mut running = self.lock();
        let mut report = Report::default();
        while running.app.study(self.now(), &mut report) {
            running.work(deadline, self.now(), &mut report);
            if running.app.is_working() {
                let Some(finished) = running.workers.wait(deadline) else { break };
                running.app.finish(finished, self.now(), &mut report);
            }
        }
        running.save(report.jobs, false);
    }

    fn now(&self) -> Moment {
        Moment { steady_ms: self.opened.elapsed().as_millis() as i64, unix_ms: unix_ms() }
    }

    fn open_with(directory: String, seed: Option<i64>) -> Arc<Self> {
        let (save, stored) = Save::open(Box::new(Folder::new(directory)));
        let (app, jobs) = App::restore(
            stored,
            random_from(seed),
            Formats { is_backup, read_backup, write_backup, write_pdf: printout },
        );
        let mut running = Running {
            app,
            save,
            is_saved: true,
            renderer: Renderer::default(),
            workers: Workers::new(),
            in_background: InBackground::Nothing,
        };
        running.save(jobs, false);
        Arc::new(Self { running: Mutex::new(running), opened: Instant::now() })
    }

    fn lock(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running {
    fn send(&mut self, action: Action, now: Moment, deadline: Option<Instant>) -> Update {
        let mut report = Report::default();
        if matches!(action, Action::WorkInBackground) {
            self.in_background = InBackground::Everything;
        }
        self.app.update(action, now, &mut report);
        let words = Words::of(&self.app.state().locale);
        self.work(deadline, now, &mut report);
        // Drawn before it is saved, so a state that cannot be drawn is never stored.
        let mut frame = report.needs_a_frame.then(|| self.renderer.render(&self.app, words));
        if self.save(std::mem::take(&mut report.jobs), report.is_milestone) {
            frame = Some(self.renderer.render(&self.app, words));
        }
        Update::of(&self.app, report, frame, words)
    }

    /// Starts the slow work that has been asked for, and takes in what is finished.
    fn work(&mut self, deadline: Option<Instant>, now: Moment, report: &mut Report) {
        loop {
            if self.app.is_working() {
                // The move is safe before anything is waited for, and an import's saving counts against the deadline.
                report.needs_a_frame |= self.save(std::mem::take(&mut report.jobs), report.is_milestone);
            }
            let (for_threads, for_now): (Vec<_>, Vec<_>) =
                self.app.take_jobs().into_iter().partition(|job| self.in_background.takes(job));
            let mut finished: Vec<_> = for_now.into_iter().map(|job| (job.run)()).collect();
            finished.extend(self.workers.exchange(for_threads, deadline));
            if finished.is_empty() {
                return;
            }
            for each in finished {
                self.app.finish(each, now, report);
            }
        }
    }

    /// Tells the player when saving stops working, and again at each milestone. Returns whether the notices changed.
    fn save(&mut self, jobs: Vec<SaveJob>, is_milestone: bool) -> bool {
        let is_saved = self.save.run(jobs, &self.app.state().library);
        match (std::mem::replace(&mut self.is_saved, is_saved), is_saved) {
            (_, false) if is_milestone => self.app.set_notice(Notice::NotSaved, true),
            (true, false) => self.app.set_notice(Notice::CannotSave, true),
            (false, true) => {
                self.app.set_notice(Notice::CannotSave, false) | self.app.set_notice(Notice::NotSaved, false)
            }
            _ => false,
        }
    }
}

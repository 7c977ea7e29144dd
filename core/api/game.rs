//! The one object that a shell holds.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use super::{FileRequest, GameFacts, PrintRequest, SharedFile, random_from, unix_ms};
use crate::app::{
    Action, App, BACKUP_FILE, Complaint, Destination, HANDED_FILE, Handover, LARGEST_BACKUP, Moment, Notice,
    PUZZLE_FILE, SaveJob,
};
use crate::paper::Paper;
use crate::puzzle::text::LARGEST_TEXT;
use crate::save::{Save, is_backup, read_backup, write_backup};
use crate::view::{self, Feedback, Frame, TimerText, words};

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
}

/// What an action led to.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct Update {
    /// `None` after a tick or a touch, when the last frame still stands.
    pub frame: Option<Frame>,
    /// `None` before the first game.
    pub timer: Option<TimerText>,
    /// When to send `Action::Tick`, in place of any tick already planned. `None` while the timer is stopped.
    pub tick_after_ms: Option<i32>,
    /// For a screen reader to say, once.
    pub announcement: Option<String>,
    /// To be played once: `entry`, `error` or `win`.
    pub haptic: Option<String>,
    /// The id of a control in this frame, to which a screen reader should move.
    pub focus: Option<String>,
    /// For the system's share sheet, once.
    pub share: Option<SharedFile>,
    /// For the system's share sheet, once.
    pub share_text: Option<String>,
    /// Asks for the system's file picker, once.
    pub pick_file: Option<FileRequest>,
    /// Asks for the clipboard's text, as `Action::Load`. With none there, send it empty.
    pub wants_clipboard: bool,
    /// Why the action did nothing.
    pub complaint: Option<String>,
    /// The action itself was wrong, such as a square off the board, rather than badly timed.
    pub rejected: bool,
    /// For the system's save dialog, once.
    #[uniffi(default = None)]
    pub save_file: Option<SharedFile>,
    /// For the system's print dialog, once.
    #[uniffi(default = None)]
    pub print: Option<PrintRequest>,
    /// The announcement must not be cut off when the focus moves.
    #[uniffi(default = false)]
    pub urgent: bool,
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
        self.send_at(action, Moment { steady_ms: self.opened.elapsed().as_millis() as i64, unix_ms: unix_ms() })
    }

    /// As `send`, with the caller's clocks. Use one or the other throughout.
    pub fn send_at(&self, action: Action, moment: Moment) -> Update {
        self.lock().send(action, moment)
    }

    /// The current game as plain facts, as of the last action, for programs that draw no frames.
    pub fn facts(&self) -> GameFacts {
        GameFacts::of(&self.lock().app)
    }
}

impl Game {
    fn open_with(directory: String, seed: Option<i64>) -> Arc<Self> {
        let (save, stored) = Save::open(PathBuf::from(directory));
        let (app, jobs) = App::restore(stored, random_from(seed));
        let mut running = Running { app, save, is_saved: true };
        running.save(jobs, false);
        Arc::new(Self { running: Mutex::new(running), opened: Instant::now() })
    }

    fn lock(&self) -> MutexGuard<'_, Running> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Running {
    fn send(&mut self, action: Action, now: Moment) -> Update {
        let mut report = match action {
            Action::Import { bytes } => self.app.import(read_backup(&bytes), now),
            Action::Picked { purpose, bytes } if purpose == BACKUP_FILE => self.app.import(read_backup(&bytes), now),
            Action::Picked { purpose, bytes } if purpose == HANDED_FILE && is_backup(&bytes) => {
                self.app.offer_import(read_backup(&bytes), now)
            }
            action => self.app.update(action, now),
        };
        // Drawn before it is saved, so a state that cannot be drawn is never stored.
        let mut frame = (!report.is_uneventful).then(|| view::render(&self.app));
        let backup = matches!(report.handover, Some(Handover::Backup(_))).then(|| write_backup(&self.app.belongings()));
        let is_refused = matches!(backup, Some(None)) && self.app.notices.insert(Notice::TooMuchToBackUp);
        if self.save(std::mem::take(&mut report.jobs), report.is_milestone) || is_refused {
            frame = Some(view::render(&self.app));
        }
        let app = &self.app;
        let Feedback { announcement, is_urgent, haptic, focus } = view::feedback(app, &report, frame.as_ref());
        let mut update = Update {
            frame,
            timer: view::timer(app),
            tick_after_ms: app.current().filter(|_| app.is_timing()).map(|game| (1000 - game.elapsed_ms % 1000) as i32),
            announcement,
            haptic: haptic.map(str::to_owned),
            focus,
            share: None,
            share_text: None,
            pick_file: None,
            wants_clipboard: false,
            save_file: None,
            print: None,
            urgent: is_urgent,
            complaint: report.complaint.as_ref().map(words::complaint),
            rejected: report.complaint.as_ref().is_some_and(Complaint::is_rejection),
        };
        if let Some(handover) = report.handover {
            update.hand_over(handover, backup.flatten(), app);
        }
        update
    }

    /// Tells the player when saving stops working, and again at each milestone. Returns whether the notices changed.
    fn save(&mut self, jobs: Vec<SaveJob>, is_milestone: bool) -> bool {
        let is_saved = self.save.run(jobs, &self.app.library);
        match (std::mem::replace(&mut self.is_saved, is_saved), is_saved) {
            (_, false) if is_milestone => self.app.notices.insert(Notice::NotSaved),
            (true, false) => self.app.notices.insert(Notice::CannotSave),
            (false, true) => self.app.notices.remove(&Notice::CannotSave) | self.app.notices.remove(&Notice::NotSaved),
            _ => false,
        }
    }
}

impl Update {
    fn send_file(&mut self, file: SharedFile, destination: Destination) {
        match destination {
            Destination::ShareSheet => self.share = Some(file),
            Destination::File => self.save_file = Some(file),
        }
    }

    fn hand_over(&mut self, handover: Handover, backup: Option<Vec<u8>>, app: &App) {
        match handover {
            Handover::Backup(destination) => {
                let (name, media_type) = (words::progress::backup_name(app.now.day()), "application/json".into());
                if let Some(bytes) = backup {
                    self.send_file(SharedFile { name, bytes, media_type }, destination);
                }
            }
            Handover::Printout(destination) => {
                let Some(printing) = &app.printing else { return };
                let sheet = printing.sheet(app.settings.paper);
                let file = SharedFile {
                    name: words::print::file_name(printing.answers).into(),
                    bytes: view::printout(printing.puzzles(), sheet, printing.answers),
                    media_type: "application/pdf".into(),
                };
                if let Some(destination) = destination {
                    self.send_file(file, destination);
                } else {
                    let paper = if sheet.paper == Paper::A4 { "a4" } else { "letter" }.into();
                    self.print = Some(PrintRequest { file, paper, pages: printing.pages(sheet) as i32 });
                }
            }
            Handover::SharePuzzle => {
                self.share_text = app.current().map(|game| words::editor::shared_message(&game.puzzle))
            }
            Handover::PickBackup => self.pick_file = Some(FileRequest::up_to(LARGEST_BACKUP, BACKUP_FILE)),
            Handover::PickPuzzle => self.pick_file = Some(FileRequest::up_to(LARGEST_TEXT, PUZZLE_FILE)),
            Handover::Paste => self.wants_clipboard = true,
        }
    }
}

//! What a shell gets back.

use super::exchange::{FileRequest, PictureRequest, PrintRequest, SharedFile, picture_from_another_app};
use crate::app::{
    App, AppState, BACKUP_FILE, Complaint, Destination, LARGEST_BACKUP, PUZZLE_FILE, Printout, Report, SystemRequest,
};
use crate::paper::Paper;
use crate::puzzle::text::LARGEST_TEXT;
use crate::view::frame::{Frame, Motion, TimerText};
use crate::view::{self, Feedback};
use crate::words::Words;

/// How soon a shell is asked to come back for slow work.
const POLL_MS: i32 = 16;

/// What an action led to.
#[derive(Clone, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct Update {
    /// `None` after a tick or a touch, when the last frame still stands.
    pub frame: Option<Frame>,
    /// `None` before the first game.
    pub timer: Option<TimerText>,
    /// When to send `Action::Tick`, in place of any tick already planned. `None` while the timer is stopped and
    /// nothing is `working`, unless `Action::WorkInBackground` has been sent.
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
    /// Slow work is under way, and a later update will have its result.
    #[uniffi(default = false)]
    pub working: bool,
    /// To be played once, over whatever is on the screen and beside any that are still playing.
    #[uniffi(default = [])]
    pub motions: Vec<Motion>,
    /// Asks for the system's camera or its picker of pictures, once.
    #[uniffi(default = None)]
    pub pick_picture: Option<PictureRequest>,
}

impl Update {
    pub(super) fn of(app: &App, report: Report, frame: Option<Frame>, words: Words) -> Self {
        let Feedback { announcement, is_urgent, haptic, focus } = view::feedback(app, &report, frame.as_ref(), words);
        let timed = app.state().library.current().filter(|_| app.is_timing());
        let next_second = timed.map(|game| 1000 - game.elapsed_ms % 1000);
        let next_due =
            next_second.into_iter().chain(app.next_due_in_ms()).min().map(|ms| i32::try_from(ms).unwrap_or(i32::MAX));
        let mut update = Self {
            motions: frame.as_ref().and_then(|frame| view::motions(app, &report, frame)).unwrap_or_default(),
            frame,
            timer: view::timer(app, words),
            tick_after_ms: app.is_working().then_some(POLL_MS).or(next_due),
            announcement,
            haptic: haptic.map(str::to_owned),
            focus,
            share: None,
            share_text: None,
            pick_file: None,
            pick_picture: None,
            wants_clipboard: false,
            save_file: None,
            print: None,
            urgent: is_urgent,
            working: app.is_working(),
            complaint: report.complaint.as_ref().map(|complaint| words.complaint(complaint)),
            rejected: report.complaint.as_ref().is_some_and(Complaint::is_rejection),
        };
        for handover in report.system_requests {
            update.hand_over(handover, app.state(), words);
        }
        update
    }

    fn hand_over(&mut self, handover: SystemRequest, state: &AppState, words: Words) {
        match handover {
            SystemRequest::Backup(bytes, destination) => {
                let name = words.backup_name(&state.now.day().date().to_string()) + ".json";
                self.send_file(SharedFile { name, bytes, media_type: "application/json".into() }, destination);
            }
            SystemRequest::Printout(Printout { pdf, paper, pages, answers }, destination) => {
                let file = SharedFile {
                    name: words.printout_name(answers) + ".pdf",
                    bytes: pdf,
                    media_type: "application/pdf".into(),
                };
                if let Some(destination) = destination {
                    self.send_file(file, destination);
                } else {
                    let paper = if paper == Paper::A4 { "a4" } else { "letter" }.into();
                    self.print = Some(PrintRequest { file, paper, pages: pages as i32 });
                }
            }
            SystemRequest::SharePuzzle => {
                self.share_text = state.library.current().map(|game| words.shared_message(game.puzzle.code()))
            }
            SystemRequest::ShareResult => {
                let streak = state.library.streak(state.now);
                self.share_text = state.library.current().and_then(|game| words.result_to_share(game, streak));
            }
            SystemRequest::PickBackup => self.pick_file = Some(FileRequest::up_to(LARGEST_BACKUP, BACKUP_FILE)),
            SystemRequest::PickPuzzle => self.pick_file = Some(FileRequest::up_to(LARGEST_TEXT, PUZZLE_FILE)),
            SystemRequest::PickPicture { from_camera } => {
                self.pick_picture = Some(PictureRequest { from_camera, ..picture_from_another_app() });
            }
            SystemRequest::Paste => self.wants_clipboard = true,
        }
    }

    fn send_file(&mut self, file: SharedFile, destination: Destination) {
        match destination {
            Destination::ShareSheet => self.share = Some(file),
            Destination::File => self.save_file = Some(file),
        }
    }
}

//! What an update leaves for others to do and to say. The words for these are in `words`.

use super::notice::BackupFault;
use super::storage::SaveJob;
use crate::edit::Edit;
use crate::generate::OrderFault;
use crate::paper::{AnswerPages, Paper};
use crate::puzzle::{Fault, Grid, Square, Squares};
use crate::scan::ScanFailure;
use crate::solve::search::Answers;

#[derive(Debug, Default)]
pub struct Report {
    pub jobs: Vec<SaveJob>,
    /// The player will take it that something has been kept: a win, an import, a reset or a puzzle of their own.
    pub is_milestone: bool,
    pub event: Option<Event>,
    pub complaint: Option<Complaint>,
    pub needs_a_frame: bool,
    /// The progress card has appeared.
    pub has_become_busy: bool,
    pub has_new_error: bool,
    pub system_requests: Vec<SystemRequest>,
    /// A hint or a ring has gone, taking with it the control that had the focus.
    pub is_uncovered: bool,
    pub moved: Option<Moved>,
}

/// A move on the board that is on show.
#[derive(Clone, Copy, Debug)]
pub struct Moved {
    pub before: Grid,
    pub squares: Squares,
}

/// Something that only the system can do.
#[derive(Debug)]
pub enum SystemRequest {
    Backup(Vec<u8>, Destination),
    /// With no destination, it goes to the printer.
    Printout(Printout, Option<Destination>),
    SharePuzzle,
    /// That of the daily puzzle just won.
    ShareResult,
    PickBackup,
    PickPuzzle,
    PickPicture {
        from_camera: bool,
    },
    Paste,
}

#[derive(Debug)]
pub struct Printout {
    pub pdf: Vec<u8>,
    pub paper: Paper,
    pub pages: usize,
    pub answers: AnswerPages,
}

/// What a screen reader asks to hear: the row, column or cage of the square with this number, or the places of a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum ReadAloud {
    Row(i32),
    Column(i32),
    Cage(i32),
    Digit(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Destination {
    ShareSheet,
    File,
}

/// A change that a screen reader would not notice by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Something was written in the selection.
    Square,
    /// A key selected another square.
    Nudged,
    Undid,
    Redid,
    Restarted,
    NotesMode,
    Paused,
    Won,
    Hint,
    /// A hint was applied, or a mistake put right.
    Followed,
    /// A page with a board of its own has something new to say.
    Coached,
    Struck,
    Filled,
    Cleared,
    EnteredLoneNotes,
    /// It was set, or dropped.
    Checkpoint,
    WentBack,
    /// A key lit its digit, or put it out.
    Lit,
    /// A resting finger lifted a square's notes.
    Lifted,
    /// Nothing is selected any more.
    LetGo,
    Zoomed,
    SetsOpened,
    /// The next tap will do something unusual.
    Mode,
    Jumped(Square),
    NowhereToGo,
    Read(ReadAloud),
    /// The player stopped slow work.
    Cancelled,
    Edited {
        edit: Edit,
        is_changed: bool,
    },
}

impl Event {
    pub const fn is_move(self) -> bool {
        use Event as E;
        matches!(
            self,
            E::Square
                | E::Undid
                | E::Redid
                | E::Restarted
                | E::Followed
                | E::Struck
                | E::Filled
                | E::Cleared
                | E::EnteredLoneNotes
                | E::Checkpoint
                | E::WentBack
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    NoGame,
    NoSuchSquare {
        size: u8,
    },
    NoSuchDigit {
        size: u8,
    },
    BadCode(Fault),
    BadDate,
    BadPicture(ScanFailure),
    NoCamera,
    BadBackup(BackupFault),
    NoAnswer,
    SeveralAnswers,
    TooHardToCheck,
    NotOnOffer(OrderFault),
    CouldNotGenerate,
    NoHint,
    NoNotesToCopy,
    /// Lone notes are not entered while the board breaks a rule.
    RuleIsBroken,
    NoCheckpoint,
    NothingSelected,
    Paused,
    AlreadySolved,
}

impl Complaint {
    pub const fn unless_one(answers: Answers) -> Result<Grid, Self> {
        match answers {
            Answers::One(answer) => Ok(answer),
            Answers::None => Err(Self::NoAnswer),
            Answers::Several(_) => Err(Self::SeveralAnswers),
            Answers::Unknown => Err(Self::TooHardToCheck),
        }
    }

    /// Whether the input itself was wrong, rather than badly timed.
    pub const fn is_rejection(&self) -> bool {
        !matches!(self, Self::NothingSelected | Self::NoCheckpoint | Self::Paused | Self::AlreadySolved)
    }
}

//! What an update leaves for others to do and to say. The words for these are in `view`.

use super::{BackupFault, Reading, SaveJob};
use crate::edit::Edit;
use crate::generate::Unmet;
use crate::puzzle::{Fault, Square};

#[derive(Debug, Default)]
pub struct Report {
    pub jobs: Vec<SaveJob>,
    /// The player will take it that something has been kept: a win, an import, a reset or a puzzle of their own.
    pub is_milestone: bool,
    pub event: Option<Event>,
    pub complaint: Option<Complaint>,
    /// The last frame still stands.
    pub is_uneventful: bool,
    pub has_new_error: bool,
    pub handover: Option<Handover>,
    /// A hint or a ring has gone, taking with it the control that had the focus.
    pub is_uncovered: bool,
}

/// Something that only the system can do.
#[derive(Clone, Copy, Debug)]
pub enum Handover {
    Backup(Destination),
    /// With no destination, it goes to the printer.
    Printout(Option<Destination>),
    SharePuzzle,
    PickBackup,
    PickPuzzle,
    Paste,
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
    /// An exercise has something new to say.
    Coached,
    Struck,
    Filled,
    Cleared,
    EnteredLoneNotes,
    /// The next tap will do something unusual.
    Mode,
    Jumped(Square),
    NowhereToGo,
    Read(Reading),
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
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Complaint {
    NoGame,
    NoSuchSquare { size: u8 },
    NoSuchDigit { size: u8 },
    BadCode(Fault),
    BadDate,
    BadBackup(BackupFault),
    NoAnswer,
    SeveralAnswers,
    TooHardToCheck,
    NotOnOffer(Unmet),
    CouldNotGenerate,
    NoHint,
    NoNotesToCopy,
    NothingSelected,
    Paused,
    AlreadySolved,
}

impl Complaint {
    /// Whether the input itself was wrong, rather than badly timed.
    pub const fn is_rejection(&self) -> bool {
        !matches!(self, Self::NothingSelected | Self::Paused | Self::AlreadySolved)
    }
}

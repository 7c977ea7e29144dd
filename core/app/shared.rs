//! What outlasts any page, and so is open to all of them.

use std::collections::BTreeSet;

use super::board::BoardState;
use super::library::Library;
use super::notice::{BackupFault, Notice};
use super::report::Complaint;
use super::settings::Settings;
use super::storage::{Belongings, Stored};
use super::surroundings::Surroundings;
use super::touch::Finger;
use crate::edit::{Draft, Editor};
use crate::generate::Random;
use crate::paper::{AnswerPages, Printable, Sheet};
use crate::play::Stamp;
use crate::solve::search::Answers;

pub struct Shared {
    pub library: Library,
    pub settings: Settings,
    /// For the current game.
    pub board: BoardState,
    /// Its draft is saved, and travels in a backup.
    pub editor: Editor,
    pub notices: BTreeSet<Notice>,
    pub refusal: Option<Refusal>,
    pub surroundings: Surroundings,
    pub finger: Option<Finger>,
    /// As of the last action.
    pub now: Stamp,
    pub(super) random: Random,
    pub(super) formats: Formats,
}

/// Why a text was not opened. It stays on show until it is dismissed.
pub struct Refusal {
    pub complaint: Complaint,
    /// One that could be read, and so could be put right in the editor, with the count of its answers.
    pub draft: Option<(Draft, Answers)>,
}

/// The files that slow work reads and writes. Their formats belong to the layers above.
#[derive(Clone, Copy)]
pub struct Formats {
    pub is_backup: fn(&[u8]) -> bool,
    pub read_backup: fn(&[u8]) -> Result<Stored, BackupFault>,
    pub write_backup: fn(&Belongings) -> Option<Vec<u8>>,
    pub write_pdf: fn(&[Printable], Sheet, AnswerPages) -> Vec<u8>,
}

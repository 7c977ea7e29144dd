//! What the app gets from the save, and what it hands to it. The app itself touches no file: `save` does that.

mod resume_point;
mod save_job;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use resume_point::ResumePoint;
pub use save_job::SaveJob;

use super::input::Locale;
use super::messages::{BackupFault, Notice};
use super::settings::Settings;
use crate::edit::Draft;
use crate::learn::SkillRecord;
use crate::paper::{AnswerPages, Printable, Sheet};
use crate::play::{DigitLog, GameInProgress, GameResult, PuzzleHelp};

/// The most bytes that a backup may have.
pub const LARGEST_BACKUP: usize = 32 << 20;
/// Each game is a file. Opening every daily puzzle at every level, and finishing none, would take 13 years to reach this.
pub const MOST_GAMES_IN_A_BACKUP: usize = 20_000;

/// What was read from the save, or from a backup.
#[derive(Default)]
pub struct StoredData {
    pub games: Vec<GameInProgress>,
    pub results: Vec<GameResult>,
    pub digit_logs: Vec<DigitLog>,
    pub skill_records: Vec<SkillRecord>,
    pub helps: Vec<PuzzleHelp>,
    pub place: ResumePoint,
    pub settings: Settings,
    pub drafts: Vec<Draft>,
    /// What the player should be told about any damage.
    pub notices: BTreeSet<Notice>,
    /// What an earlier release could not read and set aside, to be merged with the rest.
    pub taken_back: Option<Box<Self>>,
}

/// What goes into a backup.
pub struct BackupContents {
    pub games: Vec<Arc<GameInProgress>>,
    pub results: Arc<Vec<GameResult>>,
    pub digit_logs: Vec<Arc<DigitLog>>,
    pub skill_records: Vec<SkillRecord>,
    pub helps: Vec<PuzzleHelp>,
    pub settings: Settings,
    pub draft: Option<Draft>,
}

/// The functions that read and write backups and PDFs. They belong to the layers above the app, which hand them in.
#[derive(Clone, Copy)]
pub struct FileFormats {
    pub is_backup: fn(&[u8]) -> bool,
    pub read_backup: fn(&[u8]) -> Result<StoredData, BackupFault>,
    /// Returns `None` when the backup would be too large to read back.
    pub write_backup: fn(&BackupContents) -> Option<Vec<u8>>,
    pub write_pdf: fn(&[Printable], Sheet, AnswerPages, &Locale) -> Vec<u8>,
}

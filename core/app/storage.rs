//! What comes from the save, and what goes to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::notice::Notice;
use super::settings::Settings;
use crate::edit::Draft;
use crate::learn::SkillRecord;
use crate::play::{DigitLog, GameId, GameInProgress, GameResult, Move, MoveContext, PuzzleHelp};

pub const LARGEST_BACKUP: usize = 32 << 20;
/// Each is a file. Opening every daily puzzle at every level, and finishing none, would take 13 years to reach this.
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

/// Where the player left off.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumePoint {
    /// The latest games, most recently played first.
    pub recent: Vec<GameId>,
    pub on_board: bool,
}

impl ResumePoint {
    /// So that a tap costs the same however many games there are. The rest go by when they were begun.
    const MOST_LISTED: usize = 200;

    pub fn new(recent: &[GameId], on_board: bool) -> Self {
        Self { recent: recent.iter().copied().take(Self::MOST_LISTED).collect(), on_board }
    }

    /// If so, a game that is not listed was begun just before a stop.
    pub fn lists_every_game(&self) -> bool {
        self.recent.len() < Self::MOST_LISTED
    }

    pub fn was_on(&self, current: GameId) -> bool {
        if self.recent.first() == Some(&current) { self.on_board } else { !self.recent.contains(&current) }
    }
}

/// Work for the save, in order.
#[derive(Debug)]
pub enum SaveJob {
    /// Writes a game as it stands.
    Write(Arc<GameInProgress>),
    Log(GameId, Move, MoveContext),
    /// The timer is running, and the player is thinking.
    NoteTime(GameId),
    /// The timer has stopped, or help was given.
    Rest(GameId),
    Record(GameResult),
    ClearResults,
    KeepDigitLog(Arc<DigitLog>),
    DropDigitLog(GameId),
    Show(SkillRecord),
    /// Some of the lines of the skills no longer hold.
    RewriteSkills,
    ClearSkills,
    KeepHelp(PuzzleHelp),
    Discard(GameId),
    Remember(ResumePoint),
    KeepSettings(Settings),
    KeepDrafts(Vec<Draft>),
    /// The app has just been opened or left, so there is time to wait for the disk.
    Settle,
}

impl SaveJob {
    /// Whether the note of where the player left off, and of what files there are, should be written again.
    pub const fn moves_the_place(&self) -> bool {
        !matches!(self, Self::Log(..) | Self::NoteTime(_) | Self::Settle)
    }

    pub const fn removes_a_file(&self) -> bool {
        matches!(self, Self::Discard(_) | Self::DropDigitLog(_) | Self::ClearResults | Self::ClearSkills)
    }
}

//! Every result that slow work can have.

use std::sync::Arc;

use super::merge::Merge;
use super::report::Destination;
use crate::app::board::HelpAnswer;
use crate::app::messages::BackupFault;
use crate::app::pages::{CustomPreview, HardestStep, MadeForPrinting, Printing, ScannedGrid};
use crate::app::state::{NewGame, RefusedPuzzle};
use crate::app::storage::StoredData;
use crate::edit::{Diagnosis, Draft};
use crate::generate::{Difficulty, Level, PuzzleWithAnswer};
use crate::learn::{Exercise, StudiedWin, Study, Support};
use crate::play::GameId;
use crate::puzzle::text::Form;
use crate::scan::ScanFailure;

/// The result of slow work, which arrives like a command. `routing/results.rs` says where each one goes.
#[allow(clippy::large_enum_variant, reason = "there is one for each slow job, so its size does not matter")]
pub enum WorkResult {
    /// A puzzle has been made for a new game.
    NewGame(NewGame),
    /// The same, before the player has asked for it.
    MadeAhead(NewGame),
    /// A pasted text or a file has been read, and its puzzle's answers counted.
    CheckedText(CheckedText),
    PictureGrids(Result<PictureGrids, ScanFailure>),
    /// The editor's check of this draft is done.
    CheckedDraft {
        draft: Draft,
        diagnosis: Diagnosis,
    },
    /// `bytes` is `None` when there is too much for one backup.
    BackupWritten {
        bytes: Option<Vec<u8>>,
        destination: Destination,
    },
    BackupRead {
        backup: Result<StoredData, BackupFault>,
        asks_first: bool,
    },
    /// It is time to merge the next part of a backup.
    NextPartOfMerge(Merge),
    /// A win has been studied for what it shows of the player's skills.
    WinStudied {
        study: Study,
        win: StudiedWin,
    },
    /// Some wins, each with its difficulty if it has one.
    WinsRated(Vec<(GameId, Option<Difficulty>)>),
    /// A review that the player asked for is ready, or with `None` the puzzle was too hard to solve.
    Review(Option<Arc<Study>>),
    /// `None` when no exercise could be made.
    Exercise(Option<Exercise>, Support),
    /// A review with the one moment that today's practice tries again.
    Stumble(Arc<Study>),
    /// The top page's board has the help that it asked for.
    Help(HelpAnswer),
    /// The current game's answer and difficulty have been found, and are in the game itself.
    GameRated,
    CustomPreview(CustomPreview),
    /// The puzzles for the Print page's preview have been made.
    PrintPreview(MadeForPrinting),
    Printing(Printing),
    HardestStep(HardestStep),
}

/// What was found in a text.
pub struct CheckedText {
    /// The puzzle with its answer and its level, or why it cannot be played.
    pub(super) puzzle: Result<(PuzzleWithAnswer, Level), Box<RefusedPuzzle>>,
    pub(super) form: Form,
    /// If the puzzle is half done already, the player is asked whether to continue that game.
    pub(super) asks_if_begun: bool,
}

/// The grids in a picture.
pub struct PictureGrids {
    pub(super) found: Vec<Arc<ScannedGrid>>,
    /// Why each of the other grids could not be read.
    pub(super) unread: Vec<ScanFailure>,
}

//! How the plain puzzle functions fail.

use crate::puzzle::Fault;
use crate::words::Words;

/// Why a puzzle function could not do what was asked. Each `reason` names the cause and the place, in words for a player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
#[allow(
    missing_docs,
    reason = "every variant has the same one field, since Kotlin and Swift do not get the `Display` text"
)]
pub enum PuzzleError {
    /// A text is not a puzzle.
    #[error("{reason}")]
    NotAPuzzle { reason: String },
    /// A grid does not fit its puzzle.
    #[error("{reason}")]
    BadGrid { reason: String },
    /// No puzzle can meet the order, such as Expert on 3×3.
    #[error("{reason}")]
    ImpossibleOrder { reason: String },
    /// The generator's bounded work ran out, which has not been seen to happen.
    #[error("{reason}")]
    CouldNotGenerate { reason: String },
    /// The puzzles cannot be printed as asked.
    #[error("{reason}")]
    CannotPrint { reason: String },
    /// A picture has no puzzle that can be read.
    #[error("{reason}")]
    UnreadablePicture { reason: String },
}

impl From<Fault> for PuzzleError {
    fn from(fault: Fault) -> Self {
        Self::NotAPuzzle { reason: Words::usual().fault(&fault) }
    }
}

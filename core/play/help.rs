//! The help that a player has had with a puzzle, in all its games together.

use std::sync::Arc;

use super::result::GameResult;
use crate::puzzle::Squares;

/// What is known of the help with one puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleHelp {
    /// The puzzle's one-line code.
    pub code: Arc<str>,
    /// When the first game that had help was begun.
    pub since_ms: i64,
    /// The squares that hints have led to. There are none after only a check, for example.
    pub hinted: Squares,
}

impl PuzzleHelp {
    /// Adds other help with the same puzzle.
    pub fn joined_with(&self, other: &Self) -> Self {
        Self {
            code: self.code.clone(),
            since_ms: self.since_ms.min(other.since_ms),
            hinted: self.hinted | other.hinted,
        }
    }

    /// Whether this help counts against a win. Help in a game that was begun after the win cannot have helped it.
    pub const fn counts_for(&self, result: &GameResult) -> bool {
        self.since_ms <= result.won.unix_ms
    }
}

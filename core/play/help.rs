//! The help that a player has had with a puzzle, in all its games together.

use std::sync::Arc;

use super::GameResult;
use crate::puzzle::Squares;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleHelp {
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

    /// Help in a game that was begun after a win cannot have helped that win.
    pub const fn counts_for(&self, outcome: &GameResult) -> bool {
        self.since_ms <= outcome.won.unix_ms
    }
}

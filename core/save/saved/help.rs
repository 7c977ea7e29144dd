//! The help that a player has had with one puzzle.

use serde::{Deserialize, Serialize};

use super::{numbers_of, squares_numbered};
use crate::play::PuzzleHelp;
use crate::puzzle::checked_size;

/// A line of `puzzle-help.jsonl`.
#[derive(Serialize, Deserialize)]
pub struct SavedHelp {
    code: String,
    since: i64,
    hinted: Vec<u8>,
}

/// The size of the puzzle, with which its code begins.
fn size_in(code: &str) -> Option<u8> {
    checked_size(code.get(..1)?.parse().ok()?).ok()
}

impl SavedHelp {
    pub fn of(help: &PuzzleHelp) -> Self {
        let hinted = size_in(&help.code).map_or(vec![], |size| numbers_of(help.hinted, size));
        Self { code: help.code.to_string(), since: help.since_ms, hinted }
    }

    pub fn restore(self) -> Option<PuzzleHelp> {
        // A result's code is not checked either, and help with no squares may come from one.
        let hinted = squares_numbered(&self.hinted, size_in(&self.code).unwrap_or(0))?;
        Some(PuzzleHelp { code: self.code.into(), since_ms: self.since, hinted })
    }
}

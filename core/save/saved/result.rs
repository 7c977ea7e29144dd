//! A finished game.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::origin::SavedOrigin;
use super::{id_text, parse_id};
use crate::play::{GameResult, Timestamp};

/// A line of the results.
#[derive(Serialize, Deserialize)]
pub struct SavedResult {
    id: String,
    origin: SavedOrigin,
    code: String,
    elapsed: i64,
    started: Timestamp,
    won: Timestamp,
    helped: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    replayed: bool,
}

impl SavedResult {
    pub fn of(outcome: &GameResult) -> Self {
        Self {
            id: id_text(outcome.id),
            origin: SavedOrigin::of(outcome.begun_as),
            code: outcome.code.to_string(),
            elapsed: outcome.elapsed_ms,
            started: outcome.started,
            won: outcome.won,
            helped: outcome.is_helped,
            replayed: outcome.is_replayed,
        }
    }

    pub fn restore(self) -> Option<GameResult> {
        Some(GameResult {
            id: parse_id(&self.id)?,
            begun_as: self.origin.restore()?,
            code: Arc::from(self.code),
            elapsed_ms: Some(self.elapsed).filter(|&elapsed| elapsed >= 0)?,
            started: self.started,
            won: self.won,
            is_helped: self.helped,
            is_replayed: self.replayed,
        })
    }
}

//! The commands for the checkpoint.

use serde::{Deserialize, Serialize};

use super::context::BoardContext;
use crate::app::messages::{Complaint, Event};

/// A command for the checkpoint, which marks the board before a guess. Each is a move that can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckpointCommand {
    Set,
    /// Returns to the checkpoint, which stays.
    GoBack,
    /// Keeps the moves since the checkpoint, and drops it.
    Keep,
}

impl CheckpointCommand {
    pub(super) fn run(self, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
        match self {
            // An exercise's page has no control for going back to one.
            Self::Set if on.game.is_exercise() => Ok(None),
            Self::Set => Ok(on.make([on.game.move_to_set_checkpoint()], Event::Checkpoint)),
            Self::GoBack | Self::Keep if !on.game.has_checkpoint() => Err(Complaint::NoCheckpoint),
            Self::GoBack => Ok(on.make([on.game.move_to_go_back()], Event::WentBack)),
            Self::Keep => Ok(on.make([on.game.move_to_drop_checkpoint()], Event::Checkpoint)),
        }
    }
}

//! The checkpoint.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use crate::app::report::{Complaint, Event};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CheckpointCommand {
    Set,
    GoBack,
    Keep,
}

impl CheckpointCommand {
    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            // Its page would have no way back to it.
            Self::Set if on.game.is_exercise() => None,
            Self::Set => on.make([on.game.move_to_set_checkpoint()], Event::Checkpoint),
            Self::GoBack | Self::Keep if !on.game.has_checkpoint() => return Err(Complaint::NoCheckpoint),
            Self::GoBack => on.make([on.game.move_to_go_back()], Event::WentBack),
            Self::Keep => on.make([on.game.move_to_drop_checkpoint()], Event::Checkpoint),
        })
    }
}

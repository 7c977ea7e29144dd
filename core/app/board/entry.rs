//! Entering digits, and taking them back.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use crate::app::report::{Complaint, Event};
use crate::play::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EntryCommand {
    /// An answer or a note, as the mode says.
    Digit(i32),
    Answer(i32),
    Erase,
    /// The same, under an id of its own, since both can be on the screen.
    EraseFromRing,
    Undo,
    Redo,
    Restart,
}

impl EntryCommand {
    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            Self::Digit(digit) if on.wrote_notes => on.write(on.game.noting(on.selection()?, digit as u8)),
            Self::Digit(digit) | Self::Answer(digit) => {
                on.write(on.game.answering(on.selected()?, digit as u8, on.tidies()))
            }
            Self::Erase | Self::EraseFromRing => on.write(on.game.erasing(on.selection()?)),
            Self::Undo => on.make([Move::Undo], Event::Undid),
            Self::Redo => on.make([Move::Redo], Event::Redid),
            Self::Restart => on.make([on.game.restarting()], Event::Restarted),
        })
    }
}

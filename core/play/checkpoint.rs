//! A mark on the board before a guess. Setting it, going back to it and dropping it are all moves.

use super::{Change, GameInProgress, Move};
use crate::puzzle::Squares;

impl GameInProgress {
    pub const fn has_checkpoint(&self) -> bool {
        self.history.checkpoint.is_some()
    }

    /// The change that sets the checkpoint where the board now stands, or else drops it.
    pub fn checkpoint_change(&self, is_set: bool) -> Change {
        Change::Checkpoint(if is_set { Some(self.history.depth()) } else { None })
    }

    /// The move has nothing to do if the board is already as it was at the checkpoint.
    pub fn move_to_set_checkpoint(&self) -> Move {
        if self.has_checkpoint() && !self.can_go_back() {
            Move::Set(vec![])
        } else {
            Move::Set(vec![self.checkpoint_change(true)])
        }
    }

    /// Puts the board back as it was at the checkpoint. The checkpoint stays, for another guess.
    pub fn move_to_go_back(&self) -> Move {
        Move::GoBack(self.history.changes_back_to_checkpoint())
    }

    /// Keeps the board as it stands, and drops the checkpoint.
    pub fn move_to_drop_checkpoint(&self) -> Move {
        Move::Set(vec![self.checkpoint_change(false)])
    }

    /// Whether there is a checkpoint, and the board has changed since.
    pub fn can_go_back(&self) -> bool {
        !self.history.changes_back_to_checkpoint().is_empty()
    }

    /// The squares whose digits have been entered since the checkpoint.
    pub fn guessed(&self) -> Squares {
        let with_other_digit = |change| match change {
            Change::Square(square, then) if then.digit != self.entry(square).digit => Some(square),
            _ => None,
        };
        let changed: Squares =
            self.history.changes_back_to_checkpoint().into_iter().filter_map(with_other_digit).collect();
        changed & self.filled()
    }
}

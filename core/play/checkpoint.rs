//! A mark on the board before a guess. Setting it, going back to it and dropping it are all moves.

use std::collections::BTreeMap;

use super::history::UndoHistory;
use super::{Change, GameInProgress, Move};
use crate::puzzle::Squares;

impl GameInProgress {
    pub const fn has_checkpoint(&self) -> bool {
        self.history.checkpoint.is_some()
    }

    /// Sets it where the board now stands, or else drops it.
    pub fn checkpoint_change(&self, is_set: bool) -> Change {
        Change::Checkpoint(is_set.then(|| self.history.depth()))
    }

    pub fn move_to_set_checkpoint(&self) -> Move {
        let is_there_already = self.has_checkpoint() && self.history.changes_back().is_empty();
        Move::Set(Vec::from_iter((!is_there_already).then(|| self.checkpoint_change(true))))
    }

    /// The checkpoint stays, for another guess.
    pub fn move_to_go_back(&self) -> Move {
        Move::GoBack(self.history.changes_back())
    }

    pub fn move_to_drop_checkpoint(&self) -> Move {
        Move::Set(vec![self.checkpoint_change(false)])
    }

    pub fn can_go_back(&self) -> bool {
        !self.history.changes_back().is_empty()
    }

    /// The squares whose digits have been entered since the checkpoint.
    pub fn guessed(&self) -> Squares {
        let rewritten = |change| match change {
            Change::Square(at, then) if then.digit != self.entry(at).digit => Some(at),
            _ => None,
        };
        self.history.changes_back().into_iter().filter_map(rewritten).collect::<Squares>() & self.filled()
    }
}

impl UndoHistory {
    /// What going back to the checkpoint would write.
    pub fn changes_back(&self) -> Vec<Change> {
        let (mut squares, mut strikes) = (BTreeMap::new(), BTreeMap::new());
        for change in self.back_to_checkpoint() {
            match change {
                Change::Square(at, entry) => _ = squares.insert(at, entry),
                Change::Strike(cage, set, is_struck) => _ = strikes.insert((cage, set), is_struck),
                Change::Checkpoint(_) => {}
            }
        }
        squares.retain(|&at, then| *then != self.entries[at]);
        strikes.retain(|key, was_struck| *was_struck != self.struck.contains(key));
        let strikes = strikes.into_iter().map(|((cage, set), is_struck)| Change::Strike(cage, set, is_struck));
        squares.into_iter().map(|(at, entry)| Change::Square(at, entry)).chain(strikes).collect()
    }
}

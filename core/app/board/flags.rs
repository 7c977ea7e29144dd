//! Which mistakes a board shows, under the player's choice of checking.

use crate::app::settings::{Checking, Settings};
use crate::play::GameInProgress;
use crate::puzzle::{Digits, RuleCheck, Square, Squares};

/// What a board marks by itself: broken rules, finished cages, wrong digits and guesses.
#[derive(Clone, Copy, Default)]
pub struct BoardFlags {
    /// What the rules say of the board. It is empty with checking off.
    pub verdict: RuleCheck,
    /// The digits that differ from the answer.
    pub wrong: Squares,
    /// Whether a note is marked when its digit already stands in its row or column.
    pub marks_notes: bool,
    /// The digits entered since the checkpoint.
    pub guessed: Squares,
}

impl BoardFlags {
    pub fn of(game: &GameInProgress, settings: &Settings) -> Self {
        // An exercise always shows what breaks the rules, and never more.
        let checking = if game.is_exercise() { Checking::Rules } else { settings.checking };
        let mut flags = Self::default();
        if !game.is_solved() {
            flags.guessed = game.guessed();
        }
        if checking != Checking::Off {
            flags.verdict = *game.rule_check();
            // An exercise is about finding such notes, so it leaves them to the player.
            flags.marks_notes = !game.is_exercise();
        }
        if checking == Checking::Answer {
            flags.wrong = game.mistaken_squares() & game.filled();
        }
        flags
    }

    /// The notes of a square that are marked, because their digits already stand in its row or column.
    pub fn stale_notes(&self, game: &GameInProgress, square: Square) -> Digits {
        let notes = game.shown_notes(square);
        if !self.marks_notes || notes.is_empty() {
            return Digits::NONE;
        }
        let filled_peers = square.peers() & game.filled();
        notes & filled_peers.into_iter().map(|peer| game.entry(peer).digit).collect()
    }

    /// Every square that is marked as a mistake. A wrong cage counts by its first square.
    pub fn errors(self) -> Squares {
        self.verdict.broken() | self.wrong
    }
}

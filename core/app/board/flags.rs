//! What a board owns up to, under the player's choice of checking.

use crate::app::settings::{Checking, Settings};
use crate::play::GameInProgress;
use crate::puzzle::{Digits, RuleCheck, Square, Squares};

#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub verdict: RuleCheck,
    /// Digits that differ from the answer.
    pub wrong: Squares,
    /// A note is marked when its digit already stands in its row or column.
    pub marks_notes: bool,
    /// Digits entered since the checkpoint.
    pub guessed: Squares,
}

impl Flags {
    /// An exercise always shows what breaks the rules.
    pub fn of(game: &GameInProgress, settings: &Settings) -> Self {
        let unchecked = Self { guessed: game.guessed().filter(|_| !game.is_solved()), ..Self::default() };
        // An exercise is about such notes, so it leaves them to the player.
        let by_rules = Self { verdict: *game.rule_check(), marks_notes: !game.is_exercise(), ..unchecked };
        match if game.is_exercise() { Checking::Rules } else { settings.checking } {
            Checking::Off => unchecked,
            Checking::Rules => by_rules,
            Checking::Answer => Self { wrong: game.mistaken_squares() & game.filled(), ..by_rules },
        }
    }

    /// Those of a square's notes that are marked.
    pub fn stale_notes(&self, game: &GameInProgress, square: Square) -> Digits {
        let notes = game.shown_notes(square).filter(|_| self.marks_notes);
        let in_line = || (square.peers() & game.filled()).into_iter().map(|peer| game.entry(peer).digit).collect();
        if notes.is_empty() { notes } else { notes & in_line() }
    }

    /// Each wrong cage by its first square.
    pub fn errors(self) -> Squares {
        self.verdict.broken() | self.wrong
    }
}

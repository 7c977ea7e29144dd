//! What a board owns up to, under the player's choice of checking.

use crate::app::settings::{Checking, Settings};
use crate::play::Attempt;
use crate::puzzle::{Squares, Verdict};

#[derive(Clone, Copy, Default)]
pub struct Flags {
    pub verdict: Verdict,
    /// Digits that differ from the answer.
    pub wrong: Squares,
}

impl Flags {
    /// An exercise always shows what breaks the rules.
    pub fn of(game: &Attempt, settings: &Settings) -> Self {
        match if game.is_exercise() { Checking::Rules } else { settings.checking } {
            Checking::Off => Self::default(),
            Checking::Rules => Self { verdict: *game.verdict(), wrong: Squares::NONE },
            Checking::Answer => Self { verdict: *game.verdict(), wrong: game.mistaken_squares() & game.filled() },
        }
    }

    /// Each wrong cage by its first square.
    pub fn errors(self) -> Squares {
        self.verdict.repeated | self.verdict.wrong_cages | self.wrong
    }
}

//! A puzzle that has been made, on its way to becoming a game.

use crate::generate::{PuzzleWithAnswer, Random};
use crate::play::{GameId, Origin};

/// A puzzle that has been made for a new game.
pub struct NewGame {
    pub origin: Origin,
    /// `None` when no puzzle could be made.
    pub made: Option<PuzzleWithAnswer>,
    /// The game that the player gave up for it.
    pub replaces: Option<GameId>,
    /// The source of random numbers that the work borrowed, if any.
    pub random: Option<Random>,
}

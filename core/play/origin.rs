//! Where a game's puzzle came from.

use super::day::Day;
use crate::generate::{Level, Order, PathPuzzle};

/// How a game was started, which decides the records that it counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A new puzzle of one of the levels.
    Level(Level),
    /// A new puzzle of the size and signs that the player chose.
    Custom(Order),
    Daily(Level, Day),
    /// A puzzle from elsewhere, with the level whose techniques it needs.
    Imported(Level),
    /// A puzzle on the coach's path.
    Path(PathPuzzle),
    /// A finished game, played again.
    Replay,
}

impl Origin {
    /// The level whose records the game counts for. Only a new puzzle that was made to a level's own recipe has one.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) | Self::Daily(level, _) => Some(level),
            Self::Custom(_) | Self::Imported(_) | Self::Path(_) | Self::Replay => None,
        }
    }

    /// How hard the puzzle is, where that is known.
    pub fn grade(self) -> Option<Level> {
        match self {
            Self::Level(level) | Self::Daily(level, _) | Self::Imported(level) => Some(level),
            Self::Custom(order) => Some(order.level),
            Self::Path(puzzle) => Some(puzzle.order().level),
            Self::Replay => None,
        }
    }

    /// Whether the times of two games can fairly be set side by side.
    pub fn is_comparable_with(self, other: Self) -> bool {
        match self {
            Self::Level(level) | Self::Daily(level, _) => other.level() == Some(level),
            Self::Custom(_) | Self::Path(_) => self == other,
            Self::Imported(_) | Self::Replay => false,
        }
    }
}

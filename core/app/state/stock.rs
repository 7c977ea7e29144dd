//! The puzzles that have been made before the player has asked for them.

use std::collections::BTreeMap;

use super::NewGame;
use crate::generate::{Level, Random};
use crate::play::Origin;

/// Easier puzzles are made within a frame or two.
const EASIEST_MADE_AHEAD: Level = Level::Expert;

/// Puzzles that are ready to be played, of the levels that take longest to make.
pub struct Stock {
    ready: Vec<NewGame>,
    /// Each of those levels has random numbers of its own. So a seed gives the same puzzles, whenever they are made.
    sources: BTreeMap<Level, Random>,
}

impl Stock {
    pub fn new(random: &Random) -> Self {
        let slow_levels = Level::ALL.into_iter().filter(|&level| level >= EASIEST_MADE_AHEAD);
        Self { ready: vec![], sources: slow_levels.map(|level| (level, random.clone())).collect() }
    }

    /// Whether this level's or day's puzzle is slow to make, and is not ready.
    pub fn lacks(&self, origin: Origin) -> bool {
        origin.level().is_some_and(|level| level >= EASIEST_MADE_AHEAD)
            && self.ready.iter().all(|game| game.origin != origin)
    }

    pub fn add(&mut self, game: NewGame) {
        self.ready.push(game);
    }

    pub fn take(&mut self, origin: Origin) -> Option<NewGame> {
        let index = self.ready.iter().position(|game| game.origin == origin)?;
        Some(self.ready.swap_remove(index))
    }

    /// The random numbers for the next puzzle of this kind, if it has its own.
    pub fn source_for(&self, origin: Origin) -> Option<&Random> {
        if let Origin::Level(level) = origin { self.sources.get(&level) } else { None }
    }

    pub fn source_for_mut(&mut self, origin: Origin) -> Option<&mut Random> {
        if let Origin::Level(level) = origin { self.sources.get_mut(&level) } else { None }
    }
}

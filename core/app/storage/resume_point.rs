//! Where the player left off.

use crate::play::GameId;

/// Only this many games are listed, so that a tap costs the same however many there are. The rest are ordered by when
/// they were begun.
const MOST_GAMES_LISTED: usize = 200;

/// Where the player left off, so that the app can reopen there.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ResumePoint {
    /// The latest games, most recently played first.
    pub recent: Vec<GameId>,
    /// Whether the first of those, or its win, was on the screen.
    pub on_board: bool,
}

impl ResumePoint {
    pub fn new(recent: &[GameId], on_board: bool) -> Self {
        Self { recent: recent.iter().copied().take(MOST_GAMES_LISTED).collect(), on_board }
    }

    /// Whether there was room to list every game. If so, a game that is not listed was begun just before the app was killed.
    pub fn lists_every_game(&self) -> bool {
        self.recent.len() < MOST_GAMES_LISTED
    }

    /// Whether the player was looking at the current game. They were, if it had only just been begun.
    pub fn was_on(&self, current: GameId) -> bool {
        if self.recent.first() == Some(&current) { self.on_board } else { !self.recent.contains(&current) }
    }
}

//! A board of a page's own, such as a lesson's.

use super::command::{BoardInput, BoardOutcome};
use super::state::BoardState;
use crate::app::messages::Complaint;
use crate::app::settings::{Settings, Switch};
use crate::play::GameInProgress;

/// A board that belongs to a page. It is never saved, and touches none of the player's games.
pub struct PageBoard {
    pub game: GameInProgress,
    pub board: BoardState,
}

impl PageBoard {
    pub fn of(game: GameInProgress) -> Self {
        Self { game, board: BoardState::default() }
    }

    pub fn run(&mut self, input: BoardInput) -> Result<BoardOutcome, Complaint> {
        // The coaching describes the usual controls, and talks about notes that tidying would take away.
        let mut settings = Settings::default();
        settings.set(Switch::TidyNotes, false);
        input.run(&mut self.board, &mut self.game, &settings)
    }

    /// Takes back the last move by returning to the game `before` it. Any help that was given still counts.
    pub fn take_back(&mut self, before: GameInProgress) {
        let is_helped = self.game.is_helped;
        self.game = before;
        self.game.is_helped = is_helped;
        self.board.hint = None;
    }
}

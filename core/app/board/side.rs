//! A board of a page's own, which is never saved and touches no game.

use super::BoardCommand;
use super::flags::Flags;
use super::selection::SelectionCommand;
use super::state::BoardState;
use crate::app::report::{Complaint, Moved, Report};
use crate::app::settings::{Settings, Switch};
use crate::play::GameInProgress;

pub struct PageBoard {
    pub game: GameInProgress,
    pub board: BoardState,
}

impl PageBoard {
    pub fn of(game: GameInProgress) -> Self {
        Self { game, board: BoardState::default() }
    }

    /// `shown` are the player's own settings.
    pub fn run(&mut self, command: BoardCommand, shown: &Settings, report: &mut Report) -> Result<(), Complaint> {
        let (errors, was_covered) = (Flags::of(&self.game, shown).errors(), self.board.is_covered());
        // The coaching describes the usual controls, and talks about notes that tidying would take away.
        let mut settings = Settings::default();
        settings.set(Switch::TidyNotes, false);
        let before = self.game.grid();
        report.event = command.run(&mut self.board, &mut self.game, &settings)?;
        report.moved =
            report.event.filter(|event| event.is_move()).map(|_| Moved { before, squares: self.game.last_changed() });
        report.has_new_error |= !Flags::of(&self.game, shown).errors().is_within(errors);
        report.is_uncovered |= was_covered && !self.board.is_covered();
        Ok(())
    }

    /// For a board that is only on show: a screen reader can still get about it, and have it read.
    pub fn look_round(&mut self, command: BoardCommand, report: &mut Report) -> Result<(), Complaint> {
        if let BoardCommand::Selection(SelectionCommand::Jump(..) | SelectionCommand::Read(_)) = command {
            self.run(command, &Settings::default(), report)?;
        }
        Ok(())
    }

    /// Help once given stays given.
    pub fn take_back(&mut self, before: GameInProgress) {
        let is_helped = self.game.is_helped;
        self.game = before;
        self.game.is_helped = is_helped;
        self.board.hint = None;
    }
}

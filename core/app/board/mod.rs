//! Input on a board, whether it is a game or an exercise.

mod checkpoint;
mod entry;
mod flags;
mod handling;
mod hints;
mod keys;
mod notes;
mod selection;
mod side;
mod state;

use serde::{Deserialize, Serialize};

pub use checkpoint::CheckpointCommand;
pub use entry::EntryCommand;
pub use flags::Flags;
pub use hints::HintCommand;
pub use keys::{board_keys, game_keys};
pub use notes::{NotesCommand, Scope};
pub use selection::{Jump, SelectionCommand};
pub use side::PageBoard;
pub use state::{BoardState, Hint, Mode};

use super::report::{Complaint, Event};
use super::settings::Settings;
use super::touch::{Drag, Gesture};
use crate::play::GameInProgress;
use crate::puzzle::Square;
use handling::Handling;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::From)]
pub enum BoardCommand {
    Selection(SelectionCommand),
    Entry(EntryCommand),
    Notes(NotesCommand),
    Hint(HintCommand),
    Checkpoint(CheckpointCommand),
}

impl BoardCommand {
    pub fn of(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Tap(tap) => SelectionCommand::Tap(tap).into(),
            Gesture::Drop(Drag::Sweeping { squares, last }) => SelectionCommand::Sweep { squares, last }.into(),
            Gesture::Drop(Drag::Carrying { from, over }) => NotesCommand::Carry { from, to: over }.into(),
        }
    }

    /// While a hint waits to be told which digit, a digit's key tells it.
    pub fn in_reply(self, board: &BoardState, game: &GameInProgress) -> Self {
        match (self, &board.hint, board.selected) {
            (
                Self::Entry(EntryCommand::Digit(digit) | EntryCommand::Key(digit) | EntryCommand::Answer(digit)),
                Some(Hint::WhichDigit),
                Some(square),
            ) => HintCommand::WhyNot(square.number(game.puzzle.size()).into(), digit).into(),
            _ => self,
        }
    }

    /// Wrong input is named as such whatever the state of the game.
    pub fn check(self, game: &GameInProgress) -> Result<(), Complaint> {
        let size = game.puzzle.size();
        match self {
            Self::Selection(SelectionCommand::Select(number)) | Self::Hint(HintCommand::WhyNot(number, _))
                if Square::numbered(number, size).is_none() =>
            {
                Err(Complaint::NoSuchSquare { size })
            }
            Self::Entry(
                EntryCommand::Digit(digit)
                | EntryCommand::Key(digit)
                | EntryCommand::HeldKey(digit)
                | EntryCommand::Answer(digit),
            )
            | Self::Notes(NotesCommand::Note(digit) | NotesCommand::Key(digit))
            | Self::Hint(HintCommand::WhyNot(_, digit))
                if !(1..=size.into()).contains(&digit) =>
            {
                Err(Complaint::NoSuchDigit { size })
            }
            _ if game.is_solved() => Err(Complaint::AlreadySolved),
            _ => Ok(()),
        }
    }

    /// It must have passed `check`. Most commands close a hint, and end a mode.
    pub fn run(
        self,
        board: &mut BoardState,
        game: &mut GameInProgress,
        settings: &Settings,
    ) -> Result<Option<Event>, Complaint> {
        let mut handling = Handling::begin(board, game, settings);
        let event = match self {
            Self::Selection(command) => command.run(&mut handling),
            Self::Entry(command) => command.run(&mut handling),
            Self::Notes(command) => command.run(&mut handling),
            Self::Hint(command) => command.run(&mut handling),
            Self::Checkpoint(command) => command.run(&mut handling),
        }?;
        handling.end(event);
        Ok(event)
    }
}

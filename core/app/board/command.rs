//! Every kind of command for a board, and what comes of running one.

use serde::{Deserialize, Serialize};

use super::checkpoint::CheckpointCommand;
use super::context::BoardContext;
use super::entry::EntryCommand;
use super::flags::BoardFlags;
use super::help::{HelpAnswer, HelpRequest};
use super::hint::Hint;
use super::hints::{self, HintCommand};
use super::notes::NotesCommand;
use super::selection::SelectionCommand;
use super::state::BoardState;
use crate::app::input::{Drag, Gesture};
use crate::app::messages::{Complaint, Event};
use crate::app::settings::Settings;
use crate::play::GameInProgress;
use crate::puzzle::{Grid, Square, Squares};

/// Something that the player asks of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, derive_more::From)]
pub enum BoardCommand {
    Selection(SelectionCommand),
    Entry(EntryCommand),
    Notes(NotesCommand),
    Hint(HintCommand),
    Checkpoint(CheckpointCommand),
}

impl BoardCommand {
    /// The command that a finger's gesture stands for.
    pub fn of(gesture: Gesture) -> Self {
        match gesture {
            Gesture::Tap(tap) => SelectionCommand::Tap(tap).into(),
            Gesture::Drop(Drag::Sweeping { squares, last }) => SelectionCommand::Sweep { squares, last }.into(),
            Gesture::Drop(Drag::Carrying { from, over }) => NotesCommand::Carry { from, to: over }.into(),
        }
    }

    /// What the command means on this board. While Why not? waits to be told which digit, a digit's key tells it.
    pub fn as_meant_on(self, board: &BoardState, game: &GameInProgress) -> Self {
        match (self, &board.hint, board.selected) {
            (
                Self::Entry(EntryCommand::Digit(digit) | EntryCommand::Key(digit) | EntryCommand::Answer(digit)),
                Some(Hint::WhichDigit),
                Some(square),
            ) => HintCommand::WhyNot(square.number(game.puzzle.size()).into(), digit).into(),
            _ => self,
        }
    }

    /// Refuses a square or a digit that the game does not have, and after that any command for a solved game.
    pub fn check(self, game: &GameInProgress) -> Result<(), Complaint> {
        let size = game.puzzle.size();
        if self.square_number().is_some_and(|number| Square::numbered(number, size).is_none()) {
            return Err(Complaint::NoSuchSquare { size });
        }
        if self.digit().is_some_and(|digit| digit < 1 || digit > size.into()) {
            return Err(Complaint::NoSuchDigit { size });
        }
        if game.is_solved() { Err(Complaint::AlreadySolved) } else { Ok(()) }
    }

    const fn square_number(self) -> Option<i32> {
        match self {
            Self::Selection(SelectionCommand::Select(number)) | Self::Hint(HintCommand::WhyNot(number, _)) => {
                Some(number)
            }
            _ => None,
        }
    }

    const fn digit(self) -> Option<i32> {
        match self {
            Self::Entry(
                EntryCommand::Digit(digit)
                | EntryCommand::Key(digit)
                | EntryCommand::HeldKey(digit)
                | EntryCommand::Answer(digit),
            )
            | Self::Notes(NotesCommand::Note(digit) | NotesCommand::Key(digit))
            | Self::Hint(HintCommand::WhyNot(_, digit)) => Some(digit),
            _ => None,
        }
    }
}

/// What a board can be given: a command that has passed its `check`, or the help that an earlier command asked for.
#[derive(derive_more::From)]
pub enum BoardInput {
    Command(BoardCommand),
    Help(HelpAnswer),
}

/// What came of a board's input.
pub struct BoardOutcome {
    pub event: Option<Event>,
    /// Help that must be worked out. The board stays as it was until the answer comes.
    pub help_wanted: Option<HelpRequest>,
    pub latest_move: Option<LatestMove>,
    /// Whether the board marks a mistake that it did not mark before.
    pub has_new_error: bool,
    /// Whether a hint or a ring has gone, taking with it the control that had a screen reader's focus.
    pub is_uncovered: bool,
}

/// A move that has just been made, for the view to animate.
#[derive(Clone, Copy, Debug)]
pub struct LatestMove {
    /// The digits before the move.
    pub before: Grid,
    /// The squares that it changed.
    pub squares: Squares,
}

impl BoardInput {
    /// Carries the input out. Most commands also close the open hint, and end any unusual `TapMode`.
    pub fn run(
        self,
        board: &mut BoardState,
        game: &mut GameInProgress,
        settings: &Settings,
    ) -> Result<BoardOutcome, Complaint> {
        let errors_before = BoardFlags::of(game, settings).errors();
        let was_covered = board.is_covered();
        let before = game.grid();

        let mut context = BoardContext::begin(board, game, settings);
        let event = match self {
            Self::Command(BoardCommand::Selection(command)) => command.run(&mut context),
            Self::Command(BoardCommand::Entry(command)) => command.run(&mut context),
            Self::Command(BoardCommand::Notes(command)) => command.run(&mut context),
            Self::Command(BoardCommand::Hint(command)) => command.run(&mut context),
            Self::Command(BoardCommand::Checkpoint(command)) => command.run(&mut context),
            Self::Help(answer) => hints::give(answer.request, answer.advice, &mut context),
        }?;
        let help_wanted = context.end(event);

        let is_move = event.is_some_and(Event::is_move);
        Ok(BoardOutcome {
            event,
            help_wanted,
            latest_move: if is_move { Some(LatestMove { before, squares: game.last_changed() }) } else { None },
            has_new_error: !BoardFlags::of(game, settings).errors().is_within(errors_before),
            is_uncovered: was_covered && !board.is_covered(),
        })
    }
}

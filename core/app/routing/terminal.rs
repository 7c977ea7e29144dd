//! Where each of the terminal's words goes.

use super::stack::Stack;
use crate::app::board::{
    BoardCommand, CheckpointCommand, EntryCommand, HintCommand, NotesCommand, Scope, SelectionCommand,
};
use crate::app::input::{Command, Drag, Gesture};
use crate::app::messages::Complaint;
use crate::app::pages::{HowToPlayPage, OpenPage, PageInput, PageState, PlayCommand};
use crate::app::turn::{Destination, Handled, Navigation, Turn};
use crate::play::Day;
use crate::puzzle::Square;

pub fn route_command(command: Command, stack: &mut Stack, turn: &mut Turn) -> Handled {
    match command {
        Command::NewGame(level) => turn.start_level(level),
        Command::Resume(level) => turn.resume_level(level),
        Command::Load(text) => turn.open_text(text, false),
        Command::Daily { level, date } => {
            let day = Day::parse(&date).ok_or(Complaint::BadDate)?;
            turn.settings_mut().daily_level = level;
            turn.open_daily(level, day)?;
        }
        Command::Export => turn.export_backup(Destination::ShareSheet),
        Command::Import(bytes) => turn.open_backup(bytes, false),
        Command::Select(square) => on_board(SelectionCommand::Select(square), stack, turn)?,
        Command::Digit(digit) => on_board(EntryCommand::Digit(digit), stack, turn)?,
        Command::ToggleNotes => on_board(NotesCommand::Toggle, stack, turn)?,
        Command::Erase => on_board(EntryCommand::Erase, stack, turn)?,
        Command::Undo => on_board(EntryCommand::Undo, stack, turn)?,
        Command::Redo => on_board(EntryCommand::Redo, stack, turn)?,
        Command::Restart => on_board(EntryCommand::Restart, stack, turn)?,
        Command::FillNotes => on_board(NotesCommand::Fill(Scope::Board), stack, turn)?,
        Command::ClearNotes => on_board(NotesCommand::Clear(Scope::Board), stack, turn)?,
        Command::Drag(squares) => on_board(drag_through(&squares, stack, turn)?, stack, turn)?,
        Command::Hint => on_board(HintCommand::Advance, stack, turn)?,
        Command::WhyNot { square, digit } => on_board(HintCommand::WhyNot(square, digit), stack, turn)?,
        Command::Checkpoint => on_board(CheckpointCommand::Set, stack, turn)?,
        Command::GoBack => on_board(CheckpointCommand::GoBack, stack, turn)?,
        Command::Keep => on_board(CheckpointCommand::Keep, stack, turn)?,
        Command::Review if stack.play_page().is_some_and(|page| page.is_paused) => return Err(Complaint::Paused),
        Command::Review => turn.review_current_game()?,
        Command::Pause => match stack.top_mut() {
            OpenPage::Play(page) => page.run(PlayCommand::Pause, turn)?,
            OpenPage::Win(_) => return Err(Complaint::AlreadySolved),
            _ => {}
        },
        Command::Unpause => turn.go(Navigation::ToGame),
        Command::Help => turn.show(HowToPlayPage),
    }
    Ok(())
}

fn on_board(command: impl Into<BoardCommand>, stack: &mut Stack, turn: &mut Turn) -> Handled {
    stack.page_under_tools().take(PageInput::Typed(command.into()), turn)
}

/// A drag given square by square, rather than by a finger. From the one selected square, it carries the notes there.
fn drag_through(numbers: &[i32], stack: &Stack, turn: &Turn) -> Result<BoardCommand, Complaint> {
    let (game, board) = stack.board(turn.state()).ok_or(Complaint::NoGame)?;
    let size = game.puzzle.size();
    let square = |&number| Square::numbered(number, size).ok_or(Complaint::NoSuchSquare { size });
    let (first, rest) = numbers.split_first().ok_or(Complaint::NoSuchSquare { size })?;
    let first = square(first)?;
    let carries_notes = board.selection().single() == Some(first) && game.noted().contains(first);
    let mut drag = if carries_notes { Drag::carrying_from(first) } else { Drag::sweeping_from(first) };
    for number in rest {
        drag = drag.reaching(Some(square(number)?));
    }
    Ok(BoardCommand::of(Gesture::Drop(drag)))
}

//! The hardware keys of a board.

use super::checkpoint::CheckpointCommand;
use super::command::BoardCommand;
use super::entry::EntryCommand;
use super::hints::HintCommand;
use super::notes::{NotesCommand, Scope};
use super::selection::SelectionCommand;
use crate::app::input::{ARROWS, Key, KeyStroke};

/// The keys that every board has, each with its command. Escape is left to the system unless it `can_close` something.
pub fn board_keys(can_close: bool) -> Vec<(KeyStroke, BoardCommand)> {
    let mut keys: Vec<(KeyStroke, BoardCommand)> = vec![
        (KeyStroke::of('n'), NotesCommand::Toggle.into()),
        (KeyStroke::of('h'), HintCommand::Next.into()),
        (KeyStroke::of('w'), HintCommand::AskWhyNot.into()),
        (KeyStroke::of('g'), HintCommand::Cage.into()),
        (KeyStroke::of('l'), NotesCommand::EnterLone.into()),
        (KeyStroke::of('f'), NotesCommand::Fill(Scope::Selection).into()),
        (KeyStroke::of('f').with_shift(true), NotesCommand::Fill(Scope::Board).into()),
        (KeyStroke::of(Key::Backspace), EntryCommand::Erase.into()),
        (KeyStroke::of(Key::Delete), EntryCommand::Erase.into()),
        (KeyStroke::of('z').with_command(), EntryCommand::Undo.into()),
        (KeyStroke::of('z').with_command().with_shift(true), EntryCommand::Redo.into()),
        (KeyStroke::of('y').with_command(), EntryCommand::Redo.into()),
        (KeyStroke::of('c').with_command(), NotesCommand::StartCopying.into()),
        (KeyStroke::of('v').with_command(), NotesCommand::Paste.into()),
    ];
    // Some layouts need Shift for digits.
    for shift in [false, true] {
        for digit in 1..=9 {
            let stroke = KeyStroke::of(Key::of_digit(digit)).with_shift(shift);
            keys.push((stroke.clone(), EntryCommand::Key(digit.into()).into()));
            keys.push((stroke.with_command(), EntryCommand::HeldKey(digit.into()).into()));
        }
        for (arrow, down, right) in ARROWS {
            let nudge = SelectionCommand::Nudge { down, right, extends: shift };
            keys.push((KeyStroke::of(arrow).with_shift(shift), nudge.into()));
        }
    }
    if can_close {
        keys.push((KeyStroke::of(Key::Escape), SelectionCommand::Close.into()));
    }
    keys
}

/// The further keys that a game has, and a page's own board does not.
pub fn game_keys() -> [(KeyStroke, BoardCommand); 8] {
    [
        (KeyStroke::of('a'), SelectionCommand::Cage.into()),
        (KeyStroke::of('z'), SelectionCommand::Zoom.into()),
        (KeyStroke::of('s'), NotesCommand::ToggleColour.into()),
        (KeyStroke::of('d'), NotesCommand::OpenSets.into()),
        (KeyStroke::of('e'), NotesCommand::NoteSets.into()),
        (KeyStroke::of('c'), CheckpointCommand::Set.into()),
        (KeyStroke::of('b'), CheckpointCommand::GoBack.into()),
        (KeyStroke::of('k'), CheckpointCommand::Keep.into()),
    ]
}

//! The sheet of notes tools, all of which are commands for the board.

use crate::app::page::{Handled, Kind, NoCommand, PageState, Turn};

pub struct NotesTools;

impl PageState for NotesTools {
    const ID: &'static str = "notes";
    const KIND: Kind = Kind::ToolSheet;
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

//! The sheet of tools, all of which are commands for the board.

use serde::{Deserialize, Serialize};

use crate::app::page::{Handled, Kind, PageState, Turn};

pub struct ToolsPage;

/// A dimmed tool leaves the sheet open, or it would seem to have run. It holds the tool's id, to keep the controls apart.
#[derive(Serialize, Deserialize)]
pub struct IdleTool(pub String);

impl PageState for ToolsPage {
    const ID: &'static str = "tools";
    const KIND: Kind = Kind::ToolSheet;
    type Command = IdleTool;

    fn run(&mut self, _: IdleTool, _: &mut Turn) -> Handled {
        Ok(())
    }
}

//! The sheet of tools, all of which are commands for the board.

use serde::{Deserialize, Serialize};

use super::page_state::{PageKind, PageState};
use crate::app::turn::{Handled, Turn};

pub struct ToolsPage;

/// The press of a dimmed tool. It leaves the sheet open, or the tool would seem to have run. It holds the tool's own id, so
/// that each control's id is different.
#[derive(Serialize, Deserialize)]
pub struct IdleTool(pub String);

impl PageState for ToolsPage {
    const ID: &'static str = "tools";
    const KIND: PageKind = PageKind::ToolSheet;
    type Command = IdleTool;

    fn run(&mut self, _: IdleTool, _: &mut Turn) -> Handled {
        Ok(())
    }
}

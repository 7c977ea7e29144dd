//! The ways to bring a puzzle in.

use serde::{Deserialize, Serialize};

use super::editor::EditorPage;
use super::page_state::PageState;
use crate::app::turn::{Handled, SystemRequest, Turn};
use crate::edit::Draft;
use crate::puzzle::checked_size;

pub struct OwnPuzzlePage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OwnPuzzleCommand {
    Picture { from_camera: bool },
    ContinueDraft,
    StartDraft(u8),
    Paste,
    OpenFile,
}

impl PageState for OwnPuzzlePage {
    const ID: &'static str = "bring";
    type Command = OwnPuzzleCommand;

    fn run(&mut self, command: OwnPuzzleCommand, turn: &mut Turn) -> Handled {
        match command {
            OwnPuzzleCommand::Picture { from_camera } => turn.ask_system(SystemRequest::PickPicture { from_camera }),
            OwnPuzzleCommand::ContinueDraft => turn.show(EditorPage),
            OwnPuzzleCommand::StartDraft(size) => {
                if let Ok(size) = checked_size(size.into()) {
                    EditorPage::open(Draft::empty(size), turn);
                }
            }
            OwnPuzzleCommand::Paste => turn.ask_system(SystemRequest::Paste),
            OwnPuzzleCommand::OpenFile => turn.ask_system(SystemRequest::PickPuzzle),
        }
        Ok(())
    }
}

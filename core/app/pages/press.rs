//! What a control asks for when it is pressed.

use serde::{Deserialize, Serialize};

use crate::app::board::BoardCommand;
use crate::generate::Level;
use crate::learn::{Lesson, Stop, Suggestion};

/// What a control asks for. The control's id is this and its page's id as JSON, so no table has to be kept in step with the pages.
#[derive(Serialize, Deserialize)]
pub enum Press<Command> {
    /// One of the page's own commands.
    Page(Command),
    Board(BoardCommand),
    /// Closes the page.
    Close,
    Overlay(OverlayCommand),
    CoachLink(CoachLink),
}

impl<Command: Serialize> Press<Command> {
    pub fn control_id(&self, page_id: &str) -> String {
        serde_json::to_string(&(page_id, self)).unwrap_or_default()
    }
}

/// Somewhere that the coach can send the player, from any page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum CoachLink {
    Stop(Stop),
    Practice(Lesson),
    /// Takes up the path after this level.
    SkipPast(Level),
}

impl From<Suggestion> for CoachLink {
    fn from(suggestion: Suggestion) -> Self {
        match suggestion {
            Suggestion::Lesson(lesson, _) => Self::Stop(Stop::Lesson(lesson)),
            Suggestion::Practice(lesson, _) | Suggestion::KeepSharp(lesson) => Self::Practice(lesson),
            Suggestion::OnThePath(stop) | Suggestion::Harder(stop) => Self::Stop(stop),
        }
    }
}

/// A button of a notice or of the progress card, which lie over every page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OverlayCommand {
    DismissNotice,
    /// Takes the puzzle that could not be opened to the editor.
    EditRefused,
    CancelWork,
}

//! What a page is.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::app::board::{BoardCommand, PageBoard, board_keys};
use crate::app::input::{Gesture, KeyStroke, TouchSurface};
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};
use crate::play::Origin;

/// A page's state and behaviour. The state is dropped when the page closes.
pub trait PageState {
    /// The page's id in frames, and in the ids of its controls.
    const ID: &'static str;
    const KIND: PageKind = PageKind::Page;
    /// What the page's own controls ask for.
    type Command: Serialize + DeserializeOwned;

    /// Carries out one of the page's own commands.
    fn run(&mut self, command: Self::Command, turn: &mut Turn) -> Handled;

    /// Works out what the page shows, after each change while it is on top. Drawing works nothing out.
    fn prepare(&mut self, _turn: &mut Turn) {}

    /// The levels and days whose new puzzles the page can start, the likeliest first. The slow ones are made ahead.
    fn puzzles_on_offer(&self, _state: &AppState) -> Vec<Origin> {
        vec![]
    }

    /// The board that the page shows in place of the current game's, if it has one.
    fn page_board(&self) -> Option<&PageBoard> {
        None
    }

    /// The board that a finger can touch on this page, if there is one.
    fn touch_surface(&self, _state: &AppState) -> Option<TouchSurface> {
        self.page_board().map(|own| own.board.touch_surface(&own.game))
    }

    /// Takes any input besides the page's own commands. Only a page with a board has a use for it.
    fn take(&mut self, input: PageInput, turn: &mut Turn) -> Handled {
        match input {
            PageInput::Control(command) | PageInput::Typed(command) => turn.refuse_board_command(command),
            PageInput::Key(_) | PageInput::Gesture(_) => Ok(()),
        }
    }
}

/// The command of a page that only shows something.
#[derive(Serialize, Deserialize)]
pub enum NoCommand {}

/// How a page is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    /// The page fills the screen.
    Page,
    /// A small page over another. It closes when any other page opens.
    Sheet,
    /// A sheet that also closes at any command for the board beneath it.
    ToolSheet,
}

/// Input for a page's board.
pub enum PageInput {
    /// A key of the pad, a tool, or a screen reader's action on a square.
    Control(BoardCommand),
    /// A word typed in the terminal.
    Typed(BoardCommand),
    Key(KeyStroke),
    Gesture(Gesture),
}

impl PageInput {
    /// The command that the input stands for on any board. `None` for a key that no board uses.
    pub fn board_command(&self) -> Option<BoardCommand> {
        match self {
            Self::Control(command) | Self::Typed(command) => Some(*command),
            Self::Key(stroke) => stroke.look_up(board_keys(true)),
            Self::Gesture(gesture) => Some(BoardCommand::of(*gesture)),
        }
    }
}

//! What a page is, and what it may do in its turn.

use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::board::{BoardCommand, PageBoard, board_keys};
use super::keyboard::KeyStroke;
use super::report::{Complaint, Report};
use super::state::AppState;
use super::touch::{Gesture, Surface};
use super::work::{Purpose, Tasks};
use crate::learn::{Lesson, Stop, Suggestion};
use crate::solve::Progress;

pub type Handled = Result<(), Complaint>;

/// A page's state, which is dropped when it closes.
pub trait PageState: Any + Send {
    /// A page is never in the stack twice.
    const ID: &'static str;
    const KIND: Kind = Kind::Page;
    /// What its own controls ask for.
    type Command: Serialize + DeserializeOwned;

    fn run(&mut self, command: Self::Command, turn: &mut Turn) -> Handled;

    /// Called after each change while it is on top, to work out what it shows. Drawing works nothing out.
    fn prepare(&mut self, _turn: &mut Turn) {}

    /// One that it shows in place of the current game's.
    fn page_board(&self) -> Option<&PageBoard> {
        None
    }

    /// The board that a finger can touch.
    fn surface(&self, _shared: &AppState) -> Option<Surface> {
        self.page_board().map(|side| side.board.surface(&side.game))
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        match input {
            Input::Board(command) => turn.refuse(command),
            Input::Key(_) | Input::Gesture(_) => Ok(()),
        }
    }
}

/// For a page that only shows something.
#[derive(Serialize, Deserialize)]
pub enum NoCommand {}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Page,
    /// Nothing goes over a sheet.
    Sheet,
    /// A sheet that closes at any command for the board beneath it.
    ToolSheet,
}

pub enum Input {
    Board(BoardCommand),
    Key(KeyStroke),
    Gesture(Gesture),
}

impl Input {
    pub fn on_a_board(self) -> Option<BoardCommand> {
        match self {
            Self::Board(command) => Some(command),
            Self::Key(stroke) => {
                board_keys(true).into_iter().find(|(key, _)| *key == stroke).map(|(_, command)| command)
            }
            Self::Gesture(gesture) => Some(BoardCommand::of(gesture)),
        }
    }
}

/// What a control asks for. Its id holds this and its page's id, so no table has to be kept in step with the pages.
#[derive(Serialize, Deserialize)]
pub enum Press<Command> {
    Page(Command),
    Board(BoardCommand),
    Close,
    Overlay(OverlayCommand),
    Visit(Visit),
}

/// Somewhere that the coach can send the player, from any page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Visit {
    Stop(Stop),
    Practice(Lesson),
}

impl From<Suggestion> for Visit {
    fn from(next: Suggestion) -> Self {
        match next {
            Suggestion::Lesson(lesson, _) => Self::Stop(Stop::Lesson(lesson)),
            Suggestion::Practice(lesson, _) | Suggestion::KeepSharp(lesson) => Self::Practice(lesson),
            Suggestion::OnThePath(stop) | Suggestion::Harder(stop) => Self::Stop(stop),
        }
    }
}

/// For what lies over every page.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum OverlayCommand {
    DismissNotice,
    /// Takes the puzzle that could not be opened to the editor.
    EditRefused,
    CancelWork,
}

impl<Command: Serialize> Press<Command> {
    pub fn control_id(&self, page: &str) -> String {
        serde_json::to_string(&(page, self)).unwrap_or_default()
    }
}

/// A page of any type.
pub trait OpenPage: Send {
    fn id(&self) -> &'static str;
    fn kind(&self) -> Kind;
    fn as_any(&self) -> &dyn Any;
    fn as_any_mut(&mut self) -> &mut dyn Any;
    fn press(&mut self, command: &RawValue, turn: &mut Turn) -> Handled;
    fn prepare(&mut self, turn: &mut Turn);
    fn page_board(&self) -> Option<&PageBoard>;
    fn surface(&self, state: &AppState) -> Option<Surface>;
    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled;
}

impl<P: PageState> OpenPage for P {
    fn id(&self) -> &'static str {
        P::ID
    }

    fn kind(&self) -> Kind {
        P::KIND
    }

    fn as_any(&self) -> &dyn Any {
        self
    }

    fn as_any_mut(&mut self) -> &mut dyn Any {
        self
    }

    fn press(&mut self, command: &RawValue, turn: &mut Turn) -> Handled {
        serde_json::from_str(command.get()).map_or(Ok(()), |command| self.run(command, turn))
    }

    fn prepare(&mut self, turn: &mut Turn) {
        PageState::prepare(self, turn);
    }

    fn page_board(&self) -> Option<&PageBoard> {
        PageState::page_board(self)
    }

    fn surface(&self, state: &AppState) -> Option<Surface> {
        PageState::surface(self, state)
    }

    fn take(&mut self, input: Input, turn: &mut Turn) -> Handled {
        PageState::take(self, input, turn)
    }
}

/// Carried out when the turn is over.
pub enum Navigation {
    Show(Box<dyn OpenPage>),
    /// With all that is above it.
    Close(&'static str),
    /// Home, with the current game or its win over it.
    ToGame,
    ToHome,
}

/// What is done with the result of slow work, given the top page.
pub type Sequel = Box<dyn FnOnce(&mut dyn Any, &mut Turn) -> Handled + Send>;

/// All that a page can reach besides itself.
pub struct Turn<'a> {
    pub state: &'a mut AppState,
    pub report: &'a mut Report,
    pub tasks: &'a mut Tasks<Sequel>,
    pub(super) navigation: Vec<Navigation>,
}

impl Turn<'_> {
    pub fn go(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }

    pub fn show(&mut self, page: impl PageState) {
        self.go(Navigation::Show(Box::new(page)));
    }

    pub fn close<P: PageState>(&mut self) {
        self.go(Navigation::Close(P::ID));
    }

    /// With no game on show a command for the board does nothing, but what is wrong with it is still named.
    pub fn refuse(&self, command: BoardCommand) -> Handled {
        command.check(self.state.library.current().ok_or(Complaint::NoGame)?)
    }

    /// Has `work` done off the queue, and `then` in a later turn, unless it is no longer wanted by then.
    pub fn work<T: Send + 'static>(
        &mut self,
        purpose: impl Into<Purpose>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(T, &mut Turn) -> Handled + Send + 'static,
    ) {
        self.tasks.start(purpose.into(), |progress| {
            let result = work(progress);
            Box::new(|_, turn| then(result, turn))
        });
    }

    /// The same, for a result that goes into the page's own state.
    pub fn work_for_page<P: PageState, T: Send + 'static>(
        &mut self,
        purpose: impl Into<Purpose>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        then: impl FnOnce(&mut P, T, &mut Turn) -> Handled + Send + 'static,
    ) {
        self.tasks.start(purpose.into(), |progress| {
            let result = work(progress);
            Box::new(|top, turn| top.downcast_mut().map_or(Ok(()), |page| then(page, result, turn)))
        });
    }
}

//! What the player asks for, whether by a verb, a control or a key.

use serde::{Deserialize, Serialize};

use super::{Appearance, Checking, Choice, Destination, Drag, PrintChoice, Screen, Switch};
use crate::edit::Edit;
use crate::generate::{Level, Order};
use crate::learn::Lesson;
use crate::play::{Day, GameId};
use crate::puzzle::{Fault, Puzzle};
use crate::solve::logic::DigitSet;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Command {
    NewGame(Level),
    Resume(Level),
    NewCustom(Order),
    Choose(Choice),
    PlayPreview,
    Open(GameId),
    #[serde(skip)]
    Load(Result<Puzzle, Fault>),
    Paste,
    PickPuzzle,
    SharePuzzle,
    StartDraft(u8),
    /// Takes the puzzle that could not be opened to the editor.
    EditRefused,
    Edit(Edit),
    PlayDraft,
    ChooseForPrint(PrintChoice),
    Print(Option<Destination>),
    Daily(Level, Day),
    DailyByDate(Level, String),
    SetDailyLevel(Level),
    ShowMonth(u16),
    ShowLevel(Level),
    ShowHistoryPage(usize),
    Replay(GameId),
    ResetResults,
    Export(Destination),
    /// Merges the backup that another app handed over.
    AcceptBackup,
    PickBackup,
    /// Leaves the current game for another like it, or for Home when it came from elsewhere.
    Abandon,
    /// The same, asking first when there is progress to lose.
    AskToAbandon,
    Pause,
    Unpause,
    Show(Screen),
    Close(Screen),
    Set(Switch, bool),
    SetAppearance(Appearance),
    SetChecking(Checking),
    DragThrough(Vec<i32>),
    StartTutorial,
    SkipTutorial,
    Practise(Lesson, usize),
    DismissNotice,
    Board(BoardCommand),
}

/// These need a running game on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BoardCommand {
    Select(i32),
    /// As `Select`, unless the ring or a mode gives a tap another meaning.
    Tap(i32),
    /// A screen reader's activation of a square, which opens its ring.
    Offer(i32),
    #[serde(skip)]
    Drop(Drag),
    Nudge {
        down: i8,
        right: i8,
        extends: bool,
    },
    Jump(Jump, i32),
    Read(Reading),
    /// An answer or a note, as the mode says.
    Digit(i32),
    Answer(i32),
    Note(i32),
    ToggleNotes,
    FillNotes(Scope),
    ClearNotes(Scope),
    EnterLoneNotes,
    SelectSeveral,
    CopyNotes,
    Paste,
    Erase,
    /// The same, under an id of its own, since both can be on the screen.
    EraseFromRing,
    Undo,
    Redo,
    Restart,
    Strike(DigitSet),
    /// Opens a hint, or goes on to its next stage. The last applies it, or rewinds a mistake.
    Hint,
    /// Puts right the mistake that the open hint shows.
    Fix,
    /// Closes a hint or the ring, and ends a mode.
    Close,
    Check,
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Scope {
    Board,
    Selection,
}

/// A screen reader's ways to get about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Jump {
    Up,
    Down,
    NextCage,
    NextEmpty,
}

/// The row, column or cage of the square with this number, or the places of a digit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reading {
    Row(i32),
    Column(i32),
    Cage(i32),
    Digit(u8),
}

impl Command {
    /// A control's id carries its page and its command, so no table has to be kept in step with the pages.
    pub fn control_id(&self, screen: Screen) -> String {
        serde_json::to_string(&(screen, self)).unwrap_or_default()
    }

    pub fn from_control_id(id: &str) -> Option<(Screen, Self)> {
        serde_json::from_str(id).ok()
    }
}

impl From<BoardCommand> for Command {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

impl From<Edit> for Command {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

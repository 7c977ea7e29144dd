//! Commands for a board, whether it is the current game's or a page's own.
//!
//! A command changes the game and the `BoardState` around it at once. Help needs solving, which can be slow, so a command
//! for help only returns a `HelpRequest`. The page has that worked out, and hands the `HelpAnswer` back to the board.

mod checkpoint;
mod command;
mod context;
mod entry;
mod flags;
mod help;
mod hint;
mod hints;
mod keys;
mod notes;
mod page_board;
mod selection;
mod state;
mod tips;

pub use checkpoint::CheckpointCommand;
pub use command::{BoardCommand, BoardInput, BoardOutcome, LatestMove};
pub use entry::EntryCommand;
pub use flags::BoardFlags;
pub use help::{HelpAnswer, HelpRequest};
pub use hint::Hint;
pub use hints::HintCommand;
pub use keys::{board_keys, game_keys};
pub use notes::{NotesCommand, Scope};
pub use page_board::PageBoard;
pub use selection::{Jump, SelectionCommand};
pub use state::{BoardState, TapMode};
pub use tips::Tips;

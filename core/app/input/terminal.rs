//! The words of `calcudoku play`.

use crate::generate::Level;

/// A word typed in the terminal, which has no controls to press. Squares are numbered from 0, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Starts a new puzzle, in place of the level's unfinished one.
    NewGame(Level),
    /// Returns to the level's unfinished game, or starts one.
    Resume(Level),
    /// Starts the puzzle in a text. Unlike the app, it does not ask first when that puzzle is already half done.
    Load(String),
    /// Starts or resumes a day's puzzle.
    Daily {
        /// Which of the day's puzzles.
        level: Level,
        /// As `YYYY-MM-DD`.
        date: String,
    },
    /// Asks for a backup, which comes back as a file to share.
    Export,
    /// Merges the backup with these contents, or refuses it whole.
    Import(Vec<u8>),
    /// Selects the square with this number.
    Select(i32),
    /// Writes this digit in the selection, as an answer or as a note.
    Digit(i32),
    /// Switches between writing answers and writing notes.
    ToggleNotes,
    /// Clears the selected square's digit or, if it has none, its notes.
    Erase,
    /// Takes back a move.
    Undo,
    /// Makes an undone move again.
    Redo,
    /// Clears the board in one move, and keeps the time.
    Restart,
    /// Gives each empty square with no notes all the digits that it could hold.
    FillNotes,
    /// Clears the notes of the whole board.
    ClearNotes,
    /// Drags through these squares in order. A drag from the one selected square copies its notes to the last square. Any
    /// other drag selects them all.
    Drag(Vec<i32>),
    /// Opens a hint or goes on with it: first where to look, then why, and then that step is applied or the mistakes are undone.
    Hint,
    /// Shows why a digit cannot go in a square, or that nothing rules it out. It counts as help, and changes no square.
    WhyNot {
        /// The square's number.
        square: i32,
        /// From 1 to the size of the board.
        digit: i32,
    },
    /// Opens the review of the current game. Before the win it counts as help.
    Review,
    /// Marks the board as it stands, before a guess.
    Checkpoint,
    /// Returns to the checkpoint, which stays.
    GoBack,
    /// Keeps the moves since the checkpoint, and drops it.
    Keep,
    /// Stops the timer and hides the board.
    Pause,
    /// Shows the current game, with its timer running.
    Unpause,
    /// Opens How to play.
    Help,
}

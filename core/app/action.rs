//! What a shell can send.

use super::keyboard::KeyStroke;
use super::surroundings::Surroundings;
use super::touch::TouchPhase;
use crate::generate::Level;

/// The purposes of `Action::Picked`.
pub const BACKUP_FILE: &str = "backup";
pub const HANDED_FILE: &str = "handed";
pub const PUZZLE_FILE: &str = "puzzle";

/// Input only, so new variants break no caller. Squares are numbered from 0, row by row.
#[derive(Clone, Debug, PartialEq, uniffi::Enum)]
pub enum Action {
    /// Starts a new puzzle, in place of the level's unfinished one.
    NewGame {
        /// Which level.
        level: Level,
    },
    /// Returns to the level's unfinished game, or starts one.
    Resume {
        /// Which level.
        level: Level,
    },
    /// Starts a puzzle from elsewhere, beside the games in progress. It must have exactly one answer.
    Load {
        /// Its code, a message with its code, or a typed puzzle. At most 64 KB.
        text: String,
    },
    /// Starts or resumes a day's puzzle, which is the same on every platform within a release.
    Daily {
        /// Which level.
        level: Level,
        /// As `YYYY-MM-DD`.
        date: String,
    },
    /// Asks for a backup, which comes back in the update's `share`.
    Export,
    /// Says that a file in `share`, `save_file` or `print` could not be handed over, so that the player is told.
    ShareFailed,
    /// Merges a backup, or refuses it whole.
    Import {
        /// The file's contents. For one that could not be read, send none.
        bytes: Vec<u8>,
    },
    /// Hands over a file that the player chose, or that another app sent.
    Picked {
        /// As in the update's `pick_file`, or in `file_from_another_app`, or `puzzle`.
        purpose: String,
        /// The file's contents. For one that could not be read, send none.
        bytes: Vec<u8>,
    },
    /// Selects a square.
    Select {
        /// Its number.
        square: i32,
    },
    /// Presses a key of the pad.
    Digit {
        /// From 1 to the size of the board.
        digit: i32,
    },
    /// Switches the pad between answers and notes.
    ToggleNotes,
    /// Clears the selected square's digit, or with no digit its notes.
    Erase,
    /// Takes back a step.
    Undo,
    /// Makes an undone step again.
    Redo,
    /// Clears the board in one step, and keeps the time.
    Restart,
    /// Gives each empty square with no notes all that it could hold.
    FillNotes,
    /// Clears the notes of the whole board.
    ClearNotes,
    /// Drags through squares. From the one selected square it copies the notes there; otherwise it selects them all.
    Drag {
        /// Their numbers, in order.
        squares: Vec<i32>,
    },
    /// Opens a hint or goes on with it: where to look, then why, then that step is applied. For a mistake, the last rewinds.
    Hint,
    /// Stops the timer and hides the board.
    Pause,
    /// Shows the last game, running.
    Unpause,
    /// Opens How to play.
    Help,
    /// Presses a control of a frame. It is ignored when the control's page has gone.
    Press {
        /// The control's `id`.
        id: String,
    },
    /// Presses a hardware key.
    Key {
        /// One of the top page's `keys`.
        stroke: KeyStroke,
    },
    /// Reports a finger on the board. The update has no frame unless something changed.
    Touch {
        /// What it is doing.
        phase: TouchPhase,
        /// From 0 at the board's left edge to 1 at its right.
        x: f32,
        /// From 0 at the top to 1 at the bottom.
        y: f32,
    },
    /// Closes a page or sheet, and all above it. It is safe to repeat.
    Back {
        /// The page's `id`.
        page: String,
    },
    /// Asks for the timer's text, and for the results of slow work. The update has no frame unless something else changed.
    Tick,
    /// Send it first, and on each change.
    Adapt {
        /// What the shell knows of the screen.
        surroundings: Surroundings,
    },
    /// From now on, no action waits for slow work such as solving. While an update is `working`, the result comes with a
    /// later one, so the shell must send each tick that is asked for, and draw the frame's `progress`. Ticks then also lift
    /// the notes under a resting finger, and bring the win page a moment after the last digit.
    WorkInBackground,
    /// Shows why a digit cannot go in a square, or that nothing rules it out. It counts as help, and changes no square.
    WhyNot {
        /// Its number.
        square: i32,
        /// From 1 to the size of the board.
        digit: i32,
    },
    /// Opens the review of the current game, and puts it in the facts. Before the win it counts as help.
    Review,
    /// Marks the board as it stands, before a guess. It is a step that can be undone, as are the next two, and is not help.
    Checkpoint,
    /// Returns to the checkpoint, which stays.
    GoBack,
    /// Keeps the moves since the checkpoint, and drops it.
    Keep,
    /// Reports two fingers on the board, in the same measure as `Touch`, which it cancels.
    Pinch {
        /// How much further apart they are than at the last report, with 1 for no change.
        factor: f32,
        /// Where their middle was then.
        from_x: f32,
        /// Where their middle was then.
        from_y: f32,
        /// Where it is now.
        to_x: f32,
        /// Where it is now.
        to_y: f32,
    },
    /// Hands over a picture of a puzzle: one that `pick_picture` asked for, or that another app sent.
    Picture {
        /// In pixels. For a picture that is too large to decode, send its own size and no greys.
        width: i32,
        /// In pixels. For a file that could not be decoded, send 0.
        height: i32,
        /// A byte for each pixel, row by row, with 0 for black.
        greys: Vec<u8>,
    },
    /// Says that the camera which `pick_picture` asked for is missing or not allowed, so that the player is told.
    NoCamera,
    /// Send it first, and on each change. Until then the game is in English, and its weeks start on Monday.
    Localize {
        /// Tags such as `de-AT`, in the player's order. The first that the game has is used, or else English.
        languages: Vec<String>,
        /// From 1 for Monday to 7 for Sunday.
        first_weekday: i32,
    },
}

/// The time of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, uniffi::Record)]
pub struct Moment {
    /// From a clock that is never set, such as the time since start-up. The timer uses only this one.
    pub steady_ms: i64,
    /// From the phone's calendar clock, since 1970.
    pub unix_ms: i64,
}

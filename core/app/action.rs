//! What a shell can send.

use super::{KeyStroke, TouchPhase};
use crate::generate::Level;

/// The purposes of `Action::Picked`.
pub const BACKUP_FILE: &str = "backup";
pub const HANDED_FILE: &str = "handed";
pub const PUZZLE_FILE: &str = "puzzle";

/// Input only, so new variants break no caller. Squares are numbered from 0, row by row.
#[derive(Clone, Debug, PartialEq, uniffi::Enum)]
#[non_exhaustive]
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
    /// Opens a hint or goes on with it: where to look, then why, then it is applied. For a mistake, the last rewinds.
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
    /// Asks for the timer's text. The update has no frame unless something else changed.
    Tick,
    /// Send it first, and on each change.
    Adapt {
        /// What the shell knows of the screen.
        surroundings: Surroundings,
    },
}

/// Where and how the game is shown. Lengths are in dp on Android and points on iPhone.
#[derive(Clone, Copy, Debug, PartialEq, uniffi::Record)]
#[non_exhaustive]
pub struct Surroundings {
    /// Whether the player can see the app. When not, the timer stops and the save is flushed to the disk.
    #[uniffi(default = true)]
    pub active: bool,
    /// Whether the system is in dark mode.
    #[uniffi(default = false)]
    pub dark: bool,
    /// Of the area clear of the system's bars.
    #[uniffi(default = 360.0)]
    pub width: f32,
    /// Of the area clear of the system's bars.
    #[uniffi(default = 692.0)]
    pub height: f32,
    /// The system's text size, with 1 for the usual.
    #[uniffi(default = 1.0)]
    pub text_scale: f32,
    /// Whether a screen reader is on. Squares then have actions, and updates say where its focus should go.
    #[uniffi(default = false)]
    pub screen_reader: bool,
    /// How far the phone's time zone is ahead of UTC.
    #[uniffi(default = 0)]
    pub utc_offset_minutes: i32,
}

impl Default for Surroundings {
    fn default() -> Self {
        Self {
            active: true,
            dark: false,
            width: 360.0,
            height: 692.0,
            text_scale: 1.0,
            screen_reader: false,
            utc_offset_minutes: 0,
        }
    }
}

impl Surroundings {
    /// A window can be dragged down to nothing, and the layout must stay finite.
    pub(super) fn within_reason(self) -> Self {
        let limit = |value: f32, least: f32, most: f32| if value.is_nan() { least } else { value.clamp(least, most) };
        Self {
            width: limit(self.width, 220.0, 8000.0),
            height: limit(self.height, 220.0, 8000.0),
            text_scale: limit(self.text_scale, 0.5, 4.0),
            utc_offset_minutes: self.utc_offset_minutes.clamp(-18 * 60, 18 * 60),
            ..self
        }
    }
}

/// The time of an action.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, uniffi::Record)]
pub struct Moment {
    /// From a clock that is never set, such as the time since start-up. The timer uses only this one.
    pub steady_ms: i64,
    /// From the phone's calendar clock, since 1970.
    pub unix_ms: i64,
}

//! What a shell sends to the game: actions, and the keys, touches and facts about the screen that they carry.

mod action;
mod keyboard;
mod locale;
mod surroundings;
mod terminal;
mod touch;
mod zoom;

pub use action::{Action, ClockTime, Failure, FilePurpose};
pub use keyboard::{ARROWS, Key, KeyStroke};
pub use locale::Locale;
pub use surroundings::Surroundings;
pub use terminal::Command;
pub use touch::{BoardPoint, Drag, Finger, Gesture, Tap, TouchPhase, TouchSurface};
pub use zoom::Zoom;

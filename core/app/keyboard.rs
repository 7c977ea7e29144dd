//! Hardware keys.

pub const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
pub const ARROWS: [(&str, i8, i8); 4] = [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)];

/// A hardware key going down.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct KeyStroke {
    /// The character in lower case, or `up`, `down`, `left`, `right`, `backspace`, `delete` or `escape`.
    pub key: String,
    /// Ctrl or ⌘ is held.
    pub command: bool,
    /// Shift is held.
    pub shift: bool,
}

impl KeyStroke {
    /// A key with no modifier held.
    #[must_use]
    pub fn of(key: &str) -> Self {
        Self { key: key.into(), command: false, shift: false }
    }
}

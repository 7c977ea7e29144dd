//! What happens because time has passed, and not because the player did something.

/// How long a solved board stays on show. It is enough to see the last digit land, and for a second tap to fall on the board.
const SOLVED_BOARD_SHOWN_MS: i64 = 900;
/// The screen may sleep after this long without an action. It is longer than a hard think.
const IDLE_AFTER_MS: i64 = 10 * 60 * 1000;
/// Work that nobody has asked for begins this long after an action, so that it takes nothing from a launch or a run of taps.
const QUIET_AFTER_MS: i64 = 300;

/// When things are due, on the steady clock.
#[derive(Default)]
#[allow(clippy::struct_field_names, reason = "every time in the core is named with its unit")]
pub struct Timing {
    pub now_ms: i64,
    /// When the player last did something.
    last_active_ms: i64,
    /// When the win page opens, while a solved board is still on show.
    win_due_ms: Option<i64>,
}

impl Timing {
    /// Notes that the player has just done something.
    pub const fn note_activity(&mut self) {
        self.last_active_ms = self.now_ms;
    }

    /// When the screen may go to sleep.
    pub const fn idle_due_ms(&self) -> i64 {
        self.last_active_ms.saturating_add(IDLE_AFTER_MS)
    }

    pub const fn is_idle(&self) -> bool {
        self.now_ms >= self.idle_due_ms()
    }

    pub const fn quiet_due_ms(&self) -> i64 {
        self.last_active_ms.saturating_add(QUIET_AFTER_MS)
    }

    pub const fn is_quiet(&self) -> bool {
        self.now_ms >= self.quiet_due_ms()
    }

    pub const fn win_due_ms(&self) -> Option<i64> {
        self.win_due_ms
    }

    /// Has the win page open in a moment.
    pub const fn schedule_win_page(&mut self) {
        self.win_due_ms = Some(self.now_ms.saturating_add(SOLVED_BOARD_SHOWN_MS));
    }

    /// Returns true, once, when it is time for the win page.
    pub fn take_due_win(&mut self) -> bool {
        self.win_due_ms.take_if(|due_ms| *due_ms <= self.now_ms).is_some()
    }
}

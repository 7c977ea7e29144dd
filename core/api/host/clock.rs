//! Where the game gets the time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::app::ClockTime;

/// A source of the time. The game reads it at each action.
pub trait Clock: Send + Sync {
    /// What the clocks say now.
    fn now(&self) -> ClockTime;
}

/// The operating system's clocks.
pub struct SystemClock {
    started: Instant,
}

impl Default for SystemClock {
    fn default() -> Self {
        Self { started: Instant::now() }
    }
}

impl Clock for SystemClock {
    fn now(&self) -> ClockTime {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        ClockTime { steady_ms: self.started.elapsed().as_millis() as i64, unix_ms: since_1970.as_millis() as i64 }
    }
}

/// A clock that moves only when it is told to, for tests.
#[derive(uniffi::Object)]
pub struct ManualClock {
    time: Mutex<ClockTime>,
}

#[uniffi::export]
impl ManualClock {
    /// A clock that stands at this many milliseconds since 1970.
    #[uniffi::constructor]
    #[must_use]
    pub fn new(unix_ms: i64) -> Arc<Self> {
        Arc::new(Self { time: Mutex::new(ClockTime { steady_ms: 0, unix_ms }) })
    }

    /// Lets this many milliseconds pass.
    pub fn advance(&self, ms: i64) {
        let mut time = self.lock();
        time.steady_ms = time.steady_ms.saturating_add(ms);
        time.unix_ms = time.unix_ms.saturating_add(ms);
    }

    /// Sets the calendar, as a player can, with no time passing.
    pub fn set_date(&self, unix_ms: i64) {
        self.lock().unix_ms = unix_ms;
    }
}

impl ManualClock {
    /// Sets both clocks.
    pub fn set(&self, time: ClockTime) {
        *self.lock() = time;
    }

    fn lock(&self) -> MutexGuard<'_, ClockTime> {
        self.time.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Clock for ManualClock {
    fn now(&self) -> ClockTime {
        *self.lock()
    }
}

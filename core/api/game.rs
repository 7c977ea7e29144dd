//! The one object that a shell holds.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::engine::Engine;
use super::host::{Host, ManualClock};
use super::update::Update;
use crate::app::Action;

/// The whole running app: its pages, all the player's games, and their save. Keep one for each folder, and call it from one
/// queue, off the main thread.
#[derive(uniffi::Object)]
pub struct Game {
    engine: Mutex<Engine>,
}

#[uniffi::export]
impl Game {
    /// Opens the save in a folder, or starts one. It never fails: trouble with the save becomes a notice in the frame.
    #[uniffi::constructor]
    #[must_use]
    pub fn open(directory: String) -> Arc<Self> {
        Self::open_on(Host::of_system(directory))
    }

    /// The same as `open`, for tests and benchmarks. The same seed and actions give the same puzzles. With no clock, it
    /// uses the system's.
    #[uniffi::constructor(default(clock = None))]
    #[must_use]
    pub fn open_seeded(directory: String, seed: i64, clock: Option<Arc<ManualClock>>) -> Arc<Self> {
        let mut host = Host { seed, ..Host::of_system(directory) };
        if let Some(clock) = clock {
            host.clock = clock;
        }
        Self::open_on(host)
    }

    /// Acts, saves, and returns what to show and do. It never fails: meaningless input changes nothing.
    pub fn send(&self, action: Action) -> Update {
        self.engine().send(action)
    }

    /// Whether slow work is under way, so that a later tick will bring its result.
    pub fn is_working(&self) -> bool {
        self.engine().app().is_working()
    }
}

impl Game {
    /// Opens the game on any clock, storage and workers.
    #[must_use]
    pub fn open_on(host: Host) -> Arc<Self> {
        Arc::new(Self { engine: Mutex::new(Engine::open(host)) })
    }

    pub(super) fn engine(&self) -> MutexGuard<'_, Engine> {
        self.engine.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

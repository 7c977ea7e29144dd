//! Tests of all that is exported, as one program so that it links once.

mod architecture;
#[cfg(feature = "cli")]
mod command;
mod fuzzing;
mod game;
#[cfg(feature = "cli")]
mod pinned;
mod puzzles;
mod support;
#[path = "../fuzz/targets.rs"]
mod targets;

use support::{controls, host, readers};

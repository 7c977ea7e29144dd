//! What is exported: `Game`, and plain functions on puzzles. Real time, randomness and threads for slow work enter only here.

mod exchange;
mod explain;
mod facts;
mod game;
mod picture_file;
mod print;
mod puzzles;
mod review;
mod scan;
mod update;
mod workers;

pub use exchange::{
    FileRequest, PictureRequest, PrintRequest, SharedFile, file_from_another_app, picture_from_another_app,
};
pub use explain::{ExplainedStep, Explanation, SquareDigit, explain_puzzle};
pub use facts::GameFacts;
pub use game::Game;
pub use picture_file::whole_picture_file;
pub use print::print_puzzles;
pub use puzzles::*;
pub use review::ReviewedDigit;
pub use scan::{ScannedPuzzle, scan_picture};
pub use update::{Effect, Update};

use std::time::{SystemTime, UNIX_EPOCH};

use rand::rngs::SysRng;
use rand::{SeedableRng, TryRng};

use crate::generate::Random;
use crate::puzzle::Squares;

fn unix_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

fn random_from(seed: Option<i64>) -> Random {
    // With no source of entropy, the time still gives a new puzzle.
    let fresh = || SysRng.try_next_u64().unwrap_or_else(|_| unix_ms() as u64);
    Random::seed_from_u64(seed.map_or_else(fresh, |seed| seed as u64))
}

fn numbers(squares: Squares, size: u8) -> Vec<i32> {
    squares.into_iter().map(|square| square.number(size).into()).collect()
}

//! Calcudoku: making puzzles, solving them, and the whole game, for phones and the terminal.
//!
//! An app holds one [`Game`], sends it an [`Action`] and draws the [`Frame`] that comes back. A program with a screen
//! of its own can use the plain functions:
//!
//! ```
//! use calcudoku::{Level, check_grid, generate_puzzle, solve_puzzle};
//!
//! let puzzle = generate_puzzle(Level::Medium, None)?;
//! assert_eq!(solve_puzzle(&puzzle.code)?.solutions, Some(1));
//! assert!(check_grid(&puzzle.code, &puzzle.solution)?.solved);
//! # Ok::<(), calcudoku::PuzzleError>(())
//! ```
//!
//! Imports point one way: `api` → `view`, `save` → `explain` → `frame`, `words` → `app` → `edit`, `learn`, `paper` → `play` → `generate`, `hints`, `scan` → `techniques` → `solve` → `puzzle`.

mod api;
mod app;
mod edit;
mod explain;
mod frame;
mod generate;
mod hints;
mod learn;
mod paper;
mod play;
mod puzzle;
mod save;
mod scan;
mod solve;
mod techniques;
mod view;
mod words;

pub use api::*;
pub use app::{Action, KeyStroke, Moment, Surroundings, TouchPhase};
pub use frame::*;
pub use generate::{Level, Variations};
pub use paper::{AnswerPages, Paper};
pub use save::{Folder, Storage};

/// For this package's own programs. It is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod unstable {
    #[cfg(feature = "lesson-finder")]
    pub use crate::learn::find_lesson_examples;
    pub use crate::puzzle::text::{
        JoinedLine, Joiner, LARGEST_TEXT, could_end_a_code, decode, encoding_of, holds_code,
    };
    pub use crate::save::holds_all_of;
    pub use crate::scan::MOST_PIXELS;
    pub use crate::words::{Words, tags as languages};
}

uniffi::setup_scaffolding!();

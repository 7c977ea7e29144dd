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
pub use app::{Action, ClockTime, Failure, FilePurpose, FinishedJob, Job, Key, KeyStroke, Surroundings, TouchPhase};
pub use frame::*;
pub use generate::{Level, Variations};
pub use paper::{AnswerPages, Paper};
pub use puzzle::Sign;
pub use save::{Folder, Storage};
pub use techniques::Technique;

uniffi::setup_scaffolding!();

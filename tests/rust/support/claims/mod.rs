//! Checks that each sentence of a hint is true of the board that the player sees.
//!
//! It reads the English as a player does, knows the rules of the game and no technique, and shares no code with the core.
//! Each kind of sentence has a pattern and a check, in the `about_` files. A sentence that matches no pattern is a failure,
//! so a new or reworded message needs its check before the tests pass.

mod about_cages;
mod about_lines;
mod about_mistakes;
mod about_quizzes;
mod about_sets;
mod about_totals;
mod about_trials;
mod board;
mod names;
mod patterns;
mod picture;
mod reader;
mod watcher;

pub use board::Board;
pub use watcher::{Watcher, check_text};

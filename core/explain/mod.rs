//! Turns a step into sentences, and into the marks that go with them on the board.
//!
//! A [`Narrator`] builds each sentence from a message in `words`, and records every square, cage and line as it names
//! it. The board marks just what was recorded, so the words and the marks cannot disagree. `steps.rs` leads from each
//! kind of evidence to its reason, and `advice.rs` has what a hint says around its steps.
//!
//! A reason that would be too long for the screen is told again `briefly`, which leaves more to the marks.

mod advice;
mod cages;
mod lines;
mod listings;
mod narrator;
mod patterns;
mod practice;
mod purposes;
mod questions;
mod quiz;
mod refusals;
mod sets;
mod signs;
mod steps;
#[cfg(test)]
mod tests;
mod totals;
mod trials;

pub use narrator::{Citations, Narration, Narrator, Tint};

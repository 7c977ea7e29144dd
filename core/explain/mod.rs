//! Turns a step into sentences, and into the marks that go with them on the board.

mod cages;
mod lines;
mod listings;
mod narrator;
mod practice;
mod sets;
mod signs;
mod stages;
mod steps;
mod totals;
mod trials;

pub use narrator::{Citations, Narration, Narrator, Tint};

//! A puzzle that the player is copying in: its cages so far, and what is missing or wrong.

mod diagnosis;
mod draft;
mod editor;

pub use diagnosis::{Diagnosis, diagnose};
pub use draft::{Draft, Flaw};
pub use editor::{Edit, Editor};

//! The reasoning solver, which grades puzzles and guides the generator. `teach` builds the hints on it.
//!
//! Each file uses only those before it: `effect`, `candidates`, `listing`, `position`, `finding`, `techniques`, `solver`,
//! `trial` and `walkthrough`.

mod candidates;
mod effect;
mod finding;
pub mod listing;
mod position;
mod solver;
mod techniques;
mod trial;
mod walkthrough;

pub use effect::Effect;
pub use finding::{Depth, Limit, Reason, Side, Trial, Way};
pub use position::Position;
pub use solver::Solver;
pub use techniques::{Deduction, Site, Technique, find_claim_on, keep_to_slots, totals};
pub use trial::{Break, easiest_trial, follow, has_no_answer};

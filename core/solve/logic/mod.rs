//! The reasoning solver, which grades puzzles, guides the generator and finds the hints.
//!
//! Each file uses only those before it: `effect`, `candidates`, `listing`, `position`, `finding`, `techniques`, `solver`,
//! `trial`, `argument`, `walkthrough`, `route`.

mod argument;
mod candidates;
mod effect;
mod finding;
mod listing;
mod position;
mod route;
mod solver;
mod techniques;
mod trial;
mod walkthrough;

pub use argument::{Argument, Grounds, Listing, Share, Supposition, Total};
pub use effect::Effect;
pub use finding::{Limit, Side, Way};
pub use position::Position;
pub use route::best_route;
pub use solver::Solver;
pub use techniques::{Deduction, Technique};
pub use trial::Break;
pub use walkthrough::{Headline, hardest_step, walkthrough};

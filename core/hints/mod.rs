//! Finds the way to a digit as a teacher would: by the reasons that are easiest to check, whatever the solver would take.
//!
//! It can do all that the grading solver can, and more, and it may take a thousand times as long.

mod bounds;
mod cages;
mod lead;
mod lines;
mod notes;
mod patterns;
mod plan;
mod polish;
mod proof;
mod refusals;
mod regions;
mod route;
mod scout;
mod spell;
mod totals;
mod trial;
mod trim;

pub use lines::find_in_line;
pub use notes::{position_with_notes, with_notes};
pub use plan::{hardest_step, plan, short_route, steps_of_tier, watched_solution, worked_solution};
pub use route::Goal;

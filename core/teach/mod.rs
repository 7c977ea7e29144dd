//! Finds the way to a digit as a teacher would: by the reasons that are easiest to check, whatever the solver would take.
//!
//! It can do all that the grading solver can, and more, and it may take a thousand times as long.

mod argument;
mod bounds;
mod cages;
mod effort;
mod extreme;
mod grounds;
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
mod sets;
mod spell;
mod totals;
mod trial;
mod trim;

pub use argument::Argument;
pub use extreme::Extreme;
pub use grounds::{Given, Grounds, Need, Refusal, Rest, Share, Shown, Total};
pub use lines::find_in_line;
pub use notes::{position_with_notes, with_notes};
pub use plan::{hardest_step, plan, short_route, steps_of_tier, watched_solution, worked_solution};
pub use route::Goal;
pub use sets::{MOST_SETS_PICTURED, SetList};

//! The hint planner, which chooses the steps of a hint. docs/hints.md explains how it searches.
//!
//! It looks for the route that is easiest for a person to check, whatever the grader would take. It knows more
//! techniques than the grader does, and may take a thousand times as long.
//!
//! | File | Job |
//! | --- | --- |
//! | `plan.rs`, `solution.rs` | What the rest of the core asks for: a route to one goal, or through a whole puzzle |
//! | `search.rs`, `proof.rs` | Which scouts are sent out: for a digit, and for a proof against a digit |
//! | `scout.rs` | One search ahead, by the easiest steps |
//! | `shorten.rs`, `polish.rs` | Dropping and reordering a route's steps, and swapping them for plainer ones |
//! | `planner.rs` | Which steps are allowed, and what a route costs |
//! | `goal.rs`, `route.rs` | What is asked for, and what is found |
//! | `notes.rs` | How far a hint may build on the player's notes |
//! | `retrace.rs` | The reason behind notes that a tool has written |

mod goal;
mod notes;
mod plan;
mod planner;
mod polish;
mod proof;
mod retrace;
mod route;
mod scout;
mod search;
mod shorten;
mod solution;

pub use goal::Goal;
pub use notes::{position_with_notes, with_notes};
pub use plan::{plan, short_route, steps_of_tier};
pub use retrace::retraced;
pub use solution::{hardest_step, watched_solution, worked_solution};

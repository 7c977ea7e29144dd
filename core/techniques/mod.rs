//! The techniques: every kind of step that a person could take.
//!
//! `finders/` has a file for each technique, with the function that finds its steps. Two things run the finders. The
//! [`Grader`] runs the quick ones and reads only what they conclude. The hint planner runs them all, a
//! [`TechniqueGroup`] at a time, and gets a [`Step`], which carries the evidence for its sentences and marks.
//! `trial.rs` is the one technique outside `finders/`, because it runs the grader. docs/hints.md says how to add a
//! technique.

mod candidates;
mod conclusion;
mod effort;
mod evidence;
mod extreme;
mod finders;
mod finding;
mod grader;
mod groups;
mod lead;
mod lesson;
mod listing;
mod position;
mod quick_finders;
mod refusals;
mod set_list;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod trial;
mod walkthrough;

pub use conclusion::Conclusion;
pub use effort::EFFORT_OF_ANY_STEP;
pub use evidence::{
    BrokenRule, CagePart, CageShare, Evidence, Given, LineArithmetic, NeedReason, Obstacle, Refusal, Shown,
};
pub use extreme::{End, Extreme};
pub use finders::in_line::find as find_in_line;
pub use finders::only_digit::find as find_only_digit;
pub use grader::{Deduction, Grader};
pub use groups::{TechniqueGroup, leads_on_whole_cage, steps_along_lines};
pub use lead::Lead;
pub use lesson::Lesson;
pub use position::Position;
pub use set_list::{MOST_SETS_PICTURED, SetList};
pub use step::Step;
pub use technique::Technique;
pub use trial::{Trial, TrialDepth};

//! The reasoning solver, which grades puzzles and guides the generator. `teach` builds the hints on it.
//!
//! Each file uses only those before it: `conclusion`, `candidates`, `listing`, `position`, `finding`, `techniques`, `solver`,
//! `trial` and `walkthrough`.

mod candidates;
mod conclusion;
mod effort;
mod evidence;
mod extreme;
mod finding;
mod grader;
mod lesson;
pub mod listing;
mod position;
mod set_list;
mod step;
mod techniques;
mod trial;
mod walkthrough;

pub use conclusion::Conclusion;
pub use effort::STEP;
pub use evidence::{Evidence, Given, Need, Refusal, Rest, Share, Shown, Total};
pub use extreme::Extreme;
pub use finding::{Depth, Limit, Reason, Side, Trial, Way};
pub use grader::Grader;
pub use lesson::Lesson;
pub use position::Position;
pub use set_list::{MOST_SETS_PICTURED, SetList, fewest_in_all, sets_by_rule, spreads};
pub use step::Step;
pub use techniques::{Deduction, Site, Technique, find_claim_on, keep_to_slots, totals};
pub use trial::{Break, easiest_trial, follow, has_no_answer};

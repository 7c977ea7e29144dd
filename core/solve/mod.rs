//! Two solvers. `search` counts a puzzle's answers by any means; `logic` takes only steps that a person could.

pub mod cases;
mod digit_set;
pub mod filling;
pub mod measure;
mod possible;
mod progress;
pub mod rule;
pub mod search;

pub use digit_set::DigitSet;
pub use possible::{can_be_filled, has_filling, possible_digits, possible_digits_within, possible_sets};
pub use progress::Progress;

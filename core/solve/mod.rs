//! The exact solver, which counts a puzzle's answers by any means, and the arithmetic of cages that it shares with the
//! techniques.

pub mod cases;
mod digit_set;
mod digit_sets;
pub mod filling;
pub mod measure;
mod possible;
mod progress;
pub mod rule;
pub mod search;

pub use digit_set::DigitSet;
pub use digit_sets::SetSearch;
pub use possible::{can_be_filled, has_filling, possible_digits, possible_digits_within, possible_sets};
pub use progress::Progress;

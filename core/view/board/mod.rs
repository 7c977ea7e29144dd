//! A board, and all that stands around it on a stage.

mod hint;
mod layout;
mod marks;
mod pad;
mod painter;
mod sets;
mod stage;

pub use layout::{Planner, Strip};
pub use marks::Marks;
pub use painter::BoardPainter;
pub use stage::{Scene, placed_tools};

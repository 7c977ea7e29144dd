//! A board, and all that stands around it on a stage.

mod evidence;
mod hint;
mod layout;
mod marks;
mod pad;
mod painter;
mod sets;
mod sets_picture;
mod stage;
mod ways;

pub use layout::{Planner, Strip};
pub use marks::Marks;
pub use painter::BoardPainter;
pub use stage::{Scene, placed_tools};

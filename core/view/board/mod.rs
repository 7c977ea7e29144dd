//! A board, and all that stands around it on a stage.
//!
//! A page describes its board as a `Scene`, and `View::stage` turns that into a `Stage`: `layout_planner.rs` chooses the layout,
//! `faces.rs` decides what each square shows, and a `BoardPainter` draws it.

mod clues;
mod digits;
mod evidence;
mod faces;
mod hint;
mod layout;
mod layout_planner;
mod marks;
mod notes;
mod pad;
mod painter;
mod pictures;
mod ring;
mod scene;
mod sets;
mod sets_picture;
mod squares;
mod stage;
mod tools;
mod viewport;
mod ways;

pub use layout::SMALLEST_CONTROL;
pub use layout_planner::{LayoutPlanner, Strip};
pub use marks::Marks;
pub use painter::{ANSWER_MIDDLE, ANSWER_SIZE, BoardPainter};
pub use scene::Scene;
pub use viewport::Viewport;

//! The tutorial and the lessons.

#[cfg(any(test, feature = "lesson-finder"))]
pub mod finder;
mod lesson;
mod practice;
mod tutorial;

pub use lesson::Lesson;
pub use practice::{PRACTICES, Practice};
pub use tutorial::{Task, example, tutorial_task};

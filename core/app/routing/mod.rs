//! Takes whatever comes in to the page, or the method of `Turn`, that carries it out.

mod actions;
mod coach_links;
mod results;
mod stack;
mod terminal;

pub use actions::route_action;
pub use results::route_result;
pub use stack::Stack;
pub use terminal::route_command;

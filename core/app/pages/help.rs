//! How to play.

use crate::app::page::{Handled, NoCommand, PageState, Turn};

pub struct Help;

impl PageState for Help {
    const ID: &'static str = "help";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

//! How to play.

use crate::app::page::{Handled, NoCommand, PageState, Turn};

pub struct HowToPlayPage;

impl PageState for HowToPlayPage {
    const ID: &'static str = "help";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

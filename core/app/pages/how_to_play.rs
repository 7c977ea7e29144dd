//! How to play.

use super::page_state::{NoCommand, PageState};
use crate::app::turn::{Handled, Turn};

pub struct HowToPlayPage;

impl PageState for HowToPlayPage {
    const ID: &'static str = "help";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

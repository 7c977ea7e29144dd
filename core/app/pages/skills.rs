//! How each technique has gone lately.

use super::page_state::{NoCommand, PageState};
use crate::app::turn::{Handled, Turn};

pub struct SkillsPage;

impl PageState for SkillsPage {
    const ID: &'static str = "skills";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

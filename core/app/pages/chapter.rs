//! The stops of one chapter of the path.

use super::page_state::{NoCommand, PageState};
use crate::app::turn::{Handled, Turn};
use crate::learn::Chapter;

pub struct ChapterPage(pub Chapter);

impl PageState for ChapterPage {
    const ID: &'static str = "chapter";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

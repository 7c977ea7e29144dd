//! The stops of one chapter of the path.

use crate::app::page::{Handled, NoCommand, PageState, Turn};
use crate::learn::Chapter;

pub struct ChapterPage(pub Chapter);

impl PageState for ChapterPage {
    const ID: &'static str = "chapter";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

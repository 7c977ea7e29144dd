//! The stops of one chapter of the path.

use crate::app::CoachLink;
use crate::app::pages::ChapterPage;
use crate::frame::{Block, BlockList, Control, Page};
use crate::learn::Stop;
use crate::view::context::PageView;

impl PageView<'_, ChapterPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let chapter = self.page.0;
        let achievements = self.state.achievements();
        let next = achievements.next_stop();
        let row = |&stop: &Stop| -> Block {
            let is_done = achievements.is_done(stop);
            let is_next = Some(stop) == next;
            let fill = if is_next { self.theme.selected } else { self.theme.cage };
            let badge = if is_done { self.tick_badge() } else { self.stop_badge(stop, fill) };
            let spoken_state = if is_done {
                Some(words.done())
            } else if is_next {
                Some(words.next_step())
            } else {
                None
            };
            let control = Control { spoken_state, ..self.coach_link(CoachLink::Stop(stop), words.stop_title(stop)) };
            self.row(Some(badge), words.stop_summary(stop), control)
        };
        let blocks = chapter.stops().iter().map(row).collect();
        Page::of_blocks(self.bar(words.chapter_title(chapter)), BlockList::of(blocks))
    }
}

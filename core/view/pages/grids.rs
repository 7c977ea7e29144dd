//! Which of a picture's puzzles is meant.

use crate::app::pages::{ChooseGrid, GridsPage};
use crate::frame::{Block, BlockList, Drawing, Page};
use crate::view::context::PageView;

impl PageView<'_, GridsPage> {
    pub(super) fn draw(&self) -> Page {
        let (words, found) = (self.words, &self.page.found);
        let rows = found.iter().enumerate().map(|(index, found)| {
            let badge = self.unless_crowded(|| Drawing::of_raster(found.scan.preview.thumbnail.clone(), 96.0));
            let kind = found.graded.as_ref().map(|&(_, level)| words.custom_game(level, found.scan.size));
            let body = kind.unwrap_or_else(|| words.needs_correcting(found.scan.size));
            self.row(badge, body, self.control(ChooseGrid(index), words.numbered_grid(index + 1)))
        });
        let sentences = [Some(words.grids_found(found.len())), words.other_grids(&self.page.unread)];
        let blocks =
            [Block::paragraph(words.sentences(sentences.into_iter().flatten()))].into_iter().chain(rows).collect();
        Page::of_blocks(self.bar(words.grids_title()), BlockList::of(blocks))
    }
}

//! Which of a picture's puzzles is meant.

use crate::app::pages::{ChooseGrid, GridsPage};
use crate::frame::{Block, BlockList, Drawing, Page};
use crate::view::context::PageView;

impl PageView<'_, GridsPage> {
    pub(super) fn draw(&self) -> Page {
        const THUMBNAIL: f32 = 96.0;
        let words = self.words;
        let sentences = [Some(words.grids_found(self.page.found.len())), words.other_grids(&self.page.unread)];
        let mut blocks = vec![Block::paragraph(words.sentences(sentences.into_iter().flatten()))];
        for (index, found) in self.page.found.iter().enumerate() {
            let badge = self.unless_crowded(|| Drawing::of_raster(found.scan.preview.thumbnail.clone(), THUMBNAIL));
            let body = match found.graded {
                Some((_, level)) => words.custom_game(level, found.scan.size),
                None => words.needs_correcting(found.scan.size),
            };
            blocks.push(self.row(badge, body, self.control(ChooseGrid(index), words.numbered_grid(index + 1))));
        }
        Page::of_blocks(self.bar(words.grids_title()), BlockList::of(blocks))
    }
}

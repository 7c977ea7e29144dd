//! A puzzle as it was read, beside its straightened picture.

use crate::app::pages::{ScanCommand, ScanPage};
use crate::edit::Draft;
use crate::explain::Tint;
use crate::frame::{Area, Block, BlockList, Control, Drawing, Page};
use crate::puzzle::{Square, Squares, WrittenCage};
use crate::scan::GridPreview;
use crate::view::board::{BoardPainter, Marks};
use crate::view::context::{PageView, WIDEST_PICTURE};
use crate::words::Voice;

/// The gap between the picture and the board.
const GAP: f32 = 8.0;
/// Below this, a square's clue cannot be compared, and the picture goes above the board.
const SMALLEST_SQUARE: f32 = 34.0;
const LARGEST_BOARD: f32 = 420.0;
/// The side of the part of the picture that a row shows.
const ENLARGED: f32 = 112.0;
/// The height of the bar, a line of text and the buttons together.
const REST_OF_THE_PAGE: f32 = 190.0;
/// The colour that marks a square in the picture. Amber shows on a light picture and a dark one, whatever the theme.
const MARK: i32 = 0xffd9_7700_u32 as i32;

impl PageView<'_, ScanPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let found = &self.page.found;
        let draft = self.page.draft(self.state);
        let doubtful: Vec<WrittenCage> =
            draft.cages().filter(|cage| cage.squares.touches(found.scan.doubtful)).collect();
        let level = self.page.playable(self.state).map(|&(_, level)| level);
        let is_changed = *draft != found.draft;
        let sentences = [Some(words.scan_status(&found.scan, level, is_changed)), words.other_grids(&self.page.unread)];
        let status = Block::paragraph(words.sentences(sentences.into_iter().flatten()));
        let rows = doubtful.iter().map(|cage| self.doubtful_row(cage));
        let pictures = self.pictures(draft, doubtful.iter().fold(Squares::NONE, |all, cage| all | cage.squares));
        // What needs checking must not be out of sight beneath two large pictures.
        let blocks = if pictures.len() > 1 || self.is_low() {
            [status].into_iter().chain(rows).chain(pictures).collect()
        } else {
            pictures.into_iter().chain([status]).chain(rows).collect()
        };
        let onward = if level.is_some() {
            self.control(ScanCommand::Play, words.play())
        } else {
            self.control(ScanCommand::Check, words.check())
        };
        let buttons = vec![onward.prominent(), self.control(ScanCommand::Edit(None), words.edit())];
        Page::of_blocks(
            self.bar(words.scan_title()),
            BlockList { buttons, has_button_row: true, ..BlockList::of(blocks) },
        )
    }

    /// The picture and the board as it was read: one block if they fit side by side, and otherwise two.
    fn pictures(&self, draft: &Draft, doubtful: Squares) -> Vec<Block> {
        let across = f32::from(draft.size());
        let room = (self.state.surroundings.width - 32.0).min(WIDEST_PICTURE);
        let is_beside = (room - GAP) / 2.0 / across >= SMALLEST_SQUARE;
        let both_in_view = ((self.state.surroundings.height - REST_OF_THE_PAGE) / 2.0).max(across * SMALLEST_SQUARE);
        let side = if is_beside { (room - GAP) / 2.0 } else { both_in_view.min(room).min(LARGEST_BOARD) };
        let photo = Drawing::of_raster(self.page.found.scan.preview.whole.clone(), side);
        // The board gets the same margin as the picture, so that their lines are level.
        let margin = side * GridPreview::MARGIN / (across + 2.0 * GridPreview::MARGIN) - 1.0;
        let marks = Marks::on(doubtful, Tint::Subject);
        let board = BoardPainter::for_draft(draft, self.theme, LARGEST_BOARD).in_editor(&marks, Squares::NONE);
        let scale = (side - 2.0 * margin) / LARGEST_BOARD;
        let mut read = Drawing::sized(if is_beside { room } else { side }, side);
        read.spoken = self.words.spoken_scan(draft.size(), draft.cages().count());
        read.place(board, (read.width - side + margin, margin), scale);
        let pictures = if is_beside {
            read.place(photo, (0.0, 0.0), 1.0);
            vec![read]
        } else {
            vec![photo, read]
        };
        pictures.into_iter().map(|drawing| Block::Picture { drawing }).collect()
    }

    /// A row for a cage that may have been misread, which opens the editor there.
    fn doubtful_row(&self, cage: &WrittenCage) -> Block {
        let size = self.page.found.scan.size;
        let first = cage.first_square();
        let [title, spoken] =
            [Voice::Written, Voice::Spoken].map(|voice| self.words.read_as(cage, &self.page.found.scan, voice));
        let body = self.words.doubtful_place(first.row() + 1, first.column() + 1, cage.squares.len());
        let control = Control {
            spoken: self.words.spoken_title_and_body(&spoken, &body),
            ..self.control(ScanCommand::Edit(Some(first.number(size))), title)
        };
        Block::row(Some(self.enlarged(first, if self.is_crowded() { 1 } else { 2 })), body, control)
    }

    /// A part of the picture that is so many squares wide, with this square marked in it.
    fn enlarged(&self, square: Square, squares: u8) -> Drawing {
        let scan = &self.page.found.scan;
        let side = ENLARGED * f32::from(squares + 2) / 4.0;
        let from = Square::at(square.row().min(scan.size - squares), square.column().min(scan.size - squares));
        let mut part = Drawing::of_raster(scan.preview.part(from, squares), side);
        let pitch = side / (f32::from(squares) + 2.0 * GridPreview::MARGIN);
        let at = |own: u8, first: u8| (f32::from(own - first) + GridPreview::MARGIN) * pitch;
        let area = Area::new(at(square.column(), from.column()), at(square.row(), from.row()), pitch, pitch);
        part.outline(area.inset(-6.0), 6.0, 2.5, MARK);
        part
    }
}

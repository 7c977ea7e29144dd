//! Draws a square's notes.

use super::faces::NoteStyle;
use super::painter::BoardPainter;
use crate::frame::{Area, Drawing};
use crate::puzzle::{Digits, Square};
use crate::view::draw::{Pen, Point};
use crate::view::font::DIGIT_HEIGHT;
use crate::view::theme::Theme;

// These are shares of a note's font size.
/// The width of a note's slot. Over half a digit stays clear between two notes, so that they are not read as one number.
const SLOT_WIDTH: f32 = 0.98;
const BETWEEN_ROWS: f32 = 0.15;
/// The side of the coloured tag behind a note that stands out.
const TAG_SIDE: f32 = 0.94;

/// The largest font size of a note, as a share of a square's side.
const LARGEST_NOTE: f32 = 0.25;
/// On a board up to this size, all of a square's notes go in one row.
const MOST_IN_ONE_ROW: u8 = 4;

impl BoardPainter<'_> {
    /// The number of columns, and of rows, in which a square's notes stand.
    const fn note_slots(&self) -> (u8, u8) {
        if self.size <= MOST_IN_ONE_ROW { (self.size, 1) } else { (3, self.size.div_ceil(3)) }
    }

    /// The font size of a note.
    pub fn note_size(&self) -> f32 {
        let (columns, rows) = self.note_slots();
        let room = self.under_the_clue(Square::FIRST);
        let height_at_size_1 = f32::from(rows) * (DIGIT_HEIGHT + BETWEEN_ROWS) - BETWEEN_ROWS;
        let fits_across = room.width / f32::from(columns) / SLOT_WIDTH;
        let fits_down = room.height / height_at_size_1;
        fits_across.min(fits_down).min(LARGEST_NOTE * self.side)
    }

    /// Draws each note in a slot of its own, so that removing one moves no other.
    pub(super) fn draw_notes(&mut self, square: Square, notes: Digits, style: NoteStyle) {
        let size = self.note_size();
        let (columns, rows) = self.note_slots();
        // The gap is only needed between rows, so the slots reach half of it past the top and the bottom.
        let room = self.under_the_clue(square);
        let gap = BETWEEN_ROWS * size;
        let slots = Area { y: room.y - gap / 2.0, height: room.height + gap, ..room };
        let middle_of = |index: u8, count: u8| (f32::from(index) + 0.5) / f32::from(count);
        for digit in notes {
            let at = slots.point(middle_of((digit - 1) % columns, columns), middle_of((digit - 1) / columns, rows));
            let color = self.decorate_note(digit, at, size, style);
            let bold = (style.lit | style.fresh | style.found | style.second).contains(digit);
            self.drawing.text(digit.to_string(), at, Pen { size, bold, color });
        }
    }

    /// Draws the tag or the stroke that makes a note stand out, and returns the colour for its digit.
    fn decorate_note(&mut self, digit: u8, at: Point, size: f32, style: NoteStyle) -> i32 {
        let theme = self.theme;
        let tag = Area::around(at, TAG_SIDE * size, TAG_SIDE * size);
        if style.struck.contains(digit) {
            // The stroke is flatter than any part of a digit, so that a 7 or a 4 can still be read.
            let stroke = Area::around(at, 0.7 * size, 0.42 * size);
            self.drawing.segment(stroke.point(0.0, 1.0), stroke.point(1.0, 0.0), 0.09 * size, theme.error);
            theme.error
        } else if style.found.contains(digit) {
            self.drawing.fill(tag, 0.3 * size, theme.hint_mark);
            theme.square
        } else if style.second.contains(digit) {
            if style.lit.contains(digit) {
                self.drawing.fill(tag.inset(-0.18 * size), 0.2 * size, theme.lit);
            }
            self.drawing.fill(tag.inset(-0.04 * size), 0.51 * size, theme.second_mark);
            theme.square
        } else if style.lit.contains(digit) {
            self.drawing.fill(tag, 0.2 * size, theme.lit);
            theme.on_lit
        } else if style.fresh.contains(digit) {
            theme.digit
        } else {
            theme.note
        }
    }
}

/// An overlay with the notes that are being dragged, on a chip that is held above the finger so that it can be seen.
pub fn carried_notes(notes: Digits, (finger_x, finger_y): Point, board: Area, theme: &Theme) -> Drawing {
    const ABOVE_THE_FINGER: f32 = 44.0;
    const HEIGHT: f32 = 36.0;
    const PADDING: f32 = 8.0;
    const WIDTH_OF_A_NOTE: f32 = 15.0;

    let count = notes.len() as f32;
    let width = 2.0 * PADDING + WIDTH_OF_A_NOTE * count;
    let kept_on_board = |middle: f32, length: f32| middle.max(length / 2.0).min(board.width - length / 2.0);
    let middle = (kept_on_board(finger_x, width), kept_on_board(finger_y - ABOVE_THE_FINGER, HEIGHT));
    let chip = Area::around(middle, width, HEIGHT);
    let mut overlay = Drawing::sized(board.width, board.height);
    overlay.fill(chip, 12.0, theme.digit);
    for (index, digit) in notes.into_iter().enumerate() {
        let at = chip.inset(PADDING).point((index as f32 + 0.5) / count, 0.5);
        overlay.text(digit.to_string(), at, Pen::bold(18.0, theme.square));
    }
    overlay
}

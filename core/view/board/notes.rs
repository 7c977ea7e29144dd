//! Draws a square's notes.

use super::marks::NoteStyle;
use super::painter::BoardPainter;
use crate::frame::{Area, Drawing};
use crate::puzzle::{Digits, Square};
use crate::view::draw::{DIGIT_HEIGHT, Pen};
use crate::view::theme::Theme;

// As shares of a note's size.
/// Over half a digit's width stays clear between two, so that they cannot be read as one number.
const ACROSS: f32 = 0.98;
const BETWEEN_ROWS: f32 = 0.15;

impl BoardPainter<'_> {
    /// Columns and rows.
    const fn note_slots(&self) -> (u8, u8) {
        if self.size <= 4 { (self.size, 1) } else { (3, self.size.div_ceil(3)) }
    }

    pub fn note_size(&self) -> f32 {
        let ((columns, rows), slots) = (self.note_slots(), self.under_the_clue(Square::FIRST));
        let height = f32::from(rows) * (DIGIT_HEIGHT + BETWEEN_ROWS) - BETWEEN_ROWS;
        (slots.width / f32::from(columns) / ACROSS).min(slots.height / height).min(0.25 * self.side)
    }

    /// Each digit has its own slot, so removing one moves no other.
    pub(super) fn draw_notes(&mut self, square: Square, notes: Digits, style: NoteStyle) {
        let (theme, size, (columns, rows)) = (self.theme, self.note_size(), self.note_slots());
        // The gap is only needed between rows, so the slots reach half of it past the top and the bottom.
        let (ink, gap) = (self.under_the_clue(square), BETWEEN_ROWS * size);
        let slots = Area { y: ink.y - gap / 2.0, height: ink.height + gap, ..ink };
        for digit in notes {
            let middle = |index: u8, count: u8| (f32::from(index) + 0.5) / f32::from(count);
            let at = slots.point(middle((digit - 1) % columns, columns), middle((digit - 1) / columns, rows));
            let is = |digits: Digits| digits.contains(digit);
            let (tag, mut color) = (Area::around(at, 0.94 * size, 0.94 * size), theme.note);
            if is(style.struck) {
                // Flatter than any stroke of a digit, so that a 7 or a 4 can still be read.
                let stroke = Area::around(at, 0.7 * size, 0.42 * size);
                self.drawing.segment(stroke.point(0.0, 1.0), stroke.point(1.0, 0.0), 0.09 * size, theme.error);
                color = theme.error;
            } else if is(style.found) {
                self.drawing.fill(tag, 0.3 * size, theme.hint_mark);
                color = theme.square;
            } else if is(style.second) {
                if is(style.lit) {
                    self.drawing.fill(tag.inset(-0.18 * size), 0.2 * size, theme.lit);
                }
                self.drawing.fill(tag.inset(-0.04 * size), 0.51 * size, theme.second_mark);
                color = theme.square;
            } else if is(style.lit) {
                self.drawing.fill(tag, 0.2 * size, theme.lit);
                color = theme.on_lit;
            } else if is(style.fresh) {
                color = theme.answer;
            }
            let bold = is(style.lit | style.fresh | style.found | style.second);
            self.drawing.text(digit.to_string(), at, Pen { size, bold, color });
        }
    }
}

/// The notes being dragged, held above the finger so that they can be seen.
pub fn carried_notes(notes: Digits, (x, y): (f32, f32), board: Area, theme: &Theme) -> Drawing {
    let mut overlay = Drawing::sized(board.width, board.height);
    let (width, height) = (16.0 + 15.0 * notes.len() as f32, 36.0);
    let within = |at: f32, extent: f32| at.max(extent / 2.0).min(board.width - extent / 2.0);
    let chip = Area::around((within(x, width), within(y - 44.0, height)), width, height);
    overlay.fill(chip, 12.0, theme.answer);
    for (index, digit) in notes.into_iter().enumerate() {
        let at = chip.inset(8.0).point((index as f32 + 0.5) / notes.len() as f32, 0.5);
        overlay.text(digit.to_string(), at, Pen { size: 18.0, bold: true, color: theme.square });
    }
    overlay
}

//! Draws a cage's clue in the corner of its first square.

use super::painter::{BoardPainter, CLUE_SIZE};
use crate::frame::Area;
use crate::puzzle::{Sign, WrittenCage};
use crate::view::draw::{Pen, SIGN_WIDTH};
use crate::view::font::{DIGIT_HEIGHT, digits_width, text_width};
use crate::view::theme::INVISIBLE;

// These are shares of the clue's font size.
const SIGN_GAP: f32 = 0.08;
const QUESTION_MARK_WIDTH: f32 = 0.6;

/// How a cage stands. A met clue is lighter and a missed one is inverted, so neither is told by colour alone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ClueState {
    Open,
    Met,
    Missed,
}

impl BoardPainter<'_> {
    /// Draws the target and then the sign. A hidden sign is a question mark, followed by the `found` sign if there is one.
    pub(super) fn draw_clue(&mut self, cage: WrittenCage, state: ClueState, found: Option<Sign>) {
        let theme = self.theme;
        let inside = self.area_of(cage.first_square()).inset(self.margin());
        let target = cage.target.map(|target| target.to_string()).unwrap_or_default();
        let is_hidden = cage.hides_its_sign();
        let sign = cage.sign.or(found);

        // The widths are at size 1, and the clue shrinks until all of it fits.
        let target_width = digits_width(&target);
        let width_before_sign = target_width + if is_hidden { QUESTION_MARK_WIDTH } else { 0.0 };
        let whole_width = width_before_sign + if sign.is_some() { SIGN_GAP + SIGN_WIDTH } else { 0.0 };
        let size = (CLUE_SIZE * self.side).min(inside.width / whole_width);
        let middle = inside.y + size * DIGIT_HEIGHT / 2.0;

        if state == ClueState::Missed {
            let text = Area::new(inside.x, inside.y, whole_width * size, DIGIT_HEIGHT * size);
            self.drawing.fill(text.inset(-0.045 * self.side), 0.06 * self.side, theme.error);
        }
        let pen = match state {
            ClueState::Open => Pen::bold(size, theme.clue),
            ClueState::Met => Pen::medium(size, theme.faded),
            ClueState::Missed => Pen::bold(size, theme.square),
        };
        self.drawing.text(target, (inside.x + target_width * size / 2.0, middle), pen);
        if is_hidden {
            let x = inside.x + (width_before_sign - QUESTION_MARK_WIDTH / 2.0) * size;
            self.drawing.text("?", (x, middle), Pen { bold: false, ..pen });
        }
        let Some(sign) = sign else { return };
        let is_pencilled = is_hidden && state == ClueState::Open;
        let sign_pen = if is_pencilled { Pen { color: theme.digit, ..pen } } else { pen };
        self.drawing.sign(sign, (inside.x + (whole_width - SIGN_WIDTH / 2.0) * size, middle), sign_pen, theme);
        if theme.is_paper {
            // A sign is drawn with strokes. Invisible text over it lets a reader of the PDF search for the clue and copy it.
            let symbol = if sign == Sign::Divide && theme.divides_by_colon { ":" } else { sign.symbol() };
            let x = inside.x + (width_before_sign + text_width(symbol, pen.bold) / 2.0) * size;
            self.drawing.text(symbol, (x, middle), Pen { color: INVISIBLE, ..pen });
        }
    }
}

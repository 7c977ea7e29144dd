//! Draws what a square shows under its clue.

use super::faces::{DigitStyle, SquareFace};
use super::painter::{ANSWER_MIDDLE, ANSWER_SIZE, BoardPainter};
use crate::frame::Area;
use crate::puzzle::Square;
use crate::view::draw::Pen;

// These are shares of a square's side.
const GUESS_SIZE: f32 = 0.42;
const QUESTION_MARK_SIZE: f32 = 0.45;
const UNDERLINE_AT: f32 = 0.855;

impl BoardPainter<'_> {
    pub(super) fn draw_face(&mut self, square: Square, face: SquareFace) {
        let theme = self.theme;
        let area = self.area_of(square);
        let middle = area.point(0.5, ANSWER_MIDDLE);
        match face {
            SquareFace::Digit(digit, style) => self.draw_digit(square, digit, style),
            SquareFace::Notes(notes, style) => self.draw_notes(square, notes, style),
            SquareFace::Asked => {
                self.drawing.text("?", middle, Pen::medium(QUESTION_MARK_SIZE * self.side, theme.faded));
            }
            SquareFace::Supposed(digit) => self.draw_in_brackets(square, digit, theme.note),
            SquareFace::Found(digit) => {
                self.drawing.text(digit.to_string(), middle, Pen::bold(ANSWER_SIZE * self.side, theme.hint_mark));
            }
            SquareFace::Denied(digit) => {
                self.drawing.text(digit.to_string(), middle, Pen::medium(ANSWER_SIZE * self.side, theme.error));
                self.drawing.segment(area.point(0.3, 0.82), area.point(0.7, 0.38), 0.035 * self.side, theme.error);
            }
            SquareFace::Broken => {
                let width = self.mark_width();
                self.drawing.segment(area.point(0.35, 0.45), area.point(0.65, 0.75), width, theme.error);
                self.drawing.segment(area.point(0.65, 0.45), area.point(0.35, 0.75), width, theme.error);
            }
        }
    }

    /// Draws a player's digit. A wrong one is underlined, so that colour is not its only sign.
    pub(super) fn draw_digit(&mut self, square: Square, digit: u8, style: DigitStyle) {
        let theme = self.theme;
        let area = self.area_of(square);
        if style.is_lit {
            let disc = Area::around(area.point(0.5, ANSWER_MIDDLE + 0.02), 0.6 * self.side, 0.56 * self.side);
            self.drawing.fill(disc, 0.2 * self.side, if style.is_wrong { theme.selected } else { theme.lit });
        }
        let color = match style {
            DigitStyle { is_wrong: true, .. } => theme.error,
            DigitStyle { is_lit: true, .. } => theme.on_lit,
            DigitStyle { is_guess: true, .. } => theme.note,
            DigitStyle { is_dimmed: true, .. } => theme.faded,
            _ => theme.digit,
        };
        if style.is_guess {
            self.draw_in_brackets(square, digit, color);
        } else {
            let pen = Pen::medium(ANSWER_SIZE * self.side, color);
            self.drawing.text(digit.to_string(), area.point(0.5, ANSWER_MIDDLE), pen);
        }
        if style.is_wrong {
            let left_end = area.point(0.33, UNDERLINE_AT);
            let right_end = area.point(0.67, UNDERLINE_AT);
            self.drawing.segment(left_end, right_end, 0.04 * self.side, color);
        }
    }

    /// Draws a digit that is not certain: a player's guess, or one that an explanation supposes.
    fn draw_in_brackets(&mut self, square: Square, digit: u8, color: i32) {
        let middle = self.area_of(square).point(0.5, ANSWER_MIDDLE);
        self.drawing.text(format!("({digit})"), middle, Pen::medium(GUESS_SIZE * self.side, color));
    }
}

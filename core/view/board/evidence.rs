//! Draws what a hint rests on, and what it changes.

use super::marks::{Marks, NoteStyle};
use super::painter::{ANSWER_MIDDLE, BoardPainter, GUESS_SIZE};
use crate::explain::Tint;
use crate::frame::Area;
use crate::play::GameInProgress;
use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::techniques::{Evidence, Step};
use crate::view::draw::Pen;
use crate::view::font::text_width;
use crate::words::Words;

impl BoardPainter<'_> {
    pub(super) fn shade_evidence(&mut self, marks: &Marks) {
        let (theme, board) = (self.theme, self.squares());
        self.shade(marks.cited.lines.squares() & board, theme.line);
        self.shade(marks.tinted(Tint::First) & board, theme.hint);
        self.shade(marks.tinted(Tint::Second) & board, theme.second_hint);
    }

    /// Each kind has a shape as well as a colour.
    pub(super) fn outline_evidence(&mut self, marks: &Marks, chosen: Squares, noted: Squares, words: Words) {
        let (theme, cited) = (self.theme, marks.cited);
        for square in marks.tinted(Tint::First) - marks.tinted(Tint::Second) - chosen {
            self.draw_corners(square, theme.hint_mark);
        }
        for square in marks.tinted(Tint::Second) - chosen {
            self.draw_corners(square, theme.second_mark);
        }
        for square in cited.digits {
            let ring =
                Area::around(self.area_of(square).point(0.5, ANSWER_MIDDLE + 0.01), 0.57 * self.side, 0.57 * self.side);
            self.drawing.outline(ring, 0.285 * self.side, 0.75 * self.mark_width(), theme.hint_mark);
        }
        let mut taken = self.clue_squares();
        for line in (cited.lines | cited.side_lines).iter() {
            let crossings = ((cited.lines | cited.side_lines) - Lines::only(line)).squares();
            taken |= self.label(line, taken, [chosen | cited.digits, crossings, noted], words);
        }
        if let Some(Evidence::Chain { links, .. }) = marks.step.map(|step| &step.evidence) {
            for pair in links.windows(2) {
                let [from, to] = [pair[0].0, pair[1].0].map(|square| self.area_of(square).point(0.82, 0.2));
                self.drawing.segment(from, to, self.mark_width(), theme.hint_mark);
            }
        }
    }

    /// In the strip where a clue would be, in a square that has none. Returns that square.
    fn label(&mut self, line: Line, taken: Squares, [busy, crossings, noted]: [Squares; 3], words: Words) -> Squares {
        let free = (line.squares() & self.squares()) - taken;
        let Some(square) =
            free.into_iter().min_by_key(|&square| [busy, crossings, noted].map(|avoided| avoided.contains(square)))
        else {
            return Squares::NONE;
        };
        let (area, size) = (self.area_of(square), (0.21 * self.side).clamp(9.5, 13.0));
        let tag =
            Area::around((area.point(0.5, 0.0).0, area.y + self.wall / 2.0 + 0.66 * size), 3.5 * size, 1.15 * size);
        self.drawing.fill(tag, tag.height / 2.0, self.theme.hint_mark);
        let text = words.line_label(line.is_row(), line.index() + 1);
        let size = size.min(0.88 * tag.width / text_width(&text, true));
        self.drawing.text(text, tag.point(0.5, 0.5), Pen { size, bold: true, color: self.theme.square });
        Squares::only(square)
    }

    /// A square that is empty on the player's board, or wrong there.
    pub(super) fn draw_in_step(&mut self, square: Square, step: &Step, marks: &Marks, game: &GameInProgress) {
        let Some((grid, candidates)) = marks.shown_board() else { return };
        let (theme, area, notes) = (self.theme, self.area_of(square), step.notes[square]);
        let is_trial = matches!(step.evidence, Evidence::Trial { .. } | Evidence::Suppose);
        let placed = step.placed().filter(|&(at, _)| at == square).map(|(_, digit)| digit);
        let denied = marks.denied.filter(|&(at, _)| at == square).map(|(_, digit)| digit);
        let removed = step.removed_from(square);
        let (own_digit, own_notes) = if marks.is_earlier_board {
            (0, Digits::NONE)
        } else {
            (game.entry(square).digit, game.shown_notes(square))
        };
        // Notes that the hint does not build on stay on show, until it pencils in its own.
        let untouched_notes = if notes.is_empty() { own_notes } else { notes };
        match (grid[square], placed, denied) {
            (0, None, Some(digit)) if !marks.cited.read.contains(square) || !removed.is_empty() && notes.is_empty() => {
                self.draw_denied(square, digit)
            }
            (0, None, None)
                if marks.wrong.contains(square)
                    && own_digit != 0
                    && !marks.cited.read.contains(square)
                    && removed.is_empty() =>
            {
                self.draw_answer(square, own_digit, true)
            }
            (0, _, _) if marks.cited.broken.contains(square) => {
                for (from, to) in [(0.35, 0.65), (0.65, 0.35)] {
                    self.drawing.segment(area.point(from, 0.45), area.point(to, 0.75), self.mark_width(), theme.error);
                }
            }
            (0, Some(digit), _) if is_trial => self.draw_supposed(square, digit),
            // Its notes are part of the reason, so they stay.
            (0, Some(digit), _)
                if !marks.cited.read.contains(square) || notes.is_empty() || notes == Digits::only(digit) =>
            {
                let pen = Pen { size: 0.55 * self.side, bold: true, color: theme.hint_mark };
                self.drawing.text(digit.to_string(), area.point(0.5, ANSWER_MIDDLE), pen);
            }
            (0, Some(digit), _) => self.draw_notes(
                square,
                notes | Digits::only(digit),
                NoteStyle { struck: notes - Digits::only(digit), found: Digits::only(digit), ..NoteStyle::default() },
            ),
            (0, None, _) if !removed.is_empty() && !step.passed_over.contains(square) => {
                let (left, struck) = (step.left_in(square), notes & removed);
                // Beside the digit that has been found, other notes should not catch the eye.
                let fresh = left.filter(|_| step.then.is_none());
                self.draw_notes(square, left | struck, NoteStyle { struck, fresh, ..NoteStyle::default() });
            }
            (0, None, _) if marks.is_blank_and_asked(square, notes) => self.draw_asked(square),
            (0, None, _) => self.draw_notes(
                square,
                if marks.cited.read.contains(square) {
                    if is_trial || !notes.is_empty() { candidates[square] } else { step.listed_in(square) }
                } else {
                    untouched_notes
                },
                NoteStyle::default(),
            ),
            (digit, _, _) => self.draw_supposed(square, digit),
        }
    }

    pub(super) fn draw_asked(&mut self, square: Square) {
        let pen = Pen { size: 0.45 * self.side, bold: false, color: self.theme.faded };
        self.drawing.text("?", self.area_of(square).point(0.5, ANSWER_MIDDLE), pen);
    }

    /// In the corner, where the square's notes leave no room for it in the middle.
    pub(super) fn badge_asked(&mut self, square: Square) {
        let (area, size) = (self.area_of(square), (0.24 * self.side).clamp(10.0, 15.0));
        let middle = (area.x + area.width - 0.45 * size, area.y + 0.45 * size);
        self.drawing.fill(Area::around(middle, 1.2 * size, 1.2 * size), 0.6 * size, self.theme.answer);
        self.drawing.text("?", middle, Pen { size, bold: true, color: self.theme.square });
    }

    fn draw_supposed(&mut self, square: Square, digit: u8) {
        let pen = Pen { size: GUESS_SIZE * self.side, bold: false, color: self.theme.note };
        self.drawing.text(format!("({digit})"), self.area_of(square).point(0.5, ANSWER_MIDDLE), pen);
    }

    fn draw_denied(&mut self, square: Square, digit: u8) {
        let (area, color) = (self.area_of(square), self.theme.error);
        self.drawing.text(
            digit.to_string(),
            area.point(0.5, ANSWER_MIDDLE),
            Pen { size: 0.55 * self.side, bold: false, color },
        );
        self.drawing.segment(area.point(0.3, 0.82), area.point(0.7, 0.38), 0.035 * self.side, color);
    }
}

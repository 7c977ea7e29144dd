//! Draws what a hint rests on.

use super::marks::Marks;
use super::painter::{ANSWER_MIDDLE, BoardPainter};
use crate::explain::Tint;
use crate::frame::Area;

use crate::puzzle::{Line, Lines, Square, Squares};
use crate::techniques::Evidence;
use crate::view::draw::Pen;
use crate::view::font::text_width;
use crate::words::Words;

impl BoardPainter<'_> {
    /// Shades the lines and the squares that the words name.
    pub(super) fn shade_evidence(&mut self, marks: &Marks) {
        let theme = self.theme;
        let board = self.squares();
        self.shade(marks.cited.lines.squares() & board, theme.line);
        self.shade(marks.tinted(Tint::First) & board, theme.hint);
        self.shade(marks.tinted(Tint::Second) & board, theme.second_hint);
    }

    /// Draws corners, rings, the labels of lines and a chain's links, so that each mark has a shape as well as a
    /// colour.
    pub(super) fn outline_evidence(&mut self, marks: &Marks, chosen: Squares, noted: Squares, words: Words) {
        let theme = self.theme;
        let cited = marks.cited;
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
                let [from, to] = [pair[0], pair[1]].map(|(square, _)| self.area_of(square).point(0.82, 0.2));
                self.drawing.segment(from, to, self.mark_width(), theme.hint_mark);
            }
        }
    }

    /// Labels a line in the strip where a clue would be, in the least busy square that has none. Returns that square.
    fn label(&mut self, line: Line, taken: Squares, [busy, crossings, noted]: [Squares; 3], words: Words) -> Squares {
        let free = (line.squares() & self.squares()) - taken;
        let Some(square) =
            free.into_iter().min_by_key(|&square| [busy, crossings, noted].map(|avoided| avoided.contains(square)))
        else {
            return Squares::NONE;
        };
        let area = self.area_of(square);
        let size = (0.21 * self.side).clamp(9.5, 13.0);
        let tag =
            Area::around((area.point(0.5, 0.0).0, area.y + self.wall / 2.0 + 0.66 * size), 3.5 * size, 1.15 * size);
        self.drawing.fill(tag, tag.height / 2.0, self.theme.hint_mark);
        let text = words.line_label(line.is_row(), line.index() + 1);
        let size = size.min(0.88 * tag.width / text_width(&text, true));
        self.drawing.text(text, tag.point(0.5, 0.5), Pen { size, bold: true, color: self.theme.square });
        Squares::only(square)
    }

    /// In the corner, where the square's notes leave no room for it in the middle.
    pub(super) fn badge_asked(&mut self, square: Square) {
        let area = self.area_of(square);
        let size = (0.24 * self.side).clamp(10.0, 15.0);
        let middle = (area.x + area.width - 0.45 * size, area.y + 0.45 * size);
        self.drawing.fill(Area::around(middle, 1.2 * size, 1.2 * size), 0.6 * size, self.theme.digit);
        self.drawing.text("?", middle, Pen { size, bold: true, color: self.theme.square });
    }
}

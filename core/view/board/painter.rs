//! Draws a board.

use super::marks::Marks;
use crate::app::Point;
use crate::app::board::Flags;
use crate::edit::Draft;
use crate::play::Attempt;
use crate::puzzle::{Cage, Digits, Grid, Puzzle, Square, Squares, WrittenCage};
use crate::view::draw::{DIGIT_HEIGHT, Pen, SIGN_WIDTH, digits_width};
use crate::view::frame::{Area, Drawing};
use crate::view::theme::Theme;
use crate::words::Words;
use crate::words::hints::Tint;

// As shares of a square's side.
const CLUE_SIZE: f32 = 0.27;
const CLUE_BAND: f32 = 0.32;
const ANSWER_SIZE: f32 = 0.55;
pub const ANSWER_MIDDLE: f32 = 0.6;
const UNDERLINE_AT: f32 = 0.855;

/// Which notes of a square stand out.
#[derive(Clone, Copy, Default)]
pub struct NoteStyle {
    pub struck: Digits,
    pub lit: Digits,
    /// What a step leaves.
    pub fresh: Digits,
    /// The digit that a hint has reached.
    pub found: Digits,
}

pub struct BoardPainter<'a> {
    size: u8,
    /// In a draft they need not cover the board.
    cages: Vec<WrittenCage>,
    pub(super) theme: &'a Theme,
    pub(super) drawing: Drawing,
    /// Of a square, between the middles of its lines.
    pub(super) side: f32,
    pub(super) wall: f32,
}

impl<'a> BoardPainter<'a> {
    pub fn new(puzzle: &Puzzle, theme: &'a Theme, width: f32) -> Self {
        Self::of_cages(puzzle.size(), puzzle.cages().iter().map(Cage::as_written), theme, width, None)
    }

    pub fn for_draft(draft: &Draft, theme: &'a Theme, width: f32) -> Self {
        Self::of_cages(draft.size(), draft.cages(), theme, width, None)
    }

    fn of_cages(
        size: u8,
        cages: impl Iterator<Item = WrittenCage>,
        theme: &'a Theme,
        width: f32,
        wall: Option<f32>,
    ) -> Self {
        let wall = wall.unwrap_or((0.045 * width / f32::from(size)).max(2.0));
        let mut drawing = Drawing::sized(width, width);
        drawing.fill(drawing.area().inset(wall / 2.0), 0.0, theme.square);
        Self { size, cages: cages.collect(), theme, drawing, side: (width - wall) / f32::from(size), wall }
    }

    /// The shapes of the cages, with some squares shaded.
    pub fn thumbnail(
        size: u8,
        cages: impl Iterator<Item = WrittenCage>,
        shaded: Squares,
        theme: &'a Theme,
        width: f32,
    ) -> Drawing {
        let mut painter = Self::of_cages(size, cages, theme, width, Some(1.5));
        painter.shade(shaded, theme.cage);
        painter.draw_lines();
        painter.drawing
    }

    pub(super) fn squares(&self) -> Squares {
        Squares::board(self.size)
    }

    fn cage_at(&self, square: Square) -> Squares {
        self.cages.iter().map(|cage| cage.squares).find(|cage| cage.contains(square)).unwrap_or_default()
    }

    /// Squares with no cage are dotted. `impossible` holds the first squares of cages.
    pub fn in_editor(mut self, marks: &Marks, impossible: Squares) -> Drawing {
        let cursor: Squares = marks.selected.into_iter().collect();
        let uncaged = self.squares().filter(|square| self.cage_at(square).is_empty());
        self.shade(uncaged, self.theme.page);
        self.shade(marks.selected.map_or(marks.subject(), |square| self.cage_at(square)), self.theme.selected);
        self.draw_lines();
        for square in uncaged {
            self.drawing.fill(Area::around(self.area_of(square).point(0.5, 0.5), 4.0, 4.0), 2.0, self.theme.faded);
        }
        self.draw_marks(marks.subject() | cursor, self.theme.answer);
        for cage in self.cages.clone().into_iter().filter(|cage| *cage != WrittenCage::blank(cage.squares)) {
            self.draw_clue(cage, impossible.contains(cage.first_square()).then_some(false));
        }
        self.drawing
    }

    /// A puzzle with these digits in it, and no marks of play.
    pub fn plain(mut self, grid: &Grid) -> Drawing {
        self.draw_lines();
        for cage in self.cages.clone() {
            self.draw_clue(cage, None);
        }
        for square in self.squares().filter(|square| grid[square] != 0) {
            self.draw_answer(square, grid[square], false);
        }
        self.drawing
    }

    pub fn in_play(self, game: &Attempt, marks: &Marks, flags: &Flags, words: Words) -> Drawing {
        self.marked(&game.grid(), marks, flags, words, |square| game.shown_notes(square))
    }

    fn marked(
        mut self,
        grid: &Grid,
        marks: &Marks,
        flags: &Flags,
        words: Words,
        notes: impl Fn(Square) -> Digits,
    ) -> Drawing {
        let chosen = marks.tinted(Tint::Subject) | marks.selected.into_iter().collect();
        // Beside a hint's own highlight, three more would only be noise.
        let lit = marks.selected.filter(|_| marks.evidence().is_empty());
        if let Some(selected) = lit {
            let cage = self.cage_at(selected);
            self.shade((selected.peers() & self.squares()) - cage, self.theme.line);
            self.shade(cage - chosen, self.theme.cage);
        }
        self.shade_evidence(marks);
        self.shade(marks.wrong - chosen, self.theme.mistake);
        self.shade(chosen, self.theme.selected);
        self.draw_lines();
        let in_step = marks.cited.read | marks.step.map_or(Squares::NONE, |step| step.effect.squares());
        self.outline_evidence(
            marks,
            chosen,
            self.squares().filter(|square| !notes(square).is_empty()) | in_step,
            words,
        );
        self.draw_marks(marks.wrong - chosen, self.theme.error);
        self.draw_marks(marks.selected.map_or(chosen, Squares::only), self.theme.answer);
        for cage in self.cages.clone() {
            let is_in = |cages: Squares| cages.contains(cage.first_square());
            self.draw_clue(
                cage,
                is_in(flags.verdict.done_cages | flags.verdict.wrong_cages).then(|| is_in(flags.verdict.done_cages)),
            );
        }
        // The selected digit lights up wherever else it stands.
        let echoed = lit.map_or(0, |square| grid[square]);
        for square in (self.squares() - chosen).filter(|square| echoed != 0 && grid[square] == echoed) {
            let disc =
                Area::around(self.area_of(square).point(0.5, ANSWER_MIDDLE + 0.02), 0.6 * self.side, 0.58 * self.side);
            self.drawing.fill(disc, 0.2 * self.side, self.theme.selected);
        }
        for square in self.squares() {
            match (grid[square], marks.step) {
                (digit, Some(step)) if digit == 0 || step.grid[square] != digit => {
                    self.draw_in_step(square, step, marks, grid)
                }
                (0, _) if marks.is_blank_and_asked(square, notes(square)) => self.draw_asked(square),
                (0, _) => self.draw_notes(
                    square,
                    notes(square),
                    NoteStyle { lit: Digits::of_number(echoed.into()), ..NoteStyle::default() },
                ),
                (digit, _) => self.draw_answer(
                    square,
                    digit,
                    (flags.verdict.repeated | flags.wrong | marks.wrong).contains(square),
                ),
            }
        }
        let is_unmarked = |&square: &Square| match marks.step {
            Some(step) => step.placed().is_none() && !marks.is_blank_and_asked(square, step.notes[square]),
            None => !marks.is_blank_and_asked(square, notes(square)),
        };
        if let Some(square) = marks.asked.filter(is_unmarked) {
            self.badge_asked(square);
        }
        self.drawing
    }

    pub(super) fn clue_squares(&self) -> Squares {
        self.cages.iter().map(WrittenCage::first_square).collect()
    }

    fn draw_marks(&mut self, squares: Squares, color: i32) {
        for square in squares {
            let mark = self.area_of(square).inset(self.mark_inset());
            self.drawing.outline(mark, 0.07 * self.side, self.mark_width(), color);
        }
    }

    /// The mark of a cited square: brackets in the three corners that hold no clue.
    pub(super) fn draw_corners(&mut self, square: Square, color: i32) {
        let width = 0.75 * self.mark_width();
        let area = self.area_of(square).inset(self.mark_inset() + width / 2.0);
        for (across, down) in [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let inwards = |share: f32| (share - 0.14_f32).abs();
            self.drawing.segment(area.point(across, down), area.point(inwards(across), down), width, color);
            self.drawing.segment(area.point(across, down), area.point(across, inwards(down)), width, color);
        }
    }

    pub fn area_of(&self, square: Square) -> Area {
        let at = |index: u8| self.wall / 2.0 + f32::from(index) * self.side;
        Area::new(at(square.column()), at(square.row()), self.side, self.side)
    }

    fn mark_inset(&self) -> f32 {
        self.wall / 2.0 + 0.015 * self.side
    }

    pub(super) fn mark_width(&self) -> f32 {
        (0.03 * self.side).max(2.0)
    }

    /// From a square's edge to its text, which stays clear of the selection mark.
    fn margin(&self) -> f32 {
        self.mark_inset() + self.mark_width() + (0.045 * self.side - 0.9).max(0.3)
    }

    pub(super) fn shade(&mut self, squares: Squares, color: i32) {
        for square in squares {
            self.drawing.fill(self.area_of(square), 0.0, color);
        }
    }

    fn draw_lines(&mut self) {
        let (size, width) = (self.size, self.drawing.width);
        let thin = (self.wall / 3.0).min(1.0);
        for index in 1..size {
            let at = self.area_of(Square::at(index, index)).x - thin / 2.0;
            self.drawing.fill(Area::new(at, 0.0, thin, width), 0.0, self.theme.inner_line);
            self.drawing.fill(Area::new(0.0, at, width, thin), 0.0, self.theme.inner_line);
        }
        for square in self.squares() {
            let (row, column) = (square.row(), square.column());
            let cage = self.cage_at(square);
            let corner = self.area_of(square).inset(-self.wall / 2.0);
            if column > 0 && cage != self.cage_at(Square::at(row, column - 1)) {
                self.drawing.fill(Area { width: self.wall, ..corner }, 0.0, self.theme.wall);
            }
            if row > 0 && cage != self.cage_at(Square::at(row - 1, column)) {
                self.drawing.fill(Area { height: self.wall, ..corner }, 0.0, self.theme.wall);
            }
        }
        self.drawing.outline(self.drawing.area(), self.wall / 2.0, self.wall, self.theme.wall);
    }

    /// A finished clue is lighter and a wrong one is inverted, so neither is told by colour alone.
    fn draw_clue(&mut self, cage: WrittenCage, is_met: Option<bool>) {
        const SIGN_GAP: f32 = 0.08;
        let inside = self.area_of(cage.first_square()).inset(self.margin());
        let target = cage.target.map(|target| target.to_string()).unwrap_or_default();
        let digits = digits_width(&target);
        let whole = digits + if cage.sign.is_none() { 0.0 } else { SIGN_GAP + SIGN_WIDTH };
        let size = (CLUE_SIZE * self.side).min(inside.width / whole);
        let middle = inside.y + size * DIGIT_HEIGHT / 2.0;
        let color = match is_met {
            None => self.theme.clue,
            Some(true) => self.theme.faded,
            Some(false) => self.theme.square,
        };
        if is_met == Some(false) {
            let text = Area::new(inside.x, inside.y, whole * size, DIGIT_HEIGHT * size);
            self.drawing.fill(text.inset(-0.045 * self.side), 0.06 * self.side, self.theme.error);
        }
        let pen = Pen { size, bold: is_met != Some(true), color };
        self.drawing.text(target, (inside.x + digits * size / 2.0, middle), pen);
        if let Some(sign) = cage.sign {
            self.drawing.sign(sign, (inside.x + (whole - SIGN_WIDTH / 2.0) * size, middle), pen);
        }
    }

    pub(super) fn draw_answer(&mut self, square: Square, digit: u8, is_wrong: bool) {
        let area = self.area_of(square);
        let color = if is_wrong { self.theme.error } else { self.theme.answer };
        let pen = Pen { size: ANSWER_SIZE * self.side, bold: false, color };
        self.drawing.text(digit.to_string(), area.point(0.5, ANSWER_MIDDLE), pen);
        if is_wrong {
            self.drawing.segment(
                area.point(0.33, UNDERLINE_AT),
                area.point(0.67, UNDERLINE_AT),
                0.04 * self.side,
                color,
            );
        }
    }

    /// The notes being dragged, held above the finger so that they can be seen.
    pub fn carried_notes(&self, notes: Digits, (x, y): Point) -> Drawing {
        let mut overlay = Drawing::sized(self.drawing.width, self.drawing.height);
        let (width, height) = (16.0 + 15.0 * notes.len() as f32, 36.0);
        let within = |at: f32, extent: f32| at.max(extent / 2.0).min(overlay.width - extent / 2.0);
        let chip = Area::around((within(x * self.side, width), within(y * self.side - 44.0, height)), width, height);
        overlay.fill(chip, 12.0, self.theme.answer);
        for (index, digit) in notes.into_iter().enumerate() {
            let at = chip.inset(8.0).point((index as f32 + 0.5) / notes.len() as f32, 0.5);
            overlay.text(digit.to_string(), at, Pen { size: 18.0, bold: true, color: self.theme.square });
        }
        overlay
    }

    /// The part of a square that is for notes.
    fn note_area(&self, square: Square) -> Area {
        let whole = self.area_of(square);
        let (inside, top) = (whole.inset(self.margin()), whole.y + (CLUE_BAND + 0.02) * self.side);
        Area::new(inside.x, top, inside.width, inside.bottom() - top)
    }

    pub fn note_size(&self) -> f32 {
        let ((columns, rows), slots) = (note_slots(self.size), self.note_area(Square::FIRST));
        (slots.width / f32::from(columns) / 0.7).min(slots.height / f32::from(rows) / 0.9).min(0.25 * self.side)
    }

    /// Each digit has its own slot, so removing one moves no other.
    pub(super) fn draw_notes(
        &mut self,
        square: Square,
        notes: Digits,
        NoteStyle { struck, lit, fresh, found }: NoteStyle,
    ) {
        let ((columns, rows), slots) = (note_slots(self.size), self.note_area(square));
        let pen = Pen { size: self.note_size(), bold: false, color: self.theme.note };
        for digit in notes {
            let middle = |index: u8, count: u8| (f32::from(index) + 0.5) / f32::from(count);
            let at = slots.point(middle((digit - 1) % columns, columns), middle((digit - 1) / columns, rows));
            if struck.contains(digit) {
                // Flatter than any stroke of a digit, so that a 7 or a 4 can still be read.
                let stroke = Area::around(at, 0.6 * pen.size, 0.42 * pen.size);
                self.drawing.segment(stroke.point(0.0, 1.0), stroke.point(1.0, 0.0), 0.09 * pen.size, self.theme.error);
            }
            if lit.contains(digit) {
                self.drawing.fill(
                    Area::around(at, 0.74 * pen.size, 0.95 * pen.size),
                    0.2 * pen.size,
                    self.theme.selected,
                );
            }
            if found.contains(digit) {
                let size = 1.05 * pen.size;
                self.drawing.fill(Area::around(at, 0.78 * size, size), 0.3 * size, self.theme.hint_mark);
                self.drawing.text(digit.to_string(), at, Pen { size, bold: true, color: self.theme.square });
                continue;
            }
            let color = match (struck.contains(digit), fresh.contains(digit)) {
                (true, _) => self.theme.error,
                (false, true) => self.theme.answer,
                (false, false) => pen.color,
            };
            self.drawing.text(digit.to_string(), at, Pen { color, bold: (lit | fresh).contains(digit), ..pen });
        }
    }
}

/// Columns and rows. The space under the clue is wide and low, so two rows give larger digits than three.
const fn note_slots(size: u8) -> (u8, u8) {
    if size <= 4 { (size, 1) } else { (size.div_ceil(2), 2) }
}

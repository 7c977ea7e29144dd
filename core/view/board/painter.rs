//! Draws a board.

use super::marks::{Marks, NoteStyle};
use crate::app::board::BoardFlags;
use crate::edit::Draft;
use crate::explain::Tint;
use crate::frame::{Area, Drawing};
use crate::play::GameInProgress;
use crate::puzzle::{Cage, Digits, Grid, Puzzle, Sign, Square, Squares, WrittenCage};
use crate::view::draw::{DIGIT_HEIGHT, Pen, SIGN_WIDTH, digits_width};
use crate::view::theme::Theme;
use crate::words::Words;

// As shares of a square's side.
const CLUE_SIZE: f32 = 0.27;
const CLUE_BAND: f32 = 0.32;
pub const ANSWER_SIZE: f32 = 0.55;
pub const GUESS_SIZE: f32 = 0.42;
pub const ANSWER_MIDDLE: f32 = 0.6;
const UNDERLINE_AT: f32 = 0.855;

#[derive(Clone, Copy)]
struct DigitStyle {
    is_wrong: bool,
    is_lit: bool,
    is_guess: bool,
}

pub struct BoardPainter<'a> {
    pub(super) size: u8,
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
        let wall = wall.unwrap_or(usual_wall(size, width));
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
        self.shade(
            marks.selected.map_or(marks.tinted(Tint::Subject), |square| self.cage_at(square)),
            self.theme.selected,
        );
        self.shade(marks.wrong, self.theme.mistake);
        self.draw_lines();
        for square in uncaged {
            self.drawing.fill(Area::around(self.area_of(square).point(0.5, 0.5), 4.0, 4.0), 2.0, self.theme.faded);
        }
        self.draw_marks(marks.wrong, self.theme.error);
        self.draw_marks(marks.tinted(Tint::Subject) | cursor, self.theme.answer);
        for cage in self.cages.clone().into_iter().filter(|cage| *cage != WrittenCage::blank(cage.squares)) {
            self.draw_clue(cage, impossible.contains(cage.first_square()).then_some(false), None);
        }
        self.drawing
    }

    /// A puzzle with these digits in it, and no marks of play.
    pub fn plain(mut self, grid: &Grid) -> Drawing {
        self.draw_lines();
        for cage in self.cages.clone() {
            self.draw_clue(cage, None, None);
        }
        for square in self.squares().filter(|square| grid[square] != 0) {
            self.draw_answer(square, grid[square], false);
        }
        self.drawing
    }

    pub fn in_play(mut self, game: &GameInProgress, marks: &Marks, flags: &BoardFlags, words: Words) -> Drawing {
        let (grid, notes) = (&game.grid(), |square| game.shown_notes(square));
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
        let in_step = marks.cited.read | marks.step.map_or(Squares::NONE, |step| step.conclusion.squares());
        self.outline_evidence(
            marks,
            chosen,
            self.squares().filter(|square| !notes(square).is_empty()) | in_step,
            words,
        );
        self.draw_marks(marks.wrong - chosen, self.theme.error);
        self.draw_marks(marks.selected.map_or(chosen, Squares::only), self.theme.answer);
        for cage in game.puzzle.cages() {
            let is_in = |cages: Squares| cages.contains(cage.first_square());
            let is_met =
                is_in(flags.verdict.done_cages | flags.verdict.wrong_cages).then(|| is_in(flags.verdict.done_cages));
            let by_the_hint = marks.step.filter(|step| is_in(step.cages)).and(cage.clue.sign());
            self.draw_clue(cage.as_written(), is_met, game.found_sign(cage).or(by_the_hint));
        }
        // The selected digit lights up wherever else it stands.
        let echoed = marks.lit.unwrap_or_else(|| lit.map_or(0, |square| grid[square]));
        let wrong = flags.verdict.repeated | flags.wrong | marks.wrong;
        for square in self.squares() {
            match (grid[square], marks.step) {
                (digit, Some(step)) if digit == 0 || step.grid[square] != digit || marks.is_empty_at_first(square) => {
                    self.draw_in_step(square, step, marks, game)
                }
                (0, _) if marks.is_blank_and_asked(square, notes(square)) => self.draw_asked(square),
                (0, _) => {
                    let (lit, second) = (Digits::of_number(echoed.into()), game.entry(square).second);
                    let style =
                        NoteStyle { lit, second, struck: flags.stale_notes(game, square), ..NoteStyle::default() };
                    self.draw_notes(square, notes(square), style);
                }
                (digit, _) => {
                    let (is_lit, is_guess) =
                        (digit == echoed && !chosen.contains(square), flags.guessed.contains(square));
                    self.draw_digit(square, digit, DigitStyle { is_wrong: wrong.contains(square), is_lit, is_guess });
                }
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
        square_area(square, self.size, self.drawing.width, self.wall)
    }

    fn mark_inset(&self) -> f32 {
        self.wall / 2.0 + (0.03 * self.side - 0.8).clamp(0.3, 0.015 * self.side + 0.3)
    }

    pub(super) fn mark_width(&self) -> f32 {
        (0.03 * self.side).max(2.0)
    }

    /// From a square's edge to its text, which stays clear of the selection mark.
    fn margin(&self) -> f32 {
        self.mark_inset() + self.mark_width() + (0.06 * self.side - 2.0).max(0.3)
    }

    pub(super) fn shade(&mut self, squares: Squares, color: i32) {
        for square in squares {
            self.drawing.fill(self.area_of(square), 0.0, color);
        }
    }

    fn draw_lines(&mut self) {
        let (size, width) = (self.size, self.drawing.width);
        let thin = (self.wall / 3.4).min(1.0);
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
    /// A hidden sign that has been `found` is pencilled in after its question mark.
    fn draw_clue(&mut self, cage: WrittenCage, is_met: Option<bool>, found: Option<Sign>) {
        const SIGN_GAP: f32 = 0.08;
        const QUESTION_WIDTH: f32 = 0.6;
        let inside = self.area_of(cage.first_square()).inset(self.margin());
        let target = cage.target.map(|target| target.to_string()).unwrap_or_default();
        let digits = digits_width(&target);
        let (is_hidden, sign) = (cage.hides_its_sign(), cage.sign.or(found));
        let printed = digits + if is_hidden { QUESTION_WIDTH } else { 0.0 };
        let whole = printed + if sign.is_none() { 0.0 } else { SIGN_GAP + SIGN_WIDTH };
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
        if is_hidden {
            let at = (inside.x + (printed - QUESTION_WIDTH / 2.0) * size, middle);
            self.drawing.text("?", at, Pen { bold: false, ..pen });
        }
        if let Some(sign) = sign {
            let pen = if is_hidden && is_met.is_none() { Pen { color: self.theme.answer, ..pen } } else { pen };
            self.drawing.sign(sign, (inside.x + (whole - SIGN_WIDTH / 2.0) * size, middle), pen, self.theme);
        }
    }

    pub(super) fn draw_answer(&mut self, square: Square, digit: u8, is_wrong: bool) {
        self.draw_digit(square, digit, DigitStyle { is_wrong, is_lit: false, is_guess: false });
    }

    fn draw_digit(&mut self, square: Square, digit: u8, DigitStyle { is_wrong, is_lit, is_guess }: DigitStyle) {
        let (theme, area) = (self.theme, self.area_of(square));
        if is_lit {
            let disc = Area::around(area.point(0.5, ANSWER_MIDDLE + 0.02), 0.6 * self.side, 0.56 * self.side);
            self.drawing.fill(disc, 0.2 * self.side, if is_wrong { theme.selected } else { theme.lit });
        }
        let color = match (is_wrong, is_lit, is_guess) {
            (true, ..) => theme.error,
            (_, true, _) => theme.on_lit,
            (.., true) => theme.note,
            _ => theme.answer,
        };
        // A guess looks as it does in a hint's trial.
        let (text, size) = if is_guess { (format!("({digit})"), GUESS_SIZE) } else { (digit.to_string(), ANSWER_SIZE) };
        self.drawing.text(text, area.point(0.5, ANSWER_MIDDLE), Pen { size: size * self.side, bold: false, color });
        if is_wrong {
            self.drawing.segment(
                area.point(0.33, UNDERLINE_AT),
                area.point(0.67, UNDERLINE_AT),
                0.04 * self.side,
                color,
            );
        }
    }

    /// The part of a square that is for notes.
    pub(super) fn under_the_clue(&self, square: Square) -> Area {
        let (whole, clue) = (self.area_of(square), self.margin() + CLUE_SIZE * DIGIT_HEIGHT * self.side);
        let (inside, top) =
            (whole.inset(self.margin()), whole.y + (clue + 0.03 * self.side).max(CLUE_BAND * self.side));
        Area::new(inside.x, top, inside.width, inside.bottom() - top)
    }
}

/// On a board to play on, it is as thick for 9×9 as for 7×7, or the notes would drown it.
pub fn usual_wall(size: u8, width: f32) -> f32 {
    (width * (0.045 / f32::from(size)).max(0.007)).max(2.0)
}

pub fn square_area(square: Square, size: u8, width: f32, wall: f32) -> Area {
    let length = (width - wall) / f32::from(size);
    let at = |index: u8| wall / 2.0 + f32::from(index) * length;
    Area::new(at(square.column()), at(square.row()), length, length)
}

//! A board's drawing as it is being made: its geometry, its shading, its walls and the marks around its squares.
//!
//! `pictures.rs` has the finished boards. The files beside it draw clues, digits, notes and a hint's evidence.

use crate::edit::Draft;
use crate::frame::{Area, Drawing};
use crate::puzzle::{Cage, Puzzle, Square, Squares, WrittenCage};
use crate::view::font::DIGIT_HEIGHT;
use crate::view::theme::Theme;

// These are shares of a square's side.
/// The font size of a clue that has room.
pub const CLUE_SIZE: f32 = 0.27;
/// The height of the strip that is kept for the clue.
const CLUE_BAND: f32 = 0.32;
/// The font size of a player's digit.
pub const ANSWER_SIZE: f32 = 0.55;
/// How far down the middle of a player's digit is.
pub const ANSWER_MIDDLE: f32 = 0.6;
/// The length of each arm of a bracket in a cited square's corner.
const BRACKET_ARM: f32 = 0.14;

/// Draws one board.
pub struct BoardPainter<'a> {
    /// The number of squares in a row.
    pub(super) size: u8,
    /// The cages, which in a draft need not cover the board.
    pub(super) cages: Vec<WrittenCage>,
    pub(super) theme: &'a Theme,
    pub(super) drawing: Drawing,
    /// The side of a square, between the middles of its lines.
    pub(super) side: f32,
    /// The thickness of a cage's wall.
    pub(super) wall: f32,
}

impl<'a> BoardPainter<'a> {
    pub fn new(puzzle: &Puzzle, theme: &'a Theme, width: f32) -> Self {
        let cages = puzzle.cages().iter().map(Cage::as_written).collect();
        Self::of_cages(puzzle.size(), cages, theme, width, usual_wall(puzzle.size(), width))
    }

    pub fn for_draft(draft: &Draft, theme: &'a Theme, width: f32) -> Self {
        Self::of_cages(draft.size(), draft.cages().collect(), theme, width, usual_wall(draft.size(), width))
    }

    pub(super) fn of_cages(size: u8, cages: Vec<WrittenCage>, theme: &'a Theme, width: f32, wall: f32) -> Self {
        let mut drawing = Drawing::sized(width, width);
        drawing.fill(drawing.area().inset(wall / 2.0), 0.0, theme.square);
        Self { size, cages, theme, drawing, side: (width - wall) / f32::from(size), wall }
    }

    pub(super) fn squares(&self) -> Squares {
        Squares::board(self.size)
    }

    /// The squares of this square's cage, or none if it is in no cage.
    pub(super) fn cage_at(&self, square: Square) -> Squares {
        self.cages.iter().map(|cage| cage.squares).find(|cage| cage.contains(square)).unwrap_or_default()
    }

    /// The squares that hold a clue.
    pub(super) fn clue_squares(&self) -> Squares {
        self.cages.iter().map(WrittenCage::first_square).collect()
    }

    pub fn area_of(&self, square: Square) -> Area {
        square_area(square, self.size, self.drawing.width, self.wall)
    }

    /// The part of a square that is for notes.
    pub(super) fn under_the_clue(&self, square: Square) -> Area {
        let whole = self.area_of(square);
        let inside = whole.inset(self.margin());
        let clue_bottom = self.margin() + CLUE_SIZE * DIGIT_HEIGHT * self.side;
        let top = whole.y + (clue_bottom + 0.03 * self.side).max(CLUE_BAND * self.side);
        Area::new(inside.x, top, inside.width, inside.bottom() - top)
    }

    /// The distance from a square's edge to the frame that marks it.
    fn mark_inset(&self) -> f32 {
        self.wall / 2.0 + (0.03 * self.side - 0.8).clamp(0.3, 0.015 * self.side + 0.3)
    }

    /// The thickness of the frame that marks a square.
    pub(super) fn mark_width(&self) -> f32 {
        (0.03 * self.side).max(2.0)
    }

    /// The distance from a square's edge to its text, which stays clear of the frame that marks it.
    pub(super) fn margin(&self) -> f32 {
        self.mark_inset() + self.mark_width() + (0.06 * self.side - 2.0).max(0.3)
    }

    /// Fills these squares with a colour.
    pub(super) fn shade(&mut self, squares: Squares, color: i32) {
        for square in squares {
            self.drawing.fill(self.area_of(square), 0.0, color);
        }
    }

    /// Draws a frame just inside each of these squares.
    pub(super) fn draw_frames(&mut self, squares: Squares, color: i32) {
        for square in squares {
            let frame = self.area_of(square).inset(self.mark_inset());
            self.drawing.outline(frame, 0.07 * self.side, self.mark_width(), color);
        }
    }

    /// Draws the mark of a cited square: brackets in the three corners that hold no clue.
    pub(super) fn draw_corners(&mut self, square: Square, color: i32) {
        let width = 0.75 * self.mark_width();
        let area = self.area_of(square).inset(self.mark_inset() + width / 2.0);
        let inwards = |share: f32| (share - BRACKET_ARM).abs();
        for (across, down) in [(1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            let corner = area.point(across, down);
            self.drawing.segment(corner, area.point(inwards(across), down), width, color);
            self.drawing.segment(corner, area.point(across, inwards(down)), width, color);
        }
    }

    /// Draws the thin lines between all squares, then the walls between cages, then the border.
    pub(super) fn draw_lines(&mut self) {
        let theme = self.theme;
        let width = self.drawing.width;
        let thin = (self.wall / 3.4).min(1.0);
        for index in 1..self.size {
            let at = self.area_of(Square::at(index, index)).x - thin / 2.0;
            self.drawing.fill(Area::new(at, 0.0, thin, width), 0.0, theme.inner_line);
            self.drawing.fill(Area::new(0.0, at, width, thin), 0.0, theme.inner_line);
        }
        for square in self.squares() {
            let row = square.row();
            let column = square.column();
            let cage = self.cage_at(square);
            let with_walls = self.area_of(square).inset(-self.wall / 2.0);
            if column > 0 && cage != self.cage_at(Square::at(row, column - 1)) {
                self.drawing.fill(Area { width: self.wall, ..with_walls }, 0.0, theme.wall);
            }
            if row > 0 && cage != self.cage_at(Square::at(row - 1, column)) {
                self.drawing.fill(Area { height: self.wall, ..with_walls }, 0.0, theme.wall);
            }
        }
        self.drawing.outline(self.drawing.area(), self.wall / 2.0, self.wall, theme.wall);
    }
}

/// The thickness of a wall on a board of this width. It is as thick for 9×9 as for 7×7, or the notes would drown it.
pub fn usual_wall(size: u8, width: f32) -> f32 {
    (width * (0.045 / f32::from(size)).max(0.007)).max(2.0)
}

/// Where a square is on a board of this width, between the middles of its lines.
pub fn square_area(square: Square, size: u8, width: f32, wall: f32) -> Area {
    let length = (width - wall) / f32::from(size);
    let at = |index: u8| wall / 2.0 + f32::from(index) * length;
    Area::new(at(square.column()), at(square.row()), length, length)
}

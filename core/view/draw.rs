//! The marks that drawings are made of: shapes, text in the bundled font, and the four signs.

use super::theme::Theme;
use crate::frame::{Area, Caption, Drawing, Patch, Raster, Segment};
use crate::puzzle::Sign;

/// The width of a drawn sign, as a share of the font size.
pub const SIGN_WIDTH: f32 = 0.62;

/// A distance across and a distance down.
pub type Point = (f32, f32);

impl Area {
    pub(super) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// The area of this size that is centred on a point.
    pub(super) fn around((x, y): Point, width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point at these shares of the width and the height.
    pub(super) fn point(self, across: f32, down: f32) -> Point {
        (self.x + across * self.width, self.y + down * self.height)
    }

    pub(super) fn middle(self) -> Point {
        self.point(0.5, 0.5)
    }

    /// This area with each edge moved inwards, or outwards for a negative distance.
    pub(super) fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The part of this area that lies within another, or `None` when they do not overlap.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let width = self.right().min(other.right()) - x;
        let height = self.bottom().min(other.bottom()) - y;
        (width > 0.0 && height > 0.0).then_some(Self::new(x, y, width, height))
    }
}

/// The size, weight and colour of some text.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub bold: bool,
    pub color: i32,
}

impl Pen {
    pub const fn medium(size: f32, color: i32) -> Self {
        Self { size, bold: false, color }
    }

    pub const fn bold(size: f32, color: i32) -> Self {
        Self { size, bold: true, color }
    }
}

impl Drawing {
    /// An empty drawing of this size.
    pub(super) fn sized(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// A square drawing that is filled by one BMP file.
    pub(super) fn of_raster(file: Vec<u8>, side: f32) -> Self {
        Self { rasters: vec![Raster { area: Area::new(0.0, 0.0, side, side), file }], ..Self::sized(side, side) }
    }

    /// The whole of the drawing.
    pub(super) const fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
    }

    /// Fills a rectangle whose corners have this radius.
    pub(super) fn fill(&mut self, area: Area, radius: f32, color: i32) {
        self.patches.push(Patch { area, radius, outline: 0.0, color });
    }

    /// Draws a line just inside the area's edge.
    pub(super) fn outline(&mut self, area: Area, radius: f32, width: f32, color: i32) {
        self.patches.push(Patch { area: area.inset(width / 2.0), radius, outline: width, color });
    }

    /// Draws a straight line between two points.
    pub(super) fn segment(&mut self, (from_x, from_y): Point, (to_x, to_y): Point, width: f32, color: i32) {
        self.segments.push(Segment { from_x, from_y, to_x, to_y, width, color });
    }

    /// Writes text that is centred on a point.
    pub(super) fn text(&mut self, text: impl Into<String>, (x, y): Point, pen: Pen) {
        self.captions.push(Caption { text: text.into(), x, y, size: pen.size, bold: pen.bold, color: pen.color });
    }

    /// Adds another drawing, scaled, with its top left at this point.
    pub(super) fn place(&mut self, other: Self, (left, top): Point, scale: f32) {
        let at = |x: f32, y: f32| (left + scale * x, top + scale * y);
        let moved = |area: Area| {
            let (x, y) = at(area.x, area.y);
            Area::new(x, y, scale * area.width, scale * area.height)
        };
        for Raster { area, file } in other.rasters {
            self.rasters.push(Raster { area: moved(area), file });
        }
        for Patch { area, radius, outline, color } in other.patches {
            self.patches.push(Patch { area: moved(area), radius: scale * radius, outline: scale * outline, color });
        }
        for line in other.segments {
            self.segment(at(line.from_x, line.from_y), at(line.to_x, line.to_y), scale * line.width, line.color);
        }
        for Caption { text, x, y, size, bold, color } in other.captions {
            self.text(text, at(x, y), Pen { size: scale * size, bold, color });
        }
    }

    /// Draws a tick that is centred on a point, and about as large as the pen's digits.
    pub(super) fn tick(&mut self, (x, y): Point, pen: Pen) {
        let at = |right: f32, down: f32| (x + right * pen.size, y + down * pen.size);
        let bottom = at(-0.12, 0.26);
        let width = 0.14 * pen.size;
        self.segment(at(-0.36, 0.02), bottom, width, pen.color);
        self.segment(bottom, at(0.36, -0.26), width, pen.color);
    }

    /// Draws a sign as tall as the pen's digits. Signs are not taken from the font, where a small ÷ reads as +. Here its
    /// dots are large and well apart.
    pub(super) fn sign(&mut self, sign: Sign, (x, y): Point, pen: Pen, theme: &Theme) {
        let width = pen.size * if pen.bold { 0.135 } else { 0.1 };
        let reach = (pen.size * SIGN_WIDTH - width) / 2.0;
        let mut stroke_through_middle =
            |right: f32, down: f32| self.segment((x - right, y - down), (x + right, y + down), width, pen.color);
        match sign {
            Sign::Subtract => stroke_through_middle(reach, 0.0),
            Sign::Add => {
                stroke_through_middle(reach, 0.0);
                stroke_through_middle(0.0, reach);
            }
            Sign::Multiply => {
                stroke_through_middle(0.85 * reach, 0.85 * reach);
                stroke_through_middle(0.85 * reach, -0.85 * reach);
            }
            Sign::Divide => {
                if !theme.divides_by_colon {
                    self.segment((x - reach, y), (x + reach, y), 0.7 * width, pen.color);
                }
                let from_middle = if theme.divides_by_colon { 0.22 } else { 0.34 };
                let dot = 0.24 * pen.size;
                for down in [-from_middle, from_middle] {
                    self.fill(Area::around((x, y + down * pen.size), dot, dot), dot / 2.0, pen.color);
                }
            }
        }
    }
}

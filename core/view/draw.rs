//! The marks that drawings are made of: shapes, text in the bundled font, and the four signs.

use super::theme::Theme;
use crate::frame::{Area, Caption, Drawing, Patch, Raster, Segment};
use crate::puzzle::Sign;

/// From fonts/Inter-Bold.ttf, in 2048ths of the size. The medium weight is never wider.
const DIGIT_ADVANCES: [u16; 10] = [1381, 883, 1290, 1322, 1385, 1274, 1330, 1191, 1333, 1330];
/// The height of a digit, as a share of the size.
pub const DIGIT_HEIGHT: f32 = 1490.0 / 2048.0;

/// The width of some digits at size 1.
pub fn digits_width(text: &str) -> f32 {
    let advances = text.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| DIGIT_ADVANCES[digit as usize]);
    advances.map(f32::from).sum::<f32>() / 2048.0
}

impl Area {
    pub(super) const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    pub(super) fn around((x, y): (f32, f32), width: f32, height: f32) -> Self {
        Self::new(x - width / 2.0, y - height / 2.0, width, height)
    }

    pub(super) fn inset(self, by: f32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2.0 * by, self.height - 2.0 * by)
    }

    /// The point at these shares of the width and the height.
    pub(super) fn point(self, across: f32, down: f32) -> (f32, f32) {
        (self.x + across * self.width, self.y + down * self.height)
    }

    pub(super) fn right(self) -> f32 {
        self.x + self.width
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// `None` when they share nothing.
    pub(super) fn within(self, other: Self) -> Option<Self> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let state = Self::new(x, y, self.right().min(other.right()) - x, self.bottom().min(other.bottom()) - y);
        (state.width > 0.0 && state.height > 0.0).then_some(state)
    }

    pub(super) fn bottom(self) -> f32 {
        self.y + self.height
    }
}

#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub bold: bool,
    pub color: i32,
}

impl Drawing {
    pub(super) fn sized(width: f32, height: f32) -> Self {
        Self { width, height, ..Self::default() }
    }

    /// A square one that is all a picture.
    pub(super) fn of_raster(file: Vec<u8>, side: f32) -> Self {
        Self { rasters: vec![Raster { area: Area::new(0.0, 0.0, side, side), file }], ..Self::sized(side, side) }
    }

    pub(super) const fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.width, self.height)
    }

    pub(super) fn fill(&mut self, area: Area, radius: f32, color: i32) {
        self.patches.push(Patch { area, radius, outline: 0.0, color });
    }

    /// A line just inside the area's edge.
    pub(super) fn outline(&mut self, area: Area, radius: f32, width: f32, color: i32) {
        self.patches.push(Patch { area: area.inset(width / 2.0), radius, outline: width, color });
    }

    pub(super) fn segment(&mut self, (from_x, from_y): (f32, f32), (to_x, to_y): (f32, f32), width: f32, color: i32) {
        self.segments.push(Segment { from_x, from_y, to_x, to_y, width, color });
    }

    pub(super) fn text(&mut self, text: impl Into<String>, (x, y): (f32, f32), pen: Pen) {
        self.captions.push(Caption { text: text.into(), x, y, size: pen.size, bold: pen.bold, color: pen.color });
    }

    /// Adds another drawing, with its top left at this point.
    pub(super) fn place(&mut self, other: Self, (left, top): (f32, f32), scale: f32) {
        let at = |x: f32, y: f32| (left + scale * x, top + scale * y);
        let moved = |area: Area| {
            let (x, y) = at(area.x, area.y);
            Area::new(x, y, scale * area.width, scale * area.height)
        };
        self.rasters.extend(other.rasters.into_iter().map(|raster| Raster { area: moved(raster.area), ..raster }));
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

    pub(super) fn tick(&mut self, (x, y): (f32, f32), pen: Pen) {
        let at = |right: f32, down: f32| (x + right * pen.size, y + down * pen.size);
        self.segment(at(-0.36, 0.02), at(-0.12, 0.26), 0.14 * pen.size, pen.color);
        self.segment(at(-0.12, 0.26), at(0.36, -0.26), 0.14 * pen.size, pen.color);
    }

    /// A sign as tall as the pen's digits. In a font a small ÷ reads as +, so its dots are drawn large and well apart.
    pub(super) fn sign(&mut self, sign: Sign, (x, y): (f32, f32), pen: Pen, theme: &Theme) {
        let width = pen.size * if pen.bold { 0.135 } else { 0.1 };
        let reach = (pen.size * SIGN_WIDTH - width) / 2.0;
        let mut through =
            |right: f32, down: f32| self.segment((x - right, y - down), (x + right, y + down), width, pen.color);
        match sign {
            Sign::Subtract => through(reach, 0.0),
            Sign::Add => {
                through(reach, 0.0);
                through(0.0, reach);
            }
            Sign::Multiply => {
                through(0.85 * reach, 0.85 * reach);
                through(0.85 * reach, -0.85 * reach);
            }
            Sign::Divide => {
                if !theme.divides_by_colon {
                    self.segment((x - reach, y), (x + reach, y), 0.7 * width, pen.color);
                }
                let apart = if theme.divides_by_colon { 0.22 } else { 0.34 };
                let dot = 0.24 * pen.size;
                for down in [-apart, apart] {
                    self.fill(Area::around((x, y + down * pen.size), dot, dot), dot / 2.0, pen.color);
                }
            }
        }
    }
}

/// As a share of the size.
pub const SIGN_WIDTH: f32 = 0.62;

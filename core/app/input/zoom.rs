//! Which part of the board is on show.

use crate::puzzle::Square;

/// The most that the board is magnified.
const CLOSEST: f32 = 3.0;
/// The Zoom tool magnifies the board until this many squares fit across.
const SQUARES_ACROSS: f32 = 5.5;
/// On a small board, it still magnifies by this much.
const LEAST_TOOL_SCALE: f32 = 1.5;
/// This much of each neighbour shows beside the selected square, which is enough to tap.
const MARGIN_IN_SQUARES: f32 = 0.6;

/// How far the board is magnified, and which part of it is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    /// 1 when the whole board is on show.
    pub scale: f32,
    /// The top left of what is on show, in shares of the whole board.
    pub corner: (f32, f32),
}

impl Default for Zoom {
    fn default() -> Self {
        Self { scale: 1.0, corner: (0.0, 0.0) }
    }
}

impl Zoom {
    /// Whether the board is magnified at all.
    pub fn is_close(self) -> bool {
        self.scale > 1.0
    }

    /// Turns a point in shares of what is on show into shares of the whole board. A finger cannot reach what is out of sight.
    pub fn on_board(self, (x, y): (f32, f32)) -> (f32, f32) {
        let along =
            |corner: f32, at: f32| if self.is_close() { corner + at.clamp(0.0, 0.999) / self.scale } else { at };
        (along(self.corner.0, x), along(self.corner.1, y))
    }

    /// The zoom after a pinch. The part of the board that was under the fingers at `from` comes to `to`.
    pub fn pinched(self, factor: f32, from: (f32, f32), to: (f32, f32)) -> Self {
        if ![factor, from.0, from.1, to.0, to.1].iter().all(|number| number.is_finite()) {
            return self;
        }
        let scale = (self.scale * factor).clamp(1.0, CLOSEST);
        let along =
            |corner: f32, from: f32, to: f32| corner + from.clamp(0.0, 1.0) / self.scale - to.clamp(0.0, 1.0) / scale;
        Self::within_board(scale, (along(self.corner.0, from.0, to.0), along(self.corner.1, from.1, to.1)))
    }

    /// The zoom after a press of the Zoom tool: out if the board is magnified, and otherwise in on this square.
    pub fn toggled(self, square: Square, size: u8) -> Self {
        let scale = if self.is_close() { 1.0 } else { (f32::from(size) / SQUARES_ACROSS).max(LEAST_TOOL_SCALE) };
        let along = |index: u8| (f32::from(index) + 0.5) / f32::from(size) - 0.5 / scale;
        Self::within_board(scale, (along(square.column()), along(square.row())))
    }

    /// The same zoom, moved just enough to bring this square into view.
    pub fn showing(self, square: Square, size: u8) -> Self {
        let step = 1.0 / f32::from(size);
        let seen = 1.0 / self.scale;
        let margin = (MARGIN_IN_SQUARES * step).min((seen - step) / 2.0);
        let along = |corner: f32, index: u8| {
            let start = f32::from(index) * step;
            corner.min(start - margin).max(start + step + margin - seen)
        };
        Self::within_board(self.scale, (along(self.corner.0, square.column()), along(self.corner.1, square.row())))
    }

    fn within_board(scale: f32, (left, top): (f32, f32)) -> Self {
        let within = |corner: f32| corner.clamp(0.0, 1.0 - 1.0 / scale);
        Self { scale, corner: (within(left), within(top)) }
    }
}

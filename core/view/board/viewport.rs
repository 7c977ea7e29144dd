//! The part of a board that is on show, and where its squares then are.

use super::painter::{square_area, usual_wall};
use crate::app::Zoom;
use crate::frame::{Area, Drawing};
use crate::puzzle::Square;
use crate::view::theme::Theme;

/// In dp: the width that a column which is out of sight keeps for a screen reader, and the height of such a row.
const SLIVER: f32 = 2.0;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// On the stage.
    window: Area,
    zoom: Zoom,
    size: u8,
}

impl Viewport {
    pub const fn of(window: Area, zoom: Zoom, size: u8) -> Self {
        Self { window, zoom, size }
    }

    pub fn whole_width(self) -> f32 {
        self.window.width * self.zoom.scale
    }

    /// From a point of the whole board to one from the window's top left.
    pub fn seen(self, (x, y): (f32, f32)) -> (f32, f32) {
        (x - self.zoom.corner.0 * self.whole_width(), y - self.zoom.corner.1 * self.whole_width())
    }

    /// From the window's top left. It may lie outside the window.
    pub fn area_of(self, square: Square) -> Area {
        let (width, (right, down)) = (self.whole_width(), self.seen((0.0, 0.0)));
        square_area(square, self.size, width, usual_wall(self.size, width)).moved(right, down)
    }

    /// A screen reader's frame for a square: the part of it that is on show. A screen reader passes over whatever is
    /// outside the window, so each square that is out of sight keeps a sliver at the window's edge, in its usual order.
    pub fn frame_for_reader(self, square: Square) -> Area {
        let area = self.area_of(square);
        let left = self.grid_line_in_window(area.x, square.column());
        let right = self.grid_line_in_window(area.x + area.width, square.column() + 1);
        let top = self.grid_line_in_window(area.y, square.row());
        let bottom = self.grid_line_in_window(area.y + area.height, square.row() + 1);
        Area::new(left, top, right - left, bottom - top)
    }

    /// Moves a line of the grid inwards until there is room for a sliver of each square on either side of it.
    fn grid_line_in_window(self, position: f32, squares_before: u8) -> f32 {
        let room_before = SLIVER * f32::from(squares_before);
        let room_after = SLIVER * f32::from(self.size - squares_before);
        position.min(self.window.width - room_after).max(room_before)
    }

    /// `None` unless all of it is on show.
    pub fn on_stage(self, square: Square) -> Option<Area> {
        let area = self.area_of(square).moved(self.window.x, self.window.y);
        area.within(self.window).filter(|seen| seen.width.min(seen.height) > area.width - 0.5).map(|_| area)
    }

    /// With a bar on two edges that says which part this is.
    pub fn crop(self, whole: Drawing, theme: &Theme) -> Drawing {
        if !self.zoom.is_close() {
            return whole;
        }
        let mut seen = Drawing::sized(self.window.width, self.window.height);
        seen.place(whole, self.seen((0.0, 0.0)), 1.0);
        let (window, side) = (seen.area(), self.window.width);
        seen.patches.retain(|patch| patch.area.within(window.inset(-4.0)).is_some());
        seen.captions
            .retain(|text| Area::around((text.x, text.y), 4.0 * text.size, text.size).within(window).is_some());
        let ((left, top), length) = (self.zoom.corner, side / self.zoom.scale - 8.0);
        seen.segment((left * side + 4.0, side - 2.0), (left * side + 4.0 + length, side - 2.0), 4.0, theme.answer);
        seen.segment((side - 2.0, top * side + 4.0), (side - 2.0, top * side + 4.0 + length), 4.0, theme.answer);
        seen
    }
}

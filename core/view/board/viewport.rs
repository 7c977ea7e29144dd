//! The part of a board that is on show, and where its squares then are.

use super::painter::{square_area, usual_wall};
use crate::app::Zoom;
use crate::frame::{Area, Drawing};
use crate::puzzle::Square;
use crate::view::draw::Point;
use crate::view::theme::Theme;

/// The width that a column which is out of sight keeps for a screen reader, and the height of such a row.
const SLIVER: f32 = 2.0;
/// The thickness of the bars that show which part of a zoomed board is in view.
const SCROLL_BAR: f32 = 4.0;

/// A window onto a board, which may be zoomed so that it is larger than the window.
#[derive(Clone, Copy)]
pub struct Viewport {
    /// Where the window is on the stage.
    window: Area,
    zoom: Zoom,
    /// The number of squares in a row.
    size: u8,
}

impl Viewport {
    pub const fn of(window: Area, zoom: Zoom, size: u8) -> Self {
        Self { window, zoom, size }
    }

    /// The width of the whole board, including what is out of sight.
    pub fn whole_width(self) -> f32 {
        self.window.width * self.zoom.scale
    }

    /// Converts a point of the whole board to one that counts from the window's top left.
    pub fn in_window(self, (x, y): Point) -> Point {
        let (hidden_left, hidden_top) = self.zoom.corner;
        (x - hidden_left * self.whole_width(), y - hidden_top * self.whole_width())
    }

    /// Where a square is, from the window's top left. The area may lie outside the window.
    pub fn area_of(self, square: Square) -> Area {
        let width = self.whole_width();
        let (right, down) = self.in_window((0.0, 0.0));
        square_area(square, self.size, width, usual_wall(self.size, width)).moved(right, down)
    }

    /// A screen reader's frame for a square: the part of it that is on show. A screen reader passes over whatever is
    /// outside the window, so each square that is out of sight keeps a sliver at the window's edge, in its usual order.
    pub fn frame_for_reader(self, square: Square) -> Area {
        let area = self.area_of(square);
        let left = self.grid_line_in_window(area.x, square.column());
        let right = self.grid_line_in_window(area.right(), square.column() + 1);
        let top = self.grid_line_in_window(area.y, square.row());
        let bottom = self.grid_line_in_window(area.bottom(), square.row() + 1);
        Area::new(left, top, right - left, bottom - top)
    }

    /// Moves a line of the grid inwards until there is room for a sliver of each square on either side of it.
    fn grid_line_in_window(self, position: f32, squares_before: u8) -> f32 {
        let room_before = SLIVER * f32::from(squares_before);
        let room_after = SLIVER * f32::from(self.size - squares_before);
        position.min(self.window.width - room_after).max(room_before)
    }

    /// Where a square is on the stage, or `None` unless all of it is on show.
    pub fn on_stage(self, square: Square) -> Option<Area> {
        let area = self.area_of(square).moved(self.window.x, self.window.y);
        let visible = area.within(self.window)?;
        let is_whole = visible.width.min(visible.height) > area.width - 0.5;
        is_whole.then_some(area)
    }

    /// The part of a board's drawing that is in the window. When zoomed, a bar on two edges shows which part that is.
    pub fn crop(self, whole: Drawing, theme: &Theme) -> Drawing {
        if !self.zoom.is_close() {
            return whole;
        }
        let mut cropped = Drawing::sized(self.window.width, self.window.height);
        cropped.place(whole, self.in_window((0.0, 0.0)), 1.0);
        // The shell clips, so this only keeps the frame small. The margins allow for outlines and for long clues.
        let window = cropped.area();
        cropped.patches.retain(|patch| patch.area.within(window.inset(-4.0)).is_some());
        cropped.captions.retain(|caption| {
            Area::around((caption.x, caption.y), 4.0 * caption.size, caption.size).within(window).is_some()
        });

        let side = self.window.width;
        let (hidden_left, hidden_top) = self.zoom.corner;
        let length = side / self.zoom.scale - 2.0 * SCROLL_BAR;
        let left = hidden_left * side + SCROLL_BAR;
        let top = hidden_top * side + SCROLL_BAR;
        let edge = side - SCROLL_BAR / 2.0;
        cropped.segment((left, edge), (left + length, edge), SCROLL_BAR, theme.digit);
        cropped.segment((edge, top), (edge, top + length), SCROLL_BAR, theme.digit);
        cropped
    }
}

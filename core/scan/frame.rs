//! Tells whether a grid ends where it seems to, by looking at its four sides.
//!
//! A whole grid has a frame as heavy as its walls, and its lines stop there. Where the edge of a picture has cut a
//! grid, there is no frame, or the last squares are short, or the lines run on beyond what was taken for the frame.

use image::{GrayImage, imageops};

use super::flat::Flat;
use super::picture::{Picture, Place, distance};

/// In pixels: a square's side in the view that is made here, and the margin round the grid.
const SQUARE: usize = 44;
const MARGIN: usize = 22;
/// A line's ink is summed over so many pixels on each side of it.
const REACH: usize = 4;
/// Less ink than this, as the width of a black line in pixels, is no line.
const FAINTEST_LINE: f32 = 0.12;
/// An outer square that shows less than this share of its neighbour's depth is cut.
const SHORTEST_WHOLE_SQUARE: f32 = 0.86;
/// A side needs this much of the picture beyond it, in squares, to show that the grid ends there.
const ROOM_TO_SEE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    /// It has a frame, and there is nothing of the grid beyond.
    Closed,
    /// It has a frame at the very edge of the picture, which might also be a row of walls.
    AtTheEdge,
    /// Its squares are whole, but it has no frame or only parts of one.
    Bare,
    /// Part of its squares is missing.
    Short,
    /// The grid's lines go on beyond it.
    Overrun,
}

/// The sides, in order round the grid.
#[derive(Clone, Copy, Debug)]
pub struct Frame([Side; 4]);

/// How likely it is that the picture shows only a part of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cut {
    No,
    /// It looks whole, but the picture ends at its frame both across and down.
    Unlikely,
    /// Some of it is out of the picture, but perhaps nothing that matters.
    Possible,
    /// It looks like a corner of a larger grid.
    Likely,
}

impl Frame {
    pub fn of(picture: &Picture, flat: &Flat) -> Self {
        let size = flat.size;
        let squares = |pixels: f32| (pixels - MARGIN as f32) / SQUARE as f32;
        let width = (size * SQUARE + 2 * MARGIN) as u32;
        let mut image = picture.sampled(width, |(x, y)| flat.mesh.at((squares(x), squares(y))));
        if flat.has_light_ink {
            imageops::invert(&mut image);
        }
        let turns = std::iter::successors(Some(image), |image| Some(imageops::rotate270(image)));
        let views: Vec<View> = turns.take(4).map(|image| View { image, size }).collect();
        let least_wall = least_wall(&views[..2]);
        Self(std::array::from_fn(|turns| views[turns].top_side(least_wall, &Room::beside(picture, flat, turns))))
    }

    /// Part of some squares is missing, and with it perhaps part of a clue.
    pub fn has_short_squares(self) -> bool {
        self.0.contains(&Side::Short)
    }

    pub fn cut(self) -> Cut {
        let has = |side| self.0.contains(&side);
        // A square part of a larger grid lacks its frame on two sides that meet.
        let at_a_corner = |is_such: fn(Side) -> bool| {
            let [top, right, bottom, left] = self.0.map(is_such);
            (top || bottom) && (left || right)
        };
        let is_drawn_without_a_frame = self.0 == [Side::Bare; 4];
        let lacks_a_corner = at_a_corner(|side| matches!(side, Side::Bare | Side::Short));
        let may_lack_a_corner = at_a_corner(|side| side != Side::Closed);
        let has_a_closed_corner = at_a_corner(|side| side == Side::Closed);
        if has(Side::Overrun) || (lacks_a_corner && !is_drawn_without_a_frame) {
            Cut::Likely
        } else if has(Side::Short) || (may_lack_a_corner && (has(Side::Bare) || has_a_closed_corner)) {
            Cut::Possible
        } else if may_lack_a_corner {
            Cut::Unlikely
        } else {
            Cut::No
        }
    }
}

/// How much the picture shows at one side of the grid.
struct Room {
    /// How deep the outer squares are, as a share of the next ones.
    depth: f32,
    /// Whether the picture goes on beyond the middle of the side.
    shows_beyond: bool,
}

impl Room {
    fn beside(picture: &Picture, flat: &Flat, turns: usize) -> Self {
        let size = flat.size as f32;
        let place = |along: f32, inward: f32| -> Place {
            flat.mesh.at([(along, inward), (size - inward, along), (along, size - inward), (inward, along)][turns])
        };
        let depth_at = |along: f32| {
            let [edge, first, second] = [0.0, 1.0, 2.0].map(|inward| picture.nearest_to(place(along, inward)));
            distance(edge, first) / distance(first, second).max(1.0)
        };
        let beyond = place(size / 2.0, -ROOM_TO_SEE);
        Self { depth: depth_at(0.5).min(depth_at(size - 0.5)), shows_beyond: picture.nearest_to(beyond) == beyond }
    }
}

/// The grid and its surroundings, turned so that the side in question is on top.
struct View {
    image: GrayImage,
    size: usize,
}

impl View {
    fn grey(&self, x: usize, y: usize) -> f32 {
        f32::from(self.image[(x as u32, y as u32)][0])
    }

    /// The middle grey of a row of pixels along one square, which leaves out what is written there.
    fn grey_along(&self, y: usize, column: usize) -> f32 {
        let left = MARGIN + column * SQUARE;
        let mut greys: Vec<f32> = (left + 6..left + SQUARE - 6).map(|x| self.grey(x, y)).collect();
        greys.sort_by(f32::total_cmp);
        greys[greys.len() * 2 / 3]
    }

    /// The ink in the level line above a square.
    fn line_ink(&self, row: usize, column: usize) -> f32 {
        let middle = MARGIN + row * SQUARE;
        let greys: Vec<f32> = (middle - REACH - 2..middle + REACH + 2).map(|y| self.grey_along(y, column)).collect();
        ridge_ink(&greys)
    }

    /// The ink in the frame above a square. The end of the board's colour counts too, be it lighter or darker beyond.
    fn frame_ink(&self, column: usize) -> f32 {
        let paper = self.grey_along(MARGIN + REACH + 1, column).max(self.grey_along(MARGIN + REACH + 3, column));
        let differences = (MARGIN - REACH..MARGIN + REACH).map(|y| (paper - self.grey_along(y, column)).abs());
        differences.sum::<f32>() / (paper + 10.0)
    }

    fn top_side(&self, least_wall: f32, room: &Room) -> Side {
        let mut inks: Vec<f32> = (0..self.size).map(|column| self.frame_ink(column)).collect();
        inks.sort_by(f32::total_cmp);
        let (lightest, usual, heaviest) = (inks[0], inks[self.size / 2], inks[self.size - 1]);
        // A frame may be lighter than the walls, but it is not thick in one place and thin in the next.
        let is_even = lightest > FAINTEST_LINE && lightest > 0.6 * heaviest;
        let is_short = room.depth < SHORTEST_WHOLE_SQUARE;
        if !room.shows_beyond {
            match (is_even, is_short) {
                (true, _) => Side::AtTheEdge,
                (false, true) => Side::Short,
                (false, false) => Side::Bare,
            }
        } else if self.lines_run_on(least_wall.max(0.2 * lightest)) {
            Side::Overrun
        } else if is_even || lightest > least_wall {
            Side::Closed
        } else if is_short && usual < least_wall {
            Side::Short
        } else {
            Side::Bare
        }
    }

    /// The ink with which an upright line goes on above the frame, without a gap, for a third of a square.
    fn ink_beyond(&self, line: usize) -> f32 {
        let middle = MARGIN + line * SQUARE;
        let ink_at = |y: usize| {
            let across = middle - REACH - 3..middle + REACH + 3;
            ridge_ink(&across.map(|x| self.grey(x, y).midpoint(self.grey(x, y + 1))).collect::<Vec<_>>())
        };
        (MARGIN - SQUARE / 3..MARGIN - REACH).step_by(2).map(ink_at).fold(f32::INFINITY, f32::min)
    }

    /// A wall must be among them, since the thin lines of squared paper or a spreadsheet run on from a whole grid.
    fn lines_run_on(&self, least_wall: f32) -> bool {
        let inks: Vec<f32> = (0..=self.size).map(|line| self.ink_beyond(line)).collect();
        let lines = inks.iter().filter(|&&ink| ink > FAINTEST_LINE).count();
        let walls = inks.iter().filter(|&&ink| ink > least_wall).count();
        walls >= 2 || (walls == 1 && 2 * lines > self.size)
    }
}

/// How much darker the middle of these greys is than both their ends, as the width of a black line in pixels.
fn ridge_ink(greys: &[f32]) -> f32 {
    const GRAIN: f32 = 0.015;
    let last = greys.len() - 1;
    let paper = greys[0].max(greys[1]).min(greys[last].max(greys[last - 1]));
    greys[2..last - 1].iter().map(|grey| ((paper - grey) / (paper + 10.0) - GRAIN).max(0.0)).sum()
}

/// An amount of ink between that of the grid's thin lines and that of its walls.
fn least_wall(views: &[View]) -> f32 {
    let mut inks = vec![];
    for view in views {
        for row in 1..view.size {
            inks.extend((0..view.size).map(|column| view.line_ink(row, column)));
        }
    }
    inks.sort_by(f32::total_cmp);
    let thin = inks[inks.len() / 8];
    let wall = inks[inks.len() * 3 / 4];
    (thin + 0.35 * (wall - thin)).max(FAINTEST_LINE)
}

//! Tells whether a grid ends where it seems to, by looking at its four sides.
//!
//! A whole grid has a border as heavy as its walls, and its lines stop there. Where the edge of a picture has cut a
//! grid, there is no border, or the last squares are short, or the lines run on beyond what was taken for the border.
//! The grid is drawn small, with a wide margin, and turned so that each side in turn is on top to be judged. The four
//! judgements together give the risk that the grid is cut off, which decides how far a reading of it is trusted.

use image::{GrayImage, imageops};

use super::ink::{contrast, ink_in};
use super::point::point;
use super::pyramid::Pyramid;
use super::straight_grid::{StraightGrid, draw_straight};

/// The side of a square in the view that is made here, and the margin round the grid, in pixels.
const SQUARE: usize = 44;
const MARGIN: usize = 22;
/// A line's ink is added up over this many pixels on each side of it.
const REACH: usize = 4;
/// The pixels at each end of the greys across a line that are taken to be paper.
const PAPER_PIXELS: usize = 2;
/// Less ink than this, as the width of a black line in pixels, is no line.
const FAINTEST_LINE: f32 = 0.12;
/// A wall has at least the ink of a thin line, and this share of the difference between that and a usual wall.
const LIGHTEST_WALL: f32 = 0.35;
/// A wall that runs on beyond the border has at least this share of the border's ink.
const LIGHTEST_WALL_BESIDE_A_BORDER: f32 = 0.2;
/// A border is even when its lightest part has this share of the ink of its heaviest.
const EVEN_BORDER: f32 = 0.6;
/// An outer square that shows less than this share of its neighbour's depth is cut.
const SHORTEST_WHOLE_SQUARE: f32 = 0.86;
/// A side needs this much of the picture beyond it, in squares, to show that the grid ends there.
const ROOM_TO_SEE: f32 = 0.2;

/// What one side of a grid looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum GridSide {
    /// The side has a border, and there is nothing of the grid beyond.
    Closed,
    /// The side has a border at the very edge of the picture, which might also be a row of walls.
    AtTheEdge,
    /// The side's squares are whole, but it has no border or only parts of one.
    Bare,
    /// Part of the side's squares is missing.
    Short,
    /// The grid's lines go on beyond the side.
    Overrun,
}

/// What all four sides of a grid look like.
#[derive(Clone, Copy, Debug)]
pub struct GridBorder {
    /// The top, right, bottom and left sides.
    sides: [GridSide; 4],
}

/// How likely it is that the picture shows only a part of the grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CutOffRisk {
    No,
    /// The grid looks whole, but the picture ends at its border both across and down.
    Unlikely,
    /// Some of the grid is out of the picture, but perhaps nothing that matters.
    Possible,
    /// The grid looks like a corner of a larger one.
    Likely,
}

impl GridBorder {
    pub fn of(picture: &Pyramid, grid: &StraightGrid) -> Self {
        let image = draw_straight(picture, &grid.mesh, grid.has_light_ink, SQUARE, MARGIN);
        let turns = std::iter::successors(Some(image), |image| Some(imageops::rotate270(image)));
        let views: Vec<SideView> = turns.take(4).map(|image| SideView { image, size: grid.size }).collect();
        // The first two views have all of the inner lines between them.
        let least_wall = least_ink_of_a_wall(&views[..2]);
        let judge = |side: usize| views[side].judge_top(least_wall, &RoomAtSide::of(picture, grid, side));
        Self { sides: std::array::from_fn(judge) }
    }

    /// Whether part of some squares is missing, and with it perhaps part of a clue.
    pub fn has_short_squares(self) -> bool {
        self.sides.contains(&GridSide::Short)
    }

    pub fn cut_off_risk(self) -> CutOffRisk {
        let has = |side| self.sides.contains(&side);
        // A square part of a larger grid lacks its border on two sides that meet.
        let has_two_that_meet = |is_such: fn(GridSide) -> bool| {
            let [top, right, bottom, left] = self.sides.map(is_such);
            (top || bottom) && (left || right)
        };
        let is_drawn_without_a_border = self.sides == [GridSide::Bare; 4];
        let lacks_a_corner = has_two_that_meet(|side| matches!(side, GridSide::Bare | GridSide::Short));
        let may_lack_a_corner = has_two_that_meet(|side| side != GridSide::Closed);
        let has_a_closed_corner = has_two_that_meet(|side| side == GridSide::Closed);
        if has(GridSide::Overrun) || (lacks_a_corner && !is_drawn_without_a_border) {
            CutOffRisk::Likely
        } else if has(GridSide::Short) || (may_lack_a_corner && (has(GridSide::Bare) || has_a_closed_corner)) {
            CutOffRisk::Possible
        } else if may_lack_a_corner {
            CutOffRisk::Unlikely
        } else {
            CutOffRisk::No
        }
    }
}

/// How much the picture shows at one side of the grid.
struct RoomAtSide {
    /// How deep the outer squares are, as a share of the next ones.
    depth: f32,
    /// Whether the picture goes on beyond the middle of the side.
    shows_beyond: bool,
}

impl RoomAtSide {
    /// Measures a side. They are numbered clockwise, from 0 for the top.
    fn of(picture: &Pyramid, grid: &StraightGrid, side_number: usize) -> Self {
        let size = grid.size as f32;
        let in_picture = |along: f32, inward: f32| {
            grid.mesh.at(match side_number {
                0 => point(along, inward),
                1 => point(size - inward, along),
                2 => point(along, size - inward),
                _ => point(inward, along),
            })
        };
        let depth_at = |along: f32| {
            let [edge, first, second] = [0.0, 1.0, 2.0].map(|inward| picture.nearest_to(in_picture(along, inward)));
            edge.distance_to(first) / first.distance_to(second).max(1.0)
        };
        let beyond = in_picture(size / 2.0, -ROOM_TO_SEE);
        Self { depth: depth_at(0.5).min(depth_at(size - 0.5)), shows_beyond: picture.nearest_to(beyond) == beyond }
    }
}

/// The grid and its surroundings, turned so that the side in question is on top.
struct SideView {
    image: GrayImage,
    size: usize,
}

impl SideView {
    fn judge_top(&self, least_wall: f32, room: &RoomAtSide) -> GridSide {
        let mut inks: Vec<f32> = (0..self.size).map(|column| self.border_ink(column)).collect();
        inks.sort_by(f32::total_cmp);
        let lightest = inks[0];
        let median = inks[self.size / 2];
        let heaviest = inks[self.size - 1];
        // A border may be lighter than the walls, but it is not thick in one place and thin in the next.
        let is_even = lightest > FAINTEST_LINE && lightest > EVEN_BORDER * heaviest;
        let is_short = room.depth < SHORTEST_WHOLE_SQUARE;
        if !room.shows_beyond {
            match (is_even, is_short) {
                (true, _) => GridSide::AtTheEdge,
                (false, true) => GridSide::Short,
                (false, false) => GridSide::Bare,
            }
        } else if self.lines_run_on(least_wall.max(LIGHTEST_WALL_BESIDE_A_BORDER * lightest)) {
            GridSide::Overrun
        } else if is_even || lightest > least_wall {
            GridSide::Closed
        } else if is_short && median < least_wall {
            GridSide::Short
        } else {
            GridSide::Bare
        }
    }

    fn grey(&self, x: usize, y: usize) -> f32 {
        f32::from(self.image[(x as u32, y as u32)][0])
    }

    /// A lightish grey of one row of pixels across a column of squares, which leaves out what is written there.
    fn grey_along(&self, y: usize, column: usize) -> f32 {
        /// The pixels at each end that may belong to a vertical line.
        const INSET: usize = 6;
        let left = MARGIN + column * SQUARE;
        let mut greys: Vec<f32> = (left + INSET..left + SQUARE - INSET).map(|x| self.grey(x, y)).collect();
        greys.sort_by(f32::total_cmp);
        greys[greys.len() * 2 / 3]
    }

    /// The ink in the horizontal line above a square.
    fn line_ink(&self, row: usize, column: usize) -> f32 {
        let middle = MARGIN + row * SQUARE;
        let across = middle - REACH - PAPER_PIXELS..middle + REACH + PAPER_PIXELS;
        ink_between_ends(&across.map(|y| self.grey_along(y, column)).collect::<Vec<_>>())
    }

    /// The ink in the border above a square. The end of the board's colour counts too, be it lighter or darker beyond.
    fn border_ink(&self, column: usize) -> f32 {
        let inside = MARGIN + REACH;
        let paper = self.grey_along(inside + 1, column).max(self.grey_along(inside + 3, column));
        let differences = (MARGIN - REACH..inside).map(|y| (paper - self.grey_along(y, column)).abs());
        contrast(differences.sum(), paper)
    }

    /// The ink with which a vertical line goes on above the border, without a gap, for a third of a square.
    fn ink_beyond(&self, line: usize) -> f32 {
        // Beyond the grid the mesh is a guess, so this looks a pixel further to each side.
        let reach = REACH + PAPER_PIXELS + 1;
        let middle = MARGIN + line * SQUARE;
        let ink_in_two_rows = |y: usize| {
            let greys = (middle - reach..middle + reach).map(|x| self.grey(x, y).midpoint(self.grey(x, y + 1)));
            ink_between_ends(&greys.collect::<Vec<_>>())
        };
        (MARGIN - SQUARE / 3..MARGIN - REACH).step_by(2).map(ink_in_two_rows).fold(f32::INFINITY, f32::min)
    }

    /// Whether the grid's lines go on above the border. A wall must be among them, since the thin lines of squared
    /// paper or a spreadsheet run on from a whole grid too.
    fn lines_run_on(&self, least_wall: f32) -> bool {
        let inks: Vec<f32> = (0..=self.size).map(|line| self.ink_beyond(line)).collect();
        let lines = inks.iter().filter(|&&ink| ink > FAINTEST_LINE).count();
        let walls = inks.iter().filter(|&&ink| ink > least_wall).count();
        walls >= 2 || (walls == 1 && 2 * lines > self.size)
    }
}

/// The ink in the greys across a line, of which the darker end is taken for the paper.
fn ink_between_ends(greys: &[f32]) -> f32 {
    let last = greys.len() - 1;
    let paper = greys[0].max(greys[1]).min(greys[last].max(greys[last - 1]));
    ink_in(&greys[PAPER_PIXELS..greys.len() - PAPER_PIXELS], paper)
}

/// An amount of ink between that of the grid's thin lines and that of its walls.
fn least_ink_of_a_wall(views: &[SideView]) -> f32 {
    let mut inks = vec![];
    for view in views {
        for row in 1..view.size {
            inks.extend((0..view.size).map(|column| view.line_ink(row, column)));
        }
    }
    inks.sort_by(f32::total_cmp);
    // In any puzzle the lightest eighth of the edges are thin lines, and the heaviest quarter are walls.
    let thin = inks[inks.len() / 8];
    let wall = inks[inks.len() * 3 / 4];
    (thin + LIGHTEST_WALL * (wall - thin)).max(FAINTEST_LINE)
}

//! The four corners of a shape in the picture.

use std::ops::Range;

use imageproc::geometry::convex_hull;
use imageproc::point::Point;

use super::point::{PicturePoint, point};

/// Two outlines overlap when their middles are nearer than this share of the sum of their sides.
const OVERLAP_DISTANCE: f32 = 0.4;
/// Two outlines are of much the same size when the ratio of their sides is in this range.
const SIMILAR_SIZE: Range<f32> = 0.5..2.0;
/// Two corners are the same when they are nearer than this share of a side.
const SAME_CORNER: f32 = 0.04;
/// Each side of a square that is seen at an angle is within this range of the mean side.
const SQUARISH_SIDE: Range<f32> = 0.65..1.4;
/// An outline is an oblong when its width over its height is below the first of these, or above the second.
const TALL_OBLONG: f32 = 0.9;
const WIDE_OBLONG: f32 = 1.1;

/// How far a shape reaches in one row of pixels.
#[derive(Clone, Copy)]
pub struct RowSpan {
    pub y: i32,
    /// The first pixel.
    pub left: i32,
    /// The pixel after the last.
    pub right: i32,
}

/// A connected part of an image, as a span for each of its rows. That is all that its convex hull needs.
pub type Blob = Vec<RowSpan>;

/// A four-cornered shape in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Outline {
    /// The corners, clockwise from the top left.
    pub corners: [PicturePoint; 4],
}

impl Outline {
    /// Fits four corners round a blob. It starts from the convex hull, and takes off one side at a time by extending
    /// the two sides next to it until they meet. Each time it chooses the side that adds the least area, so a corner
    /// that is rounded or cut off is made whole.
    pub fn around(blob: &Blob) -> Option<Self> {
        let mut hull = hull_of(blob);
        while hull.len() > 4 {
            let removals = (0..hull.len()).filter_map(|index| SideRemoval::of(&hull, index));
            let removal = removals.min_by(|one, other| one.added_area.total_cmp(&other.added_area))?;
            hull[removal.start] = removal.new_corner;
            hull.remove((removal.start + 1) % hull.len());
        }
        let mut corners: [PicturePoint; 4] = hull.try_into().ok()?;
        let is_anticlockwise = (corners[1] - corners[0]).cross(corners[2] - corners[1]) < 0.0;
        if is_anticlockwise {
            corners.reverse();
        }
        let from_top_left = |index: usize| corners[index].x + corners[index].y;
        let top_left = (0..4).min_by(|&one, &other| from_top_left(one).total_cmp(&from_top_left(other)))?;
        corners.rotate_left(top_left);
        Some(Self { corners })
    }

    pub fn middle(&self) -> PicturePoint {
        self.corners.iter().fold(point(0.0, 0.0), |sum, &corner| sum + corner * 0.25)
    }

    /// The lengths of the top, right, bottom and left sides.
    fn sides(&self) -> [f32; 4] {
        std::array::from_fn(|index| self.corners[index].distance_to(self.corners[(index + 1) % 4]))
    }

    pub fn mean_side(&self) -> f32 {
        self.sides().iter().sum::<f32>() / 4.0
    }

    pub fn shortest_side(&self) -> f32 {
        self.sides().into_iter().fold(f32::INFINITY, f32::min)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.middle().distance_to(other.middle()) < OVERLAP_DISTANCE * (self.mean_side() + other.mean_side())
    }

    /// Whether the two overlap and are of much the same size, unlike a whole page and a grid on it.
    pub fn is_at_the_same_place(&self, other: &Self) -> bool {
        self.overlaps(other) && SIMILAR_SIZE.contains(&(self.mean_side() / other.mean_side()))
    }

    pub fn has_the_same_corners(&self, other: &Self) -> bool {
        let tolerance = SAME_CORNER * self.mean_side();
        self.corners.iter().zip(other.corners).all(|(own, other)| own.distance_to(other) < tolerance)
    }

    /// Whether this could be a square that is seen at an angle.
    pub fn is_squarish(&self) -> bool {
        self.sides().iter().all(|side| SQUARISH_SIDE.contains(&(side / self.mean_side())))
    }

    /// The square of this side that lies in one of the four corners, turned so that this corner is its top left.
    pub fn square_in_corner(&self, corner: usize, side: f32) -> Self {
        let start = self.corners[corner];
        let step_towards = |other: PicturePoint| (other - start) * (side / start.distance_to(other).max(1.0));
        let across = step_towards(self.corners[(corner + 1) % 4]);
        let down = step_towards(self.corners[(corner + 3) % 4]);
        Self { corners: [start, start + across, start + across + down, start + down] }
    }

    /// The square at each end of an oblong. An outline that is a square already has none.
    pub fn square_ends(&self) -> Vec<Self> {
        let [top, right, bottom, left] = self.sides();
        let aspect = (top + bottom) / (left + right);
        // The share of a long side that a square takes up.
        let share = aspect.min(aspect.recip());
        let [top_left, top_right, bottom_right, bottom_left] = self.corners;
        let along = |from: PicturePoint, to: PicturePoint| from.towards(to, share);
        let ends = if aspect < TALL_OBLONG {
            [
                [top_left, top_right, along(top_right, bottom_right), along(top_left, bottom_left)],
                [along(bottom_left, top_left), along(bottom_right, top_right), bottom_right, bottom_left],
            ]
        } else if aspect > WIDE_OBLONG {
            [
                [top_left, along(top_left, top_right), along(bottom_left, bottom_right), bottom_left],
                [along(top_right, top_left), top_right, bottom_right, along(bottom_right, bottom_left)],
            ]
        } else {
            return vec![];
        };
        ends.map(|corners| Self { corners }).into()
    }

    pub fn scaled(&self, scale: f32) -> Self {
        Self { corners: self.corners.map(|corner| corner * scale) }
    }
}

fn hull_of(blob: &Blob) -> Vec<PicturePoint> {
    let mut ends: Vec<(i32, i32)> = blob.iter().flat_map(|span| [(span.left, span.y), (span.right, span.y)]).collect();
    ends.sort_unstable();
    ends.dedup();
    let ends: Vec<Point<i32>> = ends.into_iter().map(|(x, y)| Point::new(x, y)).collect();
    convex_hull(ends).iter().map(|corner| point(corner.x as f32, corner.y as f32 + 0.5)).collect()
}

/// The result of taking one side off a convex polygon, by extending the sides before and after it.
struct SideRemoval {
    /// The index of the corner at which the side starts.
    start: usize,
    /// Where the two extended sides meet.
    new_corner: PicturePoint,
    /// Twice the area that the polygon gains.
    added_area: f32,
}

impl SideRemoval {
    /// Takes off the side after the one that starts at `index`. Returns `None` when its neighbours never meet.
    fn of(polygon: &[PicturePoint], index: usize) -> Option<Self> {
        let [before, start, end, after] = [0, 1, 2, 3].map(|step| polygon[(index + step) % polygon.len()]);
        let incoming = start - before;
        let side = end - start;
        let outgoing = after - end;
        // How many times its own length the incoming side must be extended by.
        let extension = side.cross(outgoing) / incoming.cross(outgoing);
        if !extension.is_finite() || extension < 0.0 {
            return None;
        }
        Some(Self {
            start: (index + 1) % polygon.len(),
            new_corner: start + incoming * extension,
            added_area: extension * incoming.cross(side).abs(),
        })
    }
}

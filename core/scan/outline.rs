//! The four corners of a shape in the picture.

use imageproc::geometry::convex_hull;
use imageproc::point::Point;

use super::picture::{Place, distance};

/// For each row of a shape: its height, its first pixel and its end. That is all that its hull needs.
pub type Shape = Vec<(i32, i32, i32)>;

/// Clockwise from the top left.
#[derive(Clone, Copy, Debug)]
pub struct Outline(pub [Place; 4]);

impl Outline {
    pub fn middle(&self) -> Place {
        self.0.iter().fold((0.0, 0.0), |sum, corner| (sum.0 + corner.0 / 4.0, sum.1 + corner.1 / 4.0))
    }

    fn sides(&self) -> [f32; 4] {
        [0, 1, 2, 3].map(|index| distance(self.0[index], self.0[(index + 1) % 4]))
    }

    pub fn side(&self) -> f32 {
        self.sides().iter().sum::<f32>() / 4.0
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        distance(self.middle(), other.middle()) < 0.4 * (self.side() + other.side())
    }

    /// They overlap and are of much the same size, so one is not a whole page and the other a grid on it.
    pub fn is_at_the_same_place(&self, other: &Self) -> bool {
        self.overlaps(other) && (0.5..2.0).contains(&(self.side() / other.side()))
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).all(|(&own, other)| distance(own, other) < 0.04 * self.side())
    }

    pub fn is_squarish(&self) -> bool {
        self.sides().iter().all(|side| (0.65..1.4).contains(&(side / self.side())))
    }

    pub fn shortest_side(&self) -> f32 {
        self.sides().into_iter().fold(f32::INFINITY, f32::min)
    }

    /// The square of this side that lies in one of the four corners, turned so that this corner is its top left.
    pub fn square_in_corner(&self, corner: usize, side: f32) -> Self {
        let (x, y) = self.0[corner];
        let step_to = |other: Place| {
            let share = side / distance((x, y), other).max(1.0);
            (share * (other.0 - x), share * (other.1 - y))
        };
        let across = step_to(self.0[(corner + 1) % 4]);
        let down = step_to(self.0[(corner + 3) % 4]);
        let far = (x + across.0 + down.0, y + across.1 + down.1);
        Self([(x, y), (x + across.0, y + across.1), far, (x + down.0, y + down.1)])
    }

    /// The square at each end of an oblong, and none if it is a square already.
    pub fn square_ends(&self) -> Vec<Self> {
        let [top, right, bottom, left] = self.sides();
        let share = (top + bottom) / (left + right);
        let towards = |from: Place, to: Place| {
            let share = share.min(share.recip());
            (from.0 + share * (to.0 - from.0), from.1 + share * (to.1 - from.1))
        };
        let [a, b, c, d] = self.0;
        if share < 0.9 {
            vec![Self([a, b, towards(b, c), towards(a, d)]), Self([towards(d, a), towards(c, b), c, d])]
        } else if share > 1.1 {
            vec![Self([a, towards(a, b), towards(d, c), d]), Self([towards(b, a), b, c, towards(c, d)])]
        } else {
            vec![]
        }
    }

    pub fn scaled(&self, scale: f32) -> Self {
        Self(self.0.map(|(x, y)| (x * scale, y * scale)))
    }

    /// Takes sides off the hull, each time adding the least area, so that a rounded or cut corner is made whole.
    pub fn around(shape: &Shape) -> Option<Self> {
        let mut ends: Vec<(i32, i32)> = shape.iter().flat_map(|&(y, left, right)| [(left, y), (right, y)]).collect();
        ends.sort_unstable();
        ends.dedup();
        let hull = convex_hull(ends.into_iter().map(|(x, y)| Point::new(x, y)).collect::<Vec<_>>());
        let mut hull: Vec<Place> = hull.iter().map(|point| (point.x as f32, point.y as f32 + 0.5)).collect();
        let (minus, cross) = (|a: Place, b: Place| (a.0 - b.0, a.1 - b.1), |a: Place, b: Place| a.0 * b.1 - a.1 * b.0);
        while hull.len() > 4 {
            let without_side = |index: usize| {
                let [before, start, end, after] = [0, 1, 2, 3].map(|step| hull[(index + step) % hull.len()]);
                let (into, side, onward) = (minus(start, before), minus(end, start), minus(after, end));
                let further = cross(side, onward) / cross(into, onward);
                let meeting = (start.0 + further * into.0, start.1 + further * into.1);
                (further.is_finite() && further >= 0.0).then(|| (further * cross(into, side).abs(), index, meeting))
            };
            let (_, index, meeting) =
                (0..hull.len()).filter_map(without_side).min_by(|one, other| one.0.total_cmp(&other.0))?;
            let count = hull.len();
            hull[(index + 1) % count] = meeting;
            hull.remove((index + 2) % count);
        }
        let mut corners: [Place; 4] = hull.try_into().ok()?;
        if cross(minus(corners[1], corners[0]), minus(corners[2], corners[1])) < 0.0 {
            corners.reverse();
        }
        let first = (0..4).min_by(|&one, &other| {
            (corners[one].0 + corners[one].1).total_cmp(&(corners[other].0 + corners[other].1))
        })?;
        corners.rotate_left(first);
        Some(Self(corners))
    }
}

//! Points in a picture.

use std::ops::{Add, Mul, Sub};

/// A point, or the step from one point to another. `x` goes to the right and `y` goes down. The unit is a pixel, except
/// where a function says that it takes squares.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PicturePoint {
    pub x: f32,
    pub y: f32,
}

/// Makes a [`PicturePoint`].
pub const fn point(x: f32, y: f32) -> PicturePoint {
    PicturePoint { x, y }
}

impl PicturePoint {
    pub fn distance_to(self, other: Self) -> f32 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point that lies this share of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    /// The cross product of two steps. It is positive when `next` turns clockwise from this one.
    pub fn cross(self, next: Self) -> f32 {
        self.x * next.y - self.y * next.x
    }
}

impl Add for PicturePoint {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for PicturePoint {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for PicturePoint {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

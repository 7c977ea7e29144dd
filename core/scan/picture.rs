//! A grey picture, which can be sampled at any scale without losing its hairlines.

use image::{GrayImage, Luma};
use imageproc::geometric_transformations::{Interpolation, warp_into_with};

/// In pixels. Nothing smaller could hold a legible 3×3.
pub const SHORTEST_SIDE: u32 = 48;

pub type Place = (f32, f32);

/// Each level is half the size of the one before.
pub struct Picture(Vec<GrayImage>);

impl Picture {
    pub fn new(whole: GrayImage) -> Self {
        let halved = |last: &GrayImage| (last.width().min(last.height()) >= 2 * SHORTEST_SIDE).then(|| halved(last));
        Self(std::iter::successors(Some(whole), halved).collect())
    }

    /// The largest level with no side over `longest`, or else the smallest, and how many times it is reduced.
    pub fn overview(&self, longest: u32) -> (&GrayImage, f32) {
        let fits = self.0.iter().position(|level| level.width().max(level.height()) <= longest);
        self.level(fits.unwrap_or(usize::MAX))
    }

    /// The place itself, or the nearest to it that is in the picture.
    pub fn nearest_to(&self, (x, y): Place) -> Place {
        let (width, height) = self.0[0].dimensions();
        (x.clamp(0.0, width as f32), y.clamp(0.0, height as f32))
    }

    fn level(&self, index: usize) -> (&GrayImage, f32) {
        let index = index.min(self.0.len() - 1);
        (&self.0[index], 2_f32.powi(index as i32))
    }

    /// A square image whose every point is taken from `source` of it. Past the picture's edge, that edge goes on.
    pub fn sampled(&self, side: u32, source: impl Fn(Place) -> Place + Sync) -> GrayImage {
        let (middle, reach) = (side as f32 / 2.0, side as f32 / 4.0);
        let step = distance(source((middle - reach, middle - reach)), source((middle + reach, middle + reach)))
            / (2.0 * reach * std::f32::consts::SQRT_2);
        let (level, scale) = self.level((step / 0.7).log2() as usize);
        let within = |at: f32, length: u32| (at / scale - 0.5).max(0.0).min(length as f32 - 1.01);
        let mapping = |x, y| {
            let (x, y) = source((x + 0.5, y + 0.5));
            (within(x, level.width()), within(y, level.height()))
        };
        let mut sampled = GrayImage::new(side, side);
        warp_into_with(level, mapping, Interpolation::Bilinear, Luma([0]), &mut sampled);
        sampled
    }
}

fn halved(image: &GrayImage) -> GrayImage {
    let (width, mut half) = (image.width() as usize, GrayImage::new(image.width() / 2, image.height() / 2));
    for (row, pair) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        for ((grey, above), below) in row.iter_mut().zip(pair.chunks_exact(2)).zip(pair[width..].chunks_exact(2)) {
            *grey = (([above[0], above[1], below[0], below[1]].map(u16::from).iter().sum::<u16>() + 2) / 4) as u8;
        }
    }
    half
}

pub fn distance(one: Place, other: Place) -> f32 {
    (one.0 - other.0).hypot(one.1 - other.1)
}

/// Rows become columns, so that code for level lines serves for upright ones.
pub fn transposed(image: &GrayImage) -> GrayImage {
    GrayImage::from_fn(image.height(), image.width(), |x, y| image[(y, x)])
}

//! A grey picture at several sizes.
//!
//! Sampling a large photo at wide intervals would step over its hairlines. So the picture is halved again and again,
//! which averages each line into the pixels around it, and each sample is taken from the level that suits its scale.

use std::f32::consts::SQRT_2;

use image::{GrayImage, Luma};
use imageproc::geometric_transformations::{Interpolation, warp_into_with};

use super::point::{PicturePoint, point};

/// The fewest pixels along a side of a picture. Nothing smaller could hold a legible 3×3.
pub const SHORTEST_SIDE: u32 = 48;
/// The level to sample is the smallest in which the samples are at least this many pixels apart.
const CLOSEST_SAMPLES: f32 = 0.7;
/// Interpolation reads the next pixel too, so a sample stays a little over one pixel inside the far edges.
const EDGE_INSET: f32 = 1.01;

/// A picture and its reductions.
pub struct Pyramid {
    /// The first level is the whole picture, and each later one is half the size of the one before.
    levels: Vec<GrayImage>,
}

impl Pyramid {
    pub fn new(whole: GrayImage) -> Self {
        let mut levels = vec![whole];
        while let Some(last) = levels.last().filter(|last| last.width().min(last.height()) >= 2 * SHORTEST_SIDE) {
            levels.push(halved(last));
        }
        Self { levels }
    }

    /// The largest level with no side over `longest`, or else the smallest, and how many times it is reduced.
    pub fn overview(&self, longest: u32) -> (&GrayImage, f32) {
        let fitting = self.levels.iter().position(|level| level.width().max(level.height()) <= longest);
        self.level(fitting.unwrap_or(usize::MAX))
    }

    /// The point itself if it is in the picture, or else the nearest one that is.
    pub fn nearest_to(&self, wanted: PicturePoint) -> PicturePoint {
        let (width, height) = self.levels[0].dimensions();
        point(wanted.x.clamp(0.0, width as f32), wanted.y.clamp(0.0, height as f32))
    }

    /// A level, or the last if there are not so many, and how many times it is reduced.
    fn level(&self, index: usize) -> (&GrayImage, f32) {
        let index = index.min(self.levels.len() - 1);
        (&self.levels[index], 2_f32.powi(index as i32))
    }

    /// Draws a square image, taking each of its points from where `source` says that it lies in the picture. Beyond the
    /// picture's edge, the grey of that edge goes on.
    pub fn sampled(&self, side: u32, source: impl Fn(PicturePoint) -> PicturePoint + Sync) -> GrayImage {
        // The scale is measured along the middle half of the diagonal.
        let quarter = side as f32 / 4.0;
        let diagonal = source(point(quarter, quarter)).distance_to(source(point(3.0 * quarter, 3.0 * quarter)));
        let pixels_per_sample = diagonal / (2.0 * quarter * SQRT_2);
        let (level, reduction) = self.level((pixels_per_sample / CLOSEST_SAMPLES).log2() as usize);

        // A pixel's middle is half a pixel from its coordinates.
        let in_level = |at: f32, length: u32| (at / reduction - 0.5).max(0.0).min(length as f32 - EDGE_INSET);
        let mapping = |x, y| {
            let in_picture = source(point(x + 0.5, y + 0.5));
            (in_level(in_picture.x, level.width()), in_level(in_picture.y, level.height()))
        };
        let mut sampled = GrayImage::new(side, side);
        warp_into_with(level, mapping, Interpolation::Bilinear, Luma([0]), &mut sampled);
        sampled
    }
}

/// The image at half its size, in which each pixel is the rounded mean of four.
fn halved(image: &GrayImage) -> GrayImage {
    let width = image.width() as usize;
    let mut half = GrayImage::new(image.width() / 2, image.height() / 2);
    for (row, two_rows) in half.chunks_exact_mut(width / 2).zip(image.chunks_exact(2 * width)) {
        let blocks = two_rows.chunks_exact(2).zip(two_rows[width..].chunks_exact(2));
        for (grey, (above, below)) in row.iter_mut().zip(blocks) {
            let sum = u16::from(above[0]) + u16::from(above[1]) + u16::from(below[0]) + u16::from(below[1]);
            *grey = ((sum + 2) / 4) as u8;
        }
    }
    half
}

/// The image with its rows as columns, so that code for horizontal lines also serves for vertical ones.
pub fn transposed(image: &GrayImage) -> GrayImage {
    GrayImage::from_fn(image.height(), image.width(), |x, y| image[(y, x)])
}

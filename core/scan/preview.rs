//! The straightened picture of a grid, as it is shown to the player.

use image::codecs::bmp::BmpEncoder;
use image::{ExtendedColorType, GrayImage, imageops};

use super::straight_grid::{MARGIN, SQUARE, StraightGrid};
use crate::puzzle::Square;

/// The most pixels along a side of the whole grid's file. A frame carries it, so it is no larger than a phone can use.
const LARGEST_WHOLE: u32 = 640;
const LARGEST_THUMBNAIL: u32 = 256;

/// Pictures of a scanned grid. The files are BMPs, which every platform decodes and which cost next to nothing to write.
pub struct GridPreview {
    image: GrayImage,
    /// A file of the whole grid.
    pub whole: Vec<u8>,
    /// A smaller file of the whole grid, for a list.
    pub thumbnail: Vec<u8>,
}

impl GridPreview {
    /// How far each picture goes beyond its squares, in squares.
    pub const MARGIN: f32 = MARGIN as f32 / SQUARE as f32;

    pub(super) fn of(grid: StraightGrid) -> Self {
        let mut image = grid.image;
        stretch_contrast(&mut image);
        if grid.has_light_ink {
            imageops::invert(&mut image);
        }
        let file_within = |largest: u32| {
            let side = largest.min(image.width());
            bmp_file(&imageops::thumbnail(&image, side, side))
        };
        Self { whole: file_within(LARGEST_WHOLE), thumbnail: file_within(LARGEST_THUMBNAIL), image }
    }

    /// A file of the part of the grid that has `from` at its top left, and is so many squares wide and high.
    pub fn part(&self, from: Square, squares: u8) -> Vec<u8> {
        let in_pixels = |count: u8| u32::from(count) * SQUARE as u32;
        let side = in_pixels(squares) + 2 * MARGIN as u32;
        let part = imageops::crop_imm(&self.image, in_pixels(from.column()), in_pixels(from.row()), side, side);
        bmp_file(&part.to_image())
    }
}

/// Brightens a dim photo, so that its ink is black and its paper is nearly white.
fn stretch_contrast(image: &mut GrayImage) {
    const PIXELS_PER_SAMPLE: usize = 7;
    const PAPER_WHITE: f32 = 245.0;
    /// A smaller range of greys than this is not stretched in full, since that would only show its noise.
    const NARROWEST_RANGE: f32 = 32.0;
    let mut greys: Vec<u8> = image.iter().step_by(PIXELS_PER_SAMPLE).copied().collect();
    greys.sort_unstable();
    // The darkest two-hundredth is surely ink, and the lightest tenth is surely paper.
    let ink = f32::from(greys[greys.len() / 200]);
    let paper = f32::from(greys[greys.len() * 9 / 10]);
    for grey in image.iter_mut() {
        *grey = (PAPER_WHITE * (f32::from(*grey) - ink) / (paper - ink).max(NARROWEST_RANGE)) as u8;
    }
}

/// The bytes of a BMP file, or none if the image cannot be written.
fn bmp_file(image: &GrayImage) -> Vec<u8> {
    let mut file = vec![];
    let written = BmpEncoder::new(&mut file).encode(image, image.width(), image.height(), ExtendedColorType::L8);
    if written.is_ok() { file } else { vec![] }
}

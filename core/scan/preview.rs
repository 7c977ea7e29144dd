//! The straightened picture, as it is shown to the player.

use image::codecs::bmp::BmpEncoder;
use image::{ExtendedColorType, GrayImage, imageops};

use super::flat::{Flat, MARGIN, SQUARE};
use crate::puzzle::Square;

/// In pixels. A frame carries the whole, so it is no larger than a phone can use.
const LARGEST_WHOLE: u32 = 640;
const THUMBNAIL: u32 = 256;

/// The files are BMPs, which every platform decodes and which cost next to nothing to write.
pub struct GridPreview {
    image: GrayImage,
    pub whole: Vec<u8>,
    pub thumbnail: Vec<u8>,
}

impl GridPreview {
    /// How far it goes beyond its squares, in squares.
    pub const MARGIN: f32 = MARGIN as f32 / SQUARE as f32;

    /// A dim photo is brightened.
    pub(super) fn of(Flat { mut image, has_light_ink, .. }: Flat) -> Self {
        let mut greys: Vec<u8> = image.iter().step_by(7).copied().collect();
        greys.sort_unstable();
        let (ink, paper) = (f32::from(greys[greys.len() / 200]), f32::from(greys[greys.len() * 9 / 10]));
        image.iter_mut().for_each(|grey| *grey = (245.0 * (f32::from(*grey) - ink) / (paper - ink).max(32.0)) as u8);
        if has_light_ink {
            imageops::invert(&mut image);
        }
        let within = |side: u32| file(&imageops::thumbnail(&image, side.min(image.width()), side.min(image.width())));
        Self { whole: within(LARGEST_WHOLE), thumbnail: within(THUMBNAIL), image }
    }

    /// So many squares each way from this one.
    pub fn part(&self, from: Square, squares: u8) -> Vec<u8> {
        let [top, left, side] = [from.row(), from.column(), squares].map(|count| u32::from(count) * SQUARE as u32);
        file(&imageops::crop_imm(&self.image, left, top, side + 2 * MARGIN as u32, side + 2 * MARGIN as u32).to_image())
    }
}

fn file(image: &GrayImage) -> Vec<u8> {
    let mut file = vec![];
    let written = BmpEncoder::new(&mut file).encode(image, image.width(), image.height(), ExtendedColorType::L8);
    written.map_or(vec![], |()| file)
}

//! Reads the puzzles in a picture. docs/scanning.md has the method, and how well it does.

mod corner;
mod flat;
mod frame;
mod grid;
mod lattice;
mod mesh;
mod network;
mod options;
mod outline;
mod picture;
mod preview;
mod ruling;
mod search;
mod survey;
mod verdict;
mod walls;
mod way_up;

use image::GrayImage;

pub use grid::{Scan, ScanFailure};
pub use preview::GridPreview;
pub use search::ScannedPicture;

use crate::solve::Progress;
use picture::{Picture, SHORTEST_SIDE};

/// A 200-megapixel phone's photos have a little over 200 million.
pub const MOST_PIXELS: u64 = 250_000_000;
/// More detail than this is of no use, so a shell need not send it.
pub const LONGEST_USEFUL_SIDE: u32 = 2560;

/// Reads every puzzle in a picture, or says why there is none. `greys` has a byte for each pixel, row by row.
pub fn scan(width: i64, height: i64, greys: Vec<u8>, progress: &Progress) -> Result<ScannedPicture, ScanFailure> {
    search::read_all(&checked(width, height, greys)?, progress)
}

fn checked(width: i64, height: i64, greys: Vec<u8>) -> Result<Picture, ScanFailure> {
    let [width, height] = [width, height].map(|side| u32::try_from(side.max(0)).unwrap_or(u32::MAX));
    let (pixels, shorter) = (u64::from(width) * u64::from(height), width.min(height));
    match GrayImage::from_raw(width, height, greys) {
        _ if pixels > MOST_PIXELS => Err(ScanFailure::TooManyPixels),
        Some(image) if pixels > 0 && image.as_raw().len() as u64 == pixels => {
            // So thin a strip could not be made small enough to look over.
            let is_large_enough = shorter >= SHORTEST_SIDE && width.max(height) / shorter <= 100;
            is_large_enough.then(|| Picture::new(image)).ok_or(ScanFailure::TooSmall)
        }
        _ => Err(ScanFailure::NotAPicture),
    }
}

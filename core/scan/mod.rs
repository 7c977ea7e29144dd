//! Reads the puzzles in a picture. docs/scanning.md says how well it does.
//!
//! The picture goes through these stages. Each file starts with an account of its method.
//!
//! | Stage | File |
//! | --- | --- |
//! | Find the four-cornered shapes that might be grids | `shapes.rs`, `outline.rs` |
//! | Find evenly spaced lines in each shape, and so the grid's size | `lattice.rs`, `tracks.rs` |
//! | Straighten the grid | `mesh.rs`, `straight_grid.rs` |
//! | Tell whether the grid is cut off | `border.rs` |
//! | Turn it the right way up | `way_up.rs` |
//! | Read the corner of each square | `corner.rs`, `network.rs`, `decode.rs` |
//! | Find the cages | `walls.rs` |
//! | Choose the clues that give one answer | `clue_options.rs`, `reading.rs` |
//! | Give a reason for each grid that was not read | `ruled_area.rs` |
//!
//! `search.rs` decides which shapes to try, and `grid.rs` takes one of them through the stages.
//!
//! Several stages weigh alternatives by their *cost*, which is minus the natural logarithm of a chance. So costs add up
//! where chances would multiply, and the cheapest alternative is the likeliest.

mod border;
mod clue_options;
mod corner;
mod decode;
mod grid;
mod ink;
mod lattice;
mod mesh;
mod network;
mod outline;
mod point;
mod preview;
mod pyramid;
mod reading;
mod ruled_area;
mod search;
mod shapes;
mod straight_grid;
mod tracks;
mod walls;
mod way_up;

use image::GrayImage;

pub use grid::{Scan, ScanFailure};
pub use preview::GridPreview;
pub use search::ScannedPicture;

use crate::solve::Progress;
use pyramid::{Pyramid, SHORTEST_SIDE};

/// The largest picture that is read. A 200-megapixel phone's photos have a little over 200 million pixels.
pub const MOST_PIXELS: u64 = 250_000_000;
/// More detail than this is of no use, so a shell need not send it.
pub const LONGEST_USEFUL_SIDE: u32 = 2560;
/// How many times longer than wide a picture may be. A thinner strip could not be made small enough to look over.
const MOST_OBLONG: u32 = 100;

/// Reads every puzzle in a picture, or says why there is none. `greys` has a byte for each pixel, row by row.
pub fn scan(width: i64, height: i64, greys: Vec<u8>, progress: &Progress) -> Result<ScannedPicture, ScanFailure> {
    let picture = Pyramid::new(checked_image(width, height, greys)?);
    search::read_all(&picture, progress)
}

fn checked_image(width: i64, height: i64, greys: Vec<u8>) -> Result<GrayImage, ScanFailure> {
    let [width, height] = [width, height].map(|side| u32::try_from(side.max(0)).unwrap_or(u32::MAX));
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS {
        return Err(ScanFailure::TooManyPixels);
    }
    if pixels == 0 || greys.len() as u64 != pixels {
        return Err(ScanFailure::NotAPicture);
    }
    let shorter_side = width.min(height);
    if shorter_side < SHORTEST_SIDE || width.max(height) / shorter_side > MOST_OBLONG {
        return Err(ScanFailure::TooSmall);
    }
    GrayImage::from_raw(width, height, greys).ok_or(ScanFailure::NotAPicture)
}

//! The grid alone, straightened so that every square has the same pixels.
//!
//! The lattice's mesh was fitted on a small canvas, so it is only roughly right. The grid is drawn through it, each
//! edge of each square is found again to a fraction of a pixel, and a second mesh is fitted to those. The grid is then
//! drawn from the picture once more, through both. Later stages can so look for a clue or a wall at a fixed place.

use image::{GrayImage, imageops};

use super::ink::{contrast, ink_in, visibility};
use super::lattice::Lattice;
use super::mesh::{LineSighting, Mesh};
use super::outline::Outline;
use super::point::point;
use super::pyramid::{Pyramid, transposed};

/// The side of a square, and the margin round the grid, in pixels.
pub const SQUARE: usize = 88;
pub const MARGIN: usize = 16;
/// An edge is looked at from this many pixels on each side.
const REACH: usize = 14;
/// The ink of an edge is added up over this many pixels on each side.
const INK_REACH: usize = 8;
/// The weight with which each edge is also said to lie where it already does, which holds one that cannot be seen.
const WEIGHT_OF_THE_FIRST_FIT: f32 = 0.03;

/// The greys across an edge, from one side of it to the other.
type EdgeProfile = [f32; 2 * REACH];

/// An image of one grid, with straight lines and dark ink, whatever the picture had.
#[derive(Clone)]
pub struct StraightGrid {
    pub size: usize,
    pub image: GrayImage,
    /// Where the grid lies in the picture. This stays as it is when the image is turned.
    pub mesh: Mesh,
    /// Whether the picture's ink is light, so that the image is its negative.
    pub has_light_ink: bool,
}

impl StraightGrid {
    pub fn of(picture: &Pyramid, lattice: &Lattice) -> Option<Self> {
        let rough = Self::through(picture, lattice.mesh()?, lattice.has_light_ink);
        let correction = Mesh::fitted(rough.size, &rough.sightings(), &rough.transposed().sightings())?;
        Some(Self::through(picture, correction.mapped(|squares| rough.mesh.at(squares)), lattice.has_light_ink))
    }

    pub fn of_one_square(picture: &Pyramid, square: &Outline, has_light_ink: bool) -> Self {
        Self::through(picture, Mesh::of_one_square(square.corners), has_light_ink)
    }

    fn through(picture: &Pyramid, mesh: Mesh, has_light_ink: bool) -> Self {
        let image = draw_straight(picture, &mesh, has_light_ink, SQUARE, MARGIN);
        Self { size: mesh.size, image, mesh, has_light_ink }
    }

    /// The grid after a quarter turn clockwise.
    pub fn turned(&self) -> Self {
        self.with_image(imageops::rotate90(&self.image))
    }

    /// The grid with its rows as columns.
    pub fn transposed(&self) -> Self {
        self.with_image(transposed(&self.image))
    }

    fn with_image(&self, image: GrayImage) -> Self {
        Self { image, mesh: self.mesh.clone(), ..*self }
    }

    /// The grey at a point between pixels, or white outside the image.
    pub fn grey_at(&self, x: f32, y: f32) -> f32 {
        imageops::interpolate_bilinear(&self.image, x, y).map_or(255.0, |grey| grey[0].into())
    }

    /// Whether something is written in the middle of nine squares in ten, as in a grid of answers.
    pub fn is_filled_in(&self) -> bool {
        let squares = self.size.pow(2);
        let filled = (0..squares).filter(|square| self.has_writing_in(square / self.size, square % self.size));
        10 * filled.count() >= 9 * squares
    }

    fn has_writing_in(&self, row: usize, column: usize) -> bool {
        /// Writing is darker than this share of the paper's grey.
        const LIGHTEST_WRITING: f32 = 0.75;
        let [left, top] = [column, row].map(|squares| (MARGIN + squares * SQUARE + SQUARE / 3) as u32);
        let middle = imageops::crop_imm(&self.image, left, top, SQUARE as u32 / 3, SQUARE as u32 / 2).to_image();
        let darkest = middle.iter().copied().min().unwrap_or(0);
        let lightest = middle.iter().copied().max().unwrap_or(0);
        f32::from(darkest) < LIGHTEST_WRITING * f32::from(lightest)
    }

    /// The ink in the edge above a square, as the width of a black line in pixels.
    pub fn ink_above(&self, row: usize, column: usize) -> f32 {
        let greys = self.profile_above(row, column);
        ink_in(&greys[REACH - INK_REACH..REACH + INK_REACH], paper_beside(&greys))
    }

    /// The share by which the paper's grey changes across the edge above a square.
    pub fn change_of_tint_above(&self, row: usize, column: usize) -> f32 {
        let greys = self.profile_above(row, column);
        let above: f32 = greys[..REACH / 2].iter().sum();
        let below: f32 = greys[3 * REACH / 2..].iter().sum();
        contrast((above - below).abs(), above.max(below))
    }

    /// The greys from above the top edge of a square to below it. The edge's length is cut into parts, and each grey is
    /// the mean of some of the lighter parts, which leaves out whatever is written near the edge.
    fn profile_above(&self, row: usize, column: usize) -> EdgeProfile {
        const PARTS: usize = 11;
        const PART_WIDTH: usize = 6;
        /// The parts that count, when they are sorted from the darkest.
        const COUNTED: std::ops::Range<usize> = 6..9;
        let left = MARGIN + column * SQUARE + (SQUARE - PARTS * PART_WIDTH) / 2;
        let top = MARGIN + row * SQUARE - REACH;
        std::array::from_fn(|down| {
            let pixels = &self.image.as_raw()[(top + down) * self.image.width() as usize + left..];
            let sum_of_part =
                |part: usize| pixels[part * PART_WIDTH..][..PART_WIDTH].iter().copied().map(u16::from).sum();
            let mut sums: [u16; PARTS] = std::array::from_fn(sum_of_part);
            sums.sort_unstable();
            f32::from(sums[COUNTED].iter().sum::<u16>()) / (COUNTED.len() * PART_WIDTH) as f32
        })
    }

    /// Where the horizontal lines really are in this image, at the middle of each square.
    fn sightings(&self) -> Vec<LineSighting> {
        let mut sightings = vec![];
        for line in 0..=self.size {
            for column in 0..self.size {
                let found = self.find_edge(line, column);
                let along = column as f32 + 0.5;
                let across = line as f32 + found.offset / SQUARE as f32;
                sightings.push(LineSighting { line, along, across, weight: visibility(found.contrast / 2.0) });
                sightings.push(LineSighting { line, along, across: line as f32, weight: WEIGHT_OF_THE_FIRST_FIT });
            }
        }
        sightings
    }

    fn find_edge(&self, line: usize, column: usize) -> FoundEdge {
        let mut greys = self.profile_above(line, column);
        if line == 0 {
            find_border(&greys)
        } else if line == self.size {
            greys.reverse();
            let from_below = find_border(&greys);
            FoundEdge { offset: -from_below.offset, ..from_below }
        } else {
            find_line(&greys)
        }
    }
}

/// Draws the grid that a mesh covers with dark ink, at `square` pixels a square and with `margin` pixels round it.
pub fn draw_straight(picture: &Pyramid, mesh: &Mesh, has_light_ink: bool, square: usize, margin: usize) -> GrayImage {
    let in_squares = |pixels: f32| (pixels - margin as f32) / square as f32;
    let side = (mesh.size * square + 2 * margin) as u32;
    let mut image = picture.sampled(side, |at| mesh.at(point(in_squares(at.x), in_squares(at.y))));
    if has_light_ink {
        imageops::invert(&mut image);
    }
    image
}

/// An edge as it was found in a profile.
struct FoundEdge {
    /// How many pixels past the middle of the profile it lies.
    offset: f32,
    contrast: f32,
}

/// The grey of the paper on the darker side of an edge, so that the side of a tinted square is not taken for a line.
fn paper_beside(greys: &EdgeProfile) -> f32 {
    /// The pixels this near the middle are taken to be the line itself.
    const HALF_A_LINE: usize = 2;
    let lightest = |side: &[f32]| side.windows(2).map(|pair| pair[0].midpoint(pair[1])).fold(0.0, f32::max);
    lightest(&greys[..REACH - HALF_A_LINE]).min(lightest(&greys[REACH + HALF_A_LINE..]))
}

/// Finds an inner line, at the centre of mass of its darker half.
fn find_line(greys: &EdgeProfile) -> FoundEdge {
    /// The part of the profile in which the line is sought.
    const SOUGHT: std::ops::Range<usize> = 3..2 * REACH - 3;
    let paper = paper_beside(greys);
    let darkest = greys[SOUGHT].iter().copied().fold(255.0, f32::min);
    let mut mass = 0.0_f32;
    let mut moment = 0.0;
    for index in SOUGHT {
        let ink = (paper.midpoint(darkest) - greys[index]).max(0.0);
        mass += ink;
        moment += ink * (index as f32 + 0.5 - REACH as f32);
    }
    // A blank profile has no mass, and gives an offset of 0.
    FoundEdge { offset: moment / mass.max(0.01), contrast: contrast(paper - darkest, paper) }
}

/// Finds the border in a profile that goes inwards. Its outer side may run on into a dark screen, so it is taken to lie
/// just outside the steepest rise to the board's paper.
fn find_border(greys: &EdgeProfile) -> FoundEdge {
    const HALF_A_BORDER: f32 = 2.0;
    let mut steepest_rise = 0.0;
    let mut steepest_at = 0;
    for (start, near) in greys.windows(4).enumerate() {
        let rise = near[2] + near[3] - near[0] - near[1];
        if rise > steepest_rise {
            steepest_rise = rise;
            steepest_at = start + 2;
        }
    }
    FoundEdge {
        offset: steepest_at as f32 - REACH as f32 - HALF_A_BORDER,
        contrast: contrast(steepest_rise / 4.0, greys[2 * REACH - 1]),
    }
}

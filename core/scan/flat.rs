//! The grid alone, straightened so that every square has the same pixels.

use image::{GrayImage, imageops};

use super::lattice::{Lattice, plainness};
use super::mesh::{Mesh, Sighting};
use super::outline::Outline;
use super::picture::{Picture, transposed};

/// In pixels: a square's side, and the margin round the grid.
pub const SQUARE: usize = 88;
pub const MARGIN: usize = 16;
/// A line is looked at from this far on each side.
const REACH: usize = 14;

/// Its ink is dark, whatever the picture's was.
#[derive(Clone)]
pub struct Flat {
    pub size: usize,
    pub image: GrayImage,
    /// Where it lies in the picture. This stays as it is when the image is turned.
    pub mesh: Mesh,
    pub has_light_ink: bool,
}

impl Flat {
    pub fn of(picture: &Picture, lattice: &Lattice) -> Option<Self> {
        let rough = Self::through(picture, lattice.mesh()?, lattice.has_light_ink);
        let closer = Mesh::fitted(rough.size, &rough.sightings(), &rough.transposed().sightings())?;
        Some(Self::through(picture, closer.mapped(|place| rough.mesh.at(place)), lattice.has_light_ink))
    }

    pub fn of_one_square(picture: &Picture, square: &Outline, has_light_ink: bool) -> Self {
        Self::through(picture, Mesh::of_one_square(square.0), has_light_ink)
    }

    fn through(picture: &Picture, mesh: Mesh, has_light_ink: bool) -> Self {
        let squares = |pixels: f32| (pixels - MARGIN as f32) / SQUARE as f32;
        let side = (mesh.size * SQUARE + 2 * MARGIN) as u32;
        let mut image = picture.sampled(side, |(x, y)| mesh.at((squares(x), squares(y))));
        if has_light_ink {
            imageops::invert(&mut image);
        }
        Self { size: mesh.size, image, mesh, has_light_ink }
    }

    pub fn turned(&self) -> Self {
        self.with(imageops::rotate90(&self.image))
    }

    pub fn transposed(&self) -> Self {
        self.with(transposed(&self.image))
    }

    fn with(&self, image: GrayImage) -> Self {
        Self { image, mesh: self.mesh.clone(), ..*self }
    }

    /// The grey at a place between pixels, or white outside the image.
    pub fn grey_at(&self, x: f32, y: f32) -> f32 {
        imageops::interpolate_bilinear(&self.image, x, y).map_or(255.0, |grey| grey[0].into())
    }

    /// Whether something is written in the middle of nearly every square, as in a grid of answers.
    pub fn is_filled_in(&self) -> bool {
        let has_writing = |&square: &usize| {
            let [left, top] = [square % self.size, square / self.size].map(|at| MARGIN + at * SQUARE + SQUARE / 3);
            let middle = imageops::crop_imm(&self.image, left as u32, top as u32, SQUARE as u32 / 3, SQUARE as u32 / 2);
            let greys = middle.to_image().into_raw();
            let darkest = greys.iter().copied().min().unwrap_or(0);
            let lightest = greys.iter().copied().max().unwrap_or(0);
            f32::from(darkest) < 0.75 * f32::from(lightest)
        };
        let squares = self.size.pow(2);
        10 * (0..squares).filter(has_writing).count() >= 9 * squares
    }

    /// How much ink is in the edge over a square, as the width of a black line in pixels.
    pub fn weight_above(&self, row: usize, column: usize) -> f32 {
        const GRAIN: f32 = 0.015;
        let greys = self.across(row, column);
        let paper = paper(&greys);
        greys[REACH - 8..REACH + 8].iter().map(|grey| ((paper - grey) / (paper + 10.0) - GRAIN).max(0.0)).sum()
    }

    /// By what share the paper's grey changes across that edge.
    pub fn step_above(&self, row: usize, column: usize) -> f32 {
        let greys = self.across(row, column);
        let [above, below] = [&greys[..REACH / 2], &greys[3 * REACH / 2..]].map(|side| side.iter().sum::<f32>());
        (above - below).abs() / (above.max(below) + 10.0)
    }

    /// The greys from above a level edge to below it. Each is among the lighter along the edge, which leaves out what is written there.
    fn across(&self, line: usize, column: usize) -> [f32; 2 * REACH] {
        const PARTS: usize = 11;
        const PART: usize = 6;
        let (left, top) = (MARGIN + column * SQUARE + (SQUARE - PARTS * PART) / 2, MARGIN + line * SQUARE - REACH);
        std::array::from_fn(|down| {
            let row = &self.image.as_raw()[(top + down) * self.image.width() as usize + left..];
            let mut parts: [u16; PARTS] =
                std::array::from_fn(|part| row[part * PART..][..PART].iter().copied().map(u16::from).sum());
            parts.sort_unstable();
            f32::from(parts[6..9].iter().sum::<u16>()) / (3 * PART) as f32
        })
    }

    /// Where the level lines really are.
    fn sightings(&self) -> Vec<Sighting> {
        let edges = (0..=self.size).flat_map(|line| (0..self.size).map(move |column| (line, column)));
        let sightings = edges.flat_map(|(line, column)| {
            let mut greys = self.across(line, column);
            let (offset, contrast) = if line == self.size {
                greys.reverse();
                let (offset, contrast) = frame_in(&greys);
                (-offset, contrast)
            } else if line == 0 {
                frame_in(&greys)
            } else {
                line_in(&greys)
            };
            let (along, weight) = (column as f32 + 0.5, plainness(contrast / 2.0));
            [(offset / SQUARE as f32, weight), (0.0, 0.03)].map(|(offset, weight)| Sighting {
                line,
                along,
                value: line as f32 + offset,
                weight,
            })
        });
        sightings.collect()
    }
}

/// The darker side's, so that the edge of a tinted square is no line.
fn paper(greys: &[f32]) -> f32 {
    let lightest = |side: &[f32]| side.windows(2).map(|pair| pair[0].midpoint(pair[1])).fold(0.0, f32::max);
    lightest(&greys[..REACH - 2]).min(lightest(&greys[REACH + 2..]))
}

/// The middle of its ink, and its contrast.
fn line_in(greys: &[f32]) -> (f32, f32) {
    let (paper, darkest) = (paper(greys), greys[3..2 * REACH - 3].iter().copied().fold(255.0, f32::min));
    let ink =
        || greys.iter().map(|grey| (paper.midpoint(darkest) - grey).max(0.0)).zip(0..).skip(3).take(2 * REACH - 6);
    let moment: f32 = ink().map(|(ink, index)| ink * (index as f32 + 0.5 - REACH as f32)).sum();
    (moment / ink().map(|(ink, _)| ink).sum::<f32>().max(0.01), (paper - darkest) / (paper + 10.0))
}

/// Just outside where the board begins, since the frame may run on into a dark screen. `greys` go inwards.
fn frame_in(greys: &[f32]) -> (f32, f32) {
    const HALF_A_FRAME: f32 = 2.0;
    let rises = greys.windows(4).map(|near| near[2] + near[3] - near[0] - near[1]).zip(2..);
    let (rise, index) = rises.fold((0.0, 0), |best, each| if each.0 > best.0 { each } else { best });
    (index as f32 - REACH as f32 - HALF_A_FRAME, rise / 4.0 / (greys[2 * REACH - 1] + 10.0))
}

//! Looks over the whole picture for shapes that might be grids.
//!
//! No one way of looking suits every picture, so this tries several on a reduced copy, and leaves it to later stages to
//! reject what is no grid. Ink is whatever is darker than its surroundings, and then whatever is lighter. An outline is
//! fitted round each large piece of ink, round all that such a piece encloses, and round pieces that nearly touch.
//! Others go round each large light or dark area, and round the whole picture. Those that are far from square, or
//! repeat an earlier one, are dropped.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use image::{GrayImage, ImageBuffer, Luma, imageops};
use imageproc::contrast::otsu_level;
use imageproc::distance_transform::Norm;
use imageproc::filter::box_filter;
use imageproc::morphology::close;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::outline::{Blob, Outline, RowSpan};
use super::point::point;
use super::pyramid::Pyramid;
use super::ruled_area::RuledArea;

/// The longest side of the reduced copy. The other lengths and areas here are in its pixels.
const OVERVIEW_SIDE: u32 = 1300;
/// A pixel is compared with those within a sixtieth of the picture's shorter side, and at least 4 pixels.
const SURROUNDINGS_PER_SIDE: u32 = 60;
const SMALLEST_SURROUNDINGS: u32 = 4;
/// Ink differs from the mean of its surroundings by a fourteenth, and by so many greys more.
const INK_CONTRAST_DIVISOR: i32 = 14;
const DARK_INK_MARGIN: i32 = 3;
const LIGHT_INK_MARGIN: i32 = 6;
/// The largest radius with which gaps between pieces of ink are closed.
const WIDEST_JOIN: u32 = 20;
/// The radius with which the grid's own lines are wiped from a light or dark area.
const LINE_WIPING_RADIUS: u8 = 2;

/// The most outlines that are kept from each way of looking.
const MOST_OF_A_KIND: usize = 8;
/// Ink with this many holes in it is very likely a grid. A page may have many, so more of those are kept.
const HOLES_OF_A_GRID: usize = 4;
const MOST_WITH_HOLES: usize = 48;
const SMALLEST_HOLE: i32 = 8 * 8;
const SMALLEST_GRID: i32 = 40 * 40;
/// A shape is large when it has the area of a square whose side is a tenth of the picture's.
const LARGE_SHAPES_PER_SIDE: i32 = 10;
/// A hole is large when it has the area of a square whose side is a fortieth of the picture's.
const LARGE_HOLES_PER_SIDE: i32 = 40;

/// What a first look at a picture finds, in the whole picture's pixels.
pub struct GridShapes {
    /// The places in which to look for a grid's lines.
    pub outlines: Vec<Outline>,
    /// The pieces of ink that enclose squares, from the one with the most holes down.
    pub ruled_areas: Vec<RuledArea>,
}

pub fn find_shapes(picture: &Pyramid) -> GridShapes {
    let (image, scale) = picture.overview(OVERVIEW_SIDE);
    let radius = (image.width().min(image.height()) / SURROUNDINGS_PER_SIDE).max(SMALLEST_SURROUNDINGS);
    let means = box_filter(image, radius, radius);
    let shown = ShownArea::of(image);
    let mut found = vec![];
    let mut ruled_areas = vec![];

    let dark_ink = mask(image, &means, |grey, mean| grey < mean - DARK_INK_MARGIN - mean / INK_CONTRAST_DIVISOR);
    let light_ink = mask(image, &means, |grey, mean| grey > mean + LIGHT_INK_MARGIN + mean / INK_CONTRAST_DIVISOR);
    for (ink, is_light) in [(dark_ink, false), (light_ink, true)] {
        // Some apps draw each cage apart from its neighbours, and have no border.
        let joined = blobs_in(&close(&ink, Norm::LInf, radius.min(WIDEST_JOIN) as u8));
        let pieces = pieces_of(ink);
        ruled_areas.extend(pieces.iter().filter_map(|piece| piece.as_ruled_area(is_light, shown, scale)));
        found.extend(outlines_of_pieces(pieces, image));
        found.extend(outlines_of_large(joined, image));
    }

    // A board may be lighter or darker than the rest of the screen.
    let threshold = i32::from(otsu_level(image));
    for is_light in [true, false] {
        let board = mask(image, &means, |grey, _| (grey > threshold) == is_light);
        found.extend(outlines_of_large(blobs_in(&close(&board, Norm::LInf, LINE_WIPING_RADIUS)), image));
    }

    let right = image.width() as f32;
    let bottom = image.height() as f32;
    found.push(Outline { corners: [point(0.0, 0.0), point(right, 0.0), point(right, bottom), point(0.0, bottom)] });

    let mut outlines: Vec<Outline> = vec![];
    for outline in found.iter().map(|outline| outline.scaled(scale)) {
        if outline.is_squarish() && !outlines.iter().any(|earlier| earlier.has_the_same_corners(&outline)) {
            outlines.push(outline);
        }
    }
    ruled_areas.sort_by_key(|area| Reverse(area.hole_count()));
    GridShapes { outlines, ruled_areas }
}

/// An image that is white where `is_set` holds for a pixel's grey and the mean around it, and black elsewhere.
fn mask(image: &GrayImage, means: &GrayImage, is_set: impl Fn(i32, i32) -> bool) -> GrayImage {
    let mut mask = image.clone();
    for (grey, &mean) in mask.iter_mut().zip(means.iter()) {
        *grey = if is_set((*grey).into(), mean.into()) { 255 } else { 0 };
    }
    mask
}

/// The picture without its blank borders, such as a file that is cut short leaves.
#[derive(Clone, Copy)]
struct ShownArea {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl ShownArea {
    fn of(image: &GrayImage) -> Self {
        const NOISE: u8 = 6;
        let (width, height) = image.dimensions();
        let differ = |one, other| image[one][0].abs_diff(image[other][0]) > NOISE;
        let has_detail_in_row = |&y: &u32| (0..width).any(|x| differ((x, y), (0, y)));
        let top = (0..height).find(has_detail_in_row).unwrap_or(0);
        let bottom = (0..height).rfind(has_detail_in_row).map_or(height, |y| y + 1);
        let has_detail_in_column = |&x: &u32| (top..bottom).any(|y| differ((x, y), (x, top)));
        let left = (0..width).find(has_detail_in_column).unwrap_or(0);
        let right = (0..width).rfind(has_detail_in_column).map_or(width, |x| x + 1);
        Self { left: left as i32, top: top as i32, right: right as i32, bottom: bottom as i32 }
    }

    fn has_at_its_edge(self, span: &RowSpan) -> bool {
        const NEAR: i32 = 3;
        let gaps = [span.y - self.top, self.bottom - span.y, span.left - self.left, self.right - span.right];
        gaps.iter().any(|&gap| gap < NEAR)
    }
}

/// An image in which each pixel has the number of the connected part that it is in, or 0 for the background.
type BlobNumbers = ImageBuffer<Luma<u32>, Vec<u32>>;

/// The connected white parts of a mask.
fn blobs_in(mask: &GrayImage) -> Vec<Blob> {
    numbered_blobs(&connected_components(mask, Connectivity::Four, Luma([0])))
}

/// Each blob at the index of its number. The first is empty.
fn numbered_blobs(numbers: &BlobNumbers) -> Vec<Blob> {
    let highest = numbers.iter().copied().max().unwrap_or(0);
    let mut blobs: Vec<Blob> = vec![vec![]; highest as usize + 1];
    for (y, row) in (0..).zip(numbers.chunks_exact(numbers.width() as usize)) {
        let mut right = 0;
        for run in row.chunk_by(|one, other| one == other) {
            let left = right;
            right += run.len() as i32;
            if run[0] == 0 {
                continue;
            }
            let blob = &mut blobs[run[0] as usize];
            match blob.last_mut() {
                Some(span) if span.y == y => span.right = right,
                _ => blob.push(RowSpan { y, left, right }),
            }
        }
    }
    blobs
}

/// A connected piece of ink, and the areas that it encloses.
struct InkPiece {
    ink: Blob,
    holes: Vec<Blob>,
}

fn pieces_of(mut mask: GrayImage) -> Vec<InkPiece> {
    let ink_numbers = connected_components(&mask, Connectivity::Eight, Luma([0]));
    imageops::invert(&mut mask);
    let width = mask.width() as i32;
    let height = mask.height() as i32;
    let is_inside = |span: &RowSpan| span.y > 0 && span.y + 1 < height && span.left > 0 && span.right < width;
    let mut holes_by_ink: BTreeMap<u32, Vec<Blob>> = BTreeMap::new();
    for hole in blobs_in(&mask) {
        if hole.iter().all(is_inside) && area(&hole) > SMALLEST_HOLE {
            // The pixel above a hole's top row belongs to the ink that encloses it.
            let top = hole[0];
            let ink_number = ink_numbers[(top.left as u32, top.y as u32 - 1)][0];
            holes_by_ink.entry(ink_number).or_default().push(hole);
        }
    }
    let with_holes = |(number, ink)| InkPiece { ink, holes: holes_by_ink.remove(&number).unwrap_or_default() };
    (0..).zip(numbered_blobs(&ink_numbers)).map(with_holes).collect()
}

impl InkPiece {
    fn as_ruled_area(&self, has_light_ink: bool, shown: ShownArea, scale: f32) -> Option<RuledArea> {
        if self.holes.len() < 2 {
            return None;
        }
        let outline = Outline::around(&self.holes.concat())?.scaled(scale);
        let holes = self.holes.iter().filter_map(Outline::around).map(|hole| hole.scaled(scale)).collect();
        let reaches_the_edge = self.ink.iter().any(|span| shown.has_at_its_edge(span));
        RuledArea::of(outline, holes, has_light_ink, reaches_the_edge)
    }
}

/// Outlines round pieces of ink, and also round all that each encloses, which leaves out a heading or a thumb that
/// touches the grid's border.
fn outlines_of_pieces(pieces: Vec<InkPiece>, image: &GrayImage) -> Vec<Outline> {
    let large_hole = (shorter_side(image) / LARGE_HOLES_PER_SIDE).pow(2);
    let mut inks = vec![];
    let mut insides = vec![];
    let mut likely_grids = vec![];
    for InkPiece { ink, mut holes } in pieces {
        if holes.len() >= HOLES_OF_A_GRID {
            likely_grids.push(ink.clone());
        }
        holes.retain(|hole| area(hole) > large_hole);
        inks.push(ink);
        insides.push(holes.concat());
    }
    let mut outlines = outlines_of_large(inks, image);
    outlines.extend(outlines_of_large(insides, image));
    outlines.extend(outlines_of_largest(likely_grids, SMALLEST_GRID, MOST_WITH_HOLES));
    outlines
}

/// The squarish outlines of the few largest blobs that are large for this image.
fn outlines_of_large(blobs: Vec<Blob>, image: &GrayImage) -> Vec<Outline> {
    let large_area = (shorter_side(image) / LARGE_SHAPES_PER_SIDE).pow(2);
    outlines_of_largest(blobs, large_area.max(SMALLEST_GRID), MOST_OF_A_KIND)
}

/// Up to `count` squarish outlines, from the largest blob down.
fn outlines_of_largest(mut blobs: Vec<Blob>, least_area: i32, count: usize) -> Vec<Outline> {
    blobs.retain(|blob| area(blob) >= least_area);
    blobs.sort_by_cached_key(|blob| Reverse(area(blob)));
    blobs.iter().filter_map(Outline::around).filter(Outline::is_squarish).take(count).collect()
}

/// The area of a blob, with any gaps within its rows filled.
fn area(blob: &Blob) -> i32 {
    blob.iter().fold(0, |area, span| area.saturating_add(span.right - span.left))
}

fn shorter_side(image: &GrayImage) -> i32 {
    image.width().min(image.height()) as i32
}

//! Looks over the whole picture for where a grid might be, in several ways since no one suits every picture.

use std::collections::BTreeMap;

use image::{GrayImage, ImageBuffer, Luma};
use imageproc::contrast::otsu_level;
use imageproc::distance_transform::Norm;
use imageproc::filter::box_filter;
use imageproc::morphology::close;
use imageproc::region_labelling::{Connectivity, connected_components};

use super::outline::{Outline, Shape};
use super::picture::Picture;
use super::ruling::Ruling;

const OVERVIEW_SIDE: u32 = 1300;
const MOST_OF_A_KIND: usize = 8;
/// Ink with several holes in it is very likely a grid, and a page may have many.
const MOST_WITH_HOLES: usize = 48;
/// In the overview's pixels.
const SMALLEST_HOLE: i32 = 8 * 8;
const SMALLEST_GRID: i32 = 40 * 40;

pub struct Survey {
    pub outlines: Vec<Outline>,
    /// From the one with the most holes down.
    pub rulings: Vec<Ruling>,
}

pub fn survey(picture: &Picture) -> Survey {
    let (image, scale) = picture.overview(OVERVIEW_SIDE);
    let (width, height) = image.dimensions();
    let (radius, level) = ((width.min(height) / 60).max(4), otsu_level(image));
    let around = box_filter(image, radius, radius);
    let mask = |is_set: &dyn Fn(i32, i32) -> bool| {
        let mut mask = image.clone();
        mask.iter_mut()
            .zip(around.iter())
            .for_each(|(own, &mean)| *own = 255 * u8::from(is_set((*own).into(), mean.into())));
        mask
    };
    let shown = shown_area(image);
    let mut shapes = vec![];
    let mut rulings = vec![];
    let dark_ink = mask(&|own, mean| own < mean - 3 - mean / 14);
    let light_ink = mask(&|own, mean| own > mean + 6 + mean / 14);
    for (ink, is_light) in [(dark_ink, false), (light_ink, true)] {
        // Some apps draw each cage apart from its neighbours, and have no frame.
        let joined = labelled(&close(&ink, Norm::LInf, radius.min(20) as u8));
        let pieces = pieces_of(ink);
        rulings.extend(pieces.iter().filter_map(|piece| piece.ruling(is_light, shown, scale)));
        shapes.extend(outlines_of(pieces, image));
        shapes.extend(largest(shapes_in(&joined), image));
    }
    // A board that is lighter or darker than the rest of the screen.
    for board in [mask(&|own, _| own > level.into()), mask(&|own, _| own <= level.into())] {
        shapes.extend(largest(shapes_in(&labelled(&close(&board, Norm::LInf, 2))), image));
    }
    let (right, bottom) = (width as f32, height as f32);
    let whole = Outline([(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)]);
    let mut outlines: Vec<Outline> = vec![];
    for outline in shapes.into_iter().chain([whole]) {
        let outline = outline.scaled(scale);
        if outline.is_squarish() && !outlines.iter().any(|other| other.is_like(&outline)) {
            outlines.push(outline);
        }
    }
    rulings.sort_by_key(|ruling| std::cmp::Reverse(ruling.hole_count()));
    Survey { outlines, rulings }
}

/// The left, top, right and bottom of the picture without its blank borders, such as a file that is cut short leaves.
fn shown_area(image: &GrayImage) -> [i32; 4] {
    const NOISE: u8 = 6;
    let (width, height) = image.dimensions();
    let differ = |one, other| image[one][0].abs_diff(image[other][0]) > NOISE;
    let has_detail_in_row = |&y: &u32| (0..width).any(|x| differ((x, y), (0, y)));
    let top = (0..height).find(has_detail_in_row).unwrap_or(0);
    let bottom = (0..height).rfind(has_detail_in_row).map_or(height, |y| y + 1);
    let has_detail_in_column = |&x: &u32| (top..bottom).any(|y| differ((x, y), (x, top)));
    let left = (0..width).find(has_detail_in_column).unwrap_or(0);
    let right = (0..width).rfind(has_detail_in_column).map_or(width, |x| x + 1);
    [left, top, right, bottom].map(|edge| edge as i32)
}

type Labels = ImageBuffer<Luma<u32>, Vec<u32>>;

fn labelled(mask: &GrayImage) -> Labels {
    connected_components(mask, Connectivity::Four, Luma([0]))
}

/// Indexed by label. The first is empty.
fn shapes_in(labels: &Labels) -> Vec<Shape> {
    let mut shapes: Vec<Shape> = vec![vec![]; labels.iter().max().map_or(0, |&most| most as usize) + 1];
    for (y, row) in (0..).zip(labels.chunks_exact(labels.width() as usize)) {
        let mut x = 0;
        for run in row.chunk_by(|one, other| one == other) {
            let (shape, end) = (&mut shapes[run[0] as usize], x + run.len() as i32);
            match shape.last_mut() {
                _ if run[0] == 0 => {}
                Some(last) if last.0 == y => last.2 = end,
                _ => shape.push((y, x, end)),
            }
            x = end;
        }
    }
    shapes
}

/// A connected piece of ink, and the areas that it encloses.
struct Piece {
    ink: Shape,
    holes: Vec<Shape>,
}

fn pieces_of(mut mask: GrayImage) -> Vec<Piece> {
    let ink = connected_components(&mask, Connectivity::Eight, Luma([0]));
    image::imageops::invert(&mut mask);
    let (width, height) = (mask.width() as i32, mask.height() as i32);
    let mut holes: BTreeMap<u32, Vec<Shape>> = BTreeMap::new();
    for hole in shapes_in(&labelled(&mask)) {
        let is_inside = hole.iter().all(|&(y, left, right)| y > 0 && y + 1 < height && left > 0 && right < width);
        if is_inside && area(&hole) > SMALLEST_HOLE {
            let (y, x, _) = hole[0];
            holes.entry(ink[(x as u32, y as u32 - 1)][0]).or_default().push(hole);
        }
    }
    let piece = |(ink, label)| Piece { ink, holes: holes.remove(&label).unwrap_or_default() };
    shapes_in(&ink).into_iter().zip(0..).map(piece).collect()
}

impl Piece {
    fn ruling(&self, has_light_ink: bool, [left, top, right, bottom]: [i32; 4], scale: f32) -> Option<Ruling> {
        const NEAR: i32 = 3;
        if self.holes.len() < 2 {
            return None;
        }
        let outline = Outline::around(&self.holes.concat())?.scaled(scale);
        let holes = self.holes.iter().filter_map(Outline::around).map(|hole| hole.scaled(scale)).collect();
        let is_at_the_edge =
            |&(y, start, end): &(i32, i32, i32)| (y - top).min(bottom - y).min(start - left).min(right - end) < NEAR;
        Ruling::of(outline, holes, has_light_ink, self.ink.iter().any(is_at_the_edge))
    }
}

/// Round each piece of ink, and also round all that it encloses, which leaves out a heading or a thumb that touches the frame.
fn outlines_of(pieces: Vec<Piece>, image: &GrayImage) -> Vec<Outline> {
    let least_hole = (image.width().min(image.height()) as i32 / 40).pow(2);
    let (mut inks, mut insides, mut grids) = (vec![], vec![], vec![]);
    for Piece { ink, mut holes } in pieces {
        if holes.len() >= 4 {
            grids.push(ink.clone());
        }
        holes.retain(|hole| area(hole) > least_hole);
        inks.push(ink);
        insides.push(holes.concat());
    }
    [largest(inks, image), largest(insides, image), largest_over(SMALLEST_GRID, MOST_WITH_HOLES, grids)].concat()
}

fn area(shape: &Shape) -> i32 {
    shape.iter().fold(0, |area, &(_, left, right)| area.saturating_add(right - left))
}

fn largest(shapes: Vec<Shape>, image: &GrayImage) -> Vec<Outline> {
    let least = (image.width().min(image.height()) as i32 / 10).pow(2);
    largest_over(least.max(SMALLEST_GRID), MOST_OF_A_KIND, shapes)
}

fn largest_over(least_area: i32, count: usize, mut shapes: Vec<Shape>) -> Vec<Outline> {
    shapes.retain(|shape| area(shape) >= least_area);
    shapes.sort_by_cached_key(|shape| -area(shape));
    shapes.iter().filter_map(Outline::around).filter(Outline::is_squarish).take(count).collect()
}

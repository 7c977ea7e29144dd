//! Finds the evenly spaced lines within an outline, and so the grid's size.
//!
//! `tracks.rs` gives the best line through every height. For each size of grid, dynamic programming picks the set of
//! those lines that scores highest: a line gains by being plainly seen, and loses for a gap that differs from an even
//! one. A faint line counts against the set, so a size that is too large loses by the lines that it has to imagine,
//! and a size that is too small misses the gain of the lines that it leaves out.

use image::{GrayImage, imageops};
use imageproc::filter::box_filter;
use imageproc::geometric_transformations::Projection;

use super::mesh::{LineSighting, Mesh};
use super::outline::Outline;
use super::point::{PicturePoint, point};
use super::pyramid::{Pyramid, transposed};
use super::tracks::{CANVAS_SIDE, MARGIN, SIDE, STRIP_WIDTH, STRIPS, ScoredHeight, Track, Tracks, highest};
use crate::puzzle::SMALLEST_SIZE;

/// The largest size that is sought. It is larger than any that is played, so that such a grid can be refused by name.
const LARGEST_SIZE_SOUGHT: usize = 12;
/// An inner line that is seen over less than this share of its length counts against its lattice.
const FAINTEST_LINE: f32 = 0.3;
/// A border can only count against its lattice, by this share of what is not seen of it.
const COST_OF_AN_UNSEEN_BORDER: f32 = 0.5;
/// How many pixels a border may lie from the outline, and the cost of each.
const BORDER_REACH: usize = 28;
const COST_OF_A_SHIFTED_BORDER: f32 = 0.01;
/// The narrowest and widest gaps between two lines, as shares of an even gap, and the cost of the difference squared.
const NARROWEST_GAP: f32 = 0.72;
const WIDEST_GAP: f32 = 1.28;
const COST_OF_AN_UNEVEN_GAP: f32 = 5.0;
/// For each unit of size: the score that the lines of each direction need, and the total that makes a grid likely.
const LEAST_SCORE_EACH_WAY: f32 = 0.05;
const LIKELY_SCORE: f32 = 0.5;

/// The lines of a grid of one size, as they were found within an outline.
pub struct Lattice {
    pub outline: Outline,
    pub size: usize,
    /// The sum of the gains of all its lines.
    pub score: f32,
    /// Whether the lines are lighter than the paper, as on a dark screen.
    pub has_light_ink: bool,
    /// The projection from the canvas to the picture.
    projection: Projection,
    horizontal: Vec<Track>,
    vertical: Vec<Track>,
}

impl Lattice {
    /// A lattice for each size that fits the outline at all, from the best down.
    pub fn all_in(picture: &Pyramid, outline: Outline) -> Vec<Self> {
        let near = MARGIN as f32;
        let far = (MARGIN + SIDE) as f32;
        let on_canvas = [(near, near), (far, near), (far, far), (near, far)];
        let in_picture = outline.corners.map(|corner| (corner.x, corner.y));
        let Some(projection) = Projection::from_control_points(on_canvas, in_picture) else { return vec![] };

        let mut canvas = picture.sampled(CANVAS_SIDE as u32, |at| project(&projection, at));
        let has_light_ink = has_light_ink(&canvas);
        if has_light_ink {
            imageops::invert(&mut canvas);
        }
        let horizontal_tracks = Tracks::across(&canvas);
        let vertical_tracks = Tracks::across(&transposed(&canvas));

        let mut lattices = vec![];
        for size in usize::from(SMALLEST_SIZE)..=LARGEST_SIZE_SOUGHT {
            let (horizontal_score, horizontal) = evenly_spaced(&horizontal_tracks, size);
            let (vertical_score, vertical) = evenly_spaced(&vertical_tracks, size);
            if horizontal_score.min(vertical_score) > LEAST_SCORE_EACH_WAY * size as f32 {
                let score = horizontal_score + vertical_score;
                lattices.push(Self { outline, size, score, has_light_ink, projection, horizontal, vertical });
            }
        }
        lattices.sort_by(|one, other| other.score.total_cmp(&one.score));
        lattices
    }

    /// Whether enough of its lines can be seen to call it a grid.
    pub fn is_likely(&self) -> bool {
        self.score > LIKELY_SCORE * self.size as f32
    }

    /// Whether nearly all of its lines can be seen.
    pub fn is_plainly_seen(&self) -> bool {
        self.score > self.size as f32
    }

    /// A smooth mesh through its lines, in the picture's pixels.
    pub fn mesh(&self) -> Option<Mesh> {
        let horizontal = self.sightings(&self.horizontal, &self.vertical);
        let vertical = self.sightings(&self.vertical, &self.horizontal);
        let in_squares = Mesh::fitted(self.size, &horizontal, &vertical)?;
        let origin = point(MARGIN as f32, MARGIN as f32);
        Some(in_squares.mapped(|at| project(&self.projection, origin + at * even_gap(self.size))))
    }

    /// A sighting for each strip of each of `lines`. The `crossing` lines say how many squares along it is.
    fn sightings(&self, lines: &[Track], crossing: &[Track]) -> Vec<LineSighting> {
        let gap = even_gap(self.size);
        let mut sightings = vec![];
        for (line, track) in lines.iter().enumerate() {
            for (strip, track_point) in track.points.iter().enumerate() {
                let middle = (MARGIN + strip * STRIP_WIDTH + STRIP_WIDTH / 2) as f32;
                let crossing_strip = (track_point.height.saturating_sub(MARGIN) / STRIP_WIDTH).min(STRIPS - 1);
                let crossing_at = |index: usize| crossing[index].points[crossing_strip].height as f32;
                let square = (1..self.size).take_while(|&index| crossing_at(index) <= middle).count();
                let width = (crossing_at(square + 1) - crossing_at(square)).max(gap / 2.0);
                sightings.push(LineSighting {
                    line,
                    along: square as f32 + (middle - crossing_at(square)) / width,
                    across: (track_point.height as f32 + 0.5 - MARGIN as f32) / gap,
                    weight: track_point.seen.powi(2) * self.size as f32 / STRIPS as f32,
                });
            }
        }
        sightings
    }
}

fn project(projection: &Projection, at: PicturePoint) -> PicturePoint {
    let (x, y) = *projection * (at.x, at.y);
    point(x, y)
}

/// The pixels between two lines on the canvas, if they are evenly spaced.
fn even_gap(size: usize) -> f32 {
    SIDE as f32 / size as f32
}

/// Whether the lines are lighter than the paper. Ink is the smaller part of any patch, so it lies further from the
/// patch's mean than the paper does, and the sum of the cubed differences has the ink's sign.
fn has_light_ink(canvas: &GrayImage) -> bool {
    const PATCH_RADIUS: u32 = 8;
    /// This many pixels are left out at each side, where the border and what lies beyond it would mislead.
    const INSET: usize = 12;
    let means = box_filter(canvas, PATCH_RADIUS, PATCH_RADIUS);
    let inside = (MARGIN + INSET) as u32..(MARGIN + SIDE - INSET) as u32;
    let mut skew = 0;
    for y in inside.clone() {
        for x in inside.clone() {
            skew += (i64::from(canvas[(x, y)][0]) - i64::from(means[(x, y)][0])).pow(3);
        }
    }
    skew > 0
}

/// Picks the best `size + 1` lines of one direction. Returns their score, and their tracks in order.
fn evenly_spaced(tracks: &Tracks, size: usize) -> (f32, Vec<Track>) {
    let even = even_gap(size);
    let gaps = (NARROWEST_GAP * even) as usize..=(WIDEST_GAP * even) as usize;
    let is_border = |line: usize| line == 0 || line == size;
    let gain = |line: usize, height: usize| {
        if !is_border(line) {
            return tracks.inner[height].score - FAINTEST_LINE;
        }
        let shift = height.abs_diff(MARGIN + line * SIDE / size);
        if shift > BORDER_REACH {
            return f32::NEG_INFINITY;
        }
        COST_OF_AN_UNSEEN_BORDER * (tracks.outer[height].score - 1.0) - COST_OF_A_SHIFTED_BORDER * shift as f32
    };

    // For each line and each height that it might have: the best score so far, and the height of the line before.
    let first_line = (0..CANVAS_SIDE).map(|height| ScoredHeight { score: gain(0, height), height: 0 });
    let mut best: Vec<Vec<ScoredHeight>> = vec![first_line.collect()];
    for line in 1..=size {
        let best_at = |height: usize| {
            let after_gap = |gap: usize| {
                let unevenness = COST_OF_AN_UNEVEN_GAP * (gap as f32 / even - 1.0).powi(2);
                ScoredHeight { score: best[line - 1][height - gap].score - unevenness, height: height - gap }
            };
            let before = highest(gaps.clone().filter(|&gap| gap <= height).map(after_gap));
            ScoredHeight { score: before.score + gain(line, height), ..before }
        };
        best.push((0..CANVAS_SIDE).map(best_at).collect());
    }

    let last = highest(best[size].iter().enumerate().map(|(height, each)| ScoredHeight { score: each.score, height }));
    let mut height = last.height;
    let mut lines = vec![];
    for line in (0..=size).rev() {
        lines.push(if is_border(line) { tracks.outer[height] } else { tracks.inner[height] });
        height = best[line][height].height;
    }
    lines.reverse();
    (last.score, lines)
}

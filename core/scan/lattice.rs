//! Finds evenly spaced lines within an outline, following each as it bends, and so the grid's size.

use image::GrayImage;
use imageproc::filter::box_filter;
use imageproc::geometric_transformations::Projection;

use super::mesh::{Mesh, Sighting};
use super::outline::Outline;
use super::picture::{Picture, transposed};

/// The outline is drawn SIDE pixels wide, with a margin, and looked at in strips.
const SIDE: usize = 360;
const MARGIN: usize = 40;
const WHOLE: usize = SIDE + 2 * MARGIN;
const STRIPS: usize = 18;
const STRIP: usize = SIDE / STRIPS;
/// How far a frame may lie from the outline.
const FRAME_REACH: usize = 28;
/// A line that is seen over less than this share of its length counts against its lattice.
const FAINTEST: f32 = 0.3;
const COST_OF_A_BEND: f32 = 0.12;
/// Larger than is played, so that such a grid can be refused by name.
const MOST_SQUARES_SOUGHT: usize = 12;

pub struct Lattice {
    pub outline: Outline,
    pub size: usize,
    pub score: f32,
    pub has_light_ink: bool,
    projection: Projection,
    level: Vec<Track>,
    upright: Vec<Track>,
}

/// A line's place in each strip, and how plainly it is seen there.
type Track = [(usize, f32); STRIPS];

impl Lattice {
    /// For each size that fits at all, from the best down.
    pub fn all_in(picture: &Picture, outline: Outline) -> Vec<Self> {
        let (near, far) = (MARGIN as f32, (MARGIN + SIDE) as f32);
        let Some(projection) =
            Projection::from_control_points([(near, near), (far, near), (far, far), (near, far)], outline.0)
        else {
            return vec![];
        };
        let mut canvas = picture.sampled(WHOLE as u32, |place| projection * place);
        let has_light_ink = has_light_ink(&canvas);
        if has_light_ink {
            image::imageops::invert(&mut canvas);
        }
        let [level, upright] = [Lines::of(&canvas), Lines::of(&transposed(&canvas))];
        let of_size = |size| {
            let ((down, level), (across, upright)) = (level.evenly_spaced(size), upright.evenly_spaced(size));
            let score = down + across;
            (down.min(across) > 0.05 * size as f32).then_some(Self {
                outline,
                size,
                score,
                has_light_ink,
                projection,
                level,
                upright,
            })
        };
        let mut lattices: Vec<Self> = (3..=MOST_SQUARES_SOUGHT).filter_map(of_size).collect();
        lattices.sort_by(|one, other| other.score.total_cmp(&one.score));
        lattices
    }

    /// Enough of its lines can be seen to call it a grid.
    pub fn is_likely(&self) -> bool {
        self.score > 0.5 * self.size as f32
    }

    /// Nearly all of its lines can be seen.
    pub fn is_plain(&self) -> bool {
        self.score > self.size as f32
    }

    /// In the picture's pixels.
    pub fn mesh(&self) -> Option<Mesh> {
        let pitch = SIDE as f32 / self.size as f32;
        let sightings = |tracks: &[Track], crossing: &[Track]| {
            let mut sightings = vec![];
            for (line, track) in tracks.iter().enumerate() {
                for (strip, &(place, plainness)) in track.iter().enumerate() {
                    let middle = (MARGIN + strip * STRIP + STRIP / 2) as f32;
                    let across =
                        |index: usize| crossing[index][(place.saturating_sub(MARGIN) / STRIP).min(STRIPS - 1)].0 as f32;
                    let before = (1..self.size).take_while(|&index| across(index) <= middle).count();
                    let share = (middle - across(before)) / (across(before + 1) - across(before)).max(pitch / 2.0);
                    let value = (place as f32 + 0.5 - MARGIN as f32) / pitch;
                    let weight = plainness.powi(2) * self.size as f32 / STRIPS as f32;
                    sightings.push(Sighting { line, along: before as f32 + share, value, weight });
                }
            }
            sightings
        };
        let mesh =
            Mesh::fitted(self.size, &sightings(&self.level, &self.upright), &sightings(&self.upright, &self.level))?;
        Some(mesh.mapped(|(x, y)| self.projection * (MARGIN as f32 + x * pitch, MARGIN as f32 + y * pitch)))
    }
}

/// Ink is the smaller part of any patch, so it lies further from the patch's mean than the paper does.
fn has_light_ink(canvas: &GrayImage) -> bool {
    let (around, inside) = (box_filter(canvas, 8, 8), (MARGIN + 12) as u32..(MARGIN + SIDE - 12) as u32);
    let places = inside.clone().flat_map(|y| inside.clone().map(move |x| (x, y)));
    places.map(|place| (i64::from(canvas[place][0]) - i64::from(around[place][0])).pow(3)).sum::<i64>() > 0
}

/// From 0 to 1, for a line that is darker than its paper by this share.
pub fn plainness(contrast: f32) -> f32 {
    const HALF_SEEN: f32 = 0.035;
    let square = contrast.max(0.0).powi(2);
    square / (square + HALF_SEEN * HALF_SEEN)
}

/// The best level line through each height of the middle strip.
struct Lines {
    inner: Vec<(f32, Track)>,
    /// A frame may be no more than where the board's colour ends.
    outer: Vec<(f32, Track)>,
}

impl Lines {
    fn of(canvas: &GrayImage) -> Self {
        const PARTS: usize = 4;
        let (mut ridges, mut steps) = (vec![[0.0; WHOLE]; STRIPS], vec![[0.0; WHOLE]; STRIPS]);
        for part in 0..PARTS * STRIPS {
            let (left, width) = (MARGIN + part * STRIP / PARTS, STRIP / PARTS);
            let mean = |row: &[u8]| row[left..left + width].iter().copied().map(f32::from).sum::<f32>() / width as f32;
            let greys: Vec<f32> = canvas.chunks_exact(WHOLE).map(mean).collect();
            let (mut ridge, mut step) = ([0.0; WHOLE], [0.0; WHOLE]);
            for y in 8..WHOLE - 8 {
                let darker = |far: usize| greys[y - far].min(greys[y + far]) - greys[y];
                let paper = greys[y - 4].max(greys[y + 4]) + 20.0;
                let contrast = darker(2).max(darker(4)).max(darker(8)) / paper;
                ridge[y] = 0.85 * plainness(contrast) + 0.3 * contrast.clamp(0.0, 0.5);
                let change = (greys[y + 1] - greys[y - 1]).abs() / paper;
                step[y] = ridge[y].max(0.6 * plainness(change / 3.0) + 0.3 * change.min(0.5));
            }
            for (sums, seen) in [(&mut ridges, ridge), (&mut steps, step)] {
                for (sum, near) in sums[part / PARTS][1..].iter_mut().zip(seen.windows(3)) {
                    *sum += near[1].max(0.8 * near[0].max(near[2])) / PARTS as f32;
                }
            }
        }
        Self { inner: tracks(&ridges), outer: tracks(&steps) }
    }

    /// The score, and a track for each line.
    fn evenly_spaced(&self, size: usize) -> (f32, Vec<Track>) {
        let pitch = SIDE as f32 / size as f32;
        let gaps = (0.72 * pitch) as usize..=(1.28 * pitch) as usize;
        let gain = |line: usize, y: usize| match y.abs_diff(MARGIN + line * SIDE / size) {
            _ if line % size != 0 => self.inner[y].0 - FAINTEST,
            off if off <= FRAME_REACH => 0.5 * (self.outer[y].0 - 1.0) - 0.01 * off as f32,
            _ => f32::NEG_INFINITY,
        };
        let mut best: Vec<Vec<(f32, usize)>> = vec![(0..WHOLE).map(|y| (gain(0, y), 0)).collect()];
        for line in 1..=size {
            let reach = |y: usize| {
                let from = gaps.clone().filter(|&gap| gap <= y);
                let scores =
                    from.map(|gap| (best[line - 1][y - gap].0 - 5.0 * (gap as f32 / pitch - 1.0).powi(2), y - gap));
                let (score, from) = highest(scores);
                (score + gain(line, y), from)
            };
            best.push((0..WHOLE).map(reach).collect());
        }
        let (score, mut y) = highest(best[size].iter().map(|each| each.0).zip(0..));
        let mut found = vec![];
        for line in (0..=size).rev() {
            found.push(if line % size == 0 { self.outer[y].1 } else { self.inner[y].1 });
            y = best[line][y].1;
        }
        found.reverse();
        (score, found)
    }
}

fn highest(scores: impl Iterator<Item = (f32, usize)>) -> (f32, usize) {
    scores.fold((f32::NEG_INFINITY, 0), |best, each| if each.0 > best.0 { each } else { best })
}

/// For each height, the track through it that sees most, with the share of its length that it sees.
fn tracks(seen: &[[f32; WHOLE]]) -> Vec<(f32, Track)> {
    const MIDDLE: usize = STRIPS / 2;
    let outward = |strip: usize, is_left: bool| {
        if is_left { strip.checked_sub(1) } else { Some(strip + 1).filter(|&next| next < STRIPS) }
    };
    // For each side and strip: the most that can be seen beyond it, and the height to go on at.
    let beyond = [true, false].map(|is_left| {
        let mut beyond = vec![[(0.0, 0); WHOLE]; STRIPS];
        let inward: Vec<usize> = if is_left { (0..=MIDDLE).collect() } else { (MIDDLE..STRIPS).rev().collect() };
        for pair in inward.windows(2) {
            let (outer, own) = (pair[0], pair[1]);
            beyond[own] = std::array::from_fn(|y| {
                let score = |to: usize| {
                    (beyond[outer][to].0 + seen[outer][to] - COST_OF_A_BEND * to.abs_diff(y).pow(2) as f32 / 1.5, to)
                };
                highest((y.saturating_sub(3)..WHOLE.min(y + 4)).map(score))
            });
        }
        (is_left, beyond)
    });
    let through = |y: usize| {
        let (mut sum, mut track) = (seen[MIDDLE][y], [(y, seen[MIDDLE][y]); STRIPS]);
        for (is_left, beyond) in &beyond {
            let (mut strip, mut at) = (MIDDLE, y);
            sum += beyond[MIDDLE][y].0;
            while let Some(next) = outward(strip, *is_left) {
                (strip, at) = (next, beyond[strip][at].1);
                track[strip] = (at, seen[strip][at]);
            }
        }
        (sum / STRIPS as f32, track)
    };
    (0..WHOLE).map(through).collect()
}

//! Follows horizontal lines across an outline, as they bend with the page.
//!
//! The outline is drawn as a square on a canvas, and the canvas is cut into vertical strips. Within a strip, each
//! height gets a score for how much it looks like a line. A *track* is a choice of one height in each strip. Dynamic
//! programming then finds, for every height in the middle strip, the track through it that sees the most line, less a
//! cost for each bend. Vertical lines are found in the same way, on the transposed canvas.

use image::GrayImage;

use super::ink::visibility;

/// The side of the outline on the canvas, and the margin round it, in pixels.
pub const SIDE: usize = 360;
pub const MARGIN: usize = 40;
pub const CANVAS_SIDE: usize = SIDE + 2 * MARGIN;
pub const STRIPS: usize = 18;
pub const STRIP_WIDTH: usize = SIDE / STRIPS;
const MIDDLE_STRIP: usize = STRIPS / 2;
/// A strip is scored in this many slices, so that a short dark stroke of a digit does not count as a whole line.
const SLICES: usize = 4;

/// A line is darker than the greys at one of these distances on both sides of it, whether it is thin or thick.
const LINE_REACHES: [usize; 3] = [2, 4, 8];
/// This is added to the paper's grey before dividing by it, so that noise in a black area does not look like a line.
const DARK_PAPER_ALLOWANCE: f32 = 20.0;
/// A score is mostly for being visible at all. This much is added for contrast, up to a limit, to favour a line's middle.
const WEIGHT_OF_CONTRAST: f32 = 0.3;
const MOST_CONTRAST: f32 = 0.5;
const WEIGHT_OF_A_LINE: f32 = 0.85;
/// A change from one grey to another counts for less than a line, and must be this many times stronger to be seen.
const WEIGHT_OF_A_CHANGE: f32 = 0.6;
const FAINTNESS_OF_A_CHANGE: f32 = 3.0;
/// A height gets this share of its neighbour's score, if that is more, since a line may slope within a strip.
const SHARE_OF_A_NEIGHBOUR: f32 = 0.8;

/// The most pixels by which a track may rise or fall from one strip to the next.
const STEEPEST_BEND: usize = 3;
/// The cost of that rise, for each pixel squared.
const COST_OF_A_BEND: f32 = 0.08;

/// A score for each height on the canvas.
type Scores = [f32; CANVAS_SIDE];

/// Where a track crosses one strip.
#[derive(Clone, Copy)]
pub struct TrackPoint {
    pub height: usize,
    /// How plainly a line is seen there, from 0 to about 1.
    pub seen: f32,
}

/// The way that one line might take across the canvas.
#[derive(Clone, Copy)]
pub struct Track {
    pub points: [TrackPoint; STRIPS],
    /// The share of its length along which a line is seen, less the cost of its bends.
    pub score: f32,
}

/// The best track through each height of the middle strip.
pub struct Tracks {
    /// The tracks that follow dark lines.
    pub inner: Vec<Track>,
    /// The tracks that also follow changes of grey, since a border may be no more than where the board's colour ends.
    pub outer: Vec<Track>,
}

impl Tracks {
    pub fn across(canvas: &GrayImage) -> Self {
        let mut inner_scores = vec![[0.0; CANVAS_SIDE]; STRIPS];
        let mut outer_scores = vec![[0.0; CANVAS_SIDE]; STRIPS];
        for slice in 0..SLICES * STRIPS {
            let width = STRIP_WIDTH / SLICES;
            let left = MARGIN + slice * width;
            let mean = |row: &[u8]| row[left..left + width].iter().copied().map(f32::from).sum::<f32>() / width as f32;
            let greys: Vec<f32> = canvas.chunks_exact(CANVAS_SIDE).map(mean).collect();
            let (inner, outer) = score_slice(&greys);
            add_slice(&mut inner_scores[slice / SLICES], &inner);
            add_slice(&mut outer_scores[slice / SLICES], &outer);
        }
        Self { inner: best_tracks(&inner_scores), outer: best_tracks(&outer_scores) }
    }
}

/// Scores each height of one slice as an inner line, and as a border.
fn score_slice(greys: &[f32]) -> (Scores, Scores) {
    let [near, middling, far] = LINE_REACHES;
    let mut inner = [0.0; CANVAS_SIDE];
    let mut outer = [0.0; CANVAS_SIDE];
    for y in far..CANVAS_SIDE - far {
        let darker_by = |reach: usize| greys[y - reach].min(greys[y + reach]) - greys[y];
        let paper = greys[y - middling].max(greys[y + middling]) + DARK_PAPER_ALLOWANCE;
        let contrast = darker_by(near).max(darker_by(middling)).max(darker_by(far)) / paper;
        inner[y] = WEIGHT_OF_A_LINE * visibility(contrast) + WEIGHT_OF_CONTRAST * contrast.clamp(0.0, MOST_CONTRAST);

        let change = (greys[y + 1] - greys[y - 1]).abs() / paper;
        let seen = WEIGHT_OF_A_CHANGE * visibility(change / FAINTNESS_OF_A_CHANGE);
        outer[y] = inner[y].max(seen + WEIGHT_OF_CONTRAST * change.min(MOST_CONTRAST));
    }
    (inner, outer)
}

/// Adds one slice's share to the scores of its strip.
fn add_slice(strip: &mut Scores, slice: &Scores) {
    for (sum, near) in strip[1..].iter_mut().zip(slice.windows(3)) {
        *sum += near[1].max(SHARE_OF_A_NEIGHBOUR * near[0].max(near[2])) / SLICES as f32;
    }
}

/// A height, and the best total score that can be had by way of it.
#[derive(Clone, Copy)]
pub struct ScoredHeight {
    pub score: f32,
    pub height: usize,
}

/// The first of the highest scores, or minus infinity when there is none.
pub fn highest(choices: impl Iterator<Item = ScoredHeight>) -> ScoredHeight {
    let none = ScoredHeight { score: f32::NEG_INFINITY, height: 0 };
    choices.fold(none, |best, each| if each.score > best.score { each } else { best })
}

/// For each height in the middle strip, the best track through it. Its left and right halves are found separately.
fn best_tracks(scores: &[Scores]) -> Vec<Track> {
    let leftwards: Vec<usize> = (0..=MIDDLE_STRIP).rev().collect();
    let rightwards: Vec<usize> = (MIDDLE_STRIP..STRIPS).collect();
    let halves = [leftwards, rightwards].map(|strips| (best_moves(scores, &strips), strips));
    let through = |start: usize| {
        let mut total = scores[MIDDLE_STRIP][start];
        let mut points = [TrackPoint { height: start, seen: total }; STRIPS];
        for (moves, strips) in &halves {
            total += moves[0][start].score;
            let mut height = start;
            for (moves_from_here, &next_strip) in moves.iter().zip(&strips[1..]) {
                height = moves_from_here[height].height;
                points[next_strip] = TrackPoint { height, seen: scores[next_strip][height] };
            }
        }
        Track { points, score: total / STRIPS as f32 }
    };
    (0..CANVAS_SIDE).map(through).collect()
}

/// For each of `strips` and each height in it: the best height to move to in the next of them, and the score from
/// there to the last. It is worked out backwards from the last.
fn best_moves(scores: &[Scores], strips: &[usize]) -> Vec<[ScoredHeight; CANVAS_SIDE]> {
    let mut moves = vec![[ScoredHeight { score: 0.0, height: 0 }; CANVAS_SIDE]; strips.len()];
    for index in (0..strips.len() - 1).rev() {
        let next_scores = &scores[strips[index + 1]];
        let next_moves = &moves[index + 1];
        moves[index] = std::array::from_fn(|from| {
            let move_to = |height: usize| {
                let bend = COST_OF_A_BEND * height.abs_diff(from).pow(2) as f32;
                ScoredHeight { score: next_moves[height].score + next_scores[height] - bend, height }
            };
            highest((from.saturating_sub(STEEPEST_BEND)..CANVAS_SIDE.min(from + STEEPEST_BEND + 1)).map(move_to))
        });
    }
    moves
}

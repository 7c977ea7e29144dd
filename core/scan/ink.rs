//! Measures of how dark a line is. Each is relative to the paper beside the line, so that shade makes no difference.

/// This is added to the paper's grey before dividing by it, so that noise in a black area does not look like a line.
const DARK_PAPER_ALLOWANCE: f32 = 10.0;
/// The contrast that the grain of paper or of a photo has by itself.
const GRAIN: f32 = 0.015;
/// The contrast at which a line is half seen.
const HALF_SEEN: f32 = 0.035;

/// A difference between greys, as a share of the paper's grey.
pub fn contrast(difference: f32, paper: f32) -> f32 {
    difference / (paper + DARK_PAPER_ALLOWANCE)
}

/// The ink in the greys across a line, as the width in pixels of a black line with as much.
pub fn ink_in(greys: &[f32], paper: f32) -> f32 {
    greys.iter().map(|grey| (contrast(paper - grey, paper) - GRAIN).max(0.0)).sum()
}

/// How plainly a line of this contrast is seen, from 0 to 1. It levels off, so that a thin line counts nearly as much
/// as a wall.
pub fn visibility(contrast: f32) -> f32 {
    let squared = contrast.max(0.0).powi(2);
    squared / (squared + HALF_SEEN * HALF_SEEN)
}

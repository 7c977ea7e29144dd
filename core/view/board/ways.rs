//! Small pictures of the ways to fill a cage, for a hint's panel.

use crate::frame::{Area, Drawing};
use crate::puzzle::{Line, Square, Squares};
use crate::techniques::{Evidence, Step};
use crate::view::draw::Pen;
use crate::view::theme::Theme;

/// The gap between two ways.
const GAP: f32 = 18.0;
const TALLEST_PICTURE: f32 = 66.0;
const SMALLEST_SQUARE: f32 = 12.0;
const LARGEST_SQUARE: f32 = 22.0;

/// The ways that a step lists, side by side within `width`, or `None` if it lists none.
pub fn ways_picture(step: &Step, theme: &Theme, width: f32) -> Option<Drawing> {
    let Evidence::Listing { cage, claim, .. } = &step.evidence else { return None };
    let ways = step.ways();
    if ways.is_empty() {
        return None;
    }
    let open: Squares = step.open(cage.squares);
    let (top, rows) = span(cage.squares, Square::row)?;
    let (left, columns) = span(cage.squares, Square::column)?;
    let count = ways.len() as f32;
    let fits_across = (width - GAP * (count - 1.0)) / (count * columns);
    let side = fits_across.min(TALLEST_PICTURE / rows).clamp(SMALLEST_SQUARE, LARGEST_SQUARE);
    let way_width = columns * side + GAP;

    let mut picture = Drawing::sized(count * way_width - GAP, rows * side);
    for (index, way) in ways.iter().enumerate() {
        // The digits that are already there keep the cage's shape.
        let filled = (cage.squares - open).into_iter().map(|square| (square, &step.grid[square]));
        for (square, &digit) in open.into_iter().zip(way).chain(filled) {
            let x = index as f32 * way_width + f32::from(square.column() - left) * side;
            let area = Area::new(x, f32::from(square.row() - top) * side, side, side);
            let is_open = open.contains(square);
            let is_claimed_in = |line: Line| line.squares().contains(square) && step.claimed().contains(digit);
            let is_placed = step.placed().is_some_and(|(at, _)| at == square);
            let stands_out = is_placed || (is_open && claim.is_some_and(is_claimed_in));
            picture.fill(area.inset(0.75), 3.0, if stands_out { theme.selected } else { theme.key });
            let pen = if is_open { Pen::bold(0.7 * side, theme.clue) } else { Pen::medium(0.7 * side, theme.faded) };
            picture.text(digit.to_string(), area.middle(), pen);
        }
    }
    Some(picture)
}

/// The first row or column that these squares reach, and how many they span.
fn span(squares: Squares, index: fn(Square) -> u8) -> Option<(u8, f32)> {
    let first = squares.into_iter().map(index).min()?;
    let last = squares.into_iter().map(index).max()?;
    Some((first, f32::from(last - first + 1)))
}

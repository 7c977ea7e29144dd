//! Small pictures of the ways to fill a cage.

use crate::frame::{Area, Drawing};
use crate::puzzle::{Line, Square, Squares};
use crate::techniques::{Evidence, Step};
use crate::view::draw::Pen;
use crate::view::theme::Theme;

const GAP: f32 = 18.0;

/// Side by side, within `width`. `None` for a step that shows none.
pub fn ways_picture(step: &Step, theme: &Theme, width: f32) -> Option<Drawing> {
    let (Evidence::Listing { cage, claim, .. }, ways @ [_, ..]) = (&step.evidence, step.ways()) else { return None };
    let open: Squares = step.open(cage.squares);
    let extent = |index: fn(Square) -> u8| {
        Some((cage.squares.into_iter().map(index).min()?, cage.squares.into_iter().map(index).max()?))
    };
    let ((top, bottom), (left, right)) = (extent(Square::row)?, extent(Square::column)?);
    let (count, columns, rows) = (ways.len() as f32, f32::from(right - left + 1), f32::from(bottom - top + 1));
    let side = ((width - GAP * (count - 1.0)) / (count * columns)).min(66.0 / rows).clamp(12.0, 22.0);
    let mut picture = Drawing::sized(count * (columns * side + GAP) - GAP, rows * side);
    for (index, way) in ways.iter().enumerate() {
        // The digits that are already there keep the cage's shape.
        let filled = (cage.squares - open).into_iter().map(|square| (square, &step.grid[square]));
        for (square, digit) in open.into_iter().zip(way).chain(filled) {
            let x = index as f32 * (columns * side + GAP) + f32::from(square.column() - left) * side;
            let area = Area::new(x, f32::from(square.row() - top) * side, side, side);
            let is_claimed = |line: Line| line.squares().contains(square) && step.claimed().contains(*digit);
            let is_open = open.contains(square);
            let is_the_point =
                is_open && claim.is_some_and(is_claimed) || step.placed().is_some_and(|(at, _)| at == square);
            picture.fill(area.inset(0.75), 3.0, if is_the_point { theme.selected } else { theme.key });
            picture.text(
                digit.to_string(),
                area.point(0.5, 0.5),
                Pen { size: 0.7 * side, bold: is_open, color: if is_open { theme.clue } else { theme.faded } },
            );
        }
    }
    Some(picture)
}

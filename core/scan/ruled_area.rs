//! Tells what a ruled area is from the squares and cages that its lines enclose.
//!
//! A lattice needs a whole, square grid of a size that is played. Looking at the holes in a piece of ink needs none of
//! that, so it can tell what a grid is when it is cut off or too large. The holes give the side of one square, and so
//! the number of squares. Reading the corners of a few holes tells a puzzle from a crossword or a table.

use std::ops::Range;

use super::corner::Corner;
use super::outline::Outline;
use super::pyramid::Pyramid;
use super::straight_grid::StraightGrid;
use crate::puzzle::MOST_SQUARES;

/// A hole that is narrower than this share of a square is the inside of a digit.
const NARROWEST_HOLE: f32 = 0.45;
/// The widths of a hole that is one square wide, in squares.
const ONE_SQUARE_WIDE: Range<f32> = 0.85..1.18;
/// A hole whose mean side is more than this, in squares, has at least two squares.
const LONGEST_SINGLE_SQUARE: f32 = 1.3;
/// Whatever touches a 9×9's border may enclose a few squares more.
const SPARE_SQUARES: usize = 9;
const HOLES_LOOKED_AT: usize = 12;
/// What looks like a clue in a square of fewer pixels than this is a part of some lettering.
const SMALLEST_SQUARE: f32 = 28.0;
/// With this many clues, a ruled area looks like a puzzle.
pub const CLUES_OF_A_PUZZLE: usize = 2;

/// One piece of ink that encloses several squares, or whole cages where the thin lines are too faint to divide them.
pub struct RuledArea {
    pub outline: Outline,
    holes: Vec<Outline>,
    /// The side of one square, in pixels.
    square_side: f32,
    has_light_ink: bool,
    /// Whether its lines reach the edge of what the picture shows.
    pub reaches_the_edge: bool,
}

impl RuledArea {
    /// Returns `None` when too few of the holes are as wide as a square.
    pub fn of(outline: Outline, mut holes: Vec<Outline>, has_light_ink: bool, reaches_the_edge: bool) -> Option<Self> {
        holes.sort_by(|one, other| one.shortest_side().total_cmp(&other.shortest_side()));
        // Most cages are one square wide, so the median hole is.
        let square_side = holes.get(holes.len() / 2)?.shortest_side();
        holes.retain(|hole| hole.shortest_side() > NARROWEST_HOLE * square_side);
        let fewest_holes = if reaches_the_edge { 2 } else { 3 };
        if holes.len() < fewest_holes {
            return None;
        }
        Some(Self { outline, holes, square_side, has_light_ink, reaches_the_edge })
    }

    pub fn hole_count(&self) -> usize {
        self.holes.len()
    }

    /// Whether it encloses more squares than a 9×9 has.
    pub fn is_too_large(&self) -> bool {
        let is_one_square_wide = |hole: &&Outline| ONE_SQUARE_WIDE.contains(&(hole.shortest_side() / self.square_side));
        let squares_in =
            |hole: &Outline| if hole.mean_side() > LONGEST_SINGLE_SQUARE * self.square_side { 2 } else { 1 };
        self.holes.iter().filter(is_one_square_wide).map(squares_in).sum::<usize>() > MOST_SQUARES + SPARE_SQUARES
    }

    /// Counts the holes that have a number with a sign in a corner, which those of a crossword or a table do not.
    /// Counting stops at [`CLUES_OF_A_PUZZLE`].
    pub fn count_clues(&self, picture: &Pyramid) -> usize {
        if self.square_side < SMALLEST_SQUARE {
            return 0;
        }
        let starts_with_a_clue = |square: Outline| {
            let straight = StraightGrid::of_one_square(picture, &square, self.has_light_ink);
            Corner::glance(&straight, 0, 0).has_a_clear_signed_clue()
        };
        let has_a_clue = |hole: &&Outline| {
            let side = hole.shortest_side().min(self.square_side);
            (0..4).any(|corner| starts_with_a_clue(hole.square_in_corner(corner, side)))
        };
        let sample = self.holes.iter().step_by(self.hole_count().div_ceil(HOLES_LOOKED_AT));
        sample.filter(has_a_clue).take(CLUES_OF_A_PUZZLE).count()
    }
}

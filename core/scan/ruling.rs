//! Finds ruled areas by the squares and cages that their lines enclose.
//!
//! A lattice needs a whole, square grid of a size that is played. Looking at what the ink encloses needs none of that,
//! so it can tell what a grid is when it is cut off or too large.

use super::corner::Corner;
use super::flat::Flat;
use super::outline::Outline;
use super::picture::Picture;
use crate::puzzle::MOST_SQUARES;

/// One piece of ink that encloses several squares, or whole cages where the thin lines are too faint to divide them.
pub struct Ruling {
    pub outline: Outline,
    holes: Vec<Outline>,
    /// The side of one square.
    pitch: f32,
    has_light_ink: bool,
    /// Its lines reach the edge of what the picture shows.
    pub reaches_the_edge: bool,
}

impl Ruling {
    /// `None` when too few of the holes are as wide as a square.
    pub fn of(outline: Outline, mut holes: Vec<Outline>, has_light_ink: bool, reaches_the_edge: bool) -> Option<Self> {
        holes.sort_by(|one, other| one.shortest_side().total_cmp(&other.shortest_side()));
        // Most cages are one square wide. The very narrowest holes are the insides of digits.
        let pitch = holes.get(holes.len() / 2)?.shortest_side();
        holes.retain(|hole| hole.shortest_side() > 0.45 * pitch);
        let fewest = if reaches_the_edge { 2 } else { 3 };
        (holes.len() >= fewest).then_some(Self { outline, holes, pitch, has_light_ink, reaches_the_edge })
    }

    pub fn hole_count(&self) -> usize {
        self.holes.len()
    }

    /// It encloses more squares than a 9×9 has, with a few to spare for what touches the frame.
    pub fn is_too_large(&self) -> bool {
        let is_one_square_wide = |hole: &&Outline| (0.85..1.18).contains(&(hole.shortest_side() / self.pitch));
        let squares_in = |hole: &Outline| if hole.side() > 1.3 * self.pitch { 2 } else { 1 };
        self.holes.iter().filter(is_one_square_wide).map(squares_in).sum::<usize>() > MOST_SQUARES + 9
    }

    /// How many of its holes have a number with a sign in a corner, which a crossword or a table does not.
    /// Counting stops at two.
    pub fn clues(&self, picture: &Picture) -> usize {
        const HOLES_LOOKED_AT: usize = 12;
        /// In pixels. What looks like a clue in anything smaller is a part of some lettering.
        const SMALLEST_SQUARE: f32 = 28.0;
        if self.pitch < SMALLEST_SQUARE {
            return 0;
        }
        let is_clue = |square: Outline| {
            let flat = Flat::of_one_square(picture, &square, self.has_light_ink);
            Corner::glance(&flat, 0, 0).has_a_clear_signed_clue()
        };
        let has_clue = |hole: &&Outline| {
            let side = hole.shortest_side().min(self.pitch);
            (0..4).any(|corner| is_clue(hole.square_in_corner(corner, side)))
        };
        let spread = self.holes.iter().step_by(self.hole_count().div_ceil(HOLES_LOOKED_AT));
        spread.filter(has_clue).take(2).count()
    }
}

//! Finds which way up a grid is, by where its clues can be read.
//!
//! A clue is at the top left of its square, and the network reads only upright text. So the grid is turned all four
//! ways, and the first few squares are read each time. The way that shows the most clues is the likeliest. If none
//! shows many, the four turns of the mirror image are tried too.

use super::corner::Corner;
use super::straight_grid::StraightGrid;

/// How many squares are read for each way. It is as many as the smallest grid has.
const SQUARES_LOOKED_AT: usize = 9;
/// With this many clues in sight, the picture is not mirrored.
const CLUES_OF_A_CLEAR_WAY: f32 = 2.5;
/// Mirrors are rare, and a mirrored 1 or 8 is still a digit, so a clue in a mirror image counts for less.
const WORTH_OF_A_MIRRORED_CLUE: f32 = 0.5;
/// A note that is upside down can pass for a clue, but has no sign, so a clue without one counts for less.
const WORTH_OF_AN_UNSIGNED_CLUE: f32 = 0.5;
/// A way is worth reading when it shows more clues than this, and more than a third of what the best way shows.
const FEWEST_CLUES: f32 = 0.4;
const MOST_WAYS: usize = 2;

/// A grid that has been turned one of the ways that might be up.
pub struct WayUp {
    pub grid: StraightGrid,
    /// About how many of its first squares have a clue at the top left.
    pub clues: f32,
}

/// The ways up that are worth reading, from the likeliest down.
pub fn ways_up(grid: StraightGrid) -> Vec<WayUp> {
    let mut ways = four_turns(grid);
    if ways.iter().all(|way| way.clues < CLUES_OF_A_CLEAR_WAY) {
        for mirrored in four_turns(ways[0].grid.transposed()) {
            ways.push(WayUp { clues: mirrored.clues * WORTH_OF_A_MIRRORED_CLUE, ..mirrored });
        }
    }
    ways.sort_by(|one, other| other.clues.total_cmp(&one.clues));
    let fewest = (ways[0].clues / 3.0).max(FEWEST_CLUES);
    ways.into_iter().take(MOST_WAYS).filter(|way| way.clues > fewest).collect()
}

fn four_turns(grid: StraightGrid) -> Vec<WayUp> {
    let turns = std::iter::successors(Some(grid), |grid| Some(grid.turned())).take(4);
    turns.map(|grid| WayUp { clues: clues_shown(&grid), grid }).collect()
}

fn clues_shown(grid: &StraightGrid) -> f32 {
    let mut clues = 0.0;
    for square in 0..SQUARES_LOOKED_AT {
        if let Some(guess) = Corner::glance(grid, square / grid.size, square % grid.size).guesses.first() {
            clues += if guess.sign.is_some() { guess.chance } else { guess.chance * WORTH_OF_AN_UNSIGNED_CLUE };
        }
    }
    clues
}

//! Which way up a grid is, going by where its clues can be read.

use super::corner::Corner;
use super::flat::Flat;

const SQUARES_LOOKED_AT: usize = 9;
/// With so many clues in sight, the picture is not mirrored.
const CLEAR: f32 = 2.5;

pub struct WayUp {
    pub flat: Flat,
    /// About how many of its first squares have a clue at the top left.
    pub clues: f32,
}

/// The one or two ways up that show the most clues. The mirror image is tried when no other way is clear.
pub fn ways_up(flat: Flat) -> Vec<WayUp> {
    let mut ways = turns_of(flat);
    if ways.iter().all(|way| way.clues < CLEAR) {
        // Mirrors are rare, and a mirrored 1 or 8 is still a digit.
        let mirrored = turns_of(ways[0].flat.transposed());
        ways.extend(mirrored.into_iter().map(|way| WayUp { clues: way.clues / 2.0, ..way }));
    }
    ways.sort_by(|one, other| other.clues.total_cmp(&one.clues));
    let fewest = (ways[0].clues / 3.0).max(0.4);
    ways.into_iter().take(2).filter(|way| way.clues > fewest).collect()
}

fn turns_of(flat: Flat) -> Vec<WayUp> {
    let turns = std::iter::successors(Some(flat), |flat| Some(flat.turned())).take(4);
    turns.map(|flat| WayUp { clues: clues_shown(&flat), flat }).collect()
}

fn clues_shown(flat: &Flat) -> f32 {
    let corners = (0..SQUARES_LOOKED_AT).map(|square| Corner::glance(flat, square / flat.size, square % flat.size));
    // A note that is upside down can pass for a clue, but has no sign.
    let guesses = corners.filter_map(|corner| corner.guesses.first().copied());
    guesses.map(|guess| guess.chance * if guess.sign.is_some() { 1.0 } else { 0.5 }).sum()
}

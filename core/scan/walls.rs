//! Divides the grid into cages, going by how heavy each edge is and by where the clues are.

use super::corner::Corners;
use super::flat::Flat;
use crate::puzzle::{Square, Squares};

const MOST_LAYOUTS: usize = 6;
/// Costs are minus the logs of chances. No one edge or corner is trusted beyond these.
const MOST_FOR_AN_EDGE: f32 = 6.0;
const MOST_FOR_A_MISSING_CLUE: f32 = 6.0;
/// Less, since the player's notes can look like one.
const MOST_FOR_A_STRAY_CLUE: f32 = 3.0;
/// A few apps tell cages apart by tint alone.
const COST_OF_NO_WALLS: f32 = 10.0;
const COST_OF_A_RING: f32 = 4.0;
const STEEPNESS: f32 = 6.0;
const FAINTEST_INK: f32 = 0.1;
const FAINTEST_TINT: f32 = 0.005;

#[derive(Clone)]
pub struct Layout {
    /// In the order of their first squares.
    pub cages: Vec<Squares>,
    pub cost: f32,
    /// Beside an edge that does not look like what it was taken for.
    pub doubtful: Squares,
}

struct Edge {
    sides: [Square; 2],
    /// The log of how plainly it is marked.
    weight: f32,
}

struct Evidence<'a> {
    edges: Vec<Edge>,
    corners: &'a Corners,
}

/// From the likeliest down.
pub fn layouts(flat: &Flat, corners: &Corners) -> Vec<Layout> {
    let by_walls =
        likeliest(&Evidence::of(flat, corners, |flat, row, column| flat.weight_above(row, column) + FAINTEST_INK));
    let by_tints =
        likeliest(&Evidence::of(flat, corners, |flat, row, column| flat.step_above(row, column) + FAINTEST_TINT));
    let cost = |layouts: &[Layout]| layouts.first().map_or(f32::INFINITY, |best| best.cost);
    if cost(&by_tints) + COST_OF_NO_WALLS < cost(&by_walls) { by_tints } else { by_walls }
}

/// Whether its inner lines are of two weights, as those of a grid with cages are even when no clue can be read.
pub fn has_thick_and_thin_lines(flat: &Flat) -> bool {
    let mut weights = vec![];
    for flat in [flat, &flat.transposed()] {
        for line in 1..flat.size {
            weights.extend((0..flat.size).map(|step| flat.weight_above(line, step) + FAINTEST_INK));
        }
    }
    weights.sort_by(f32::total_cmp);
    weights[weights.len() * 2 / 3] > 1.8 * weights[weights.len() / 6]
}

fn likeliest(evidence: &Evidence) -> Vec<Layout> {
    let mut weights: Vec<f32> = evidence.edges.iter().map(|edge| edge.weight).collect();
    weights.sort_by(f32::total_cmp);
    // From an eighth of the edges being thin lines to three quarters. What is thin differs from one publisher to the next.
    let splits = weights[weights.len() / 8..=weights.len() * 3 / 4].windows(2).map(|pair| pair[0].midpoint(pair[1]));
    let walls_at = |split: f32| evidence.edges.iter().map(|edge| edge.weight > split).collect::<Vec<_>>();
    let costs = splits.map(|split| (evidence.layout(&walls_at(split), split, None).cost, split));
    let Some((_, split)) = costs.min_by(|one, other| one.0.total_cmp(&other.0)) else { return vec![] };
    let mut layouts = evidence.best_near(walls_at(split), split, None);
    if let Some(ring) = evidence.selection_ring(&evidence.layout(&walls_at(split), split, None)) {
        let ringed = evidence.best_near(walls_at(split), split, Some(ring));
        layouts.extend(ringed);
        layouts.sort_by(|one, other| one.cost.total_cmp(&other.cost));
    }
    let mut distinct: Vec<Layout> = vec![];
    for layout in layouts {
        if distinct.len() < MOST_LAYOUTS && distinct.iter().all(|known| known.cages != layout.cages) {
            distinct.push(layout);
        }
    }
    distinct
}

impl<'a> Evidence<'a> {
    fn of(flat: &Flat, corners: &'a Corners, measure: fn(&Flat, usize, usize) -> f32) -> Self {
        let (size, transposed, mut edges) = (flat.size as u8, flat.transposed(), vec![]);
        for (line, step) in (1..size).flat_map(|line| (0..size).map(move |step| (line, step))) {
            let weight = |flat: &Flat| measure(flat, line.into(), step.into()).ln();
            edges.push(Edge { sides: [line - 1, line].map(|row| Square::at(row, step)), weight: weight(flat) });
            edges.push(Edge {
                sides: [line - 1, line].map(|column| Square::at(step, column)),
                weight: weight(&transposed),
            });
        }
        Self { edges, corners }
    }

    /// Changes one edge at a time for as long as that helps. Returns the result and its neighbours, from the likeliest down.
    fn best_near(&self, mut walls: Vec<bool>, split: f32, ring: Option<Square>) -> Vec<Layout> {
        loop {
            let flipped = |index: Option<usize>| {
                let walls: Vec<bool> =
                    walls.iter().zip(0..).map(|(&is_wall, each)| is_wall != (Some(each) == index)).collect();
                (self.layout(&walls, split, ring), index)
            };
            let mut near: Vec<_> = [None].into_iter().chain((0..walls.len()).map(Some)).map(flipped).collect();
            near.sort_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
            match near[0].1 {
                Some(index) => walls[index] = !walls[index],
                None => return near.into_iter().map(|(layout, _)| layout).collect(),
            }
        }
    }

    /// The square that an app has drawn its selection round, if that was taken for walls. Such a ring cuts a cage into
    /// pieces, of which only one has a clue.
    fn selection_ring(&self, layout: &Layout) -> Option<Square> {
        let has_no_clue = |cage: &&Squares| self.corners.of_cage(**cage).chance_of_a_clue() < 0.5;
        let without_clues = layout.cages.iter().filter(has_no_clue).fold(Squares::NONE, |all, &cage| all | cage);
        let near = without_clues | without_clues.neighbours();
        // Its ink is heavy on every side, and lies over whatever line was there.
        let lightest_side = |square: &Square| {
            let sides = self.edges.iter().filter(|edge| edge.sides.contains(square));
            sides.map(|edge| edge.weight).fold(f32::INFINITY, f32::min)
        };
        let suspects = layout.cages.iter().filter_map(|cage| cage.single()).filter(|&square| near.contains(square));
        suspects.max_by(|one, other| lightest_side(one).total_cmp(&lightest_side(other)))
    }

    /// The edges of `ring` may be walls or not, whatever they weigh.
    fn layout(&self, walls: &[bool], split: f32, ring: Option<Square>) -> Layout {
        let mut cages: Vec<Squares> = Squares::board(self.corners.size).into_iter().map(Squares::only).collect();
        for (edge, _) in self.edges.iter().zip(walls).filter(|(_, is_wall)| !**is_wall) {
            let [one, other] = edge.sides.map(|side| cages.iter().position(|cage| cage.contains(side)).unwrap_or(0));
            if one != other {
                let later = cages.remove(one.max(other));
                cages[one.min(other)] |= later;
            }
        }
        let mut cost = if ring.is_some() { COST_OF_A_RING } else { 0.0 };
        let mut doubtful = Squares::NONE;
        for edge in &self.edges {
            let sides: Squares = edge.sides.into_iter().collect();
            let is_open = cages.iter().any(|&cage| sides.is_within(cage));
            if ring.is_some_and(|ring| sides.contains(ring)) {
                doubtful |= sides.filter(|_| is_open);
                continue;
            }
            let against =
                (STEEPNESS * if is_open { edge.weight - split } else { split - edge.weight }).min(MOST_FOR_AN_EDGE);
            cost += against.exp().ln_1p();
            doubtful |= sides.filter(|_| against > 0.0);
        }
        let with_clues: Squares = cages.iter().map(|&cage| self.corners.clue_square(cage)).collect();
        for square in Squares::board(self.corners.size) {
            let chance = self.corners.at(square).chance_of_a_clue();
            cost += if with_clues.contains(square) {
                (-chance.ln()).min(MOST_FOR_A_MISSING_CLUE)
            } else {
                (-(1.0 - chance).ln()).min(MOST_FOR_A_STRAY_CLUE)
            };
        }
        Layout { cages, cost, doubtful }
    }
}

//! Divides the grid into cages, going by how heavy each edge is and by where the clues are.
//!
//! What counts as a thick line differs from one publisher to the next, so there is no fixed threshold. Instead a whole
//! layout of cages has a cost: each edge pays for being on the wrong side of a threshold, each cage pays for having no
//! clue, and each other square pays for having one. Many thresholds are tried, and the cheapest layout is improved by
//! flipping one edge at a time for as long as that helps. The result and its nearest neighbours go on to `reading.rs`,
//! where the rules of the puzzle can still choose between them.
//!
//! All of this is done twice: by the ink in each edge, and by the change of tint across it, since a few apps tell cages
//! apart by tint alone.

use super::corner::Corners;
use super::straight_grid::StraightGrid;
use crate::puzzle::{Square, Squares};

const MOST_LAYOUTS: usize = 6;
/// The highest costs of one edge and of one missing clue, so that no single mark can overrule all the rest.
const MOST_FOR_AN_EDGE: f32 = 6.0;
const MOST_FOR_A_MISSING_CLUE: f32 = 6.0;
/// A clue where none should be costs less, since the player's notes can look like one.
const MOST_FOR_A_STRAY_CLUE: f32 = 3.0;
/// The cost of going by tints, which is rarely right.
const COST_OF_NO_WALLS: f32 = 10.0;
/// The cost of taking a square's heavy edges for an app's selection ring.
const COST_OF_A_RING: f32 = 4.0;
/// How quickly the cost of an edge rises with its distance from the threshold.
const STEEPNESS: f32 = 6.0;
/// These are added to each measure of an edge, so that an edge with no mark has a logarithm.
const FAINTEST_INK: f32 = 0.1;
const FAINTEST_TINT: f32 = 0.005;
/// A wall has at least this many times the ink of a thin line.
const WALL_TO_THIN_LINE: f32 = 1.8;

/// One way to divide the grid into cages.
#[derive(Clone)]
pub struct CageLayout {
    /// The squares of each cage, in the order of their first squares.
    pub cages: Vec<Squares>,
    pub cost: f32,
    /// The squares beside an edge that does not look like what it was taken for.
    pub doubtful: Squares,
}

/// The edge between two squares.
struct InnerEdge {
    sides: [Square; 2],
    /// The logarithm of how heavily the edge is marked.
    weight: f32,
}

/// All that the picture says about where the walls are.
struct WallEvidence<'a> {
    edges: Vec<InnerEdge>,
    corners: &'a Corners,
}

/// The likeliest few layouts, from the likeliest down.
pub fn find_layouts(grid: &StraightGrid, corners: &Corners) -> Vec<CageLayout> {
    let by_ink = WallEvidence::of(grid, corners, ink_of_edge).likeliest_layouts();
    let by_tint = WallEvidence::of(grid, corners, tint_of_edge).likeliest_layouts();
    let least_cost = |layouts: &[CageLayout]| layouts.first().map_or(f32::INFINITY, |best| best.cost);
    if least_cost(&by_tint) + COST_OF_NO_WALLS < least_cost(&by_ink) { by_tint } else { by_ink }
}

/// Whether the inner lines are of two weights, as those of a grid with cages are even when no clue can be read.
pub fn has_thick_and_thin_lines(grid: &StraightGrid) -> bool {
    let mut inks = vec![];
    for view in [grid, &grid.transposed()] {
        for row in 1..grid.size {
            inks.extend((0..grid.size).map(|column| ink_of_edge(view, row, column)));
        }
    }
    inks.sort_by(f32::total_cmp);
    // In a puzzle the lightest sixth of the edges are thin lines, and the heaviest third are walls.
    inks[inks.len() * 2 / 3] > WALL_TO_THIN_LINE * inks[inks.len() / 6]
}

fn ink_of_edge(grid: &StraightGrid, row: usize, column: usize) -> f32 {
    grid.ink_above(row, column) + FAINTEST_INK
}

fn tint_of_edge(grid: &StraightGrid, row: usize, column: usize) -> f32 {
    grid.change_of_tint_above(row, column) + FAINTEST_TINT
}

impl<'a> WallEvidence<'a> {
    /// Weighs every edge. `measure` says how heavily the edge above a square is marked.
    fn of(grid: &StraightGrid, corners: &'a Corners, measure: fn(&StraightGrid, usize, usize) -> f32) -> Self {
        let transposed = grid.transposed();
        let mut edges = vec![];
        for line in 1..corners.size {
            for along in 0..corners.size {
                let weight_in = |view: &StraightGrid| measure(view, line.into(), along.into()).ln();
                let stacked = [Square::at(line - 1, along), Square::at(line, along)];
                let side_by_side = [Square::at(along, line - 1), Square::at(along, line)];
                edges.push(InnerEdge { sides: stacked, weight: weight_in(grid) });
                edges.push(InnerEdge { sides: side_by_side, weight: weight_in(&transposed) });
            }
        }
        Self { edges, corners }
    }

    fn likeliest_layouts(&self) -> Vec<CageLayout> {
        let Some(threshold) = self.best_threshold() else { return vec![] };
        let mut layouts = self.improved_layouts(threshold, None);
        if let Some(ring) = self.selection_ring(&self.layout_at(threshold)) {
            layouts.extend(self.improved_layouts(threshold, Some(ring)));
            layouts.sort_by(|one, other| one.cost.total_cmp(&other.cost));
        }
        let mut distinct: Vec<CageLayout> = vec![];
        for layout in layouts {
            if distinct.len() < MOST_LAYOUTS && distinct.iter().all(|known| known.cages != layout.cages) {
                distinct.push(layout);
            }
        }
        distinct
    }

    /// The weight between thin lines and walls that gives the cheapest layout. It tries each that leaves from an eighth
    /// to three quarters of the edges thin.
    fn best_threshold(&self) -> Option<f32> {
        let mut weights: Vec<f32> = self.edges.iter().map(|edge| edge.weight).collect();
        weights.sort_by(f32::total_cmp);
        let middling = &weights[weights.len() / 8..=weights.len() * 3 / 4];
        let thresholds = middling.windows(2).map(|pair| pair[0].midpoint(pair[1]));
        let costs = thresholds.map(|threshold| (self.layout_at(threshold).cost, threshold));
        let (_, best) = costs.min_by(|(one, _), (other, _)| one.total_cmp(other))?;
        Some(best)
    }

    /// For each edge, whether it is heavier than the threshold.
    fn walls_at(&self, threshold: f32) -> Vec<bool> {
        self.edges.iter().map(|edge| edge.weight > threshold).collect()
    }

    fn layout_at(&self, threshold: f32) -> CageLayout {
        self.layout(&self.walls_at(threshold), threshold, None)
    }

    /// Starts from the walls at a threshold, and flips the edge that helps most until none helps. Returns the result
    /// and every layout that is one flip from it, from the likeliest down.
    fn improved_layouts(&self, threshold: f32, ring: Option<Square>) -> Vec<CageLayout> {
        let mut walls = self.walls_at(threshold);
        loop {
            // The unchanged layout comes first, so that it wins a tie.
            let mut nearby = vec![(self.layout(&walls, threshold, ring), None)];
            for edge in 0..walls.len() {
                walls[edge] = !walls[edge];
                nearby.push((self.layout(&walls, threshold, ring), Some(edge)));
                walls[edge] = !walls[edge];
            }
            nearby.sort_by(|(one, _), (other, _)| one.cost.total_cmp(&other.cost));
            match nearby[0] {
                (_, Some(edge)) => walls[edge] = !walls[edge],
                (_, None) => return nearby.into_iter().map(|(layout, _)| layout).collect(),
            }
        }
    }

    /// The square that an app has drawn its selection round, if that was taken for walls. Such a ring cuts a cage into
    /// pieces, of which only one has a clue.
    fn selection_ring(&self, layout: &CageLayout) -> Option<Square> {
        let mut without_clues = Squares::NONE;
        for &cage in &layout.cages {
            if self.corners.of_cage(cage).looks_blank() {
                without_clues |= cage;
            }
        }
        let near = without_clues | without_clues.neighbours();
        // A ring's ink is heavy on every side, and lies over whatever line was there.
        let lightest_side = |square: &Square| {
            let sides = self.edges.iter().filter(|edge| edge.sides.contains(square));
            sides.map(|edge| edge.weight).fold(f32::INFINITY, f32::min)
        };
        let suspects = layout.cages.iter().filter_map(|cage| cage.single()).filter(|&square| near.contains(square));
        suspects.max_by(|one, other| lightest_side(one).total_cmp(&lightest_side(other)))
    }

    /// The cages that these walls make, and their cost. The edges round `ring` may be walls or not, whatever they weigh.
    fn layout(&self, walls: &[bool], threshold: f32, ring: Option<Square>) -> CageLayout {
        let cages = self.cages_within(walls);
        let mut cost = if ring.is_some() { COST_OF_A_RING } else { 0.0 };
        let mut doubtful = Squares::NONE;
        for edge in &self.edges {
            let sides: Squares = edge.sides.into_iter().collect();
            // A wall that has the same cage on both sides is no wall.
            let is_open = cages.iter().any(|&cage| sides.is_within(cage));
            let is_doubtful = if ring.is_some_and(|ring| sides.contains(ring)) {
                is_open
            } else {
                let wrong_by = if is_open { edge.weight - threshold } else { threshold - edge.weight };
                // This is minus the logarithm of a logistic curve: near 0 for an edge that looks right, and then linear.
                cost += (STEEPNESS * wrong_by).min(MOST_FOR_AN_EDGE).exp().ln_1p();
                wrong_by > 0.0
            };
            if is_doubtful {
                doubtful |= sides;
            }
        }
        let clue_squares: Squares = cages.iter().map(|&cage| self.corners.clue_square(cage)).collect();
        for square in Squares::board(self.corners.size) {
            let chance = self.corners.at(square).chance_of_a_clue();
            cost += if clue_squares.contains(square) {
                (-chance.ln()).min(MOST_FOR_A_MISSING_CLUE)
            } else {
                (-(1.0 - chance).ln()).min(MOST_FOR_A_STRAY_CLUE)
            };
        }
        CageLayout { cages, cost, doubtful }
    }

    /// Starts with each square as a cage, and joins the two cages at each edge that is no wall.
    fn cages_within(&self, walls: &[bool]) -> Vec<Squares> {
        let mut cages: Vec<Squares> = Squares::board(self.corners.size).into_iter().map(Squares::only).collect();
        for (edge, &is_wall) in self.edges.iter().zip(walls) {
            if is_wall {
                continue;
            }
            let [one, other] = edge.sides.map(|side| cages.iter().position(|cage| cage.contains(side)).unwrap_or(0));
            if one != other {
                let later = cages.remove(one.max(other));
                cages[one.min(other)] |= later;
            }
        }
        cages
    }
}

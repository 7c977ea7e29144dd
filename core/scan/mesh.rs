//! The crossings of a grid's lines, which bend with the page.
//!
//! Lines are seen only here and there, and a stroke of a digit is sometimes taken for one. So the crossings are fitted
//! by least squares, which weighs the sightings against three weak wishes: that lines bend gently, that they are evenly
//! spaced, and that neighbours stay parallel. Where nothing was seen, a line therefore follows its neighbours. The fit
//! is repeated with less trust in the sightings that lay far from it. Horizontal lines give each crossing's height, and
//! vertical lines give its distance across.

use nalgebra::{DMatrix, DVector};

use super::point::{PicturePoint, point};

const ROUNDS: usize = 3;
/// A sighting that lies this far from the last fit, in squares, gets half its weight.
const STRAY_DISTANCE: f32 = 0.06;
/// The weight of the wish that a line lies where its number says. It only keeps the equations solvable.
const WEIGHT_OF_STAYING_PUT: f32 = 0.001;
const WEIGHT_OF_STRAIGHTNESS: f32 = 0.1;
const WEIGHT_OF_EVEN_SPACING: f32 = 0.1;
const WEIGHT_OF_BEING_PARALLEL: f32 = 0.3;

/// One place where a line was seen. Its distances are in squares.
pub struct LineSighting {
    /// The line's number, from 0 at the top or the left.
    pub line: usize,
    /// How far along the line it was seen.
    pub along: f32,
    /// Where the line lay there. In a perfect grid this is the line's number.
    pub across: f32,
    /// How much the sighting is trusted.
    pub weight: f32,
}

/// Where each crossing of a grid's lines lies.
#[derive(Clone)]
pub struct Mesh {
    pub size: usize,
    /// The `size + 1` crossings of each horizontal line, from the top.
    crossings: Vec<PicturePoint>,
}

impl Mesh {
    /// Fits a mesh, in squares, to what was seen of the horizontal and the vertical lines.
    pub fn fitted(size: usize, horizontal: &[LineSighting], vertical: &[LineSighting]) -> Option<Self> {
        let ys = fit_lines(size, horizontal)?;
        let xs = fit_lines(size, vertical)?;
        let mut crossings = vec![];
        for row in 0..=size {
            for column in 0..=size {
                crossings.push(point(xs[index_of(size, column, row)], ys[index_of(size, row, column)]));
            }
        }
        Some(Self { size, crossings })
    }

    /// The mesh of one square, whose corners go clockwise from the top left.
    pub fn of_one_square([top_left, top_right, bottom_right, bottom_left]: [PicturePoint; 4]) -> Self {
        Self { size: 1, crossings: vec![top_left, top_right, bottom_left, bottom_right] }
    }

    /// The same mesh with each crossing moved.
    pub fn mapped(&self, moved: impl Fn(PicturePoint) -> PicturePoint) -> Self {
        Self { size: self.size, crossings: self.crossings.iter().copied().map(moved).collect() }
    }

    /// The point that is so many squares across and down, which may be outside the grid.
    pub fn at(&self, squares: PicturePoint) -> PicturePoint {
        let column = (squares.x as usize).min(self.size - 1);
        let row = (squares.y as usize).min(self.size - 1);
        let on_line = |line: usize| {
            let left = index_of(self.size, line, column);
            self.crossings[left].towards(self.crossings[left + 1], squares.x - column as f32)
        };
        on_line(row).towards(on_line(row + 1), squares.y - row as f32)
    }
}

/// The index of a line's crossing, when crossings are listed line by line.
const fn index_of(size: usize, line: usize, crossing: usize) -> usize {
    line * (size + 1) + crossing
}

/// Fits the lines of one direction. Returns where each line lies at each of its crossings.
fn fit_lines(size: usize, sightings: &[LineSighting]) -> Option<DVector<f32>> {
    let smoothness = LeastSquares::for_smooth_lines(size);
    let mut fit: Option<DVector<f32>> = None;
    for _ in 0..ROUNDS {
        let mut equations = smoothness.clone();
        for sighting in sightings {
            // A sighting speaks for the two crossings that it lies between.
            let crossing = (sighting.along as usize).min(size - 1);
            let share = sighting.along - crossing as f32;
            let before = index_of(size, sighting.line, crossing);
            let terms = [(before, 1.0 - share), (before + 1, share)];
            let mut weight = sighting.weight;
            if let Some(fit) = &fit {
                let fitted: f32 = terms.iter().map(|&(index, factor)| factor * fit[index]).sum();
                let miss = (fitted - sighting.across) / STRAY_DISTANCE;
                weight /= 1.0 + miss * miss;
            }
            equations.wish(&terms, sighting.across, weight);
        }
        fit = Some(equations.solve()?);
    }
    fit
}

/// The normal equations of a weighted least-squares problem.
#[derive(Clone)]
struct LeastSquares {
    matrix: DMatrix<f32>,
    right_side: DVector<f32>,
}

impl LeastSquares {
    /// The wishes that hold for any grid, before anything has been seen.
    fn for_smooth_lines(size: usize) -> Self {
        let unknowns = (size + 1).pow(2);
        let mut equations = Self { matrix: DMatrix::zeros(unknowns, unknowns), right_side: DVector::zeros(unknowns) };
        for line in 0..=size {
            for crossing in 0..=size {
                let own = index_of(size, line, crossing);
                let on_next_line = index_of(size, line + 1, crossing);
                equations.wish(&[(own, 1.0)], line as f32, WEIGHT_OF_STAYING_PUT);
                if crossing + 1 < size {
                    equations.wish(&[(own, 1.0), (own + 1, -2.0), (own + 2, 1.0)], 0.0, WEIGHT_OF_STRAIGHTNESS);
                }
                if line + 1 < size {
                    let terms = [(own, 1.0), (on_next_line, -2.0), (index_of(size, line + 2, crossing), 1.0)];
                    equations.wish(&terms, 0.0, WEIGHT_OF_EVEN_SPACING);
                }
                if line < size && crossing < size {
                    let terms = [(own, 1.0), (own + 1, -1.0), (on_next_line, -1.0), (on_next_line + 1, 1.0)];
                    equations.wish(&terms, 0.0, WEIGHT_OF_BEING_PARALLEL);
                }
            }
        }
        equations
    }

    /// Adds the wish that a sum comes to `value`. Each term is an unknown's index and its factor.
    fn wish(&mut self, terms: &[(usize, f32)], value: f32, weight: f32) {
        for &(row, factor) in terms {
            self.right_side[row] += weight * factor * value;
            for &(column, other_factor) in terms {
                self.matrix[(row, column)] += weight * factor * other_factor;
            }
        }
    }

    fn solve(self) -> Option<DVector<f32>> {
        Some(self.matrix.cholesky()?.solve(&self.right_side))
    }
}

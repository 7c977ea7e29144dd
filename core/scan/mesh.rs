//! The crossings of a grid's lines, which bend with the page.

use nalgebra::{DMatrix, DVector};

use super::picture::Place;

/// That line number `line` lies at `value`, so many squares `along` it.
pub struct Sighting {
    pub line: usize,
    pub along: f32,
    pub value: f32,
    pub weight: f32,
}

#[derive(Clone)]
pub struct Mesh {
    pub size: usize,
    /// Row by row.
    crossings: Vec<Place>,
}

impl Mesh {
    /// From what was seen of the level lines and of the upright ones, in squares. Where nothing was, a line follows its neighbours.
    pub fn fitted(size: usize, level: &[Sighting], upright: &[Sighting]) -> Option<Self> {
        let (ys, xs) = (fit(size, level)?, fit(size, upright)?);
        let crossing = |index: usize| (xs[index % (size + 1) * (size + 1) + index / (size + 1)], ys[index]);
        Some(Self { size, crossings: (0..ys.len()).map(crossing).collect() })
    }

    /// One square with these corners, which go clockwise from the top left.
    pub fn of_one_square([top_left, top_right, bottom_right, bottom_left]: [Place; 4]) -> Self {
        Self { size: 1, crossings: vec![top_left, top_right, bottom_left, bottom_right] }
    }

    pub fn mapped(&self, to: impl Fn(Place) -> Place) -> Self {
        Self { size: self.size, crossings: self.crossings.iter().copied().map(to).collect() }
    }

    /// So many squares across and down, which may be outside the grid.
    pub fn at(&self, (across, down): Place) -> Place {
        let (column, row) = ((across as usize).min(self.size - 1), (down as usize).min(self.size - 1));
        let mix = |one: Place, other: Place, share: f32| {
            (one.0 + share * (other.0 - one.0), one.1 + share * (other.1 - one.1))
        };
        let along = |row: usize| {
            let index = row * (self.size + 1) + column;
            mix(self.crossings[index], self.crossings[index + 1], across - column as f32)
        };
        mix(along(row), along(row + 1), down - row as f32)
    }
}

/// Least squares, done again with less trust in the sightings that lay far from it.
fn fit(size: usize, sightings: &[Sighting]) -> Option<Vec<f32>> {
    const ROUNDS: usize = 3;
    const STRAY: f32 = 0.06;
    let (count, index) = ((size + 1).pow(2), |line: usize, step: usize| line * (size + 1) + step);
    let terms = |sighting: &Sighting| {
        let step = (sighting.along as usize).min(size - 1);
        let share = sighting.along - step as f32;
        [(index(sighting.line, step), 1.0 - share), (index(sighting.line, step + 1), share)]
    };
    let mut values: Option<DVector<f32>> = None;
    for _ in 0..ROUNDS {
        let (mut matrix, mut wanted) = (DMatrix::<f32>::zeros(count, count), DVector::<f32>::zeros(count));
        let mut want = |terms: &[(usize, f32)], value: f32, weight: f32| {
            for &(row, factor) in terms {
                wanted[row] += weight * factor * value;
                for &(column, other) in terms {
                    matrix[(row, column)] += weight * factor * other;
                }
            }
        };
        for (line, step) in (0..=size).flat_map(|line| (0..=size).map(move |step| (line, step))) {
            let own = index(line, step);
            want(&[(own, 1.0)], line as f32, 0.001);
            // Lines bend gently, are evenly spaced, and keep their distance.
            if step + 1 < size {
                want(&[(own, 1.0), (own + 1, -2.0), (own + 2, 1.0)], 0.0, 0.1);
            }
            if line + 1 < size {
                want(&[(own, 1.0), (index(line + 1, step), -2.0), (index(line + 2, step), 1.0)], 0.0, 0.1);
            }
            if line < size && step < size {
                let next = index(line + 1, step);
                want(&[(own, 1.0), (own + 1, -1.0), (next, -1.0), (next + 1, 1.0)], 0.0, 0.3);
            }
        }
        for sighting in sightings {
            let terms = terms(sighting);
            let fitted =
                |values: &DVector<f32>| terms.iter().map(|&(index, factor)| factor * values[index]).sum::<f32>();
            let miss = values.as_ref().map_or(0.0, |values| (fitted(values) - sighting.value) / STRAY);
            want(&terms, sighting.value, sighting.weight / (1.0 + miss * miss));
        }
        values = Some(matrix.cholesky()?.solve(&wanted));
    }
    values.map(|values| values.as_slice().to_vec())
}

//! Random Latin squares: grids with each digit once in every row and column.

use rand::seq::SliceRandom;

use super::random::{Random, pick};
use crate::puzzle::{Digits, Grid, LARGEST_SIZE, Square};

const MOST_LINES: usize = LARGEST_SIZE as usize;

/// Fills a grid a row at a time, by backtracking within each row. Whatever the rows so far, a next one always exists
/// (Hall's theorem), so no row is ever taken back.
///
/// Any Latin square can come out. Shuffling the lines of one fixed square would reach under 1% of them at 6×6.
pub fn random_latin_square(size: u8, random: &mut Random) -> Grid {
    // Rows and columns are filled in a random order, so that the more constrained ones lie anywhere.
    let rows = shuffled_lines(size, random);
    let columns = shuffled_lines(size, random);
    let mut filler = RowFiller { grid: Grid::EMPTY, lacking: [Digits::up_to(size); MOST_LINES], random };
    for &row in &rows[..usize::from(size)] {
        filler.fill_row(row, &columns[..usize::from(size)], Digits::up_to(size));
    }
    filler.grid
}

/// An array that starts with the numbers below `size`, in a random order.
fn shuffled_lines(size: u8, random: &mut Random) -> [u8; MOST_LINES] {
    let mut lines = std::array::from_fn(|line| line as u8);
    lines[..usize::from(size)].shuffle(random);
    lines
}

/// A Latin square of which some rows are filled.
struct RowFiller<'a> {
    grid: Grid,
    /// The digits that each column still lacks.
    lacking: [Digits; MOST_LINES],
    random: &'a mut Random,
}

impl RowFiller<'_> {
    /// Puts the `unused` digits in these columns of a row. Returns false, with nothing changed, if they cannot fit.
    fn fill_row(&mut self, row: u8, columns: &[u8], unused: Digits) -> bool {
        let Some((&column, later_columns)) = columns.split_first() else { return true };
        let mut untried = unused & self.lacking[usize::from(column)];
        while let Some(digit) = pick(untried, untried.len(), self.random) {
            let chosen = Digits::only(digit);
            if self.fill_row(row, later_columns, unused - chosen) {
                self.grid[Square::at(row, column)] = digit;
                self.lacking[usize::from(column)] = self.lacking[usize::from(column)] - chosen;
                return true;
            }
            untried = untried - chosen;
        }
        false
    }
}

//! Digits on a board.

use super::{Digits, Fault, PerSquare, Squares};

/// A digit for each square, with 0 for empty.
pub type Grid = PerSquare<u8>;

impl Grid {
    pub const EMPTY: Self = Self::filled(0);

    /// Reads n² digits, row by row.
    pub fn parse(text: &str, size: u8) -> Result<Self, Fault> {
        let board = Squares::board(size);
        let found = text.chars().count();
        if found != board.len() {
            return Err(Fault::GridLength { size, found });
        }
        let mut grid = Self::EMPTY;
        for (at, found) in board.into_iter().zip(text.chars()) {
            let digit = found.to_digit(10).filter(|&digit| digit <= u32::from(size));
            grid[at] = digit.ok_or(Fault::GridDigit { at, found, size })? as u8;
        }
        Ok(grid)
    }

    /// The digits that stand in these squares.
    pub fn digits_in(&self, squares: Squares) -> Digits {
        squares.into_iter().fold(Digits::NONE, |digits, square| digits | Digits::of_number(self[square].into()))
    }

    /// Writes the n² digits, row by row.
    pub fn to_text(self, size: u8) -> String {
        Squares::board(size).into_iter().map(|square| char::from(b'0' + self[square])).collect()
    }
}

//! What a puzzle is: squares, cages and clues, and the text that stands for them.

/// Union, intersection and difference for a set kept as the bits of one integer.
macro_rules! set_operators {
    ($set:ty) => {
        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }
    };
}

mod cage;
mod clue;
mod digits;
mod fault;
mod grid;
mod hidden;
mod rule_check;
mod squares;
pub mod text;
mod working;

use once_cell::sync::OnceCell;

pub use cage::{Cage, WrittenCage};
pub use clue::{Clue, Sign, hideable_signs};
pub use digits::Digits;
pub use fault::{CageProblem, CodePart, Fault};
pub use grid::Grid;
pub use hidden::plain_sign;
pub use rule_check::RuleCheck;
pub use squares::{Line, Lines, MOST_SQUARES, PerSquare, Square, Squares};
pub use working::Joining;

pub const SMALLEST_SIZE: u8 = 3;
pub const LARGEST_SIZE: u8 = 9;

/// Cages that cover a board exactly. Whether it has an answer is for `solve` to say.
#[derive(Clone, Debug)]
pub struct Puzzle {
    size: u8,
    squares: Squares,
    /// The cages, in the order of their first squares.
    cages: Vec<Cage>,
    /// The index of each square's cage.
    cage_indices: PerSquare<u8>,
    /// The one-line code. It is written only when wanted, since the generator tries hundreds of puzzles for each one
    /// that it keeps.
    code: OnceCell<String>,
}

impl Puzzle {
    /// Checks that the cages cover the board exactly. Each must be a sound cage already: `WrittenCage::checked` sees to
    /// that for any from outside.
    pub fn new(size: u8, mut cages: Vec<Cage>) -> Result<Self, Fault> {
        let squares = Squares::board(checked_size(size.into())?);
        cages.sort_unstable_by_key(Cage::first_square);
        let mut uncovered = squares;
        let mut cage_indices = PerSquare::filled(0);
        for (index, cage) in cages.iter_mut().enumerate() {
            if let Clue::Hidden(target, None) = cage.clue {
                cage.clue = Clue::Hidden(target, plain_sign(target, cage.squares, size));
            }
            if let Some(square) = (cage.squares - uncovered).first() {
                return Err(Fault::ListedTwice(square));
            }
            uncovered = uncovered - cage.squares;
            for square in cage.squares {
                cage_indices[square] = index as u8;
            }
        }
        match uncovered.first() {
            Some(square) => Err(Fault::Uncovered(square)),
            None => Ok(Self { size, squares, cages, cage_indices, code: OnceCell::new() }),
        }
    }

    /// Reads a one-line code. [`text::read`] takes the other forms too.
    pub fn from_code(text: &str) -> Result<Self, Fault> {
        text::code::read(text)
    }

    /// The one-line code.
    pub fn code(&self) -> &str {
        self.code.get_or_init(|| text::code::write(self))
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub const fn squares(&self) -> Squares {
        self.squares
    }

    /// The digits from 1 to the size.
    pub const fn digits(&self) -> Digits {
        Digits::up_to(self.size)
    }

    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// The cages whose signs are hidden.
    pub fn hidden_cages(&self) -> impl Iterator<Item = &Cage> {
        self.cages.iter().filter(|cage| cage.clue.is_hidden())
    }

    /// Whether any − or ÷ has three or more squares.
    pub fn has_long_cage(&self) -> bool {
        self.cages.iter().any(Cage::is_long)
    }

    /// The index of a square's cage in [`Self::cages`].
    pub fn cage_index(&self, square: Square) -> usize {
        usize::from(self.cage_indices[square])
    }

    /// All the squares of the cages that these are in.
    pub fn whole_cages(&self, mut squares: Squares) -> Squares {
        let mut cages = Squares::NONE;
        while let Some(square) = squares.first() {
            cages |= self.cage_at(square).squares;
            squares = squares - cages;
        }
        cages
    }

    pub fn cage_at(&self, square: Square) -> &Cage {
        &self.cages[self.cage_index(square)]
    }
}

/// Returns a size that a puzzle can have, and refuses any other.
pub fn checked_size(size: u64) -> Result<u8, Fault> {
    u8::try_from(size).ok().filter(|size| (SMALLEST_SIZE..=LARGEST_SIZE).contains(size)).ok_or(Fault::Size(size))
}

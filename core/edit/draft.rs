//! Cages that need not yet cover the board, nor have their clues.

use crate::puzzle::{Puzzle, Square, Squares, WrittenCage};
use crate::solve::can_be_filled;

/// The puzzle in the editor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: u8,
    /// The cages, each in one piece, in the order of their first squares.
    cages: Vec<DraftCage>,
}

/// A cage of a draft. Finding its flaw can take a millisecond, so that is kept with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct DraftCage {
    written: WrittenCage,
    flaw: Option<Flaw>,
}

/// What is missing from a cage, or impossible in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Flaw {
    NoTarget,
    /// A single square has a sign.
    SignOnSingle,
    /// No digits can make the target.
    OutOfReach,
}

impl Flaw {
    /// Whether the cage is wrong, and not just unfinished.
    pub const fn is_impossible(self) -> bool {
        !matches!(self, Self::NoTarget)
    }
}

impl Draft {
    pub const fn empty(size: u8) -> Self {
        Self { size, cages: vec![] }
    }

    pub fn of(puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        Self { size, cages: puzzle.cages().iter().map(|cage| DraftCage::new(cage.as_written(), size)).collect() }
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.cages.is_empty()
    }

    pub fn cages(&self) -> impl Iterator<Item = WrittenCage> {
        self.cages.iter().map(|cage| cage.written)
    }

    pub fn cage_at(&self, square: Square) -> Option<WrittenCage> {
        self.cages().find(|cage| cage.squares.contains(square))
    }

    /// The squares that are in no cage.
    pub fn uncaged(&self) -> Squares {
        self.cages().fold(Squares::board(self.size), |left, cage| left - cage.squares)
    }

    /// The draft as a puzzle. Returns `None` while a square is in no cage, or a cage has no proper clue.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let cages = self.cages().map(WrittenCage::checked).collect::<Result<_, _>>().ok()?;
        Puzzle::new(self.size, cages).ok()
    }

    /// Adds a cage, or changes one. It takes the place of any that starts where it does. Others give up their squares
    /// to it, and keep their largest piece.
    pub fn put(&mut self, cage: WrittenCage) {
        let cage = WrittenCage { squares: largest_piece(cage.squares & Squares::board(self.size)), ..cage };
        self.cages.retain(|old| old.written.squares.first() != cage.squares.first());
        self.free(cage.squares);
        if !cage.squares.is_empty() {
            self.cages.push(DraftCage::new(cage, self.size));
        }
        self.cages.sort_unstable_by_key(|cage| cage.written.first_square());
    }

    /// Takes squares out of their cages, each of which keeps its largest piece.
    pub fn free(&mut self, squares: Squares) {
        self.cages.retain(|cage| !cage.written.squares.is_within(squares));
        for cage in &mut self.cages {
            if cage.written.squares.touches(squares) {
                let left = largest_piece(cage.written.squares - squares);
                *cage = DraftCage::new(WrittenCage { squares: left, ..cage.written }, self.size);
            }
        }
        self.cages.sort_unstable_by_key(|cage| cage.written.first_square());
    }

    pub fn flaw_in(&self, cage: &WrittenCage) -> Option<Flaw> {
        self.cages.iter().find(|own| own.written == *cage)?.flaw
    }

    /// The cages that have a flaw, each with that flaw.
    pub fn flaws(&self) -> impl Iterator<Item = (WrittenCage, Flaw)> {
        self.cages.iter().filter_map(|cage| Some((cage.written, cage.flaw?)))
    }
}

impl DraftCage {
    fn new(written: WrittenCage, size: u8) -> Self {
        let flaw = if written.target.is_none() {
            Some(Flaw::NoTarget)
        } else if written.sign.is_some() && !written.squares.has_several() {
            Some(Flaw::SignOnSingle)
        } else if written.checked().is_ok_and(|cage| can_be_filled(&cage, size)) {
            None
        } else {
            Some(Flaw::OutOfReach)
        };
        Self { written, flaw }
    }
}

/// The largest group of these squares that are joined edge to edge. Among equals it is the first.
fn largest_piece(mut squares: Squares) -> Squares {
    let mut largest = Squares::NONE;
    while !squares.is_empty() {
        let piece = squares.first_piece();
        if piece.len() > largest.len() {
            largest = piece;
        }
        squares = squares - piece;
    }
    largest
}

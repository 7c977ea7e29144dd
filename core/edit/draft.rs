//! Cages that need not yet cover the board, nor have their clues.

use crate::puzzle::{Puzzle, Square, Squares, WrittenCage};
use crate::solve::can_be_filled;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    size: u8,
    /// Each in one piece, in the order of their first squares. Judging one can take a millisecond, so its flaw is kept.
    cages: Vec<(WrittenCage, Option<Flaw>)>,
}

/// What is missing from a cage, or impossible in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Flaw {
    NoTarget,
    SignOnSingle,
    OutOfReach,
}

impl Flaw {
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
        Self { size, cages: puzzle.cages().iter().map(|cage| judged(cage.as_written(), size)).collect() }
    }

    pub const fn size(&self) -> u8 {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.cages.is_empty()
    }

    pub fn cages(&self) -> impl Iterator<Item = WrittenCage> {
        self.cages.iter().map(|&(cage, _)| cage)
    }

    pub fn cage_at(&self, square: Square) -> Option<WrittenCage> {
        self.cages().find(|cage| cage.squares.contains(square))
    }

    pub fn uncaged(&self) -> Squares {
        self.cages().fold(Squares::board(self.size), |left, cage| left - cage.squares)
    }

    /// `None` while a square is in no cage, or a cage is not yet one.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::new(self.size, self.cages().map(WrittenCage::checked).collect::<Result<_, _>>().ok()?).ok()
    }

    /// Adds a cage, or changes one. It takes the place of any that starts where it does. Others give up their squares
    /// to it, and keep their largest piece.
    pub fn put(&mut self, cage: WrittenCage) {
        let cage = WrittenCage { squares: largest_piece(cage.squares & Squares::board(self.size)), ..cage };
        self.cages.retain(|(old, _)| old.squares.first() != cage.squares.first());
        self.free(cage.squares);
        self.cages.extend((!cage.squares.is_empty()).then(|| judged(cage, self.size)));
        self.cages.sort_unstable_by_key(|(cage, _)| cage.first_square());
    }

    pub fn free(&mut self, squares: Squares) {
        self.cages.retain(|(cage, _)| !cage.squares.is_within(squares));
        for entry in self.cages.iter_mut().filter(|(cage, _)| cage.squares.touches(squares)) {
            *entry = judged(WrittenCage { squares: largest_piece(entry.0.squares - squares), ..entry.0 }, self.size);
        }
        self.cages.sort_unstable_by_key(|(cage, _)| cage.first_square());
    }

    pub fn flaw_in(&self, cage: &WrittenCage) -> Option<Flaw> {
        self.flaws().find(|(flawed, _)| flawed == cage).map(|(_, flaw)| flaw)
    }

    pub fn flaws(&self) -> impl Iterator<Item = (WrittenCage, Flaw)> {
        self.cages.iter().filter_map(|&(cage, flaw)| Some((cage, flaw?)))
    }
}

fn judged(cage: WrittenCage, size: u8) -> (WrittenCage, Option<Flaw>) {
    let flaw = match (cage.checked(), cage.sign) {
        _ if cage.target.is_none() => Some(Flaw::NoTarget),
        (_, Some(_)) if !cage.squares.has_several() => Some(Flaw::SignOnSingle),
        (Ok(sound), _) => (!can_be_filled(&sound, size)).then_some(Flaw::OutOfReach),
        (Err(_), _) => Some(Flaw::OutOfReach),
    };
    (cage, flaw)
}

/// The first, among equals.
fn largest_piece(mut squares: Squares) -> Squares {
    let mut largest = Squares::NONE;
    while !squares.is_empty() {
        let piece = squares.first_piece();
        largest = if piece.len() > largest.len() { piece } else { largest };
        squares = squares - piece;
    }
    largest
}

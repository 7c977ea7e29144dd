//! The candidates, with the short lists that follow from them.

use std::ops::Deref;

use once_cell::unsync::OnceCell;

use super::candidates::Candidates;
use super::conclusion::Conclusion;
use super::listing::{self, Arrangements, DigitSets};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Squares};
use crate::solve::Progress;

#[derive(Clone)]
pub struct Position<'a> {
    candidates: Candidates<'a>,
    lists: Vec<Lists>,
    /// Trials look at it, since they can take seconds.
    pub progress: &'a Progress,
}

/// A cage's, worked out when first needed and forgotten when its candidates change.
#[derive(Clone, Default)]
struct Lists {
    sets: OnceCell<Option<DigitSets>>,
    arrangements: OnceCell<Option<Arrangements>>,
}

impl<'a> Deref for Position<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Candidates<'a> {
        &self.candidates
    }
}

impl<'a> Position<'a> {
    fn of(candidates: Candidates<'a>) -> Self {
        let lists = candidates.puzzle.cages().iter().map(|_| Lists::default()).collect();
        Self { candidates, lists, progress: Progress::unwatched() }
    }

    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::of(Candidates::new(puzzle))
    }

    /// The position with these squares open and these candidates. Every other square must have just its digit.
    pub fn restored(puzzle: &'a Puzzle, candidates: &PerSquare<Digits>, open: Squares) -> Self {
        Self::of(Candidates::restored(puzzle, candidates, open))
    }

    /// The position on a board with these digits, where each empty square is also held to its `notes`.
    pub fn of_board(puzzle: &'a Puzzle, grid: &Grid, notes: &PerSquare<Digits>) -> Self {
        let mut candidates = *notes;
        for square in puzzle.squares() {
            let is_empty = grid[square] == 0;
            candidates[square] =
                if is_empty { notes[square] - grid.digits_in(square.peers()) } else { Digits::only(grid[square]) };
        }
        Self::restored(puzzle, &candidates, puzzle.squares().filter(|square| grid[square] == 0))
    }

    pub fn watched_by(self, progress: &'a Progress) -> Self {
        Self { progress, ..self }
    }

    /// The digit sets that would finish the cage, when they are few enough to list.
    pub fn sets(&self, cage: usize) -> Option<&DigitSets> {
        self.lists[cage].sets.get_or_init(|| listing::cage_sets(self, cage)).as_ref()
    }

    /// The ways to finish the cage square by square, when they are few enough to list.
    pub fn arrangements(&self, cage: usize) -> Option<&Arrangements> {
        self.lists[cage].arrangements.get_or_init(|| listing::arrangements(self, cage, |_| true)).as_ref()
    }

    /// Returns the squares that changed. A placed digit leaves its row and column with no step of its own.
    pub fn apply(&mut self, conclusion: &Conclusion) -> Squares {
        let changed = self.candidates.apply(conclusion);
        for square in changed {
            let lists = &mut self.lists[self.candidates.puzzle.cage_index(square)];
            lists.sets = OnceCell::new();
            lists.arrangements = OnceCell::new();
        }
        changed
    }
}

//! A board with its candidates, and the lists that follow from them.

use std::cell::OnceCell;
use std::ops::Deref;
use std::rc::Rc;

use super::candidates::Candidates;
use super::conclusion::Conclusion;
use super::listing::{self, ListLength, ShortFillings, ShortSets};
use super::refusals;
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Squares};
use crate::solve::filling::Slots;
use crate::solve::{DigitSet, Progress};

/// What every technique works from: the [`Candidates`], with each cage's lists kept until that cage changes.
#[derive(Clone)]
pub struct Position<'a> {
    candidates: Candidates<'a>,
    lists: Vec<CageLists>,
    /// Trials and the planner watch this, since they can take seconds.
    pub progress: &'a Progress,
}

/// The lists of one cage, each made when it is first needed.
#[derive(Clone, Default)]
struct CageLists {
    sets: OnceCell<Option<ShortSets>>,
    short_fillings: OnceCell<Option<ShortFillings>>,
    /// Copies of a position share these, so a list that one copy makes serves them all.
    slow: OnceCell<Rc<SlowLists>>,
}

/// The lists of one cage that only hints and trials need.
#[derive(Default)]
struct SlowLists {
    long_fillings: OnceCell<Option<Vec<Slots>>>,
    sets_by_clue: OnceCell<Vec<DigitSet>>,
    refused_digits: OnceCell<Digits>,
}

impl<'a> Deref for Position<'a> {
    type Target = Candidates<'a>;

    fn deref(&self) -> &Candidates<'a> {
        &self.candidates
    }
}

impl<'a> Position<'a> {
    fn of(candidates: Candidates<'a>) -> Self {
        let lists = candidates.puzzle.cages().iter().map(|_| CageLists::default()).collect();
        Self { candidates, lists, progress: Progress::unwatched() }
    }

    /// The position on an empty board.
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
            candidates[square] = match grid[square] {
                0 => notes[square] - grid.digits_in(square.peers()),
                digit => Digits::only(digit),
            };
        }
        Self::restored(puzzle, &candidates, puzzle.squares().filter(|square| grid[square] == 0))
    }

    /// The same position, on which work stops early once `progress` is cancelled.
    pub fn watched_by(self, progress: &'a Progress) -> Self {
        Self { progress, ..self }
    }

    /// The digit sets that would finish the cage, when they are few enough to hold in one's head.
    pub fn sets(&self, cage: usize) -> Option<&ShortSets> {
        self.lists[cage].sets.get_or_init(|| listing::short_sets(self, self.open_in(cage), self.rule(cage))).as_ref()
    }

    /// The ways to finish the cage square by square, when their list is no longer than `length` allows.
    pub fn fillings(&self, cage: usize, length: ListLength) -> Option<&[Slots]> {
        match length {
            ListLength::Short => {
                self.lists[cage].short_fillings.get_or_init(|| listing::short_fillings(self, cage, |_| true)).as_deref()
            }
            ListLength::Long => {
                self.slow_lists(cage).long_fillings.get_or_init(|| listing::long_fillings(self, cage)).as_deref()
            }
        }
    }

    /// The digit sets that would finish the cage going by its clue and its shape, whatever its candidates.
    pub fn sets_by_clue(&self, cage: usize) -> &[DigitSet] {
        let list = || listing::sets_by_rule(self, self.open_in(cage), self.rule(cage));
        self.slow_lists(cage).sets_by_clue.get_or_init(list)
    }

    /// The digits that the cage's clue rules out at a glance.
    pub fn refused_digits(&self, cage: usize) -> Digits {
        *self.slow_lists(cage).refused_digits.get_or_init(|| refusals::refused_digits(self, cage))
    }

    /// Those of the squares whose cages rule the digit out at a glance.
    pub fn refusing(&self, squares: Squares, digit: u8) -> Squares {
        squares.filter(|square| self.refused_digits(self.puzzle.cage_index(square)).contains(digit))
    }

    fn slow_lists(&self, cage: usize) -> &SlowLists {
        self.lists[cage].slow.get_or_init(Rc::default)
    }

    /// Carries out a conclusion, and returns the squares that changed. A placed digit leaves the candidates of its row
    /// and column with no step of its own.
    pub fn apply(&mut self, conclusion: &Conclusion) -> Squares {
        let changed = self.candidates.apply(conclusion);
        for square in changed {
            let lists = &mut self.lists[self.candidates.puzzle.cage_index(square)];
            lists.sets = OnceCell::new();
            lists.short_fillings = OnceCell::new();
            lists.slow = OnceCell::new();
        }
        changed
    }
}

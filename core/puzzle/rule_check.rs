//! What the rules say of the digits on a board.

use super::{Cage, Digits, Grid, Lines, Puzzle, Squares};

/// What follows from the rules alone, with no knowledge of the answer.
#[derive(Clone, Copy, Debug, Default)]
pub struct RuleCheck {
    pub empty: Squares,
    /// Squares whose digit is also elsewhere in their row or column.
    pub repeated: Squares,
    /// The first squares of full cages that miss their target.
    pub wrong_cages: Squares,
    /// The first squares of full cages that make it.
    pub done_cages: Squares,
}

impl RuleCheck {
    pub fn of(grid: &Grid, puzzle: &Puzzle) -> Self {
        let mut check = Self { empty: puzzle.squares().filter(|square| grid[square] == 0), ..Self::default() };
        for line in Lines::board(puzzle.size()).iter() {
            let filled = (line.squares() & puzzle.squares()) - check.empty;
            let mut seen = Digits::NONE;
            let mut twice = Digits::NONE;
            for digit in filled.into_iter().map(|square| Digits::only(grid[square])) {
                twice |= seen & digit;
                seen |= digit;
            }
            check.repeated |= filled.filter(|square| twice.contains(grid[square]));
        }
        for cage in puzzle.cages() {
            match cage.is_met(grid) {
                Some(true) => check.done_cages |= Squares::only(cage.first_square()),
                Some(false) => check.wrong_cages |= Squares::only(cage.first_square()),
                None => {}
            }
        }
        check
    }

    /// Whether a cage makes its target, or `None` while it has an empty square.
    pub fn is_met(&self, cage: &Cage) -> Option<bool> {
        if self.done_cages.contains(cage.first_square()) {
            Some(true)
        } else if self.wrong_cages.contains(cage.first_square()) {
            Some(false)
        } else {
            None
        }
    }

    /// The squares where a rule is broken: each repeat, and the first square of each wrong cage.
    pub fn broken(&self) -> Squares {
        self.repeated | self.wrong_cages
    }

    pub fn is_solved(&self) -> bool {
        (self.empty | self.broken()).is_empty()
    }
}

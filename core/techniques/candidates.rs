//! What a solver knows: the digits placed and the candidates left, and nothing that could not be written on the board.

use super::conclusion::{Conclusion, Removals};
use crate::puzzle::{Cage, Digits, Grid, PerSquare, Puzzle, Sign, Square, Squares};
use crate::solve::rule::Rule;

#[derive(Clone)]
pub struct Candidates<'a> {
    pub puzzle: &'a Puzzle,
    /// A filled square keeps its digit as its one candidate.
    digits: PerSquare<Digits>,
    open: Squares,
    /// For each digit, the open squares that might hold it.
    places: [Squares; 9],
    rules: Vec<Rule>,
}

impl<'a> Candidates<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let places = |index| if index < usize::from(puzzle.size()) { puzzle.squares() } else { Squares::NONE };
        Self {
            puzzle,
            digits: PerSquare::filled(puzzle.digits()),
            open: puzzle.squares(),
            places: std::array::from_fn(places),
            rules: puzzle.cages().iter().map(Rule::of).collect(),
        }
    }

    pub fn restored(puzzle: &'a Puzzle, digits: &PerSquare<Digits>, open: Squares) -> Self {
        let mut restored = Self { digits: *digits, open, places: [Squares::NONE; 9], ..Self::new(puzzle) };
        for square in open {
            for digit in digits[square] {
                restored.places[usize::from(digit - 1)] |= Squares::only(square);
            }
        }
        for square in puzzle.squares() - open {
            restored.count_towards_cage(square, digits[square].largest());
        }
        restored
    }

    pub const fn open(&self) -> Squares {
        self.open
    }

    pub const fn candidates(&self) -> &PerSquare<Digits> {
        &self.digits
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for square in self.puzzle.squares() - self.open {
            grid[square] = self.digits[square].largest();
        }
        grid
    }

    /// The digits of those of the squares that are filled.
    pub fn filled_digits(&self, squares: Squares) -> impl Iterator<Item = u8> {
        (squares - self.open).into_iter().map(|square| self.digits[square].largest())
    }

    pub fn candidate_count(&self) -> usize {
        self.places.iter().map(|places| places.len()).sum()
    }

    pub fn places(&self, digit: u8) -> Squares {
        self.places[usize::from(digit - 1)]
    }

    /// Every digit that one of these squares might hold.
    pub fn pool(&self, squares: Squares) -> Digits {
        squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.digits[square])
    }

    pub fn cage(&self, index: usize) -> &'a Cage {
        &self.puzzle.cages()[index]
    }

    pub fn open_in(&self, cage: usize) -> Squares {
        self.cage(cage).squares & self.open
    }

    /// For a total, what the cage's open squares still have to make.
    pub fn rule(&self, cage: usize) -> Rule {
        self.rules[cage]
    }

    /// The same as an ordinary number.
    pub fn target_left(&self, index: usize) -> u64 {
        let cage = self.cage(index);
        let filled = self.filled_digits(cage.squares).map(u64::from);
        let target = cage.clue.target();
        match (self.rules[index], cage.clue.sign()) {
            (Rule::Total(_), Some(Sign::Multiply)) => target / filled.fold(1, u64::saturating_mul).max(1),
            (Rule::Total(_), _) => target.saturating_sub(filled.sum()),
            (Rule::Pair(_) | Rule::Whole(_), _) => target,
        }
    }

    /// The digits that would meet a cage's clue, with those that it has and these others.
    pub fn completing(&self, cage: usize, others: &[u8]) -> Digits {
        let cage = self.cage(cage);
        let digits = |digit| self.filled_digits(cage.squares).chain(others.iter().copied()).chain([digit]);
        self.puzzle.digits().filter(|digit| cage.clue.is_met_by(digits(digit)))
    }

    /// The conclusion of taking `unwanted` from each of `squares`, unless that changes nothing.
    pub fn removing(&self, squares: Squares, mut unwanted: impl FnMut(Square) -> Digits) -> Option<Conclusion> {
        let mut removals = Removals::new();
        for square in squares & self.open {
            let digits = self.digits[square] & unwanted(square);
            if !digits.is_empty() && !removals.is_full() {
                removals.push((square, digits));
            }
        }
        (!removals.is_empty()).then_some(Conclusion::Remove(removals))
    }

    pub(super) fn apply(&mut self, conclusion: &Conclusion) -> Squares {
        let mut changed = Squares::NONE;
        match *conclusion {
            Conclusion::Place(square, digit) => {
                changed = (square.peers() & self.places(digit)) | Squares::only(square);
                self.remove(square, self.digits[square]);
                for peer in square.peers() & self.places(digit) {
                    self.remove(peer, Digits::only(digit));
                }
                self.digits[square] = Digits::only(digit);
                self.open = self.open - Squares::only(square);
                self.count_towards_cage(square, digit);
            }
            Conclusion::Remove(ref removals) => {
                for &(square, digits) in removals {
                    self.remove(square, digits);
                    changed |= Squares::only(square);
                }
            }
        }
        changed
    }

    fn count_towards_cage(&mut self, square: Square, digit: u8) {
        let rule = &mut self.rules[self.puzzle.cage_index(square)];
        *rule = rule.after([digit]).unwrap_or(*rule);
    }

    fn remove(&mut self, square: Square, digits: Digits) {
        self.digits[square] = self.digits[square] - digits;
        for digit in digits {
            self.places[usize::from(digit - 1)] = self.places(digit) - Squares::only(square);
        }
    }
}

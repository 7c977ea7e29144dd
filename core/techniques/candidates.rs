//! What is known of a board: the digits placed and the candidates left.

use super::conclusion::{Conclusion, Removals};
use crate::puzzle::{Cage, Digits, Grid, LARGEST_SIZE, PerSquare, Puzzle, Sign, Square, Squares};
use crate::solve::filling::Slots;
use crate::solve::rule::Rule;

/// A board with its candidates. It holds nothing that a player could not write down. Cages are given by their index.
#[derive(Clone)]
pub struct Candidates<'a> {
    pub puzzle: &'a Puzzle,
    /// A filled square keeps its digit as its one candidate.
    digits: PerSquare<Digits>,
    grid: Grid,
    open: Squares,
    /// For each digit, the open squares that might hold it.
    places: [Squares; LARGEST_SIZE as usize],
    rules: Vec<Rule>,
}

impl<'a> Candidates<'a> {
    /// An empty board, on which every digit might go anywhere.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let places = |index| if index < usize::from(puzzle.size()) { puzzle.squares() } else { Squares::NONE };
        Self {
            puzzle,
            digits: PerSquare::filled(puzzle.digits()),
            grid: Grid::EMPTY,
            open: puzzle.squares(),
            places: std::array::from_fn(places),
            rules: puzzle.cages().iter().map(Rule::of).collect(),
        }
    }

    /// The board with these squares open and these candidates. Every other square must have just its digit.
    pub fn restored(puzzle: &'a Puzzle, digits: &PerSquare<Digits>, open: Squares) -> Self {
        let mut restored = Self { digits: *digits, open, places: Default::default(), ..Self::new(puzzle) };
        for square in open {
            for digit in digits[square] {
                restored.places[usize::from(digit - 1)] |= Squares::only(square);
            }
        }
        for square in puzzle.squares() - open {
            restored.record_digit(square, digits[square].largest());
        }
        restored
    }

    /// The squares that are still empty.
    pub const fn open(&self) -> Squares {
        self.open
    }

    /// The digits that each square might hold.
    pub const fn candidates(&self) -> &PerSquare<Digits> {
        &self.digits
    }

    /// The digits that have been placed.
    pub const fn grid(&self) -> Grid {
        self.grid
    }

    /// The digits in those of the squares that are filled.
    pub fn filled_digits(&self, squares: Squares) -> impl Iterator<Item = u8> {
        (squares - self.open).into_iter().map(|square| self.grid[square])
    }

    /// How many candidates the open squares have between them.
    pub fn candidate_count(&self) -> usize {
        self.places.iter().map(|places| places.len()).sum()
    }

    /// The open squares that might hold the digit.
    pub fn places(&self, digit: u8) -> Squares {
        self.places[usize::from(digit - 1)]
    }

    /// The open squares that have no candidate left, which happens only in a trial.
    pub fn emptied_squares(&self) -> Squares {
        self.places.iter().fold(self.open, |emptied, &places| emptied - places)
    }

    /// Every digit that one of these squares might hold.
    pub fn pool(&self, squares: Squares) -> Digits {
        squares.into_iter().fold(Digits::NONE, |pool, square| pool | self.digits[square])
    }

    /// The cage with this index.
    pub fn cage(&self, index: usize) -> &'a Cage {
        &self.puzzle.cages()[index]
    }

    /// The cages that have an open square in the region.
    pub fn cages_in(&self, region: Squares) -> impl Iterator<Item = usize> {
        (0..self.puzzle.cages().len()).filter(move |&cage| self.open_in(cage).touches(region))
    }

    /// The cage's empty squares.
    pub fn open_in(&self, cage: usize) -> Squares {
        self.cage(cage).squares & self.open
    }

    /// The cage's clue. For a sum or a product, that is what its open squares still have to make.
    pub fn rule(&self, cage: usize) -> Rule {
        self.rules[cage]
    }

    /// The target of [`Self::rule`], as an ordinary number.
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

    /// The conclusion that takes the `unwanted` digits from each of the squares, or `None` if that changes nothing.
    pub fn removing(&self, squares: Squares, mut unwanted: impl FnMut(Square) -> Digits) -> Option<Conclusion> {
        let mut removals = Removals::new();
        for square in squares & self.open {
            let digits = self.digits[square] & unwanted(square);
            if !digits.is_empty() && !removals.is_full() {
                removals.push((square, digits));
            }
        }
        if removals.is_empty() { None } else { Some(Conclusion::Remove(removals)) }
    }

    /// The conclusion that leaves the squares only the `wanted` digits, or `None` if that changes nothing.
    pub fn keeping(&self, squares: Squares, wanted: Digits) -> Option<Conclusion> {
        self.removing(squares, |square| self.digits[square] - wanted)
    }

    /// The conclusion that leaves each open square of a cage only the digits that one of these fillings gives it.
    pub fn keeping_to_fillings(&self, cage: usize, fillings: &[Slots]) -> Option<Conclusion> {
        let used = Slots::union(fillings);
        let mut slot = 0;
        self.removing(self.open_in(cage), |square| {
            let wanted = used.get(slot);
            slot += 1;
            self.digits[square] - wanted
        })
    }

    /// Carries out a conclusion, and returns the squares that changed.
    pub(super) fn apply(&mut self, conclusion: &Conclusion) -> Squares {
        match *conclusion {
            Conclusion::Place(square, digit) => {
                let peers = square.peers() & self.places(digit);
                self.remove(square, self.digits[square]);
                for peer in peers {
                    self.remove(peer, Digits::only(digit));
                }
                self.digits[square] = Digits::only(digit);
                self.open = self.open - Squares::only(square);
                self.record_digit(square, digit);
                peers | Squares::only(square)
            }
            Conclusion::Remove(ref removals) => {
                for &(square, digits) in removals {
                    self.remove(square, digits);
                }
                conclusion.squares()
            }
        }
    }

    /// Writes the digit in the grid, and takes it off its cage's target.
    fn record_digit(&mut self, square: Square, digit: u8) {
        self.grid[square] = digit;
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

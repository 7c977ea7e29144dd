//! What a technique finds: what follows, why, and what that relies on.

use super::conclusion::Conclusion;
use crate::puzzle::{Digits, Line, Lines, Puzzle, Square, Squares};
use crate::solve::measure::Goal;

#[derive(Clone, Debug)]
pub struct Finding {
    pub premise: Premise,
    pub reason: Reason,
    pub conclusion: Conclusion,
}

impl Finding {
    pub const fn new(reason: Reason, premise: Premise, conclusion: Conclusion) -> Self {
        Self { premise, reason, conclusion }
    }
}

/// Enough to spell the step out later, and cheap to make, since the generator takes millions. Cages are by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    SingleSquare {
        cage: usize,
    },
    LastSquare {
        cage: usize,
    },
    OnlyDigit {
        square: Square,
    },
    OnlyPlace {
        line: Line,
    },
    DigitSets {
        cage: usize,
    },
    Bounds {
        cage: usize,
        limit: Limit,
    },
    Total {
        cage: usize,
        lines: Lines,
        for_inside: Goal,
        way: Way,
    },
    Arrangements {
        cage: usize,
    },
    NakedSet {
        line: Line,
    },
    Claim {
        cage: usize,
        line: Line,
    },
    HiddenPair {
        line: Line,
    },
    OnlyCage {
        cage: usize,
        line: Line,
        digit: u8,
    },
    XWing {
        bases: Lines,
        crossing: Lines,
    },
    /// `odd_cages` are the open squares of the other cages that give the line an odd amount.
    Parity {
        cage: usize,
        line: Line,
        is_odd: bool,
        odd_cages: Squares,
    },
}

impl Reason {
    /// The lines whose rule it uses.
    pub fn lines(self) -> Lines {
        use Reason as R;
        match self {
            R::OnlyDigit { square } => square.lines().into_iter().collect(),
            R::OnlyPlace { line }
            | R::NakedSet { line }
            | R::Claim { line, .. }
            | R::HiddenPair { line }
            | R::OnlyCage { line, .. }
            | R::Parity { line, .. } => Lines::only(line),
            R::Total { lines, .. } => lines,
            R::XWing { bases, crossing } => bases | crossing,
            R::SingleSquare { .. }
            | R::LastSquare { .. }
            | R::DigitSets { .. }
            | R::Bounds { .. }
            | R::Arrangements { .. } => Lines::NONE,
        }
    }

    /// The squares of the cages whose clues it may use.
    pub fn cages(self, puzzle: &Puzzle) -> Squares {
        use Reason as R;
        match self {
            R::Total { .. } | R::Parity { .. } => puzzle.whole_cages(self.lines().squares() & puzzle.squares()),
            R::SingleSquare { cage }
            | R::LastSquare { cage }
            | R::DigitSets { cage }
            | R::Bounds { cage, .. }
            | R::Arrangements { cage, .. }
            | R::Claim { cage, .. }
            | R::OnlyCage { cage, .. } => puzzle.cages()[cage].squares,
            R::OnlyDigit { .. } | R::OnlyPlace { .. } | R::NakedSet { .. } | R::HiddenPair { .. } | R::XWing { .. } => {
                Squares::NONE
            }
        }
    }

    pub fn is_within_one_cage(self) -> bool {
        self.lines().is_empty()
    }
}

/// Why a digit cannot be part of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    NonFactor,
    /// The cage's other open squares make at least, or at most, this much.
    TooBig {
        others: u64,
    },
    TooSmall {
        others: u64,
    },
}

/// How much it takes to see that the supposed digit is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// Filling squares and listing cages.
    Simple,
    /// Any other technique.
    Involved,
    /// Trials within the trial.
    Branching,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trial {
    pub square: Square,
    pub digit: u8,
    pub depth: Depth,
    /// The most steps that it may take, or when branching the most candidates on the board. Without a limit, a
    /// walkthrough would fold every earlier step into the trial.
    pub effort: usize,
}

/// How a cage's share of a total is put to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Alone(Side),
    Sets(Side),
    Arrangements,
}

/// A cage's squares in the lines, or sticking out of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Inside,
    Outside,
}

/// The candidates that a step reads: it relies on which of these digits are gone from these squares.
#[derive(Clone, Copy, Debug)]
pub struct Premise {
    pub squares: Squares,
    pub digits: Digits,
}

impl Premise {
    pub const NOTHING: Self = Self::all_of(Squares::NONE);

    pub const fn all_of(squares: Squares) -> Self {
        Self { squares, digits: Digits::up_to(9) }
    }

    pub fn rests_on(self, conclusion: &Conclusion) -> bool {
        conclusion
            .removals()
            .iter()
            .any(|&(square, digits)| self.squares.contains(square) && !(digits & self.digits).is_empty())
    }
}

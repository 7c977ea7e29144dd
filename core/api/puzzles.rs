//! Reading, solving and checking puzzles, for programs with a screen of their own.
//!
//! A puzzle comes back as its one-line code, and is taken as that or as a typed puzzle. A grid is n² digits, row by row,
//! with 0 for empty. Squares are numbered from 0.

use super::numbers;
use super::puzzle_error::PuzzleError;
use crate::app::Complaint;
use crate::puzzle::{Clue, Grid, RuleCheck, Sign, text};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers};
use crate::words::Words;

/// A puzzle's cages.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct PuzzleInfo {
    /// The puzzle's code, in its usual form.
    pub code: String,
    /// The number of rows, and of columns.
    pub size: i32,
    /// The cages, in the order of their first squares.
    pub cages: Vec<CageInfo>,
}

/// A cage and its clue.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct CageInfo {
    /// The numbers of the cage's squares, ascending.
    pub squares: Vec<i32>,
    /// The sign beside the target.
    pub sign: CageSign,
    /// What the digits must make.
    pub target: i64,
}

/// What a cage shows beside its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Enum)]
pub enum CageSign {
    /// The cage is one square, whose target is its digit.
    SingleSquare,
    /// The sign is part of the puzzle.
    Hidden,
    /// The cage shows its sign.
    Shown {
        /// Which sign it is.
        sign: Sign,
    },
}

impl CageSign {
    fn of(clue: Clue) -> Self {
        match clue.shown_sign() {
            Some(sign) => Self::Shown { sign },
            None if clue.is_hidden() => Self::Hidden,
            None => Self::SingleSquare,
        }
    }

    /// The sign as it is written after the target: `+`, `−`, `×`, `÷`, `?` or nothing.
    #[must_use]
    pub const fn symbol(self) -> &'static str {
        match self {
            Self::SingleSquare => "",
            Self::Hidden => "?",
            Self::Shown { sign } => sign.symbol(),
        }
    }
}

/// How many answers a puzzle has.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Solved {
    /// The puzzle, in its usual form.
    pub code: String,
    /// 0, 1, or 2 for several. `None` when the solver's budget of work ran out.
    pub solutions: Option<i32>,
    /// The answer, when there is exactly one.
    pub solution: Option<String>,
}

/// What the rules say of a grid. A cage is named by its first square.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct GridCheck {
    /// The grid is full and breaks no rule.
    pub solved: bool,
    /// Squares whose digit is also elsewhere in their row or column.
    pub repeated: Vec<i32>,
    /// Full cages that miss their target.
    pub wrong_cages: Vec<i32>,
    /// Full cages that make their target.
    pub done_cages: Vec<i32>,
}

/// Reads a code, a message with a code in it, or a typed puzzle, without asking whether it has an answer.
///
/// # Errors
/// When the text is not a puzzle.
#[uniffi::export]
pub fn parse_puzzle(text: &str) -> Result<PuzzleInfo, PuzzleError> {
    let puzzle = text::read(text)?;
    let cages = puzzle.cages().iter().map(|cage| CageInfo {
        squares: numbers(cage.squares, puzzle.size()),
        sign: CageSign::of(cage.clue),
        target: cage.clue.target() as i64,
    });
    Ok(PuzzleInfo { code: puzzle.code().to_owned(), size: puzzle.size().into(), cages: cages.collect() })
}

/// Counts a puzzle's answers. None, or several, is a result and not an error.
///
/// # Errors
/// When the text is not a puzzle.
#[uniffi::export]
pub fn solve_puzzle(text: &str) -> Result<Solved, PuzzleError> {
    let puzzle = text::read(text)?;
    let answers = count_answers(&puzzle, Progress::unwatched());
    let solution = Complaint::unless_one(answers).ok().map(|grid| grid.to_text(puzzle.size()));
    Ok(Solved { code: puzzle.code().to_owned(), solutions: count_of(answers), solution })
}

/// The number of answers as `Solved` gives it.
pub(super) const fn count_of(answers: Answers) -> Option<i32> {
    match answers {
        Answers::None => Some(0),
        Answers::One(_) => Some(1),
        Answers::Several(_) => Some(2),
        Answers::Unknown => None,
    }
}

/// Checks a grid, full or not, against the rules and never against the answer.
///
/// # Errors
/// When the text is not a puzzle, or the grid does not fit it.
#[uniffi::export]
pub fn check_grid(text: &str, grid: &str) -> Result<GridCheck, PuzzleError> {
    let puzzle = text::read(text)?;
    let size = puzzle.size();
    let grid =
        Grid::parse(grid, size).map_err(|fault| PuzzleError::BadGrid { reason: Words::usual().fault(&fault) })?;
    let verdict = RuleCheck::of(&grid, &puzzle);
    Ok(GridCheck {
        solved: verdict.is_solved(),
        repeated: numbers(verdict.repeated, size),
        wrong_cages: numbers(verdict.wrong_cages, size),
        done_cages: numbers(verdict.done_cages, size),
    })
}

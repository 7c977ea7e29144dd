//! Plain functions, for programs with a screen of their own.
//!
//! A puzzle comes back as its one-line code, and is taken as that or as a typed puzzle. A grid is n² digits, row by row,
//! with 0 for empty. Squares are numbered from 0.

use super::{numbers, random_from};
use crate::app::Complaint;
use crate::generate::{Level, Order, Signs, Variations, generate};
use crate::puzzle::{Fault, Grid, RuleCheck, text};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers};
use crate::words::Words;

/// Why a puzzle function could not do what was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, uniffi::Error)]
pub enum PuzzleError {
    /// One variant, since a second would break callers that match on it.
    #[error("{reason}")]
    Refused {
        /// Names the cause and the place. Kotlin and Swift do not get the `Display` text, so it is a field.
        reason: String,
    },
}

impl From<Fault> for PuzzleError {
    fn from(fault: Fault) -> Self {
        Self::Refused { reason: Words::usual().fault(&fault) }
    }
}

/// A puzzle with exactly one answer, which needs no guess.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct NewPuzzle {
    /// The puzzle.
    pub code: String,
    /// Its answer, as a grid.
    pub solution: String,
}

/// A puzzle's cages.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct PuzzleInfo {
    /// In its usual form.
    pub code: String,
    /// The number of rows, and of columns.
    pub size: i32,
    /// In the order of their first squares.
    pub cages: Vec<CageInfo>,
}

/// A cage and its clue.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct CageInfo {
    /// Ascending.
    pub squares: Vec<i32>,
    /// `+`, `−`, `×` or `÷`; `?` when it is hidden; or empty for a single square.
    pub sign: String,
    /// What the digits must make.
    pub target: i64,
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

/// Makes a puzzle. Within a release, a seed gives the same one on every platform.
///
/// # Errors
/// When the bounded work runs out, which has not been seen to happen.
#[uniffi::export(default(seed = None))]
pub fn generate_puzzle(level: Level, seed: Option<i64>) -> Result<NewPuzzle, PuzzleError> {
    make(Order::usual(level), seed)
}

/// Makes a puzzle of any size from 3 to 9, with the signs given as text such as `"+-x/"`. Away from the level's usual size
/// and signs, the level means only which techniques are needed. With no size, it is the level's own.
///
/// # Errors
/// When the choices cannot be met, such as Expert on 3×3.
#[uniffi::export(default(seed = None))]
pub fn generate_custom_puzzle(
    level: Level,
    size: Option<i32>,
    signs: &str,
    seed: Option<i64>,
) -> Result<NewPuzzle, PuzzleError> {
    generate_varied_puzzle(level, size, signs, Variations::NONE, seed)
}

/// As [`generate_custom_puzzle`], with hidden signs, long − and ÷, or pairs alone.
///
/// # Errors
/// When the choices cannot be met, such as long signs with neither − nor ÷.
#[uniffi::export(default(seed = None))]
pub fn generate_varied_puzzle(
    level: Level,
    size: Option<i32>,
    signs: &str,
    variations: Variations,
    seed: Option<i64>,
) -> Result<NewPuzzle, PuzzleError> {
    let signs =
        Signs::parse(signs).map_err(|found| PuzzleError::Refused { reason: Words::usual().not_a_sign(found) })?;
    let size = size.map_or(level.size(), |size| u8::try_from(size).unwrap_or(0));
    make(Order { level, size, signs, variations }, seed)
}

fn make(order: Order, seed: Option<i64>) -> Result<NewPuzzle, PuzzleError> {
    let refuse = |complaint| PuzzleError::Refused { reason: Words::usual().complaint(&complaint) };
    order.check().map_err(|unmet| refuse(Complaint::NotOnOffer(unmet)))?;
    let made = generate(order, &mut random_from(seed)).ok_or_else(|| refuse(Complaint::CouldNotGenerate))?;
    Ok(NewPuzzle { code: made.puzzle.code().to_owned(), solution: made.answer.to_text(made.puzzle.size()) })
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
        sign: cage.clue.symbol().into(),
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
    let verdict = RuleCheck::of(&Grid::parse(grid, size)?, &puzzle);
    Ok(GridCheck {
        solved: verdict.is_solved(),
        repeated: numbers(verdict.repeated, size),
        wrong_cages: numbers(verdict.wrong_cages, size),
        done_cages: numbers(verdict.done_cages, size),
    })
}

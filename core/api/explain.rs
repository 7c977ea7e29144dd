//! A whole solve, step by step.

use super::numbers;
use super::puzzle_error::PuzzleError;
use super::puzzles::solve_puzzle;
use crate::explain::Narrator;
use crate::hints::worked_solution;
use crate::puzzle::{Digits, Puzzle, Square};
use crate::techniques::Step;
use crate::words::{Voice, Words};

/// How a person could solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct Explanation {
    /// The puzzle, in its usual form.
    pub code: String,
    /// As in `Solved`.
    pub solutions: Option<i32>,
    /// Empty unless there is exactly one answer. Each step that places a digit ends the way to that digit.
    pub steps: Vec<ExplainedStep>,
}

/// One step. It follows from the digits placed so far and what it cites, and from nothing else.
#[derive(Clone, Debug, PartialEq, Eq, uniffi::Record)]
pub struct ExplainedStep {
    /// Such as `line_total`. docs/puzzles.md lists them, and more may be added.
    pub technique: String,
    /// From 1 to 4.
    pub tier: i32,
    /// The technique's name for players.
    pub title: String,
    /// At most 200 characters, to go beside a board that marks the squares.
    pub text: String,
    /// The same with every square and cage named.
    pub spoken: String,
    /// A placed digit also leaves the candidates of its row and column, with no step of its own.
    pub places: Vec<SquareDigit>,
    /// Candidates ruled out. A step may rule some out and place the one that is left.
    pub removes: Vec<SquareDigit>,
    /// The cages whose clues it uses, each by its first square.
    pub cages: Vec<i32>,
    /// The rows that it uses, from 0.
    pub rows: Vec<i32>,
    /// The columns that it uses, from 0.
    pub columns: Vec<i32>,
    /// All the candidates of the squares whose candidates it reads.
    pub candidates: Vec<SquareDigit>,
    /// The digit sets that it lists.
    pub sets: Vec<Vec<i32>>,
    /// The fillings that it lists for a cage's empty squares.
    pub arrangements: Vec<Vec<i32>>,
    /// The reason again, with squares called b3 and the like.
    pub worked: String,
}

/// A digit in a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, uniffi::Record)]
pub struct SquareDigit {
    /// Its number.
    pub square: i32,
    /// From 1.
    pub digit: i32,
}

/// Solves a puzzle in the steps that hints use.
///
/// # Errors
/// When the text is not a puzzle.
#[uniffi::export]
pub fn explain_puzzle(text: &str) -> Result<Explanation, PuzzleError> {
    let solved = solve_puzzle(text)?;
    let puzzle = Puzzle::from_code(&solved.code)?;
    let arguments = if solved.solutions == Some(1) { worked_solution(&puzzle) } else { vec![] };
    let steps = arguments.iter().map(|argument| ExplainedStep::of(argument, &puzzle)).collect();
    Ok(Explanation { code: solved.code, solutions: solved.solutions, steps })
}

impl ExplainedStep {
    pub(super) fn of(argument: &Step, puzzle: &Puzzle) -> Self {
        let size = puzzle.size();
        let words = Words::usual();
        let narrator = |voice| Narrator::new(words, puzzle, voice);
        let each = |(square, digits): (Square, Digits)| {
            digits.into_iter().map(move |digit| SquareDigit { square: square.number(size).into(), digit: digit.into() })
        };
        let lines = |are_rows| {
            argument.lines.iter().filter(|line| line.is_row() == are_rows).map(|line| line.index().into()).collect()
        };
        let lists =
            |lists: &[Vec<u8>]| lists.iter().map(|list| list.iter().copied().map(i32::from).collect()).collect();
        let placed = argument.placed().map(|(square, digit)| (square, Digits::only(digit)));
        let read = argument.premise | argument.conclusion.squares();
        Self {
            technique: <&str>::from(argument.technique).into(),
            tier: argument.technique.tier().into(),
            title: words.step_title(argument),
            text: narrator(Voice::Written).why_in_short(argument).text(),
            spoken: narrator(Voice::Spoken).why(argument).text(),
            places: placed.into_iter().flat_map(each).collect(),
            removes: argument.conclusion.removals().iter().copied().flat_map(each).collect(),
            cages: numbers(argument.cages.filter(|square| puzzle.cage_at(square).first_square() == square), size),
            rows: lines(true),
            columns: lines(false),
            candidates: read.into_iter().map(|square| (square, argument.candidates[square])).flat_map(each).collect(),
            sets: lists(argument.sets()),
            arrangements: lists(argument.ways()),
            worked: narrator(Voice::Named).why(argument).text(),
        }
    }
}

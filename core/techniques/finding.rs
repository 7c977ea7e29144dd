//! What a finder returns.
//!
//! Every finder ends by making a [`Finding`] and calling [`Finding::because`] with a closure for its evidence. The
//! return type decides whether that closure runs. The grader asks for the bare `Finding`, since the generator takes
//! millions of steps and tells none of them. Hints ask for a [`Step`].

use super::conclusion::Conclusion;
use super::evidence::Evidence;
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use crate::puzzle::{Digits, LARGEST_SIZE, Line, Lines, PerSquare, Squares};

/// A conclusion, with the candidates, clues and lines that it rests on. It must follow from those and the placed
/// digits.
#[derive(Clone, Debug)]
pub struct Finding {
    pub conclusion: Conclusion,
    pub premise: Premise,
    /// The squares of the cages whose clues it uses.
    pub cages: Squares,
    /// The lines whose rule it uses.
    pub lines: Lines,
}

impl Finding {
    /// A finding that rests on one cage's clue and candidates.
    pub fn in_cage(position: &Position, cage: usize, conclusion: Conclusion) -> Self {
        let premise = Premise::all_of(position.open_in(cage));
        Self { conclusion, premise, cages: position.cage(cage).squares, lines: Lines::NONE }
    }

    /// A finding that rests on some lines and some candidates, and on no clue.
    pub const fn in_lines(lines: Lines, premise: Premise, conclusion: Conclusion) -> Self {
        Self { conclusion, premise, cages: Squares::NONE, lines }
    }

    /// The same finding, resting on this line too.
    pub fn and_line(self, line: Line) -> Self {
        Self { lines: self.lines | Lines::only(line), ..self }
    }

    /// The same finding, resting on the clues of the cages on these squares too.
    pub fn and_cages(self, cages: Squares) -> Self {
        Self { cages: self.cages | cages, ..self }
    }

    /// The same finding, resting on the candidates of just these squares.
    pub fn reading(self, squares: Squares) -> Self {
        Self { premise: Premise::all_of(squares), ..self }
    }

    /// Finishes the finding. The evidence is worked out only if the caller wants a [`Step`].
    pub fn because<Output: FinderOutput>(
        self,
        position: &Position,
        technique: Technique,
        evidence: impl FnOnce() -> Evidence,
    ) -> Output {
        Output::new(self, position, technique, evidence)
    }
}

/// What a finder can be asked for: a bare [`Finding`], or a [`Step`] with its evidence.
pub trait FinderOutput {
    fn new(finding: Finding, position: &Position, technique: Technique, evidence: impl FnOnce() -> Evidence) -> Self;
}

impl FinderOutput for Finding {
    fn new(finding: Finding, _: &Position, _: Technique, _: impl FnOnce() -> Evidence) -> Self {
        finding
    }
}

impl FinderOutput for Step {
    fn new(finding: Finding, position: &Position, technique: Technique, evidence: impl FnOnce() -> Evidence) -> Self {
        Self {
            technique,
            evidence: evidence(),
            conclusion: finding.conclusion,
            then_placed: None,
            is_only_place_left: false,
            size: position.puzzle.size(),
            grid: position.grid(),
            candidates: *position.candidates(),
            cages: finding.cages,
            lines: finding.lines,
            premise: finding.premise.squares,
            notes: PerSquare::default(),
            retraced: PerSquare::default(),
            passed_over: Squares::NONE,
            moves: vec![],
        }
    }
}

/// The candidates that a finding reads. It relies on which of these digits are gone from these squares.
#[derive(Clone, Copy, Debug)]
pub struct Premise {
    pub squares: Squares,
    pub digits: Digits,
}

impl Premise {
    /// The premise of a finding that reads no candidates.
    pub const NOTHING: Self = Self::all_of(Squares::NONE);

    /// The premise of a finding that reads every candidate of these squares.
    pub const fn all_of(squares: Squares) -> Self {
        Self { squares, digits: Digits::up_to(LARGEST_SIZE) }
    }

    /// Whether the conclusion rules out any candidate that this premise reads.
    pub fn rests_on(self, conclusion: &Conclusion) -> bool {
        let is_read =
            |&(square, digits): &(_, Digits)| self.squares.contains(square) && !(digits & self.digits).is_empty();
        conclusion.removals().iter().any(is_read)
    }
}

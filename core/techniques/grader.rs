//! The grader, which solves with the quick techniques, always by the easiest step. The generator is guided by it.
//!
//! Any change to what the grader finds in tiers 1 to 3, or to the order in which it finds it, changes which puzzle a
//! seed or a date gives.

use super::conclusion::Conclusion;
use super::finders::{
    arrangements, bounds, cage_claim, digit_sets, fish, hidden_set, last_square, line_total, naked_set, only_cage,
    only_digit, only_place, parity, single_square,
};
use super::finding::{FinderOutput, Finding};
use super::listing::ListLength;
use super::position::Position;
use super::step::Step;
use super::technique::Technique;
use crate::puzzle::{Line, Lines, Puzzle, Square, Squares};

/// How many techniques the grader runs.
const QUICK_TECHNIQUES: usize = 19;

/// The techniques that the grader runs, each with its finder, in the order in which it tries them.
const fn quick_finders<Output: FinderOutput>() -> [(Technique, QuickFinder<Output>); QUICK_TECHNIQUES] {
    use ListLength::{Long, Short};
    use QuickFinder::{OnCage, OnLine, OnLineAndCages, OnSquare, OnTwoLinesAndCages, WholeBoard};
    [
        (Technique::SingleSquare, OnCage(single_square::find)),
        (Technique::LastSquare, OnCage(last_square::find)),
        (Technique::OnlyDigit, OnSquare(only_digit::find)),
        (Technique::OnlyPlace, OnLine(only_place::find_by_candidates)),
        (Technique::DigitSets, OnCage(digit_sets::find)),
        (Technique::Bounds, OnCage(bounds::find)),
        (Technique::LineTotal, OnLineAndCages(line_total::find_in_line)),
        (Technique::Arrangements, OnCage(|position, cage| arrangements::find(position, cage, Short))),
        (Technique::NakedPair, OnLine(|position, line| naked_set::find(position, line, 2))),
        (Technique::CageClaim, OnCage(|position, cage| cage_claim::find(position, cage, Short))),
        (Technique::NakedTriple, OnLine(|position, line| naked_set::find(position, line, 3))),
        (Technique::HiddenPair, OnLine(|position, line| hidden_set::find(position, line, 2))),
        (Technique::OnlyCage, OnLineAndCages(only_cage::find)),
        (Technique::TwoLineTotal, OnTwoLinesAndCages(line_total::find_in_two_lines)),
        (Technique::LineProduct, OnLineAndCages(line_total::find_by_product)),
        (Technique::LongListing, OnCage(|position, cage| arrangements::find(position, cage, Long))),
        (Technique::LongClaim, OnCage(|position, cage| cage_claim::find(position, cage, Long))),
        (Technique::XWing, WholeBoard(find_x_wing)),
        (Technique::Parity, OnLineAndCages(parity::find)),
    ]
}

static WITHOUT_EVIDENCE: [(Technique, QuickFinder<Finding>); QUICK_TECHNIQUES] = quick_finders();
static WITH_EVIDENCE: [(Technique, QuickFinder<Step>); QUICK_TECHNIQUES] = quick_finders();

fn find_x_wing<Output: FinderOutput>(position: &Position) -> Option<Output> {
    position.puzzle.digits().into_iter().find_map(|digit| fish::find(position, digit, 2))
}

/// A finder, with what it reads. That tells the grader when the finder needs to be tried again.
enum QuickFinder<Output> {
    OnSquare(fn(&Position, Square) -> Option<Output>),
    OnCage(fn(&Position, usize) -> Option<Output>),
    OnLine(fn(&Position, Line) -> Option<Output>),
    /// The finder reads a line and the cages that cross it.
    OnLineAndCages(fn(&Position, Line) -> Option<Output>),
    /// The finder reads a line, the next line, and the cages that cross them.
    OnTwoLinesAndCages(fn(&Position, Line) -> Option<Output>),
    WholeBoard(fn(&Position) -> Option<Output>),
}

/// Where a finder was tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Site {
    Square(Square),
    Cage(usize),
    Line(Line),
    Board,
}

/// One step of the grader. Unlike a [`Step`], it has no evidence.
#[derive(Clone, Debug)]
pub struct Deduction {
    pub technique: Technique,
    pub finding: Finding,
    site: Site,
}

impl Deduction {
    /// What the same technique finds at the same place in another position.
    pub(super) fn again(&self, position: &Position) -> Option<Self> {
        let finding = self.run_finder(&WITHOUT_EVIDENCE, position)?;
        Some(Self { technique: self.technique, finding, site: self.site })
    }

    /// The deduction with its evidence, given the position in which it was found.
    pub(super) fn with_evidence(&self, position: &Position) -> Option<Step> {
        self.run_finder(&WITH_EVIDENCE, position)
    }

    fn run_finder<Output>(&self, finders: &[(Technique, QuickFinder<Output>)], position: &Position) -> Option<Output> {
        use QuickFinder::{OnCage, OnLine, OnLineAndCages, OnSquare, OnTwoLinesAndCages, WholeBoard};
        let (_, finder) = finders.iter().find(|(technique, _)| *technique == self.technique)?;
        match (finder, self.site) {
            (OnSquare(find), Site::Square(square)) => find(position, square),
            (OnCage(find), Site::Cage(cage)) => find(position, cage),
            (OnLine(find) | OnLineAndCages(find) | OnTwoLinesAndCages(find), Site::Line(line)) => find(position, line),
            (WholeBoard(find), Site::Board) => find(position),
            _ => None,
        }
    }
}

/// A solver that takes only steps that a person could, and never looks again where nothing has changed.
#[derive(Clone)]
pub struct Grader<'a> {
    pub position: Position<'a>,
    /// The squares that have changed since the last search.
    changed: Squares,
    /// One agenda for each of the quick finders.
    agendas: [Agenda; QUICK_TECHNIQUES],
}

impl<'a> Grader<'a> {
    /// A grader on an empty board.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::resume(Position::new(puzzle), puzzle.squares())
    }

    /// A grader that goes on from a position where nothing follows, except perhaps around the `changed` squares.
    pub fn resume(position: Position<'a>, changed: Squares) -> Self {
        Self { position, changed, agendas: Default::default() }
    }

    /// Whether the grader runs this technique.
    #[cfg(test)]
    pub(super) fn knows(technique: Technique) -> bool {
        WITHOUT_EVIDENCE.iter().any(|(quick, _)| *quick == technique)
    }

    /// Carries out a conclusion, and returns the squares that changed.
    pub fn apply(&mut self, conclusion: &Conclusion) -> Squares {
        let changed = self.position.apply(conclusion);
        self.changed |= changed;
        changed
    }

    /// The easiest step that makes progress, with techniques up to this tier. It is never a trial.
    pub fn next_step(&mut self, highest_tier: u8) -> Option<Deduction> {
        self.next_step_among(|technique| technique.tier() <= highest_tier)
    }

    /// The easiest step that makes progress, with the techniques that `allows` picks.
    pub fn next_step_among(&mut self, allows: impl Fn(Technique) -> bool) -> Option<Deduction> {
        let mut changed = std::mem::take(&mut self.changed);
        for ((technique, finder), agenda) in WITHOUT_EVIDENCE.iter().zip(&mut self.agendas) {
            agenda.squares |= changed;
            agenda.to_pass_on |= changed;
            if !agenda.is_empty() && allows(*technique) {
                if let Some(deduction) = agenda.work_through(*technique, finder, &self.position) {
                    return Some(deduction);
                }
            }
            changed = std::mem::take(&mut agenda.to_pass_on);
        }
        None
    }
}

/// The places where one finder has yet to be tried.
#[derive(Clone, Copy, Default)]
struct Agenda {
    squares: Squares,
    lines: Lines,
    /// Changes that the harder finders have not heard of. They are passed on only when this finder has nothing.
    to_pass_on: Squares,
}

impl Agenda {
    fn is_empty(&self) -> bool {
        self.squares.is_empty() && self.lines.is_empty()
    }

    /// Tries the finder at each place until one gives a step. That place stays on the agenda, since it may give
    /// another.
    fn work_through(
        &mut self,
        technique: Technique,
        finder: &QuickFinder<Finding>,
        position: &Position,
    ) -> Option<Deduction> {
        let puzzle = position.puzzle;
        let found = |site, finding| Some(Deduction { technique, finding, site });
        let (find, changed_lines) = match *finder {
            QuickFinder::OnSquare(find) => loop {
                let square = (self.squares & position.open()).first()?;
                match find(position, square) {
                    Some(finding) => return found(Site::Square(square), finding),
                    None => self.squares = self.squares - Squares::only(square),
                }
            },
            QuickFinder::OnCage(find) => loop {
                let cage = puzzle.cage_index(self.squares.first()?);
                match find(position, cage) {
                    Some(finding) => return found(Site::Cage(cage), finding),
                    None => self.squares = self.squares - position.cage(cage).squares,
                }
            },
            QuickFinder::WholeBoard(find) => {
                if let Some(finding) = find(position) {
                    return found(Site::Board, finding);
                }
                self.squares = Squares::NONE;
                return None;
            }
            QuickFinder::OnLine(find) => (find, self.squares.lines()),
            QuickFinder::OnLineAndCages(find) => (find, puzzle.whole_cages(self.squares).lines()),
            QuickFinder::OnTwoLinesAndCages(find) => (find, puzzle.whole_cages(self.squares).lines().with_preceding()),
        };
        self.squares = Squares::NONE;
        self.lines |= changed_lines;
        loop {
            let line = self.lines.iter().next()?;
            if let Some(finding) = find(position, line) {
                return found(Site::Line(line), finding);
            }
            self.lines.pop();
        }
    }
}

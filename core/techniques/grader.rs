//! Finds the cheapest step, without looking again where nothing has changed.

use strum::VariantArray;

use super::conclusion::Conclusion;
use super::position::Position;
use super::techniques::{Deduction, Finder, Site, Technique};
use crate::puzzle::{Lines, Puzzle, Squares};

/// Where one technique has yet to be tried.
#[derive(Clone, Copy, Default)]
struct Agenda {
    squares: Squares,
    lines: Lines,
    /// Changes that the dearer techniques have not heard of. They are passed on only when this one has nothing.
    to_pass_on: Squares,
}

#[derive(Clone)]
pub struct Grader<'a> {
    pub position: Position<'a>,
    changed: Squares,
    agendas: [Agenda; Technique::GRADED],
}

impl<'a> Grader<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self::resume(Position::new(puzzle), puzzle.squares())
    }

    /// Goes on from a position where nothing follows except perhaps around the `changed` squares.
    pub fn resume(position: Position<'a>, changed: Squares) -> Self {
        Self { position, changed, agendas: Default::default() }
    }

    pub fn apply(&mut self, conclusion: &Conclusion) {
        self.changed |= self.position.apply(conclusion);
    }

    /// The cheapest step that makes progress, with techniques up to this tier. It is never a trial.
    pub fn next_step(&mut self, highest_tier: u8) -> Option<Deduction> {
        self.next_step_among(|technique| technique.tier() <= highest_tier)
    }

    pub fn next_step_among(&mut self, allows: impl Fn(Technique) -> bool) -> Option<Deduction> {
        let mut changed = std::mem::take(&mut self.changed);
        for (&technique, agenda) in Technique::VARIANTS.iter().zip(&mut self.agendas) {
            agenda.squares |= changed;
            agenda.to_pass_on |= changed;
            if allows(technique) {
                if let Some(deduction) = agenda.work_through(technique, &self.position) {
                    return Some(deduction);
                }
            }
            changed = std::mem::take(&mut agenda.to_pass_on);
        }
        None
    }
}

impl Agenda {
    /// A site that gives a step stays on the agenda, since it may give another.
    fn work_through(&mut self, technique: Technique, position: &Position) -> Option<Deduction> {
        let puzzle = position.puzzle;
        let found = |site, finding| Some(Deduction { technique, site, finding });
        let (find, lines) = match technique.finder() {
            _ if self.squares.is_empty() && self.lines.is_empty() => return None,
            Finder::Square(find) => loop {
                let square = (self.squares & position.open()).first()?;
                match find(position, square) {
                    Some(finding) => return found(Site::Square(square), finding),
                    None => self.squares = self.squares - Squares::only(square),
                }
            },
            Finder::Cage(find) => loop {
                let cage = puzzle.cage_index(self.squares.first()?);
                match find(position, cage) {
                    Some(finding) => return found(Site::Cage(cage), finding),
                    None => self.squares = self.squares - position.cage(cage).squares,
                }
            },
            Finder::Board(_) | Finder::Elsewhere => return technique.try_everywhere(position).pop(),
            Finder::Line(find) => (find, self.squares.lines()),
            Finder::LineAndCages(find) => (find, puzzle.whole_cages(self.squares).lines()),
            Finder::TwoLinesAndCages(find) => (find, puzzle.whole_cages(self.squares).lines().with_preceding()),
        };
        self.squares = Squares::NONE;
        self.lines |= lines;
        loop {
            let line = self.lines.iter().next()?;
            match find(position, line) {
                Some(finding) => return found(Site::Line(line), finding),
                None => self.lines.pop(),
            };
        }
    }
}

//! Running finders all over a position, and remembering where each step was found.

use std::cell::RefCell;
use std::rc::Rc;

use super::position::Position;
use super::step::Step;
use crate::puzzle::{Digits, Line, Lines, PerSquare, Square, Squares};

/// A finder, with the place where it is to look.
///
/// The planner drops and reorders steps, which changes the position that each later step starts from. Following a
/// step's lead again gives the step that holds there, with evidence that is true there.
#[derive(Clone)]
pub struct Lead(Rc<PlacedFinder>);

/// A finder that has been told where to look.
type PlacedFinder = dyn Fn(&Position) -> Option<Step>;

impl Lead {
    /// The lead that runs this closure.
    pub fn new(find: impl Fn(&Position) -> Option<Step> + 'static) -> Self {
        Self(Rc::new(find))
    }

    /// The step that the lead gives in this position.
    pub fn follow(&self, position: &Position) -> Option<Step> {
        let Self(find) = self;
        let mut step = find(position)?;
        step.keep_to_its_sets();
        Some(step)
    }
}

/// Wraps a slow finder, so that it runs only once in any position. The planner replays a lead in the same few many
/// times.
pub(super) fn remembering(find: impl Fn(&Position) -> Option<Step>) -> impl Fn(&Position) -> Option<Step> {
    struct PastRun {
        open: Squares,
        candidates: PerSquare<Digits>,
        step: Option<Step>,
    }
    let runs: RefCell<Vec<PastRun>> = RefCell::default();
    move |position| {
        let is_here = |run: &&PastRun| run.open == position.open() && run.candidates == *position.candidates();
        if let Some(run) = runs.borrow().iter().find(is_here) {
            return run.step.clone();
        }
        let step = find(position);
        runs.borrow_mut().push(PastRun {
            open: position.open(),
            candidates: *position.candidates(),
            step: step.clone(),
        });
        step
    }
}

/// Collects the steps that some finders give in one position, each with its lead.
pub(super) struct Sweep<'a> {
    pub position: &'a Position<'a>,
    pub found: Vec<(Lead, Step)>,
}

impl Sweep<'_> {
    /// Runs a finder that has been told where to look.
    pub fn run(&mut self, find: impl Fn(&Position) -> Option<Step> + 'static) {
        if let Some(mut step) = find(self.position) {
            step.keep_to_its_sets();
            self.found.push((Lead::new(find), step));
        }
    }

    /// Runs a finder on each empty square.
    pub fn each_square(&mut self, find: fn(&Position, Square) -> Option<Step>) {
        for square in self.position.open() {
            self.run(move |position| find(position, square));
        }
    }

    /// Runs a finder on each cage that has an empty square.
    pub fn each_cage(&mut self, find: fn(&Position, usize) -> Option<Step>) {
        for cage in self.position.cages_in(self.position.open()) {
            self.run(move |position| find(position, cage));
        }
    }

    /// Runs a finder on each row, and then on each column.
    pub fn each_line(&mut self, find: fn(&Position, Line) -> Option<Step>) {
        for line in self.lines() {
            self.run(move |position| find(position, line));
        }
    }

    /// Runs a finder on each digit.
    pub fn each_digit(&mut self, find: fn(&Position, u8) -> Option<Step>) {
        for digit in self.position.puzzle.digits() {
            self.run(move |position| find(position, digit));
        }
    }

    /// The rows, and then the columns.
    pub fn lines(&self) -> impl Iterator<Item = Line> + use<> {
        Lines::board(self.position.puzzle.size()).iter()
    }

    /// The digits that the line still lacks.
    pub fn digits_needed_in(&self, line: Line) -> Digits {
        self.position.pool(line.squares() & self.position.open())
    }
}

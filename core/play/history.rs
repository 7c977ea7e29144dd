//! What the player has written, with undo and redo.

use std::collections::BTreeSet;

use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::DigitSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareContents {
    /// 0 for none.
    pub digit: u8,
    pub notes: Digits,
    /// Notes that are left out only because of digits on the board. They come back if those go.
    pub tidied: Digits,
    /// Those of both kinds that are in the second colour.
    pub second: Digits,
}

impl SquareContents {
    pub fn of_digit(digit: u8) -> Self {
        Self { digit, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Square(Square, SquareContents),
    /// Whether a digit set of the cage that starts here is struck out.
    Strike(Square, DigitSet, bool),
    /// The number of steps that lead to the checkpoint, if there is one.
    Checkpoint(Option<usize>),
}

/// What is saved. It holds results, not key presses, so the rules of input are free to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Set(Vec<Change>),
    /// A return to the checkpoint. It is written like any other change, but enters no digit.
    GoBack(Vec<Change>),
    Undo,
    Redo,
}

/// When a move was made.
#[derive(Clone, Copy, Debug)]
pub struct MoveContext {
    pub elapsed_ms: i64,
    /// The squares that hints had led to since the move before.
    pub hinted: Squares,
    /// The move came after help, in a release that did not record which squares were hinted.
    pub may_be_hinted: bool,
}

/// How things stood on the other side of one step.
type Step = Vec<Change>;

#[derive(Clone, Debug)]
pub struct UndoHistory {
    pub entries: PerSquare<SquareContents>,
    pub struck: BTreeSet<(Square, DigitSet)>,
    pub last_changed: Squares,
    /// Setting it is a step too, so the steps since are always there to go back through.
    pub checkpoint: Option<usize>,
    done: Vec<Step>,
    undone: Vec<Step>,
}

impl UndoHistory {
    pub const fn starting_from(entries: &PerSquare<SquareContents>) -> Self {
        Self {
            entries: *entries,
            struck: BTreeSet::new(),
            last_changed: Squares::NONE,
            checkpoint: None,
            done: vec![],
            undone: vec![],
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn depth(&self) -> usize {
        self.done.len()
    }

    /// What undoing every step since the checkpoint would write, in order.
    pub fn back_to_checkpoint(&self) -> impl Iterator<Item = Change> {
        self.done.iter().skip(self.checkpoint.unwrap_or(usize::MAX)).rev().flatten().copied()
    }

    /// What a square held before each of its changes, latest first, with the number of undos that would bring that back.
    /// A guess that has left the square as it was at the checkpoint is passed over.
    pub fn past_of(&self, square: Square) -> impl Iterator<Item = (usize, SquareContents)> {
        let here = move |change| match change {
            Change::Square(at, entry) if at == square => Some(entry),
            _ => None,
        };
        let is_as_it_was = self.back_to_checkpoint().filter_map(here).last() == Some(self.entries[square]);
        let guessed = self.checkpoint.filter(|_| is_as_it_was).map_or(0, |depth| self.done.len().saturating_sub(depth));
        let steps = (1..).zip(self.done.iter().rev()).skip(guessed);
        steps.filter_map(move |(undos, step)| Some((undos, step.iter().copied().find_map(here)?)))
    }

    /// Returns the squares that the step is about: those whose digit changed, or failing that all that changed. A
    /// checkpoint alone is about those of the step before.
    pub fn apply(&mut self, change: &Move) -> Squares {
        let wanted = match change {
            Move::Set(changes) | Move::GoBack(changes) => changes.clone(),
            Move::Undo => self.done.pop().unwrap_or_default(),
            Move::Redo => self.undone.pop().unwrap_or_default(),
        };
        let mut step: Step =
            wanted.into_iter().filter_map(|new| Some(self.swap(new)).filter(|&old| old != new)).collect();
        if step.is_empty() {
            return Squares::NONE;
        }
        step.reverse();
        let has_new_digit =
            |change: &&Change| matches!(**change, Change::Square(at, old) if old.digit != self.entries[at].digit);
        let square = |change: &Change| match *change {
            Change::Square(at, _) | Change::Strike(at, ..) => Some(at),
            Change::Checkpoint(_) => None,
        };
        let rewritten: Squares = step.iter().filter(has_new_digit).filter_map(square).collect();
        let about = [rewritten, step.iter().filter_map(square).collect(), self.last_changed];
        self.last_changed =
            about.into_iter().find(|squares| !squares.is_empty()).unwrap_or(Squares::only(Square::FIRST));
        if matches!(change, Move::Set(_) | Move::GoBack(_)) {
            self.undone.clear();
        }
        if *change == Move::Undo { &mut self.undone } else { &mut self.done }.push(step);
        self.last_changed
    }

    /// Returns what it replaced, which is all that going back needs.
    fn swap(&mut self, change: Change) -> Change {
        match change {
            Change::Square(square, entry) => {
                Change::Square(square, std::mem::replace(&mut self.entries[square], entry))
            }
            Change::Strike(cage, set, true) => Change::Strike(cage, set, !self.struck.insert((cage, set))),
            Change::Strike(cage, set, false) => Change::Strike(cage, set, self.struck.remove(&(cage, set))),
            Change::Checkpoint(depth) => Change::Checkpoint(std::mem::replace(&mut self.checkpoint, depth)),
        }
    }
}

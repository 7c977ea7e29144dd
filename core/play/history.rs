//! What the player has written, with undo and redo.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::DigitSet;

/// What the player has written in one square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SquareContents {
    /// The square's digit, or 0 for none.
    pub digit: u8,
    /// A digit hides the notes, but does not erase them.
    pub notes: Digits,
    /// Notes that are left out only because of digits on the board. They come back if those go.
    pub tidied: Digits,
    /// The notes, tidied or not, that are in the second colour.
    pub second: Digits,
}

impl SquareContents {
    /// A digit with no notes under it.
    pub fn of_digit(digit: u8) -> Self {
        Self { digit, ..Self::default() }
    }
}

/// A new value for one part of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Square(Square, SquareContents),
    /// Whether a digit set of the cage that starts at this square is struck out.
    Strike(Square, DigitSet, bool),
    /// The number of undo steps that lead to the checkpoint, if there is one.
    Checkpoint(Option<usize>),
}

/// One thing that the player did to the board, as it is saved. It holds results and not key presses, so the rules of input
/// are free to change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Set(Vec<Change>),
    /// A return to the checkpoint. It is written like any other change, but enters no digit.
    GoBack(Vec<Change>),
    Undo,
    Redo,
}

/// When a move was made, and with what help.
#[derive(Clone, Copy, Debug)]
pub struct MoveContext {
    /// The time on the game's timer.
    pub elapsed_ms: i64,
    /// The squares that hints had led to since the move before.
    pub hinted: Squares,
    /// The move came after help, in a release that did not record which squares were hinted.
    pub may_be_hinted: bool,
}

/// The changes that one Undo, or one Redo, would make.
type UndoStep = Vec<Change>;

/// What a square held some time ago.
#[derive(Clone, Copy)]
pub struct EarlierContents {
    pub contents: SquareContents,
    /// The number of undos that would bring it back.
    pub undos: usize,
}

/// The board, and the steps that Undo and Redo can take from it.
#[derive(Clone, Debug)]
pub struct UndoHistory {
    pub board: PerSquare<SquareContents>,
    /// The digit sets that are struck out, each with the first square of its cage.
    pub struck: BTreeSet<(Square, DigitSet)>,
    /// The squares that the latest move was about.
    pub last_changed: Squares,
    /// How many undo steps there were when the checkpoint was set. Setting it is a step too, so the steps since then are
    /// always there to go back through.
    pub checkpoint: Option<usize>,
    undo_steps: Vec<UndoStep>,
    redo_steps: Vec<UndoStep>,
}

impl UndoHistory {
    pub const fn starting_from(board: &PerSquare<SquareContents>) -> Self {
        Self {
            board: *board,
            struck: BTreeSet::new(),
            last_changed: Squares::NONE,
            checkpoint: None,
            undo_steps: vec![],
            redo_steps: vec![],
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_steps.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_steps.is_empty()
    }

    /// How many steps Undo could take.
    pub fn depth(&self) -> usize {
        self.undo_steps.len()
    }

    /// The undo steps from the one that set the checkpoint on. There are none without a checkpoint.
    fn steps_since_checkpoint(&self) -> &[UndoStep] {
        self.checkpoint.and_then(|depth| self.undo_steps.get(depth..)).unwrap_or_default()
    }

    /// The fewest changes that would put the board back as it was at the checkpoint.
    pub fn changes_back_to_checkpoint(&self) -> Vec<Change> {
        let mut squares = BTreeMap::new();
        let mut strikes = BTreeMap::new();
        // Going backwards, the oldest value of each is the last to be written.
        for &change in self.steps_since_checkpoint().iter().rev().flatten() {
            match change {
                Change::Square(square, contents) => {
                    squares.insert(square, contents);
                }
                Change::Strike(cage, set, is_struck) => {
                    strikes.insert((cage, set), is_struck);
                }
                Change::Checkpoint(_) => {}
            }
        }
        squares.retain(|&square, contents| *contents != self.board[square]);
        strikes.retain(|key, was_struck| *was_struck != self.struck.contains(key));
        let squares = squares.into_iter().map(|(square, contents)| Change::Square(square, contents));
        let strikes = strikes.into_iter().map(|((cage, set), is_struck)| Change::Strike(cage, set, is_struck));
        squares.chain(strikes).collect()
    }

    /// What a square held before each of its changes, the latest first. A trial that has left the square as it was at the
    /// checkpoint is passed over.
    pub fn past_of(&self, square: Square) -> impl Iterator<Item = EarlierContents> {
        let contents_here = move |change: &Change| match *change {
            Change::Square(changed, contents) if changed == square => Some(contents),
            _ => None,
        };
        let trial = self.steps_since_checkpoint();
        let at_checkpoint = trial.iter().find_map(|step| step.iter().rev().find_map(contents_here));
        let passed_over = if at_checkpoint == Some(self.board[square]) { trial.len() } else { 0 };
        let steps = (1..).zip(self.undo_steps.iter().rev()).skip(passed_over);
        steps.filter_map(move |(undos, step)| {
            let contents = step.iter().find_map(contents_here)?;
            Some(EarlierContents { contents, undos })
        })
    }

    /// Makes a move, and returns the squares that it is about. A move that changes nothing is dropped, and is about none.
    pub fn apply(&mut self, played: &Move) -> Squares {
        let changes = match played {
            Move::Set(changes) | Move::GoBack(changes) => changes.clone(),
            Move::Undo => self.undo_steps.pop().unwrap_or_default(),
            Move::Redo => self.redo_steps.pop().unwrap_or_default(),
        };
        let mut way_back = UndoStep::new();
        for change in changes {
            let replaced = self.swap(change);
            if replaced != change {
                way_back.push(replaced);
            }
        }
        if way_back.is_empty() {
            return Squares::NONE;
        }
        way_back.reverse();
        self.last_changed = self.subject_of(&way_back);
        match played {
            Move::Set(_) | Move::GoBack(_) => {
                self.redo_steps.clear();
                self.undo_steps.push(way_back);
            }
            Move::Undo => self.redo_steps.push(way_back),
            Move::Redo => self.undo_steps.push(way_back),
        }
        self.last_changed
    }

    /// The squares that a move just made is about, given the changes that would take it back. They are those whose digit
    /// changed, or failing that all that changed. A move of the checkpoint alone is about those of the move before.
    fn subject_of(&self, way_back: &[Change]) -> Squares {
        let mut with_new_digit = Squares::NONE;
        let mut changed = Squares::NONE;
        for &change in way_back {
            match change {
                Change::Square(square, old) if old.digit != self.board[square].digit => {
                    with_new_digit |= Squares::only(square);
                }
                Change::Square(square, _) | Change::Strike(square, ..) => changed |= Squares::only(square),
                Change::Checkpoint(_) => {}
            }
        }
        let in_order_of_choice = [with_new_digit, changed, self.last_changed];
        in_order_of_choice.into_iter().find(|squares| !squares.is_empty()).unwrap_or(Squares::only(Square::FIRST))
    }

    /// Makes one change, and returns the change that would take it back.
    fn swap(&mut self, change: Change) -> Change {
        match change {
            Change::Square(square, contents) => {
                Change::Square(square, std::mem::replace(&mut self.board[square], contents))
            }
            Change::Strike(cage, set, is_struck) => {
                let was_struck = self.struck.remove(&(cage, set));
                if is_struck {
                    self.struck.insert((cage, set));
                }
                Change::Strike(cage, set, was_struck)
            }
            Change::Checkpoint(depth) => Change::Checkpoint(std::mem::replace(&mut self.checkpoint, depth)),
        }
    }
}

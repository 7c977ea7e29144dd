//! One puzzle in progress: what is in its squares, how it got there and how long that took.

mod advice;
mod arithmetic;
mod checkpoint;
mod day;
mod digit_log;
mod digit_log_maker;
mod digit_sets;
mod fates;
mod help;
mod history;
mod input;
mod mistakes;
mod screens;
mod signs;

use std::ops::RangeInclusive;
use std::sync::Arc;

use once_cell::sync::OnceCell;

pub use advice::{Advice, Question, Topic};
pub use arithmetic::{Arithmetic, Comparison};
pub use day::{Day, Timestamp};
pub use digit_log::{DigitLog, EnteredDigit, LONGEST_DIGIT_LOG, SquareRecord, Totals};
pub use digit_sets::SetState;
pub use help::PuzzleHelp;
pub use history::{Change, Move, MoveContext, SquareContents};
pub use mistakes::{Mistake, Mistakes};
pub use screens::{Opening, Screen};

use crate::generate::{Level, Order, PathPuzzle};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, RuleCheck, Square, Squares};
use crate::solve::Progress;
use crate::solve::search::{Answers, count_answers};
use history::UndoHistory;

/// Random, so that games from two phones can be merged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    /// No saved game has it.
    const EXERCISE: Self = Self(0);

    /// For a copy of the game that has gone another way.
    pub fn forked(self, fingerprint: u32) -> Self {
        Self((self.0 ^ (u64::from(fingerprint) << 1 | 1)).max(1))
    }

    /// The part that a fork keeps.
    pub const fn family(self) -> u64 {
        self.0 >> 33
    }

    /// Every id of a family.
    pub const fn all_in_family(family: u64) -> RangeInclusive<Self> {
        Self(family << 33)..=Self(family << 33 | ((1 << 33) - 1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Level(Level),
    Custom(Order),
    Daily(Level, Day),
    /// From elsewhere, with the level whose techniques it needs.
    Imported(Level),
    Path(PathPuzzle),
    /// A finished game, played again.
    Replay,
}

impl Origin {
    /// For a puzzle made to a level's own recipe, and not seen before.
    pub const fn level(self) -> Option<Level> {
        match self {
            Self::Level(level) | Self::Daily(level, _) => Some(level),
            _ => None,
        }
    }

    /// How hard it is, where that is known.
    pub fn grade(self) -> Option<Level> {
        match self {
            Self::Custom(Order { level, .. }) | Self::Imported(level) => Some(level),
            Self::Path(puzzle) => Some(puzzle.order().level),
            _ => self.level(),
        }
    }

    /// Whether their times can fairly be set side by side.
    pub fn is_comparable_with(self, other: Self) -> bool {
        self.level().map_or(matches!(self, Self::Custom(_) | Self::Path(_)) && self == other, |level| {
            other.level() == Some(level)
        })
    }
}

#[derive(Clone, Debug)]
pub struct GameInProgress {
    pub id: GameId,
    pub begun_as: Origin,
    /// Its puzzle has been won before.
    pub is_replayed: bool,
    pub puzzle: Puzzle,
    pub started: Timestamp,
    /// Time spent looking at the board.
    pub elapsed_ms: i64,
    pub won: Option<Timestamp>,
    /// The player has had a hint, a check or a reveal. Undo does not take that back.
    pub is_helped: bool,
    /// Its first move is the app's, which filled in the single squares.
    pub is_prefilled: bool,
    history: UndoHistory,
    /// All that was done, undo and redo included: what a backup holds.
    moves: Vec<Move>,
    /// One for each.
    occasions: Vec<MoveContext>,
    /// The squares that hints have led to since the last move.
    pub hinted: Squares,
    /// The squares that hints had led to by the last move.
    hinted_earlier: Squares,
    /// The squares that hints have led to in any game of this puzzle, on any phone. The library keeps it up to date.
    pub hinted_in_any_game: Squares,
    verdict: RuleCheck,
    /// Shared with every clone, so that one on another thread can work it out.
    answer: Arc<OnceCell<Option<Grid>>>,
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct GameResult {
    pub id: GameId,
    pub begun_as: Origin,
    /// Its puzzle has been won before.
    pub is_replayed: bool,
    pub code: Arc<str>,
    pub elapsed_ms: i64,
    pub started: Timestamp,
    pub won: Timestamp,
    pub is_helped: bool,
}

impl GameResult {
    pub const fn is_a_replay(&self) -> bool {
        matches!(self.origin(), Origin::Replay)
    }

    pub fn size(&self) -> Option<u8> {
        self.code.get(..1)?.parse().ok()
    }

    /// What it counts as.
    pub const fn origin(&self) -> Origin {
        if self.is_replayed { Origin::Replay } else { self.begun_as }
    }
}

impl GameInProgress {
    /// What it counts as.
    pub const fn origin(&self) -> Origin {
        if self.is_replayed { Origin::Replay } else { self.begun_as }
    }

    pub fn new(id: GameId, origin: Origin, puzzle: Puzzle, started: Timestamp) -> Self {
        Self { id, begun_as: origin, started, ..Self::unsolved(puzzle, &PerSquare::filled(SquareContents::default())) }
    }

    /// One that is never saved. Its puzzle is our own and small, so it is solved at once.
    pub fn exercise(puzzle: Puzzle) -> Self {
        let game = Self::unsolved(puzzle, &PerSquare::filled(SquareContents::default()));
        game.solve(Progress::unwatched());
        game
    }

    pub fn exercise_from(puzzle: Puzzle, answer: &Grid, entries: &PerSquare<SquareContents>) -> Self {
        Self { answer: Arc::new(Some(*answer).into()), ..Self::unsolved(puzzle, entries) }
    }

    fn unsolved(puzzle: Puzzle, entries: &PerSquare<SquareContents>) -> Self {
        let mut game = Self {
            id: GameId::EXERCISE,
            begun_as: Origin::Replay,
            is_replayed: false,
            puzzle,
            started: Timestamp::default(),
            elapsed_ms: 0,
            won: None,
            is_helped: false,
            is_prefilled: false,
            history: UndoHistory::starting_from(entries),
            moves: vec![],
            occasions: vec![],
            hinted: Squares::NONE,
            hinted_earlier: Squares::NONE,
            hinted_in_any_game: Squares::NONE,
            verdict: RuleCheck::default(),
            answer: Arc::default(),
        };
        game.verdict = RuleCheck::of(&game.grid(), &game.puzzle);
        game
    }

    pub fn is_exercise(&self) -> bool {
        self.id == GameId::EXERCISE
    }

    /// `None` until it has been given or worked out. A game from format 1, or from the history, comes without it.
    pub fn answer(&self) -> Option<&Grid> {
        self.answer.get()?.as_ref()
    }

    /// `None` unless the grid meets every rule.
    pub fn with_answer(self, answer: &Grid) -> Option<Self> {
        RuleCheck::of(answer, &self.puzzle).is_solved().then(|| Self { answer: Arc::new(Some(*answer).into()), ..self })
    }

    pub fn needs_solving(&self) -> bool {
        self.answer.get().is_none()
    }

    /// It can take seconds.
    pub fn solve(&self, progress: &Progress) {
        if self.needs_solving() {
            let answer = if let Answers::One(grid) = count_answers(&self.puzzle, progress) { Some(grid) } else { None };
            if !progress.is_cancelled() {
                self.answer.get_or_init(|| answer);
            }
        }
    }

    /// Returns the squares that the move is about: none when the move has nothing to do, or the game is over.
    pub fn apply(&mut self, change: &Move) -> Squares {
        if self.is_solved() {
            return Squares::NONE;
        }
        let changed = self.history.apply(change);
        if !changed.is_empty() {
            self.moves.push(change.clone());
            let hinted = std::mem::take(&mut self.hinted);
            self.hinted_earlier |= hinted;
            self.occasions.push(MoveContext { elapsed_ms: self.elapsed_ms, hinted, may_be_hinted: false });
            self.verdict = RuleCheck::of(&self.grid(), &self.puzzle);
        }
        changed
    }

    /// Makes a move again, as it was recorded. Returns false, with the game untouched, when it could not have been made.
    pub fn apply_recorded(&mut self, change: &Move, occasion: MoveContext) -> bool {
        let before = (self.elapsed_ms, self.hinted);
        self.elapsed_ms = occasion.elapsed_ms;
        self.hinted |= occasion.hinted;
        if self.apply(change).is_empty() {
            (self.elapsed_ms, self.hinted) = before;
            return false;
        }
        if let Some(made) = self.occasions.last_mut() {
            made.may_be_hinted = occasion.may_be_hinted;
        }
        true
    }

    /// Every square that a hint has led to in this game.
    pub fn all_hinted(&self) -> Squares {
        self.hinted_earlier | self.hinted
    }

    /// The help that this game has had, if any.
    pub fn help(&self) -> Option<PuzzleHelp> {
        self.is_helped.then(|| PuzzleHelp {
            code: self.puzzle.code().into(),
            since_ms: self.started.unix_ms,
            hinted: self.all_hinted(),
        })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn played(&self) -> impl Iterator<Item = (&Move, &MoveContext)> {
        self.moves.iter().zip(&self.occasions)
    }

    /// Tells two copies of a game apart, the same way on every platform.
    pub fn fingerprint(&self) -> u32 {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.moves.len() as u32);
        for entry in self.puzzle.squares().into_iter().map(|square| self.entry(square)) {
            hasher.update(&(entry.notes.bits() << 8 | u64::from(entry.digit)).to_le_bytes());
        }
        hasher.finalize()
    }

    pub fn entry(&self, square: Square) -> SquareContents {
        self.history.entries[square]
    }

    /// A digit hides its square's notes.
    pub fn shown_notes(&self, square: Square) -> Digits {
        let entry = self.entry(square);
        if entry.digit == 0 { entry.notes } else { Digits::NONE }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for square in self.puzzle.squares() {
            grid[square] = self.entry(square).digit;
        }
        grid
    }

    pub const fn rule_check(&self) -> &RuleCheck {
        &self.verdict
    }

    pub fn is_solved(&self) -> bool {
        self.verdict.is_solved()
    }

    pub fn filled(&self) -> Squares {
        self.puzzle.squares() - self.verdict.empty
    }

    /// The squares that show notes.
    pub fn noted(&self) -> Squares {
        self.verdict.empty.filter(|square| !self.entry(square).notes.is_empty())
    }

    /// The empty squares with no notes.
    pub fn bare(&self) -> Squares {
        self.verdict.empty - self.noted()
    }

    /// How many more of this digit the board needs.
    pub fn digits_left(&self, digit: u8) -> usize {
        let entered = self.filled().filter(|square| self.entry(square).digit == digit);
        usize::from(self.puzzle.size()).saturating_sub(entered.len())
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn has_progress(&self) -> bool {
        self.moves.len() > usize::from(self.is_prefilled)
    }

    /// A puzzle that was brought in took work even before its first move.
    pub fn holds_work(&self) -> bool {
        self.has_progress() || matches!(self.begun_as, Origin::Imported(_))
    }

    pub const fn last_changed(&self) -> Squares {
        self.history.last_changed
    }

    /// Where the player was last working.
    pub fn last_touched(&self) -> Option<Square> {
        self.last_changed().first().filter(|_| self.has_progress())
    }

    pub fn outcome(&self) -> Option<GameResult> {
        self.is_solved().then(|| GameResult {
            id: self.id,
            begun_as: self.begun_as,
            is_replayed: self.is_replayed,
            code: self.puzzle.code().into(),
            elapsed_ms: self.elapsed_ms,
            started: self.started,
            won: self.won.unwrap_or(self.started),
            is_helped: self.is_helped,
        })
    }
}

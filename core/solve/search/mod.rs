//! The exact solver: narrows the candidates, then tries each digit of one square.
//!
//! A cage keeps a list of its fillings, and narrowing moves those that no longer fit to the back of the list, so
//! going back only has to restore a length. A cage with too many fillings is held to its bounds instead.

mod bounds;
mod listed;

use listed::{FillingLists, ListedCage};

use super::Progress;
use super::rule::Rule;
use crate::puzzle::{Digits, Grid, Line, MOST_SQUARES, PerSquare, Puzzle, Square, Squares};

/// The most work that a count may take. A unit is about one filling or square looked at, and docs/formats.md gives the
/// time that this takes.
const WORK_BUDGET: u64 = 1_000_000_000;
/// The most work that a brief count may take.
const BRIEF_BUDGET: u64 = 2_000_000;
/// The search starts again for the first time after so much work.
const FIRST_ROUND: u64 = 1_000_000;
/// The work of looking at a line, or at a listed cage before its fillings.
const WORK_OF_A_LOOK: u64 = 20;
/// The work of finding the bounds of a sum or a product, for each of its squares.
const WORK_OF_BOUNDS: u64 = 100;
/// The work of finding the bounds of a clue with several cases, for each of its squares.
const WORK_OF_CASES: u64 = 400;

/// How many answers a puzzle has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answers {
    None,
    One(Grid),
    /// Two of the answers differ in these squares.
    Several(Squares),
    /// The budget of work ran out, or the count was cancelled.
    Unknown,
}

/// Counts the puzzle's answers, up to two.
pub fn count_answers(puzzle: &Puzzle, progress: &Progress) -> Answers {
    let on_round = |work| progress.reach(work, WORK_BUDGET);
    let (answers, _) = count_within(WORK_BUDGET, puzzle, &PerSquare::filled(puzzle.digits()), None, progress, on_round);
    answers
}

/// Counts the answers that keep to these candidates.
pub fn count_answers_among(puzzle: &Puzzle, candidates: &PerSquare<Digits>, progress: &Progress) -> Answers {
    let (answers, _) = count_within(WORK_BUDGET, puzzle, candidates, None, progress, drop);
    answers
}

/// Counts the answers but gives up soon, for trying many variants of a puzzle. The clue of the cage with the index
/// `ignored` does not count.
pub fn count_answers_briefly(puzzle: &Puzzle, ignored: Option<usize>, progress: &Progress) -> Answers {
    let (answers, _) = count_answers_within(BRIEF_BUDGET, puzzle, ignored, progress);
    answers
}

/// As [`count_answers_briefly`], with another budget. It also returns how much work it took.
pub fn count_answers_within(
    budget: u64,
    puzzle: &Puzzle,
    ignored: Option<usize>,
    progress: &Progress,
) -> (Answers, u64) {
    count_within(budget, puzzle, &PerSquare::filled(puzzle.digits()), ignored, progress, drop)
}

fn count_within(
    budget: u64,
    puzzle: &Puzzle,
    candidates: &PerSquare<Digits>,
    ignored: Option<usize>,
    progress: &Progress,
    on_round: impl Fn(u64),
) -> (Answers, u64) {
    let mut search = AnswerSearch {
        progress,
        puzzle,
        ignored,
        fillings: FillingLists::with_capacity(1024),
        listed: vec![None; puzzle.cages().len()],
        failures: PerSquare::filled(0),
        found: Answers::None,
        work: 0,
        round_ends: FIRST_ROUND,
    };
    let mut start = SearchState {
        candidates: PerSquare::filled(puzzle.digits()),
        live: [UNLISTED; MOST_SQUARES],
        open: puzzle.squares(),
        for_cages: puzzle.squares(),
        for_lines: Squares::NONE,
    };
    if puzzle.squares().into_iter().any(|square| start.keep(square, candidates[square]).is_err()) {
        return (Answers::None, 0);
    }
    // One bad early choice can cost more than all the rest, so a long search starts again, wiser by its failures.
    loop {
        search.explore(start);
        if progress.is_cancelled() {
            return (Answers::Unknown, search.work);
        }
        if matches!(search.found, Answers::Several(_)) || search.work <= search.round_ends {
            return (search.found, search.work);
        }
        if search.work > budget {
            return (Answers::Unknown, search.work);
        }
        on_round(search.work);
        search.round_ends = (search.work + search.work / 2).min(budget);
    }
}

/// Stands in `SearchState::live` for a cage whose fillings have not been listed.
const UNLISTED: u16 = u16::MAX;

/// What is known on one branch of the search. Going back is just returning to an earlier copy.
#[derive(Clone, Copy)]
struct SearchState {
    candidates: PerSquare<Digits>,
    /// For each cage, how many fillings at the front of its list still fit.
    live: [u16; MOST_SQUARES],
    /// Squares whose digit has not yet been taken out of their row and column.
    open: Squares,
    /// Squares that have lost candidates since their cage was last looked at.
    for_cages: Squares,
    /// Squares that have lost candidates since their lines were last looked at.
    for_lines: Squares,
}

/// No answer lies this way. It carries the squares where that showed.
struct DeadEnd(Squares);

impl SearchState {
    /// Leaves the square only these digits. If one is left, it goes from the rest of its row and column.
    fn keep(&mut self, square: Square, digits: Digits) -> Result<(), DeadEnd> {
        let kept = self.candidates[square] & digits;
        if kept == self.candidates[square] {
            return Ok(());
        }
        self.candidates[square] = kept;
        self.for_cages |= Squares::only(square);
        self.for_lines |= Squares::only(square);
        if kept.is_empty() {
            return Err(DeadEnd(Squares::only(square)));
        }
        if kept.single().is_some() {
            self.open = self.open - Squares::only(square);
            self.remove(square.peers() & self.open, kept)?;
        }
        Ok(())
    }

    fn remove(&mut self, squares: Squares, digits: Digits) -> Result<(), DeadEnd> {
        for square in squares {
            if !(self.candidates[square] & digits).is_empty() {
                self.keep(square, self.candidates[square] - digits)?;
            }
        }
        Ok(())
    }
}

/// What all the branches of one search share.
struct AnswerSearch<'a> {
    puzzle: &'a Puzzle,
    progress: &'a Progress,
    ignored: Option<usize>,
    fillings: FillingLists,
    /// Each cage's list. An entry means something only while the current state has that cage listed.
    listed: Vec<Option<ListedCage>>,
    /// How many dead ends each square has been part of.
    failures: PerSquare<u32>,
    found: Answers,
    work: u64,
    round_ends: u64,
}

impl AnswerSearch<'_> {
    fn is_over(&self) -> bool {
        matches!(self.found, Answers::Several(_)) || self.work > self.round_ends || self.progress.is_cancelled()
    }

    fn explore(&mut self, mut state: SearchState) {
        let fillings_before = self.fillings.len();
        while !self.is_over() {
            if let Err(DeadEnd(squares)) = self.narrow(&mut state) {
                for square in squares {
                    self.failures[square] += 1;
                }
                break;
            }
            let Some(square) = self.best_branch(&state) else {
                self.record(&state);
                break;
            };
            let digit = Digits::only(state.candidates[square].largest());
            let mut trial = state;
            if trial.keep(square, digit).is_ok() {
                self.explore(trial);
            }
            if state.remove(Squares::only(square), digit).is_err() {
                break;
            }
        }
        self.fillings.truncate(fillings_before);
    }

    fn record(&mut self, state: &SearchState) {
        let mut grid = Grid::EMPTY;
        for square in self.puzzle.squares() {
            grid[square] = state.candidates[square].largest();
        }
        self.found = match self.found {
            // An earlier round may have found this very one.
            Answers::One(first) if first != grid => {
                Answers::Several(self.puzzle.squares().filter(|square| first[square] != grid[square]))
            }
            _ => Answers::One(grid),
        };
    }

    /// The square with the fewest candidates for the number of dead ends that it has been part of.
    fn best_branch(&self, state: &SearchState) -> Option<Square> {
        /// Keeps the fraction of a whole-number division.
        const SCALE: u32 = 1 << 20;
        state.open.into_iter().min_by_key(|&square| {
            let candidates = state.candidates[square].len() as u32;
            candidates * SCALE / (1 + self.failures[square])
        })
    }

    fn narrow(&mut self, state: &mut SearchState) -> Result<(), DeadEnd> {
        while !(state.for_cages | state.for_lines).is_empty() {
            while let Some(square) = state.for_cages.first() {
                let index = self.puzzle.cage_index(square);
                let squares = self.puzzle.cages()[index].squares;
                state.for_cages = state.for_cages - squares;
                self.narrow_cage(state, index).map_err(|DeadEnd(at)| DeadEnd(at | squares))?;
            }
            for line in std::mem::take(&mut state.for_lines).lines().iter() {
                self.narrow_line(state, line)?;
            }
        }
        Ok(())
    }

    fn narrow_cage(&mut self, state: &mut SearchState, index: usize) -> Result<(), DeadEnd> {
        let cage = &self.puzzle.cages()[index];
        if self.ignored == Some(index) {
            return Ok(());
        }
        if state.live[index] == UNLISTED {
            self.listed[index] = ListedCage::list(self.puzzle, cage, state, &mut self.fillings, &mut self.work);
            if let Some(listed) = &self.listed[index] {
                state.live[index] = (self.fillings.len() - listed.start) as u16;
            }
        }
        match (&self.listed[index], Rule::of(cage)) {
            (Some(listed), _) => {
                self.work += WORK_OF_A_LOOK + u64::from(state.live[index]);
                listed.narrow(state, index, &mut self.fillings)
            }
            (None, Rule::Total(target)) => {
                self.work += WORK_OF_BOUNDS * cage.squares.len() as u64;
                bounds::narrow(state, cage.squares, target)
            }
            (None, Rule::Whole(cases)) => {
                self.work += WORK_OF_CASES * cage.squares.len() as u64;
                bounds::narrow_by_cases(state, cage.squares, cases)
            }
            (None, Rule::Pair(_)) => Ok(()),
        }
    }

    /// Every digit needs a place in the line, and a digit with one place goes there.
    fn narrow_line(&mut self, state: &mut SearchState, line: Line) -> Result<(), DeadEnd> {
        let squares = line.squares() & self.puzzle.squares();
        self.work += WORK_OF_A_LOOK;
        let mut once = Digits::NONE;
        let mut twice = Digits::NONE;
        for square in squares {
            twice |= once & state.candidates[square];
            once |= state.candidates[square];
        }
        if once != self.puzzle.digits() {
            return Err(DeadEnd(squares & state.open));
        }
        for square in squares & state.open {
            let only_here = state.candidates[square] - twice;
            match only_here.len() {
                0 => {}
                1 => state.keep(square, only_here)?,
                _ => return Err(DeadEnd(Squares::only(square))),
            }
        }
        Ok(())
    }
}

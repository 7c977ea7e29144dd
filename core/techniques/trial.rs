//! The last resort: suppose a digit, and follow it until a rule breaks.

use super::conclusion::Conclusion;
use super::finding::{Depth, Premise, Trial};
use super::grader::Grader;
use super::position::Position;
use super::techniques::{Deduction, Technique};
use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::solve::search::{Answers, count_answers_among};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Break {
    EmptySquare(Square),
    HomelessDigit(Line, u8),
    ImpossibleCage(usize),
}

pub struct Refutation {
    /// Each with whether the break depends on it.
    pub taken: Vec<(Deduction, bool)>,
    pub broken: Break,
    pub premise: Squares,
}

/// The shallowest trial there is. Squares with few candidates come first, since they are nearest to a digit.
pub fn easiest_trial(position: &Position) -> Option<Trial> {
    let candidates = position.candidates();
    let mut squares: Vec<Square> = position.open().into_iter().collect();
    squares.sort_by_key(|&square| candidates[square].len());
    let trials = |squares: Vec<Square>, depth, effort| {
        squares.into_iter().flat_map(move |square| {
            candidates[square].into_iter().map(move |digit| Trial { square, digit, depth, effort })
        })
    };
    let shortest = |depth| {
        squares.chunk_by(|&one, &other| candidates[one].len() == candidates[other].len()).find_map(|alike| {
            let refuted =
                trials(alike.to_vec(), depth, usize::MAX).filter_map(|trial| Some((trial, follow(trial, position)?)));
            let (trial, refutation) = refuted
                .min_by_key(|(_, refutation)| refutation.taken.iter().filter(|(_, is_needed)| *is_needed).count())?;
            Some(Trial { effort: refutation.taken.len(), ..trial })
        })
    };
    let branching = || {
        trials(squares.clone(), Depth::Branching, position.candidate_count())
            .find(|&trial| has_no_answer(trial, position))
    };
    shortest(Depth::Simple).or_else(|| shortest(Depth::Involved)).or_else(branching)
}

pub fn has_no_answer(trial: Trial, position: &Position) -> bool {
    let mut candidates = *position.candidates();
    candidates[trial.square] = Digits::only(trial.digit);
    count_answers_among(position.puzzle, &candidates, position.progress) == Answers::None
}

/// `None` when no rule breaks.
pub fn follow(trial: Trial, start: &Position) -> Option<Refutation> {
    let allows = |technique: Technique| match trial.depth {
        Depth::Simple => technique.tier() == 1 || matches!(technique, Technique::Arrangements | Technique::LongListing),
        Depth::Involved | Depth::Branching => true,
    };
    if start.progress.is_cancelled() {
        return None;
    }
    // Only what the supposed digit sets off is followed.
    let mut solver = Grader::resume(start.clone(), Squares::NONE);
    let mut steps: Vec<Deduction> = Vec::new();
    let mut conclusion = Conclusion::Place(trial.square, trial.digit);
    let broken = loop {
        if let Some(cage) = overfilled_cage(&solver.position, &conclusion) {
            break Break::ImpossibleCage(cage);
        }
        solver.apply(&conclusion);
        if let Some(broken) = broken_rule(&solver.position, steps.last()) {
            break broken;
        }
        let step = solver.next_step_among(allows).filter(|_| steps.len() < trial.effort)?;
        conclusion = step.finding.conclusion.clone();
        steps.push(step);
    };
    Some(refutation(trial, start, steps, broken))
}

fn refutation(trial: Trial, start: &Position, taken: Vec<Deduction>, broken: Break) -> Refutation {
    let puzzle = start.puzzle;
    let mut read = vec![match broken {
        Break::EmptySquare(square) => Premise::all_of(Squares::only(square)),
        Break::HomelessDigit(line, digit) => Premise { squares: line.squares(), digits: Digits::only(digit) },
        Break::ImpossibleCage(cage) => Premise::all_of(start.cage(cage).squares),
    }];
    let mut steps = Vec::new();
    for step in taken.into_iter().rev() {
        let is_read = |premise: &Premise| match step.finding.conclusion.placed() {
            Some((at, digit)) => {
                premise.squares.contains(at) || premise.squares.touches(at.peers()) && premise.digits.contains(digit)
            }
            None => premise.rests_on(&step.finding.conclusion),
        };
        let is_needed = read.iter().any(is_read);
        if is_needed {
            // It also relies on which squares of its lines are full, whatever their digits.
            let full_squares = Premise { squares: step.finding.reason.lines().squares(), digits: Digits::NONE };
            read.extend([step.finding.premise, Premise::all_of(step.finding.reason.cages(puzzle)), full_squares]);
        }
        steps.push((step, is_needed));
    }
    steps.reverse();
    let premise = read.iter().fold(Squares::only(trial.square), |all, premise| all | premise.squares) & start.open();
    Refutation { taken: steps, broken, premise }
}

/// A cage that this digit would take past its target, or finish wrongly.
fn overfilled_cage(position: &Position, conclusion: &Conclusion) -> Option<usize> {
    let (square, digit) = conclusion.placed()?;
    let index = position.puzzle.cage_index(square);
    let mut grid = position.grid();
    grid[square] = digit;
    let is_past = position.rule(index).after([digit]).is_none();
    (is_past || position.cage(index).is_met(&grid) == Some(false)).then_some(index)
}

fn broken_rule(position: &Position, last_step: Option<&Deduction>) -> Option<Break> {
    if let Some(square) = position.open().into_iter().find(|&square| position.candidates()[square].is_empty()) {
        // When a cage's own clue emptied the square, the clue is what breaks.
        let by_cage = last_step
            .filter(|step| step.finding.reason.is_within_one_cage() && step.finding.conclusion.placed().is_none());
        return Some(
            by_cage.map_or(Break::EmptySquare(square), |_| Break::ImpossibleCage(position.puzzle.cage_index(square))),
        );
    }
    Lines::board(position.puzzle.size()).iter().find_map(|line| {
        let missing = position.puzzle.digits() - position.pool(line.squares() & position.puzzle.squares());
        Some(Break::HomelessDigit(line, missing.into_iter().next()?))
    })
}

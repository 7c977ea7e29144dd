//! The way to the next digit as a teacher would show it: only the eliminations that the digit depends on.

use super::argument::Argument;
use super::position::Position;
use super::solver::Solver;
use super::techniques::{Deduction, Technique};
use super::trial::{easiest_trial, try_again};
use crate::puzzle::{Line, Puzzle};

impl Solver<'_> {
    /// Takes the steps that lead to one more digit and returns them, that digit's last. `None` when it is stuck or done.
    pub fn advance(&mut self, highest_tier: u8) -> Option<Vec<Deduction>> {
        let first = self.next_step_or_trial(highest_tier)?;
        let mut steps = vec![first];
        if steps[0].finding.effect.placed().is_none() {
            let mut scout = self.clone();
            while let Some(last) = steps.last().filter(|last| last.finding.effect.placed().is_none()) {
                scout.apply(&last.finding.effect);
                steps.push(scout.next_step_or_trial(highest_tier)?);
            }
            steps = without_detours(&self.position, steps);
        }
        for step in &steps {
            self.apply(&step.finding.effect);
        }
        Some(steps)
    }

    fn next_step_or_trial(&mut self, highest_tier: u8) -> Option<Deduction> {
        let allows_trials = Technique::Trial.tier() <= highest_tier;
        self.next_step(highest_tier).or_else(|| allows_trials.then(|| easiest_trial(&self.position))?)
    }
}

pub fn without_detours(start: &Position, trail: Vec<Deduction>) -> Vec<Deduction> {
    // What no later step reads can go at once. That is cheap, and leaves few to test one by one.
    let mut cited: Vec<&Deduction> = Vec::new();
    for step in trail.iter().rev() {
        if cited.is_empty() || cited.iter().any(|later| later.finding.premise.rests_on(&step.finding.effect)) {
            cited.push(step);
        }
    }
    let mut steps = replay(start, cited.into_iter().rev()).unwrap_or(trail);

    for skipped in (0..steps.len() - 1).rev() {
        if skipped + 1 < steps.len() {
            let others = steps[..skipped].iter().chain(&steps[skipped + 1..]);
            steps = replay(start, others).unwrap_or(steps);
        }
    }
    steps
}

/// Works each step out afresh, so that it is true of the board as it then stands. `None` unless they reach their digit.
fn replay<'a>(start: &Position, steps: impl Iterator<Item = &'a Deduction>) -> Option<Vec<Deduction>> {
    let mut position = start.clone();
    let mut replayed = Vec::new();
    for step in steps {
        let again = try_again(step, &position);
        if again.as_ref().and_then(|again| again.finding.effect.placed()) != step.finding.effect.placed() {
            return None;
        }
        if let Some(again) = again {
            position.apply(&again.finding.effect);
            replayed.push(again);
        }
    }
    Some(replayed)
}

/// Every step from the empty board, which reaches the answer when the puzzle has exactly one.
pub fn walkthrough(puzzle: &Puzzle) -> Vec<Argument> {
    let mut solver = Solver::new(puzzle);
    let mut position = Position::new(puzzle);
    let steps = std::iter::from_fn(|| solver.advance(4)).flatten();
    steps
        .map(|step| {
            let argument = Argument::of(&position, &step);
            position.apply(&step.finding.effect);
            argument
        })
        .collect()
}

/// What names a step.
#[derive(Clone, Copy, Debug)]
pub struct Headline {
    pub technique: Technique,
    /// Whether the first line that it cites is a row.
    pub is_row: bool,
}

impl Headline {
    pub fn of(argument: &Argument) -> Self {
        Self { technique: argument.technique, is_row: argument.lines.iter().next().is_none_or(Line::is_row) }
    }
}

/// That of the walkthrough. Knowing that a trial is needed takes a moment, where finding the trials can take seconds.
pub fn hardest_step(puzzle: &Puzzle) -> Headline {
    let mut solver = Solver::new(puzzle);
    while let Some(step) = solver.next_step(4) {
        solver.apply(&step.finding.effect);
    }
    let steps = if solver.position.open().is_empty() { walkthrough(puzzle) } else { vec![] };
    let hardest = steps.iter().map(Headline::of).max_by_key(|headline| headline.technique);
    hardest.unwrap_or(Headline { technique: Technique::Trial, is_row: true })
}

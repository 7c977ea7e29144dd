//! The way to the next digit, with only the eliminations that it depends on. The recipes count these steps.

use super::grader::Grader;
use super::position::Position;
use super::techniques::Deduction;

impl Grader<'_> {
    /// Takes the steps that lead to one more digit and returns them, that digit's last. `None` when it is stuck or done.
    pub fn advance(&mut self, highest_tier: u8) -> Option<Vec<Deduction>> {
        let first = self.next_step(highest_tier)?;
        let mut steps = vec![first];
        if steps[0].finding.conclusion.placed().is_none() {
            let mut scout = self.clone();
            while let Some(last) = steps.last().filter(|last| last.finding.conclusion.placed().is_none()) {
                scout.apply(&last.finding.conclusion);
                steps.push(scout.next_step(highest_tier)?);
            }
            steps = without_detours(&self.position, steps);
        }
        for step in &steps {
            self.apply(&step.finding.conclusion);
        }
        Some(steps)
    }
}

fn without_detours(start: &Position, trail: Vec<Deduction>) -> Vec<Deduction> {
    // What no later step reads can go at once. That is cheap, and leaves few to test one by one.
    let mut cited: Vec<&Deduction> = Vec::new();
    for step in trail.iter().rev() {
        if cited.is_empty() || cited.iter().any(|later| later.finding.premise.rests_on(&step.finding.conclusion)) {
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
        let again = step.technique.try_at(&position, step.site);
        if again.as_ref().and_then(|again| again.finding.conclusion.placed()) != step.finding.conclusion.placed() {
            return None;
        }
        if let Some(again) = again {
            position.apply(&again.finding.conclusion);
            replayed.push(again);
        }
    }
    Some(replayed)
}

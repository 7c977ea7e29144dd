//! How far a puzzle is from feeling as its level promises.

use super::Level;
use super::recipe::{Pacing, UNLIMITED};
use crate::puzzle::{Digits, PerSquare, Puzzle, Squares};
use crate::techniques::{Deduction, Grader, Position, Technique};

pub enum Grade {
    /// The level's techniques stall, with these candidates in these squares.
    TooHard {
        candidates: PerSquare<Digits>,
        stuck: Squares,
    },
    /// They finish it, but it falls short by this much. A change is most likely to help in these squares.
    OffPace {
        shortfall: usize,
        near: Squares,
    },
    Right,
}

impl Grade {
    /// Any stall is further off than any fault of pacing.
    pub fn distance(&self) -> usize {
        match self {
            Self::Right => 0,
            Self::OffPace { shortfall, .. } => *shortfall,
            Self::TooHard { candidates, stuck } => {
                1000 + stuck.into_iter().map(|at| candidates[at].len()).sum::<usize>()
            }
        }
    }

    /// A change that gives no step where the solver stalled cannot take it any further, which spares most solves.
    pub fn could_gain_from(&self, changed: &Puzzle, region: Squares, pacing: &Pacing) -> bool {
        let Self::TooHard { candidates, stuck } = self else { return true };
        Grader::resume(Position::restored(changed, candidates, *stuck), region).next_step(pacing.tier).is_some()
    }
}

pub fn grade(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    // Most puzzles fail here, on a plain solve, which costs a fraction of the walkthrough.
    let mut solver = Grader::new(puzzle);
    let mut tally = Tally::default();
    while let Some(step) = solver.next_step(pacing.tier) {
        solver.apply(&step.finding.conclusion);
        tally.count(&step, pacing);
    }
    let stuck = solver.position.open();
    if !stuck.is_empty() {
        return Grade::TooHard { candidates: *solver.position.candidates(), stuck };
    }
    let lacking = tally.lacking(pacing);
    if lacking > 0 {
        return Grade::OffPace { shortfall: 100 * lacking - tally.harder_steps.min(50), near: puzzle.squares() };
    }
    grade_walkthrough(puzzle, pacing)
}

/// For a puzzle from elsewhere: the level whose techniques it needs. One that needs a trial is Expert at any size.
pub fn level_of(puzzle: &Puzzle) -> Level {
    let mut solver = Grader::new(puzzle);
    let mut tier = 1;
    while let Some(step) = solver.next_step(Level::Expert.tier()) {
        solver.apply(&step.finding.conclusion);
        tier = tier.max(step.technique.tier());
    }
    match tier {
        _ if !solver.position.open().is_empty() => Level::Expert,
        1 => Level::Easy,
        2 => Level::Medium,
        _ if puzzle.size() < Level::Expert.size() => Level::Hard,
        _ => Level::Expert,
    }
}

fn grade_walkthrough(puzzle: &Puzzle, pacing: &Pacing) -> Grade {
    let mut solver = Grader::new(puzzle);
    let mut tally = Tally::default();
    let (mut patience, mut excess, mut slow) = (pacing.longest_opening, 0, Squares::NONE);
    // It stops early when no rule is left that the rest could break.
    while patience != UNLIMITED || tally.lacking(pacing) > 0 {
        let Some(steps) = solver.advance(pacing.tier) else { break };
        if steps.len() - 1 > patience {
            excess += steps.len() - 1 - patience;
            slow |= steps.iter().fold(Squares::NONE, |slow, step| slow | step.finding.premise.squares);
        }
        if steps[0].technique != Technique::SingleSquare {
            patience = pacing.longest_wait;
        }
        for step in &steps {
            tally.count(step, pacing);
        }
    }
    match (excess + 3 * tally.lacking(pacing)).min(49) {
        0 => Grade::Right,
        shortfall => Grade::OffPace { shortfall, near: if slow.is_empty() { puzzle.squares() } else { slow } },
    }
}

#[derive(Default)]
struct Tally {
    placed: usize,
    harder_steps: usize,
    top_steps: usize,
    line_totals: usize,
    first_top_step_at: Option<usize>,
    spread: usize,
}

impl Tally {
    fn count(&mut self, step: &Deduction, pacing: &Pacing) {
        if step.technique.tier() == pacing.tier {
            self.top_steps += 1;
            self.spread = self.placed - *self.first_top_step_at.get_or_insert(self.placed);
        }
        self.harder_steps += usize::from(step.technique.tier() > 1);
        self.line_totals += usize::from(step.technique == Technique::LineTotal);
        self.placed += usize::from(step.finding.conclusion.placed().is_some());
    }

    fn lacking(&self, pacing: &Pacing) -> usize {
        pacing.fewest_top_steps.saturating_sub(self.top_steps)
            + usize::from(pacing.needs_line_total && self.line_totals == 0)
            + usize::from(self.spread < pacing.least_spread)
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;
    use crate::generate::{Order, Random, generate};

    #[test]
    fn every_level_is_paced_as_its_recipe_says() {
        let paces = [
            (Level::Easy, 1, 0, 2, 99),
            (Level::Medium, 2, 3, 6, 10),
            (Level::Hard, 3, 2, 10, 12),
            (Level::Expert, 3, 3, 16, 20),
        ];
        for (level, tier, top_steps, opening, wait) in paces {
            for seed in 0..if level == Level::Expert { 20 } else { 100 } {
                let puzzle = generate(Order::usual(level), &mut Random::seed_from_u64(seed)).unwrap().puzzle;
                let (code, mut solver) = (puzzle.code(), Grader::new(&puzzle));
                let routes: Vec<Vec<Deduction>> = std::iter::from_fn(|| solver.advance(4)).collect();
                let steps = || {
                    routes
                        .iter()
                        .enumerate()
                        .flat_map(|(placed, route)| route.iter().map(move |step| (placed, step.technique)))
                };
                assert_eq!(steps().map(|(_, technique)| technique.tier()).max(), Some(tier), "{code}");
                let tops: Vec<usize> =
                    steps().filter(|(_, technique)| technique.tier() == tier).map(|(placed, _)| placed).collect();
                assert!(tops.len() >= top_steps && (tier < 3 || tops[tops.len() - 1] - tops[0] >= 3), "{code}");
                assert!(
                    level != Level::Medium || steps().any(|(_, technique)| technique == Technique::LineTotal),
                    "{code}"
                );

                let reasoned = routes.iter().filter(|route| route[0].technique != Technique::SingleSquare);
                let waits: Vec<usize> = reasoned.map(|route| route.len() - 1).collect();
                assert!(waits[0] <= opening && waits[1..].iter().all(|&length| length <= wait), "{code}");
            }
        }
    }
}

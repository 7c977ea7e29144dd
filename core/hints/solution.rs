//! A worked solution: one hint after another, from the empty board.

use super::goal::Goal;
use super::notes::with_notes;
use super::planner::{Planner, stuck_position, tier_of};
use crate::puzzle::{PerSquare, Puzzle};
use crate::solve::Progress;
use crate::techniques::{Position, Step, Technique, TechniqueGroup};

/// Every step of a worked solution. They reach the answer when the puzzle has exactly one.
pub fn worked_solution(puzzle: &Puzzle) -> Vec<Step> {
    watched_solution(puzzle, Progress::unwatched())
}

/// As [`worked_solution`], but it stops early once `progress` is cancelled.
pub fn watched_solution(puzzle: &Puzzle, progress: &Progress) -> Vec<Step> {
    with_notes(solve(puzzle, TechniqueGroup::Trial, progress), &mut PerSquare::default())
}

/// The hardest step of the worked solution, or `None` if that is a trial. Knowing that a trial is needed takes a
/// moment, where finding one can take seconds.
pub fn hardest_step(puzzle: &Puzzle, progress: &Progress) -> Option<Step> {
    let steps = solve(puzzle, TechniqueGroup::hardest_in(Technique::TOP_TIER), progress);
    let digits_placed = steps.iter().filter(|step| step.placed().is_some()).count();
    if digits_placed < puzzle.squares().len() {
        return None;
    }
    steps.into_iter().max_by_key(|step| (step.technique.tier(), step.technique))
}

/// Plans a route to one digit after another, each near the last, until the groups up to `hardest` find no more.
fn solve(puzzle: &Puzzle, hardest: TechniqueGroup, progress: &Progress) -> Vec<Step> {
    let tier = tier_of(puzzle);
    let mut position = Position::new(puzzle).watched_by(progress);
    let mut steps: Vec<Step> = vec![];
    loop {
        let near = steps.last().and_then(Step::placed).map(|(square, _)| square);
        let mut planner = Planner::new(&position, Goal::Digit(near), tier);
        planner.eager_tier = tier.min(Technique::HARD_TIER);
        if (2..=Technique::HARD_TIER).contains(&tier) {
            planner.stuck_below = Some(stuck_position(&position, tier - 1));
        }
        let Some(route) = planner.search(hardest) else { return steps };
        for step in route.into_steps() {
            step.apply_to(&mut position);
            steps.push(step);
        }
    }
}

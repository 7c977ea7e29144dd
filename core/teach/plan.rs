//! The routes that the rest of the core asks for: to one goal, or through a whole puzzle.

use super::argument::{Argument, Headline};
use super::lead::{Lead, Reach};
use super::notes::with_notes;
use super::route::{Goal, Planner};
use crate::puzzle::{Digits, PerSquare, Puzzle};
use crate::solve::Progress;
use crate::solve::logic::{Depth, Position, Site, Solver, Technique, Trial};

/// Empty when there is no way to the goal.
pub fn plan(start: &Position, notes: &PerSquare<Digits>, goal: Goal) -> Vec<Argument> {
    let planner = Planner::new(start, goal, tier_of(start.puzzle));
    // Nothing is plainer than a lone note.
    let lone = start.open().filter(|square| matches!(goal, Goal::Digit(_)) && notes[square].len() == 1);
    let lone = lone
        .into_iter()
        .filter_map(|square| planner.follow(Lead::Graded(Technique::OnlyDigit, Site::Square(square)), start, &[]));
    if let Some(route) = lone.map(|step| planner.priced(vec![step])).min_by_key(|route| route.cost) {
        return route.steps.into_iter().map(|step| step.argument).collect();
    }
    let Goal::Refute(square, digit) = goal else { return planner.search(Reach::Trial) };
    // Trying the digit is what a player who asks about it would do.
    let tried = Lead::Trial(Trial { square, digit, depth: Depth::Simple, effort: usize::MAX }).follow(start);
    let direct = planner.search(if tried.is_some() { Reach::Hard } else { Reach::Trial });
    let effort = |route: &[Argument]| route.iter().map(Argument::effort).sum::<usize>();
    tried.filter(|trial| direct.is_empty() || trial.effort() < effort(&direct)).map_or(direct, |trial| vec![trial])
}

/// Every route from the empty board, which reach the answer when the puzzle has exactly one.
pub fn worked_solution(puzzle: &Puzzle) -> Vec<Argument> {
    with_notes(routes(Position::new(puzzle), Reach::Trial).flatten().collect(), &mut PerSquare::default())
}

/// That of the worked solution. Knowing that a trial is needed takes a moment, where finding the trials can take seconds.
pub fn hardest_step(puzzle: &Puzzle, progress: &Progress) -> Headline {
    let steps: Vec<Argument> = routes(Position::new(puzzle).watched_by(progress), Reach::Bounds).flatten().collect();
    let is_finished = steps.iter().filter(|step| step.placed().is_some()).count() == puzzle.squares().len();
    let hardest = steps.iter().max_by_key(|step| (step.technique.tier(), step.technique)).filter(|_| is_finished);
    hardest.map_or(Headline { technique: Technique::Trial, is_row: true }, Argument::headline)
}

fn routes(mut position: Position, furthest: Reach) -> impl Iterator<Item = Vec<Argument>> {
    let (tier, mut near) = (tier_of(position.puzzle), None);
    std::iter::from_fn(move || {
        let crux = matches!(tier, 2 | 3).then(|| stall(&position, tier - 1));
        let route = Planner { crux, open_tier: tier.min(3), ..Planner::new(&position, Goal::Digit(near), tier) }
            .search(furthest);
        near = Some(route.last()?.placed()?.0);
        for step in &route {
            step.apply_to(&mut position);
        }
        Some(route)
    })
}

fn stall<'a>(start: &Position<'a>, tier: u8) -> Position<'a> {
    let mut solver = Solver::resume(start.clone(), start.puzzle.squares());
    while let Some(step) = solver.next_step(tier) {
        solver.apply(&step.finding.effect);
    }
    solver.position
}

/// Hints use nothing harder than the puzzle needs.
fn tier_of(puzzle: &Puzzle) -> u8 {
    (1..=3).find(|&tier| stall(&Position::new(puzzle), tier).open().is_empty()).unwrap_or(4)
}

//! The routes that the rest of the core asks for: to one goal, or through a whole puzzle.

use strum::VariantArray;

use super::lead::{Lead, Reach};
use super::notes::with_notes;
use super::route::{Goal, LONG_ROUTE, Planner, Route};
use crate::puzzle::{Digits, PerSquare, Puzzle, Square};
use crate::solve::Progress;
use crate::techniques::{Grader, Position, Site, Step, Technique};

/// A person can keep so many in their head, on the way to another.
const MOST_DIGITS_IN_PASSING: usize = 2;

/// Empty when there is no way to the goal. To refute a digit, only a short way will do.
pub fn plan(start: &Position, notes: &PerSquare<Digits>, goal: Goal) -> Vec<Step> {
    if let Goal::Place(square) = goal {
        let as_a_hint = std::iter::once_with(|| plan(start, notes, Goal::Digit(Some(square))));
        let mut routes = [short_route(start, square)].into_iter().chain(as_a_hint);
        if let Some(route) = routes.find(|route| route.last().is_some_and(|last| goal.is_met_by(last))) {
            return route;
        }
    }
    let planner = Planner::new(start, goal, tier_of(start.puzzle));
    // Nothing is plainer than a lone note.
    let lone = start.open().filter(|square| matches!(goal, Goal::Digit(_)) && notes[square].len() == 1);
    let lone = lone
        .into_iter()
        .filter_map(|square| planner.follow(Lead::Graded(Technique::OnlyDigit, Site::Square(square)), start, &[]));
    if let Some(route) = lone.map(|step| planner.priced(vec![step])).min_by_key(|route| route.cost) {
        return route.steps.into_iter().map(|step| step.argument).collect();
    }
    match goal {
        Goal::Refute(square, digit) => planner.short_proof(square, digit),
        Goal::Digit(_) | Goal::Place(_) | Goal::Cage(_) => planner.search(Reach::Trial),
    }
}

/// Empty when this square's digit is more than a few steps away.
pub fn short_route(start: &Position, square: Square) -> Vec<Step> {
    let planner = Planner::new(start, Goal::Place(square), tier_of(start.puzzle));
    let is_short = |route: &Route| {
        let digits = route.steps.iter().filter(|step| step.argument.placed().is_some()).count();
        route.steps.len() <= LONG_ROUTE && digits <= 1 + MOST_DIGITS_IN_PASSING
    };
    // Within the puzzle's own techniques: the easiest steps alone, then any, then by way of other digits. Last, a tier higher.
    let (own, higher) = (planner.tier, (planner.tier < 3).then_some((planner.tier + 1, 20, false)));
    let tries = [(own, 3, false), (own, 20, false), (own, 3, true)].into_iter().chain(higher);
    let routes = tries.filter_map(|(tier, alike, places_on_the_way)| {
        let planner = Planner { places_on_the_way, most_rounds: 4, open_tier: tier.min(3), ..planner.clone() };
        planner.scout(Reach::furthest_in(tier), alike).filter(is_short)
    });
    routes.take(1).flat_map(|route| route.steps).map(|step| step.argument).collect()
}

/// Every step of this tier that there is, but no trial. One that leaves a single square a single digit goes on to that.
pub fn steps_of_tier(position: &Position, tier: u8) -> Vec<Step> {
    // Two small cages in a line are looked at a tier early.
    let is_wanted =
        |reach: &&Reach| **reach < Reach::Trial && (reach.tier() == tier || tier == 4 && **reach == Reach::Hard);
    let leads = Reach::VARIANTS.iter().filter(is_wanted).flat_map(|reach| reach.leads(position));
    let with_digit = |step: Step| {
        let alone = step.conclusion.squares().single().into_iter().collect();
        step.with_digit_among(alone)
    };
    leads
        .filter_map(|lead| lead.follow(position))
        .filter(|step| step.technique.tier() == tier)
        .map(with_digit)
        .collect()
}

/// Every route from the empty board, which reach the answer when the puzzle has exactly one.
pub fn worked_solution(puzzle: &Puzzle) -> Vec<Step> {
    watched_solution(puzzle, Progress::unwatched())
}

pub fn watched_solution(puzzle: &Puzzle, progress: &Progress) -> Vec<Step> {
    with_notes(
        routes(Position::new(puzzle).watched_by(progress), Reach::Trial).flatten().collect(),
        &mut PerSquare::default(),
    )
}

/// That of the worked solution, or `None` for a trial. Knowing that one is needed takes a moment, where finding it can take seconds.
pub fn hardest_step(puzzle: &Puzzle, progress: &Progress) -> Option<Step> {
    let steps: Vec<Step> = routes(Position::new(puzzle).watched_by(progress), Reach::Bounds).flatten().collect();
    let is_finished = steps.iter().filter(|step| step.placed().is_some()).count() == puzzle.squares().len();
    steps.into_iter().max_by_key(|step| (step.technique.tier(), step.technique)).filter(|_| is_finished)
}

fn routes(mut position: Position, furthest: Reach) -> impl Iterator<Item = Vec<Step>> {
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
    let mut solver = Grader::resume(start.clone(), start.puzzle.squares());
    while let Some(step) = solver.next_step(tier) {
        solver.apply(&step.finding.conclusion);
    }
    solver.position
}

/// Hints use nothing harder than the puzzle needs.
fn tier_of(puzzle: &Puzzle) -> u8 {
    (1..=3).find(|&tier| stall(&Position::new(puzzle), tier).open().is_empty()).unwrap_or(4)
}

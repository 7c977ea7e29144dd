//! Plans the route to one goal. A hint starts here.

use super::goal::Goal;
use super::planner::{Planner, tier_of};
use super::route::{LONG_ROUTE, Route, cheaper};
use super::scout::{USUAL_MARGIN, WIDE_MARGIN};
use crate::puzzle::{Digits, PerSquare, Square};
use crate::techniques::{Lead, Position, Step, Technique, TechniqueGroup, find_only_digit, steps_along_lines};

/// A person can keep so many digits in their head, on the way to another.
const MOST_DIGITS_IN_PASSING: usize = 2;
/// A digit that a scout does not reach in so many rounds is more than a few steps away.
const ROUNDS_FOR_A_SHORT_ROUTE: usize = 4;

/// The easiest steps to the goal, given the `notes` that can be trusted. They are empty when there is no way to it. To
/// refute a digit, only a short way will do.
pub fn plan(start: &Position, notes: &PerSquare<Digits>, goal: Goal) -> Vec<Step> {
    let planner = || Planner::new(start, goal, tier_of(start.puzzle));
    let route = match goal {
        Goal::Digit(_) => {
            let planner = planner();
            route_to_a_lone_note(&planner, notes).or_else(|| route_to_any_digit(&planner))
        }
        Goal::Place(square) => {
            let short = short_route(start, square);
            if !short.is_empty() {
                return short;
            }
            // The usual hint may well lead to this square, and is much quicker to find than a search that must.
            let usual = plan(start, notes, Goal::Digit(Some(square)));
            if usual.last().is_some_and(|last| goal.is_met_by(last)) {
                return usual;
            }
            planner().search(TechniqueGroup::Trial)
        }
        Goal::Refute(square, digit) => return planner().short_proof(square, digit),
        Goal::Cage(_) => planner().search(TechniqueGroup::Trial),
    };
    route.map(Route::into_steps).unwrap_or_default()
}

fn route_to_any_digit(planner: &Planner) -> Option<Route> {
    let route = planner.search(TechniqueGroup::Trial)?;
    if route.steps.len() == 1 {
        return Some(route);
    }
    let leads = steps_along_lines(planner.start).into_iter().map(|(lead, _)| lead);
    let in_one_step = leads.filter_map(|lead| planner.replay([&lead].into_iter())).min_by_key(|route| route.cost);
    cheaper(Some(route), in_one_step)
}

/// Nothing is plainer than a square that the player has left with one note.
fn route_to_a_lone_note(planner: &Planner, notes: &PerSquare<Digits>) -> Option<Route> {
    let squares = planner.start.open().filter(|square| notes[square].len() == 1);
    let leads = squares.into_iter().map(|square| Lead::new(move |position| find_only_digit(position, square)));
    leads.filter_map(|lead| planner.replay([&lead].into_iter())).min_by_key(|route| route.cost)
}

/// The steps to this square's digit. They are empty when it is more than a few steps away.
pub fn short_route(start: &Position, square: Square) -> Vec<Step> {
    let planner = Planner::new(start, Goal::Place(square), tier_of(start.puzzle));
    let scout = |tier: u8, margin, allows_other_digits| {
        let eager_tier = tier.min(Technique::HARD_TIER);
        let limited =
            Planner { allows_other_digits, most_rounds: ROUNDS_FOR_A_SHORT_ROUTE, eager_tier, ..planner.clone() };
        limited.scout(TechniqueGroup::hardest_in(tier), margin).filter(is_short)
    };
    // Within the puzzle's own tier, it tries the easiest steps alone, then any steps, then a way through other digits.
    let tier = planner.puzzle_tier;
    let mut route = scout(tier, USUAL_MARGIN, false)
        .or_else(|| scout(tier, WIDE_MARGIN, false))
        .or_else(|| scout(tier, USUAL_MARGIN, true));
    if route.is_none() && tier < Technique::HARD_TIER {
        route = scout(tier + 1, WIDE_MARGIN, false);
    }
    route.map(Route::into_steps).unwrap_or_default()
}

fn is_short(route: &Route) -> bool {
    let digits = route.steps.iter().filter(|each| each.step.placed().is_some()).count();
    route.steps.len() <= LONG_ROUTE && digits <= 1 + MOST_DIGITS_IN_PASSING
}

/// Every step of this tier in the position, short of a trial. One that narrows a single square to a digit goes on to
/// it.
pub fn steps_of_tier(position: &Position, tier: u8) -> Vec<Step> {
    let mut steps = vec![];
    // A group can hold a few steps of the tier above its own.
    for group in TechniqueGroup::hardest_in(tier).and_easier().filter(|group| group.tier() + 1 >= tier) {
        for (_, mut step) in group.find_all(position) {
            if step.technique.tier() != tier {
                continue;
            }
            if !step.conclusion.squares().has_several() {
                step.go_on_to_a_digit_among(step.conclusion.squares());
            }
            steps.push(step);
        }
    }
    steps
}

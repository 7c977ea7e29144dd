//! Looks along a finished route for a plainer way through it.
//!
//! A scout takes whichever steps come first, and these often prove more than the goal needs. So at each place along the
//! route, this tries putting in a substitute: a step that rules out some of the same candidates, or ends the route
//! early. The steps that are then not needed drop out. The best such change is kept, until no change is cheaper.

use super::planner::Planner;
use super::route::{LONG_ROUTE, Route, RouteStep, cheaper, cost_of, effort_of, leads_of};
use crate::puzzle::{Digits, Square};
use crate::techniques::{Position, Step, Technique, TechniqueGroup};

/// At each place along the route, so many of the easiest endings are tried, and so many of the easiest other
/// substitutes.
const SUBSTITUTES_TRIED: usize = 6;
/// Polishing a route with more steps than this would be too slow.
const MOST_STEPS_POLISHED: usize = 2 * LONG_ROUTE;

impl Planner<'_> {
    /// The route, with plainer steps wherever they make it cheaper.
    pub fn polished(&self, mut route: Route) -> Route {
        while is_worth_polishing(&route) {
            let Some(plainer) = self.with_best_substitute(&route) else { break };
            route = plainer;
        }
        route
    }

    /// The cheapest route that one substitute gives, if that is cheaper than this route.
    fn with_best_substitute(&self, route: &Route) -> Option<Route> {
        let mut position = self.start.clone();
        let mut best = None;
        for (index, each) in route.steps.iter().enumerate() {
            if self.is_cancelled() {
                break;
            }
            let (before, rest) = route.steps.split_at(index);
            for substitute in self.substitutes(&position, before, rest, route.cost) {
                let leads = [&substitute.lead].into_iter().chain(leads_of(rest));
                if let Some(changed) = self.replay_after(before, position.clone(), leads) {
                    best = cheaper(best, Some(self.shortened(changed)));
                }
            }
            each.step.apply_to(&mut position);
        }
        best.filter(|best| best.cost < route.cost)
    }

    /// The most promising steps to put between the steps `before` and the `rest`, in the position that is reached
    /// there.
    fn substitutes(
        &self,
        position: &Position,
        before: &[RouteStep],
        rest: &[RouteStep],
        cost: usize,
    ) -> Vec<RouteStep> {
        let mut endings = vec![];
        let mut others = vec![];
        for group in TechniqueGroup::Hard.and_easier().filter(|group| group.tier() <= self.eager_tier) {
            for found in self.find_all(group, position, before) {
                if cost_of(found.effort) >= cost || rest.first().is_some_and(|next| is_the_same(next, &found)) {
                    continue;
                }
                if self.goal.is_met_by(&found.step) {
                    endings.push(found);
                } else if could_save_effort(&found, before, rest) {
                    others.push(found);
                }
            }
        }
        for steps in [&mut endings, &mut others] {
            steps.sort_by_key(|each| each.effort);
            steps.truncate(SUBSTITUTES_TRIED);
        }
        [endings, others].concat()
    }
}

/// A single step has nothing to drop, and replaying a trial is slow.
fn is_worth_polishing(route: &Route) -> bool {
    let has_a_trial = route.steps.iter().any(|each| each.step.technique == Technique::Trial);
    (2..=MOST_STEPS_POLISHED).contains(&route.steps.len()) && !has_a_trial
}

fn is_the_same(one: &RouteStep, other: &RouteStep) -> bool {
    one.effort == other.effort && one.step.conclusion == other.step.conclusion
}

/// A substitute may replace the later steps that it overlaps, and may also do without the earlier steps.
fn could_save_effort(substitute: &RouteStep, before: &[RouteStep], rest: &[RouteStep]) -> bool {
    let overlapped = rest.iter().filter(|each| overlap(&each.step, &substitute.step));
    let replaced_effort: usize = overlapped.map(|each| each.effort).sum();
    replaced_effort > 0 && substitute.effort < replaced_effort + effort_of(before)
}

/// Whether two steps rule out any of the same candidates, or place the same digit.
fn overlap(one: &Step, other: &Step) -> bool {
    let is_shared = |&(square, digits): &(Square, Digits)| !(other.removed_from(square) & digits).is_empty();
    one.conclusion.removals().iter().any(is_shared) || (one.placed().is_some() && one.placed() == other.placed())
}

//! Looks along a finished route for a plainer way through it. Scouting takes whichever steps come first, and these
//! often prove more than the digit needs.

use strum::VariantArray;

use super::lead::Reach;
use super::route::{LONG_ROUTE, Planner, Route, RouteStep, cost_of, effort_of};
use crate::techniques::{Position, Step};

/// At each place along the route, only so many of the easiest other steps are tried.
const STAND_INS_TRIED: usize = 6;

impl Planner<'_> {
    pub(super) fn polished(&self, mut route: Route) -> Route {
        let is_quick = |step: &RouteStep| step.argument.moves.is_empty();
        while (2..=2 * LONG_ROUTE).contains(&route.steps.len()) && route.steps.iter().all(is_quick) {
            match self.with_one_change(&route) {
                Some(plainer) => route = plainer,
                None => break,
            }
        }
        route
    }

    /// The best that comes of another step at one place: in place of one or more, or as an earlier ending.
    fn with_one_change(&self, route: &Route) -> Option<Route> {
        let (mut position, mut best) = (self.start.clone(), None::<Route>);
        for (index, step) in route.steps.iter().enumerate().take_while(|_| !self.start.progress.is_cancelled()) {
            let (before, rest) = route.steps.split_at(index);
            for other in self.stand_ins(&position, before, rest, route.cost) {
                let changed = self.replay(before.to_vec(), position.clone(), &[&[other], rest].concat());
                let cost_to_beat = best.as_ref().unwrap_or(route).cost;
                best = changed.map(|each| self.without_detours(each)).filter(|each| each.cost < cost_to_beat).or(best);
            }
            step.argument.apply_to(&mut position);
        }
        best
    }

    fn stand_ins(
        &self,
        position: &Position,
        before: &[RouteStep],
        rest: &[RouteStep],
        cost_to_beat: usize,
    ) -> Vec<RouteStep> {
        let reaches = Reach::VARIANTS.iter().filter(|&&reach| reach <= Reach::Hard && reach.tier() <= self.open_tier);
        let is_promising = |other: &RouteStep| {
            let replaced = rest.iter().filter(|step| overlap(&step.argument, &other.argument));
            let is_the_same =
                |step: &RouteStep| step.effort == other.effort && step.argument.conclusion == other.argument.conclusion;
            // It may also do without an earlier step, so it can be worth as much as they were.
            let is_useful = self.goal.is_met_by(&other.argument)
                || replaced.clone().count() > 0
                    && other.effort < replaced.map(|step| step.effort).sum::<usize>() + effort_of(before);
            is_useful && cost_of(other.effort) < cost_to_beat && !rest.first().is_some_and(is_the_same)
        };
        let found =
            reaches.flat_map(|reach| reach.leads(position)).filter_map(|lead| self.follow(lead, position, before));
        let (mut endings, mut others): (Vec<RouteStep>, Vec<RouteStep>) =
            found.filter(is_promising).partition(|step| self.goal.is_met_by(&step.argument));
        for steps in [&mut endings, &mut others] {
            steps.sort_by_key(|step| step.effort);
            steps.truncate(STAND_INS_TRIED);
        }
        [endings, others].concat()
    }
}

fn overlap(one: &Step, other: &Step) -> bool {
    let is_shared = |&(square, digits): &(_, _)| !(other.removed_from(square) & digits).is_empty();
    one.conclusion.removals().iter().any(is_shared) || one.placed().is_some() && one.placed() == other.placed()
}

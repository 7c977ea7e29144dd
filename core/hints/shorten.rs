//! Cuts a route down to the steps that it needs, in the order that reads best.
//!
//! Every change is tried by replaying the leads in their new order, so a changed route is never just assumed to hold.

use super::planner::Planner;
use super::route::{Route, RouteStep, effort_of, leads_of};
use crate::techniques::{Lead, Position, Step, TechniqueGroup, leads_on_whole_cage};

impl Planner<'_> {
    /// The route without the steps that it can do without.
    pub fn shortened(&self, mut route: Route) -> Route {
        // Leaving one step out can change what the others are needed for.
        loop {
            let length = route.steps.len();
            route = self.without_each_step_in_turn(route);
            if route.steps.len() >= length {
                return self.with_natural_opening(route);
            }
        }
    }

    /// Tries leaving out each step but the ending, from the latest to the first.
    fn without_each_step_in_turn(&self, mut route: Route) -> Route {
        let mut positions = self.positions_along(&route);
        while let Some(position) = positions.pop() {
            if self.is_cancelled() {
                break;
            }
            let Some((before, [_, after @ ..])) = route.steps.split_at_checked(positions.len()) else { continue };
            let Some(shorter) = self.replay_after(before, position, leads_of(after)) else { continue };
            // A step that makes no later one easier goes, even if it was the natural opening.
            let made_nothing_easier = effort_of(&shorter.steps) <= effort_of(before) + effort_of(after);
            if shorter.cost < route.cost || made_nothing_easier {
                route = shorter;
            }
        }
        route
    }

    /// The position before each step of the route but its ending.
    fn positions_along(&self, route: &Route) -> Vec<Position<'_>> {
        let mut positions: Vec<Position> = vec![];
        for index in 0..route.steps.len().saturating_sub(1) {
            let mut position = positions.last().unwrap_or(self.start).clone();
            if index > 0 {
                route.steps[index - 1].step.apply_to(&mut position);
            }
            positions.push(position);
        }
        positions
    }

    /// Brings a cage with one digit set to the front, when the puzzle is not yet begun.
    fn with_natural_opening(&self, route: Route) -> Route {
        let Some(index) = route.steps.iter().position(|each| each.step.lists_one_digit_set()) else { return route };
        if index == 0 || !self.has_natural_opening {
            return route;
        }
        let mut leads: Vec<&Lead> = leads_of(&route.steps).collect();
        leads[..=index].rotate_right(1);
        match self.replay(leads.into_iter()) {
            Some(reordered) if reordered.cost < route.cost => reordered,
            _ => route,
        }
    }

    /// A scout narrows a cage a digit at a time. This puts one look at the whole cage in place of such steps, if
    /// cheaper.
    pub fn with_each_cage_at_one_look(&self, mut route: Route) -> Route {
        if self.eager_tier < TechniqueGroup::Medium.tier() {
            return route;
        }
        for index in (1..route.steps.len()).rev() {
            if let Some(plainer) = self.with_one_look_at(&route, index).filter(|plainer| plainer.cost < route.cost) {
                route = self.shortened(plainer);
            }
        }
        route
    }

    /// The cheapest route in which one look at a cage replaces this step and the earlier ones on the same cage.
    fn with_one_look_at(&self, route: &Route, index: usize) -> Option<Route> {
        let (before, [replaced, after @ ..]) = route.steps.split_at_checked(index)? else { return None };
        let cage = replaced.cage()?;
        let elsewhere: Vec<RouteStep> = before.iter().filter(|each| each.cage() != Some(cage)).cloned().collect();
        if elsewhere.len() == before.len() {
            return None;
        }
        let looks = leads_on_whole_cage(self.start.puzzle, cage);
        let routes =
            looks.iter().filter_map(|look| self.replay(leads_of(&elsewhere).chain([look]).chain(leads_of(after))));
        routes.min_by_key(|route| route.cost)
    }

    /// Puts each step just before the first that uses it, so that the eye finishes with one place before it goes on.
    pub fn in_reading_order(&self, mut route: Route) -> Route {
        for index in (0..route.steps.len().saturating_sub(2)).rev() {
            let Some([moved, later @ ..]) = route.steps.get(index..) else { continue };
            let Some(gap @ 1..) = later.iter().position(|each| is_used_by(&moved.step, &each.step)) else { continue };
            let mut leads: Vec<&Lead> = leads_of(&route.steps).collect();
            leads[index..=index + gap].rotate_left(1);
            if let Some(reordered) = self.replay(leads.into_iter()).filter(|reordered| reordered.cost <= route.cost) {
                route = reordered;
            }
        }
        route
    }
}

fn is_used_by(step: &Step, later: &Step) -> bool {
    step.conclusion.squares().touches(later.premise | later.conclusion.squares())
}

//! Cuts a route down to the steps that it needs, in the order that reads best.

use super::lead::{Lead, Reach};
use super::route::{Planner, Route, RouteStep, effort_of, own_cage};
use crate::puzzle::Squares;
use crate::techniques::Step;

impl Planner<'_> {
    /// Leaves out each step in turn, last first, and keeps what is less effort.
    pub(super) fn without_detours(&self, mut route: Route) -> Route {
        let (mut positions, length) = (vec![self.start.clone()], route.steps.len());
        for step in &route.steps[..route.steps.len().saturating_sub(2)] {
            let mut next = positions[positions.len() - 1].clone();
            step.argument.apply_to(&mut next);
            positions.push(next);
        }
        while let Some(position) = positions.pop().filter(|_| !self.start.progress.is_cancelled()) {
            let Some((before, [_, after @ ..])) = route.steps.split_at_checked(positions.len()) else { continue };
            // A step that makes no later one easier goes, however natural it is.
            let others = effort_of(before) + effort_of(after);
            let is_better = |shorter: &Route| shorter.cost < route.cost || effort_of(&shorter.steps) <= others;
            if let Some(shorter) = self.replay(before.to_vec(), position, after).filter(is_better) {
                route = shorter;
            }
        }
        // Leaving one out can change what the others are needed for.
        if route.steps.len() < length { self.without_detours(route) } else { self.opened_naturally(route) }
    }

    /// Scouting whittles a cage a digit at a time, where one look at the whole cage may say it all.
    pub(super) fn without_whittling(&self, mut route: Route) -> Route {
        for last in (1..route.steps.len()).rev().filter(|_| self.open_tier >= Reach::Medium.tier()) {
            let Some((before, [step, after @ ..])) = route.steps.split_at_checked(last) else { continue };
            let Some(cage) = own_cage(step).filter(|&cage| before.iter().any(|each| own_cage(each) == Some(cage)))
            else {
                continue;
            };
            let others = || before.iter().filter(|each| own_cage(each) != Some(cage));
            let at_once = Lead::on_whole_cage(self.start.puzzle, cage).filter_map(|lead| {
                let steps: Vec<RouteStep> =
                    others().cloned().chain([RouteStep { lead, ..step.clone() }]).chain(after.to_vec()).collect();
                self.replay(vec![], self.start.clone(), &steps)
            });
            if let Some(plainer) = at_once.min_by_key(|each| each.cost).filter(|each| each.cost < route.cost) {
                route = self.without_detours(plainer);
            }
        }
        route
    }

    /// Brings a cage with one way to the front.
    fn opened_naturally(&self, route: Route) -> Route {
        let one_way = route.steps.iter().position(|step| step.argument.is_one_way());
        let Some(index) = one_way.filter(|&index| index > 0 && self.wants_natural_opening) else { return route };
        let mut steps = route.steps.clone();
        steps[..=index].rotate_right(1);
        self.replay(vec![], self.start.clone(), &steps).filter(|turned| turned.cost < route.cost).unwrap_or(route)
    }

    /// Puts each step just before the first that uses it, so that the eye finishes with one place before it goes to the next.
    pub(super) fn in_reading_order(&self, mut route: Route) -> Route {
        for index in (0..route.steps.len().saturating_sub(2)).rev() {
            let Some([step, later @ ..]) = route.steps.get(index..) else { continue };
            let user = later.iter().position(|each| bears_on(&step.argument, &each.argument));
            let Some(gap) = user.filter(|&gap| gap > 0) else { continue };
            let mut steps = route.steps.clone();
            steps[index..=index + gap].rotate_left(1);
            let moved = self.replay(vec![], self.start.clone(), &steps);
            route = moved.filter(|moved| moved.cost <= route.cost).unwrap_or(route);
        }
        route
    }
}

fn bears_on(step: &Step, later: &Step) -> bool {
    step.conclusion.squares().touches(later.premise | later.conclusion.squares())
}

/// The last step, after those of the digit log that it may rest on.
pub fn cited(trail: &[RouteStep], last: &RouteStep) -> Vec<RouteStep> {
    let read_by = |step: &Step| step.premise | step.conclusion.squares();
    let (mut steps, mut read) = (vec![last.clone()], read_by(&last.argument));
    for step in trail.iter().rev() {
        let reach = step.argument.placed().map_or(Squares::NONE, |(square, _)| square.peers());
        if (step.argument.conclusion.squares() | reach).touches(read)
            || step.argument.placed().is_some_and(|(square, _)| last.argument.cages.contains(square))
        {
            read |= read_by(&step.argument) | step.argument.placed().map_or(Squares::NONE, |_| step.argument.cages);
            steps.push(step.clone());
        }
    }
    steps.reverse();
    steps
}

//! Scouts ahead with the easiest steps, and keeps the route of least effort that reaches the goal.

use strum::VariantArray;

use super::lead::{Lead, Reach};
use super::route::{Goal, Planner, Route, RouteStep, cost_of};
use super::trim::cited;
use crate::techniques::{STEP, Step};

/// Once there is a route, scouting goes on so long for a better.
const ROUNDS_FOR_A_BETTER_ROUTE: usize = 2;
/// In each round, only the likeliest endings are worth cutting down to a route: at first, and when scouting again.
const ENDINGS_TRIED: [usize; 2] = [4, 12];
/// Steps within so much of the easiest are scouted together. The others are tried only when the first gives a long route.
const ALIKE: [usize; 4] = [3, 0, 8, 20];
/// One no longer than this is not worth scouting again for.
const SHORT_ROUTE: usize = 2;

impl Planner<'_> {
    pub(super) fn search(&self, furthest: Reach) -> Vec<Step> {
        let mut best = self.scout(furthest, ALIKE[0]);
        for &alike in &ALIKE[1..] {
            // Scouting again would find every trial again too.
            let is_worth_it = |route: &Route| {
                let is_quick =
                    |step: &RouteStep| step.argument.technique.tier() < 4 || matches!(step.lead, Lead::RivalPairs(..));
                route.steps.len() > SHORT_ROUTE && route.steps.iter().all(is_quick)
            };
            if best.as_ref().is_some_and(is_worth_it) {
                best =
                    best.into_iter().chain(self.scout(furthest.min(Reach::Hard), alike)).min_by_key(|route| route.cost);
            }
        }
        // A longer way that can be checked beats a shorter that cannot.
        let is_uncheckable = |route: &Route| route.steps.iter().any(|step| step.argument.is_uncheckable());
        if best.as_ref().is_some_and(is_uncheckable) {
            let planner = Self { open_tier: self.open_tier.max(self.tier), takes_uncheckable: false, ..self.clone() };
            let furthest = furthest.min(Reach::furthest_in(planner.open_tier));
            let others = ALIKE.into_iter().filter_map(|alike| planner.scout(furthest, alike));
            best = best.into_iter().chain(others).min_by_key(|route| route.cost);
        }
        best.into_iter().flat_map(|route| self.tidied(route).steps).map(|step| step.argument).collect()
    }

    /// The plainest route that can be made of one that scouting has found.
    pub(super) fn tidied(&self, route: Route) -> Route {
        self.in_reading_order(self.polished(self.without_whittling(route)))
    }

    pub(super) fn scout(&self, furthest: Reach, alike: usize) -> Option<Route> {
        let (mut scout, mut trail, mut best) = (self.start.clone(), Vec::<RouteStep>::new(), None::<Route>);
        let (mut rounds_spent, is_thorough) = (0, alike > ALIKE[0]);
        for _ in 0..self.most_rounds {
            if self.start.progress.is_cancelled() || scout.open().is_empty() {
                break;
            }
            let mut onward: Vec<RouteStep> = vec![];
            for &reach in Reach::VARIANTS.iter().filter(|&&reach| reach <= furthest) {
                // Steps that cannot be checked from the screen are no reason to stop looking.
                let can_go_on = onward.iter().any(|step| step.effort < 40 || reach == Reach::Trial);
                let is_wanted = match &best {
                    Some(best) => {
                        reach.tier() <= self.open_tier && best.cost > cost_of(STEP + 2 * usize::from(reach.tier()))
                    }
                    None => {
                        !can_go_on && (reach.tier() <= self.tier || onward.is_empty())
                            || (trail.is_empty() || is_thorough) && reach.tier() <= self.open_tier
                    }
                };
                if !is_wanted && reach != Reach::Glance {
                    break;
                }
                let asked = if let (Goal::Refute(square, digit), Reach::Glance) = (self.goal, reach) {
                    Some(Lead::InLine(square, digit))
                } else {
                    None
                };
                let found =
                    asked.into_iter().chain(reach.leads(&scout)).filter_map(|lead| self.follow(lead, &scout, &trail));
                let (endings, others): (Vec<RouteStep>, Vec<RouteStep>) =
                    found.partition(|step| self.goal.is_met_by(&step.argument));
                onward.extend(others);
                self.improve(&mut best, &trail, &endings, ENDINGS_TRIED[usize::from(is_thorough)]);
            }
            let Some(easiest) = onward.iter().map(|step| step.effort).min() else { break };
            if let Some(best) = &best {
                let rounds = ROUNDS_FOR_A_BETTER_ROUTE + if best.steps.len() > SHORT_ROUTE { 3 } else { 0 };
                if rounds_spent >= rounds || best.cost <= cost_of(easiest + STEP + 1) {
                    break;
                }
                rounds_spent += 1;
            }
            onward.sort_by_key(|step| step.effort);
            for step in onward.iter().take_while(|step| step.effort <= easiest + alike) {
                // One that has become an ending is left for the next look.
                if let Some(again) =
                    self.follow(step.lead, &scout, &trail).filter(|again| !self.goal.is_met_by(&again.argument))
                {
                    again.argument.apply_to(&mut scout);
                    trail.push(again);
                }
            }
        }
        best
    }

    fn improve(&self, best: &mut Option<Route>, trail: &[RouteStep], endings: &[RouteStep], most: usize) {
        let mut routes: Vec<Route> = endings.iter().map(|last| self.priced(cited(trail, last))).collect();
        routes.retain(|route| route.steps.len() <= self.longest_trail);
        routes.sort_by_key(|route| route.cost);
        for (index, route) in routes.into_iter().take(most).enumerate() {
            let Some(last) = route.steps.last() else { continue };
            // Cutting down a long route is slow, and seldom changes which is best.
            if best
                .as_ref()
                .is_some_and(|best| cost_of(last.effort) >= best.cost || index > 0 && route.steps.len() > 25)
            {
                continue;
            }
            let whole = || self.priced(trail.iter().chain([last]).cloned().collect());
            let route =
                self.without_detours(self.replay(vec![], self.start.clone(), &route.steps).unwrap_or_else(whole));
            if best.as_ref().is_none_or(|best| route.cost < best.cost) {
                *best = Some(route);
            }
        }
    }
}

//! The search for a route: it sends out a few scouts, and tidies the cheapest route that they find.

use super::planner::Planner;
use super::route::{Route, SHORT_ROUTE, cheaper};
use super::scout::{USUAL_MARGIN, WIDE_MARGIN};
use crate::techniques::{Step, Technique, TechniqueGroup};

/// The margins of the scouts that follow the first. Each takes other steps, and so comes to other endings.
const OTHER_MARGINS: [usize; 3] = [0, 8, WIDE_MARGIN];

impl Planner<'_> {
    /// The cheapest route that can be found with the groups up to `hardest`.
    pub fn search(&self, hardest: TechniqueGroup) -> Option<Route> {
        let mut best = self.scout(hardest, USUAL_MARGIN);
        for margin in OTHER_MARGINS {
            if best.as_ref().is_some_and(is_worth_scouting_again) {
                best = cheaper(best, self.scout(hardest.min(TechniqueGroup::Hard), margin));
            }
        }
        // A step that cannot be checked costs so much that a longer route without one is often cheaper.
        if best.as_ref().is_some_and(|route| route.steps.iter().any(|each| each.step.is_uncheckable())) {
            let eager_tier = self.eager_tier.max(self.puzzle_tier);
            let strict = Self { eager_tier, allows_uncheckable: false, ..self.clone() };
            let hardest = hardest.min(TechniqueGroup::hardest_in(eager_tier));
            for margin in [USUAL_MARGIN].into_iter().chain(OTHER_MARGINS) {
                best = cheaper(best, strict.scout(hardest, margin));
            }
        }
        Some(self.tidied(best?))
    }

    /// The plainest route that can be made of one that a scout has found.
    pub fn tidied(&self, route: Route) -> Route {
        let route = self.with_each_cage_at_one_look(route);
        let route = self.polished(route);
        self.in_reading_order(route)
    }
}

/// A short route is good enough. For one that needs the top tier, another scout would have to find those slow steps
/// again.
fn is_worth_scouting_again(route: &Route) -> bool {
    let is_quick = |step: &Step| step.technique.tier() < Technique::TOP_TIER || step.is_rival_pairs();
    route.steps.len() > SHORT_ROUTE && route.steps.iter().all(|each| is_quick(&each.step))
}

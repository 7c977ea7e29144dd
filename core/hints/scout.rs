//! One search ahead, by the easiest steps.
//!
//! A scout works on its own copy of the position, in rounds. In each round it runs the groups of techniques, from the
//! easiest, for as long as a harder group is worth running. A step that meets the goal is an ending. Each likely ending
//! is made into a route, out of the steps taken so far that it needs, and the cheapest route is kept. The scout then
//! takes the easiest of the other steps, with all those within a margin of effort of it, and starts the next round.
//! Once it has a route it goes on for a few rounds more, since a later ending may be much easier.

use super::goal::Goal;
use super::planner::Planner;
use super::route::{Route, RouteStep, SHORT_ROUTE, cheaper, cost_of, leads_of};
use crate::techniques::{EFFORT_OF_ANY_STEP, Lead, Position, Step, TechniqueGroup, find_in_line};

/// The margin of effort that a first scout uses. A scout with a wider margin is called thorough, and searches harder.
pub const USUAL_MARGIN: usize = 3;
/// The margin of a scout that takes almost every step that it finds.
pub const WIDE_MARGIN: usize = 20;

/// A step of this much effort is so hard to check that it is no reason to stop looking for others.
const DAUNTING_EFFORT: usize = 40;
/// The least effort that a step is expected to take, past that of any step, for each tier of its technique.
const EXPECTED_EFFORT_PER_TIER: usize = 2;
/// The least effort of a step that ends a route, unless its digit is given.
const EASIEST_ENDING: usize = EFFORT_OF_ANY_STEP + 1;
/// Once it has a short route, a scout goes on for so many rounds.
const ROUNDS_AFTER_A_SHORT_ROUTE: usize = 2;
/// Once it has a longer route, a scout goes on for so many rounds.
const ROUNDS_AFTER_A_LONGER_ROUTE: usize = 5;
/// Of the endings that one group gives in one round, so many are made into routes.
const ENDINGS_TRIED: usize = 4;
/// A thorough scout makes so many of them into routes.
const ENDINGS_TRIED_THOROUGHLY: usize = 12;
/// Shortening a route with more steps than this is slow and seldom pays, so it is done only for the likeliest ending.
const MOST_STEPS_FOR_A_RUNNER_UP: usize = 25;

impl Planner<'_> {
    /// The cheapest route that one scout finds, with the groups up to `hardest` and this margin of effort.
    pub fn scout(&self, hardest: TechniqueGroup, margin: usize) -> Option<Route> {
        Scout { planner: self, hardest, margin, position: self.start.clone(), taken: vec![], best: None }.run()
    }
}

struct Scout<'a> {
    planner: &'a Planner<'a>,
    hardest: TechniqueGroup,
    margin: usize,
    /// The position after the steps that have been `taken`.
    position: Position<'a>,
    taken: Vec<RouteStep>,
    /// The cheapest route so far.
    best: Option<Route>,
}

impl Scout<'_> {
    fn run(mut self) -> Option<Route> {
        let mut rounds_with_a_route = 0;
        for _ in 0..self.planner.most_rounds {
            if self.planner.is_cancelled() || self.position.open().is_empty() {
                break;
            }
            let onward = self.look_around();
            let Some(least_effort) = onward.iter().map(|each| each.effort).min() else { break };
            if let Some(best) = &self.best {
                let could_be_beaten = best.cost > cost_of(least_effort + EASIEST_ENDING);
                if !could_be_beaten || rounds_with_a_route >= rounds_after(best) {
                    break;
                }
                rounds_with_a_route += 1;
            }
            self.take_steps(onward, least_effort + self.margin);
        }
        self.best
    }

    const fn is_thorough(&self) -> bool {
        self.margin > USUAL_MARGIN
    }

    /// Runs each group that is worth running, and tries its endings. Returns the other steps, which lead onward.
    fn look_around(&mut self) -> Vec<RouteStep> {
        let mut onward = vec![];
        for group in self.hardest.and_easier() {
            if !self.is_worth_running(group, &onward) {
                break;
            }
            let is_an_ending = |each: &RouteStep| self.planner.goal.is_met_by(&each.step);
            let (endings, others): (Vec<_>, Vec<_>) = self.steps_in(group).into_iter().partition(is_an_ending);
            onward.extend(others);
            self.try_endings(&endings);
        }
        onward
    }

    fn steps_in(&self, group: TechniqueGroup) -> Vec<RouteStep> {
        let mut steps = self.planner.find_all(group, &self.position, &self.taken);
        // A digit that the player asks about may be no candidate at all, and no group looks at those.
        if let (Goal::Refute(square, digit), TechniqueGroup::Glance) = (self.planner.goal, group) {
            let lead = Lead::new(move |position| find_in_line(position, square, digit));
            if let Some(in_line) = self.planner.follow(&lead, &self.position, &self.taken) {
                steps.insert(0, in_line);
            }
        }
        steps
    }

    /// Whether to run a group, when the easier groups have found these `onward` steps in this round.
    fn is_worth_running(&self, group: TechniqueGroup, onward: &[RouteStep]) -> bool {
        if group == TechniqueGroup::Glance {
            return true;
        }
        let is_eager = group.tier() <= self.planner.eager_tier;
        if let Some(best) = &self.best {
            let expected_effort = EFFORT_OF_ANY_STEP + EXPECTED_EFFORT_PER_TIER * usize::from(group.tier());
            return is_eager && best.cost > cost_of(expected_effort);
        }
        // A harder step may reach the goal at once, where easier ones would take many rounds.
        if is_eager && (self.taken.is_empty() || self.is_thorough()) {
            return true;
        }
        if onward.is_empty() {
            return true;
        }
        // Daunting steps are worth avoiding, though not by a trial or by a technique that the puzzle does not need.
        let are_all_daunting = onward.iter().all(|each| each.effort >= DAUNTING_EFFORT);
        are_all_daunting && group != TechniqueGroup::Trial && group.tier() <= self.planner.puzzle_tier
    }

    /// Makes routes of the likeliest endings, and keeps the cheapest.
    fn try_endings(&mut self, endings: &[RouteStep]) {
        let planner = self.planner;
        let mut drafts: Vec<Route> =
            endings.iter().map(|last| planner.priced(steps_behind(last, &self.taken))).collect();
        drafts.retain(|draft| draft.steps.len() <= planner.most_steps_to_shorten);
        drafts.sort_by_key(|draft| draft.cost);
        drafts.truncate(if self.is_thorough() { ENDINGS_TRIED_THOROUGHLY } else { ENDINGS_TRIED });
        for (rank, draft) in drafts.iter().enumerate() {
            let Some(last) = draft.steps.last() else { continue };
            if let Some(best) = &self.best {
                let is_a_long_runner_up = rank > 0 && draft.steps.len() > MOST_STEPS_FOR_A_RUNNER_UP;
                if is_a_long_runner_up || cost_of(last.effort) >= best.cost {
                    continue;
                }
            }
            // If the draft turns out to have left out a step that it needs, the route starts as every step taken.
            let with_every_step = || planner.priced(self.taken.iter().chain([last]).cloned().collect());
            let route = planner.replay(leads_of(&draft.steps)).unwrap_or_else(with_every_step);
            self.best = cheaper(self.best.take(), Some(planner.shortened(route)));
        }
    }

    /// Takes the steps of up to this effort, the easiest first.
    fn take_steps(&mut self, mut onward: Vec<RouteStep>, most_effort: usize) {
        onward.retain(|each| each.effort <= most_effort);
        onward.sort_by_key(|each| each.effort);
        for lead in leads_of(&onward) {
            // The steps just taken may have changed this one. If it has become an ending, the next round finds it.
            let Some(next) = self.planner.follow(lead, &self.position, &self.taken) else { continue };
            if !self.planner.goal.is_met_by(&next.step) {
                next.step.apply_to(&mut self.position);
                self.taken.push(next);
            }
        }
    }
}

/// How many rounds a scout goes on for, once it has this route.
fn rounds_after(route: &Route) -> usize {
    if route.steps.len() <= SHORT_ROUTE { ROUNDS_AFTER_A_SHORT_ROUTE } else { ROUNDS_AFTER_A_LONGER_ROUTE }
}

/// The `last` step, after those of the steps `taken` that it may rest on. It works backwards, and keeps each step that
/// changed a square which a kept step reads.
fn steps_behind(last: &RouteStep, taken: &[RouteStep]) -> Vec<RouteStep> {
    let read_by = |step: &Step| step.premise | step.conclusion.squares();
    let mut steps = vec![last.clone()];
    let mut read = read_by(&last.step);
    for each in taken.iter().rev() {
        let step = &each.step;
        let mut changed = step.conclusion.squares();
        if let Some((square, _)) = step.placed() {
            changed |= square.peers();
        }
        if changed.touches(read) || step.placed_squares().touches(last.step.cages) {
            read |= read_by(step);
            if step.placed().is_some() {
                read |= step.cages;
            }
            steps.push(each.clone());
        }
    }
    steps.reverse();
    steps
}

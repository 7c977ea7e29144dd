//! Chooses a route: scouts ahead with the easiest steps, and keeps the least effort that reaches the goal.

use strum::VariantArray;

use super::argument::{Argument, Headline};
use super::effort::STEP;
use super::lead::{Lead, Reach};
use super::notes::with_notes;
use crate::puzzle::{Digits, PerSquare, Puzzle, Square, Squares};
use crate::solve::Progress;
use crate::solve::logic::{Depth, Position, Site, Solver, Technique, Trial};

/// Once there is a route, scouting goes on so long for a better.
const ROUNDS_FOR_A_BETTER_ROUTE: usize = 2;
/// In each round, only the likeliest endings are worth cutting down to a route.
const ENDINGS_TRIED: usize = 4;
/// Steps within so much of the easiest are scouted together. The others are tried only when the first gives a long route.
const ALIKE: [usize; 4] = [3, 0, 8, 20];
/// Each step past this costs much more, since the thread is lost.
const LONG_ROUTE: usize = 6;
/// What it is worth to open a puzzle where a person would.
const NATURAL_OPENING: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any digit, and among equals one near this square.
    Digit(Option<Square>),
    /// That this digit is not in this square.
    Refute(Square, u8),
    /// Anything new about the cage with these squares.
    Cage(Squares),
}

impl Goal {
    fn is_met_by(self, step: &Argument) -> bool {
        match self {
            Self::Digit(_) => step.placed().is_some(),
            Self::Refute(square, digit) => {
                step.removed_from(square).contains(digit)
                    || step.placed().is_some_and(|(at, other)| at == square && other != digit)
            }
            Self::Cage(squares) => step.effect.squares().touches(squares),
        }
    }

    fn squares(self, puzzle: &Puzzle) -> Squares {
        match self {
            Self::Digit(_) => puzzle.squares(),
            Self::Refute(..) => Squares::NONE,
            Self::Cage(squares) => squares,
        }
    }
}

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
        let route = Planner { crux, ..Planner::new(&position, Goal::Digit(near), tier) }.search(furthest);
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

#[derive(Clone)]
struct Step {
    lead: Lead,
    argument: Argument,
    effort: usize,
}

struct Route {
    steps: Vec<Step>,
    cost: usize,
}

struct Planner<'a> {
    start: &'a Position<'a>,
    goal: Goal,
    tier: u8,
    /// Where the tier below the puzzle's stalls. In a worked solution no step of a lower tier may slip past that,
    /// so that its tiers are those by which the puzzle is graded.
    crux: Option<Position<'a>>,
    wants_natural_opening: bool,
}

impl<'a> Planner<'a> {
    fn new(start: &'a Position<'a>, goal: Goal, tier: u8) -> Self {
        let is_opening = (start.puzzle.squares() - start.open())
            .into_iter()
            .all(|square| !start.puzzle.cage_at(square).squares.has_several());
        let has_one_way = || {
            Reach::Simple.leads(start).into_iter().filter_map(|lead| lead.follow(start)).any(|step| step.is_one_way())
        };
        Self {
            start,
            goal,
            tier,
            crux: None,
            wants_natural_opening: matches!(goal, Goal::Digit(_)) && is_opening && has_one_way(),
        }
    }

    fn follow(&self, lead: Lead, position: &Position, earlier: &[Step]) -> Option<Step> {
        let argument = lead.follow(position)?.with_digit_among(self.goal.squares(position.puzzle));
        let is_past_the_crux = self.crux.as_ref().is_some_and(|crux| {
            let is_still_there = |&(square, digits): &(Square, _)| !(crux.candidates()[square] & digits).is_empty();
            argument.effect.removals().iter().any(is_still_there)
                || argument.placed().is_some_and(|(square, _)| crux.open().contains(square))
        });
        let is_earned = || {
            earlier.iter().map(|step| &step.argument).chain([&argument]).any(|step| step.technique.tier() >= self.tier)
        };
        (!is_past_the_crux || is_earned()).then(|| Step { lead, effort: argument.effort(), argument })
    }

    fn search(&self, furthest: Reach) -> Vec<Argument> {
        let mut best = self.scout(furthest, ALIKE[0]);
        for &alike in &ALIKE[1..] {
            // Scouting again would find every trial again too.
            let is_worth_it = |route: &Route| {
                route.steps.len() > LONG_ROUTE && route.steps.iter().all(|step| step.argument.technique.tier() < 4)
            };
            if best.as_ref().is_some_and(is_worth_it) {
                best =
                    best.into_iter().chain(self.scout(furthest.min(Reach::Hard), alike)).min_by_key(|route| route.cost);
            }
        }
        best.into_iter().flat_map(|route| route.steps).map(|step| step.argument).collect()
    }

    fn scout(&self, furthest: Reach, alike: usize) -> Option<Route> {
        let (mut scout, mut trail, mut best) = (self.start.clone(), Vec::<Step>::new(), None::<Route>);
        let mut rounds_left = ROUNDS_FOR_A_BETTER_ROUTE;
        while !self.start.progress.is_cancelled() && !scout.open().is_empty() {
            let mut onward: Vec<Step> = vec![];
            for &reach in Reach::VARIANTS.iter().filter(|&&reach| reach <= furthest) {
                // Steps that cannot be checked from the screen are no reason to stop looking.
                let can_go_on = onward.iter().any(|step| step.effort < 40 || reach == Reach::Trial);
                let is_wanted = match &best {
                    Some(best) => {
                        reach.tier() <= self.tier.min(3) && best.cost > cost_of(STEP + 2 * usize::from(reach.tier()))
                    }
                    None => {
                        !can_go_on && (reach.tier() <= self.tier || onward.is_empty())
                            || trail.is_empty() && reach.tier() <= self.tier.min(3)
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
                let (endings, others): (Vec<Step>, Vec<Step>) =
                    found.partition(|step| self.goal.is_met_by(&step.argument));
                onward.extend(others);
                self.improve(&mut best, &trail, &endings);
            }
            let Some(easiest) = onward.iter().map(|step| step.effort).min() else { break };
            if let Some(best) = &best {
                if rounds_left == 0 || best.cost <= cost_of(easiest + STEP + 1) {
                    break;
                }
                rounds_left -= 1;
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

    fn improve(&self, best: &mut Option<Route>, trail: &[Step], endings: &[Step]) {
        let mut routes: Vec<Route> = endings.iter().map(|last| self.priced(cited(trail, last))).collect();
        routes.sort_by_key(|route| route.cost);
        for (index, route) in routes.into_iter().take(ENDINGS_TRIED).enumerate() {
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

    /// Leaves out each step in turn, last first, and keeps what is less effort.
    fn without_detours(&self, mut route: Route) -> Route {
        let mut positions = vec![self.start.clone()];
        for step in &route.steps[..route.steps.len().saturating_sub(2)] {
            let mut next = positions[positions.len() - 1].clone();
            step.argument.apply_to(&mut next);
            positions.push(next);
        }
        while let Some(position) = positions.pop().filter(|_| !self.start.progress.is_cancelled()) {
            let Some((before, [_, after @ ..])) = route.steps.split_at_checked(positions.len()) else { continue };
            if let Some(shorter) =
                self.replay(before.to_vec(), position, after).filter(|shorter| shorter.cost < route.cost)
            {
                route = shorter;
            }
        }
        route
    }

    /// Follows each lead afresh, so that its reason is true of the board as it then stands. `None` unless they reach the goal.
    fn replay(&self, mut steps: Vec<Step>, mut position: Position, rest: &[Step]) -> Option<Route> {
        for step in rest {
            let Some(again) = self.follow(step.lead, &position, &steps) else { continue };
            let is_last = self.goal.is_met_by(&again.argument);
            again.argument.apply_to(&mut position);
            steps.push(again);
            if is_last {
                return Some(self.priced(steps));
            }
        }
        None
    }

    fn priced(&self, steps: Vec<Step>) -> Route {
        let opens_naturally =
            steps.first().is_some_and(|first| first.argument.is_one_way() || first.argument.placed().is_some());
        let effort = steps.iter().map(|step| step.effort).sum::<usize>()
            + if self.wants_natural_opening && !opens_naturally { NATURAL_OPENING } else { 0 };
        let distance = match (self.goal, steps.last().and_then(|last| last.argument.placed())) {
            (Goal::Digit(Some(near)), Some((square, _)))
                if !self.start.puzzle.cage_at(near).squares.contains(square) =>
            {
                near.row().abs_diff(square.row()) + near.column().abs_diff(square.column())
            }
            _ => 0,
        };
        Route {
            cost: cost_of(effort + 3 * STEP * steps.len().saturating_sub(LONG_ROUTE)) + usize::from(distance),
            steps,
        }
    }
}

/// In squares of distance: nearness decides only between routes that are much alike.
const fn cost_of(effort: usize) -> usize {
    10 * effort
}

/// The last step, after those of the trail that it may rest on.
fn cited(trail: &[Step], last: &Step) -> Vec<Step> {
    let read_by = |step: &Argument| step.premise | step.effect.squares();
    let (mut steps, mut read) = (vec![last.clone()], read_by(&last.argument));
    for step in trail.iter().rev() {
        let reach = step.argument.placed().map_or(Squares::NONE, |(square, _)| square.peers());
        if (step.argument.effect.squares() | reach).touches(read)
            || step.argument.placed().is_some_and(|(square, _)| last.argument.cages.contains(square))
        {
            read |= read_by(&step.argument) | step.argument.placed().map_or(Squares::NONE, |_| step.argument.cages);
            steps.push(step.clone());
        }
    }
    steps.reverse();
    steps
}

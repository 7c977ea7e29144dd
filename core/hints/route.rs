//! A route to a goal, and what it costs.

use super::lead::{Lead, Reach};
use crate::puzzle::{Puzzle, Square, Squares};
use crate::techniques::{Position, STEP, Step};

/// Each step past this costs much more, since the thread is lost.
pub const LONG_ROUTE: usize = 6;
/// For a technique that the puzzle could do without.
const ABOVE_THE_LEVEL: usize = 2;
/// For going back to a cage that an earlier step of the route has left.
const RETURN: usize = 2;
/// What it is worth to open a puzzle where a person would.
const NATURAL_OPENING: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any digit, and among equals one near this square.
    Digit(Option<Square>),
    /// This square's digit.
    Place(Square),
    /// That this digit is not in this square.
    Refute(Square, u8),
    /// Anything new about the cage with these squares.
    Cage(Squares),
}

impl Goal {
    pub fn is_met_by(self, step: &Step) -> bool {
        match self {
            Self::Digit(_) => step.placed().is_some(),
            Self::Place(square) => step.placed().is_some_and(|(at, _)| at == square),
            Self::Refute(square, digit) => {
                step.removed_from(square).contains(digit)
                    || step.placed().is_some_and(|(at, other)| at == square && other != digit)
            }
            Self::Cage(squares) => step.conclusion.squares().touches(squares),
        }
    }

    fn squares(self, puzzle: &Puzzle) -> Squares {
        match self {
            Self::Digit(_) => puzzle.squares(),
            Self::Place(square) => Squares::only(square),
            Self::Refute(..) => Squares::NONE,
            Self::Cage(squares) => squares,
        }
    }
}

#[derive(Clone)]
pub struct RouteStep {
    pub lead: Lead,
    pub argument: Step,
    pub effort: usize,
}

pub struct Route {
    pub steps: Vec<RouteStep>,
    pub cost: usize,
}

#[derive(Clone)]
pub struct Planner<'a> {
    pub start: &'a Position<'a>,
    pub goal: Goal,
    pub tier: u8,
    /// The highest tier that is looked at before it is needed.
    pub open_tier: u8,
    /// Where the tier below the puzzle's stalls. In a worked solution no step of a lower tier may slip past that,
    /// so that its tiers are those by which the puzzle is graded.
    pub crux: Option<Position<'a>>,
    pub wants_natural_opening: bool,
    pub takes_uncheckable: bool,
    pub places_on_the_way: bool,
    /// Scouting stops after so many.
    pub most_rounds: usize,
    /// A route with more steps than this is dropped before it is cut down, which is the slow part.
    pub longest_trail: usize,
}

impl<'a> Planner<'a> {
    pub(super) fn new(start: &'a Position<'a>, goal: Goal, tier: u8) -> Self {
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
            open_tier: (tier + 1).min(3),
            crux: None,
            takes_uncheckable: true,
            places_on_the_way: true,
            most_rounds: usize::MAX,
            longest_trail: usize::MAX,
            wants_natural_opening: matches!(goal, Goal::Digit(_)) && is_opening && has_one_way(),
        }
    }

    pub(super) fn follow(&self, lead: Lead, position: &Position, earlier: &[RouteStep]) -> Option<RouteStep> {
        // It is short, but of a tier that a graded puzzle's worked solution does without.
        if self.crux.is_some() && matches!(lead, Lead::RivalPairs(..)) {
            return None;
        }
        let argument = lead.follow(position).filter(|step| self.takes_uncheckable || !step.is_uncheckable())?;
        let argument = argument.with_digit_among(self.goal.squares(position.puzzle));
        if !self.places_on_the_way && argument.placed().is_some() && !self.goal.is_met_by(&argument) {
            return None;
        }
        let is_past_the_crux = self.crux.as_ref().is_some_and(|crux| {
            let is_still_there = |&(square, digits): &(Square, _)| !(crux.candidates()[square] & digits).is_empty();
            argument.conclusion.removals().iter().any(is_still_there)
                || argument.placed().is_some_and(|(square, _)| crux.open().contains(square))
        });
        let is_earned = || {
            earlier.iter().map(|step| &step.argument).chain([&argument]).any(|step| step.technique.tier() >= self.tier)
        };
        let effort = argument.effort() + if argument.technique.tier() > self.tier { ABOVE_THE_LEVEL } else { 0 };
        (!is_past_the_crux || is_earned()).then_some(RouteStep { lead, argument, effort })
    }

    /// Follows each lead afresh, so that its reason is true of the board as it then stands. `None` unless they reach the goal.
    pub(super) fn replay(
        &self,
        mut steps: Vec<RouteStep>,
        mut position: Position,
        rest: &[RouteStep],
    ) -> Option<Route> {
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

    pub(super) fn priced(&self, steps: Vec<RouteStep>) -> Route {
        let opens_naturally =
            steps.first().is_some_and(|first| first.argument.is_one_way() || first.argument.placed().is_some());
        let is_return = |&index: &usize| {
            own_cage(&steps[index]).is_some_and(|cage| steps[..index].iter().any(|step| own_cage(step) == Some(cage)))
        };
        let effort = effort_of(&steps)
            + RETURN * (0..steps.len()).filter(is_return).count()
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
pub const fn cost_of(effort: usize) -> usize {
    10 * effort
}

pub fn own_cage(step: &RouteStep) -> Option<Squares> {
    step.argument.evidence.cage().map(|cage| cage.squares)
}

pub fn effort_of(steps: &[RouteStep]) -> usize {
    steps.iter().map(|step| step.effort).sum()
}

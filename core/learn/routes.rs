//! The routes that led on from each board of a reviewed game.

use std::collections::BTreeMap;

use once_cell::unsync::OnceCell;

use super::Lesson;
use crate::hints::{Goal, plan, short_route, watched_solution};
use crate::play::{DigitLog, EnteredDigit, GameInProgress, SquareContents};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::techniques::{Step, Technique};

/// The techniques on a route to a digit, and how much work it is.
#[derive(Clone, Debug)]
pub struct RouteSummary {
    /// The technique of the hardest step.
    pub technique: Technique,
    /// The lesson that teaches the hardest step, if any does.
    pub lesson: Option<Lesson>,
    /// The lessons of the other steps, where they differ from that.
    pub others: Vec<Lesson>,
    /// The effort of all the steps together.
    pub effort: usize,
}

impl RouteSummary {
    /// Sums up a route. Returns `None` when it has no steps.
    fn of(route: &[Step]) -> Option<Self> {
        let hardest = route.iter().max_by_key(|step| (step.technique.tier(), step.effort()))?;
        let lesson = hardest.lesson();
        let others = route.iter().filter_map(Step::lesson).filter(|&other| Some(other) != lesson).collect();
        Some(Self { technique: hardest.technique, lesson, others, effort: route.iter().map(Step::effort).sum() })
    }

    /// The route to any digit that a hint would give on this board.
    pub(super) fn of_hint(game: &GameInProgress, progress: &Progress) -> Option<Self> {
        let (position, notes) = game.position(Goal::Digit(None), &PerSquare::filled(Digits::NONE));
        Self::of(&plan(&position.watched_by(progress), &notes, Goal::Digit(None)))
    }

    /// Orders routes from easy to hard: by their hardest tier, and then by their effort.
    pub const fn difficulty(&self) -> (u8, usize) {
        (self.technique.tier(), self.effort)
    }
}

/// The ways forward from one board.
#[derive(Clone)]
pub(super) struct Routes {
    /// The route to the digit that was entered.
    pub needed: Option<RouteSummary>,
    /// The route to any digit, as a hint would give it.
    easiest: Option<RouteSummary>,
}

impl Routes {
    /// The part of the needed route that the board called for. That is all of it when it is no harder than the easiest
    /// route, and only its hardest step when the easiest route rests on the same technique.
    pub fn called_for(&self) -> Option<RouteSummary> {
        let needed = self.needed.as_ref()?;
        let easiest = self.easiest.as_ref()?;
        if needed.difficulty() <= easiest.difficulty() {
            Some(needed.clone())
        } else if needed.technique == easiest.technique && needed.lesson == easiest.lesson {
            Some(RouteSummary { others: vec![], ..needed.clone() })
        } else {
            None
        }
    }
}

/// All that the routes to a digit depend on.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RoutesKey {
    square: Square,
    is_hinted: bool,
    /// Each square's digit, and its notes as bits.
    board: Vec<(u8, u64)>,
}

/// Finds the routes to the digits of one game.
pub(super) struct RouteFinder<'a> {
    log: &'a DigitLog,
    progress: &'a Progress,
    /// The routes found so far. A player who goes to and fro meets the same board many times.
    known: BTreeMap<RoutesKey, Routes>,
    /// The puzzle's worked solution, once it has been needed.
    solution: OnceCell<Vec<Step>>,
}

impl<'a> RouteFinder<'a> {
    pub const fn new(log: &'a DigitLog, progress: &'a Progress) -> Self {
        Self { log, progress, known: BTreeMap::new(), solution: OnceCell::new() }
    }

    /// The ways forward from the board on which a right digit was entered.
    pub fn routes(&mut self, board: &PerSquare<SquareContents>, entered: &EnteredDigit) -> Routes {
        let game = self.log.exercise(board);
        let shown = |square| (game.entry(square).digit, game.shown_notes(square).bits());
        let board = game.puzzle.squares().into_iter().map(shown).collect();
        let key = RoutesKey { square: entered.square, is_hinted: entered.is_hinted, board };
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let routes = self.search(&game, entered.square, entered.is_hinted);
        self.known.insert(key, routes.clone());
        routes
    }

    fn search(&self, game: &GameInProgress, square: Square, is_hinted: bool) -> Routes {
        let (position, notes) = game.position(Goal::Place(square), &PerSquare::filled(Digits::NONE));
        let position = position.watched_by(self.progress);
        let hint = plan(&position, &notes, Goal::Digit(Some(square)));
        let easiest = RouteSummary::of(&hint);
        let by_hint = if square_filled_by(&hint) == Some(square) { easiest.clone() } else { None };
        // A hinted digit goes by the reason that the player was given.
        let needed = if is_hinted && by_hint.is_some() {
            by_hint
        } else {
            RouteSummary::of(&short_route(&position, square))
                .or_else(|| self.route_in_solution(self.log.puzzle.squares() - position.open(), square))
                .or(by_hint)
        };
        Routes { needed, easiest }
    }

    /// The worked solution's route to a square, if that is the next one that it fills. The solution remembers what its
    /// earlier steps ruled out, and so may a player who takes no notes.
    fn route_in_solution(&self, filled: Squares, square: Square) -> Option<RouteSummary> {
        let solution = self.solution.get_or_init(|| watched_solution(&self.log.puzzle, self.progress));
        let mut routes = solution.split_inclusive(|step| step.placed().is_some());
        let next = routes.find(|route| square_filled_by(route).is_some_and(|at| !filled.contains(at)))?;
        if square_filled_by(next) == Some(square) { RouteSummary::of(next) } else { None }
    }
}

/// The square in which a route's last step places a digit.
fn square_filled_by(route: &[Step]) -> Option<Square> {
    let (square, _) = route.last()?.placed()?;
    Some(square)
}

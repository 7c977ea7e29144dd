//! What can be said of each digit in a game. We see digits and not thoughts: only what a digit needed, never how it was found.

use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::unsync::OnceCell;

use super::Lesson;
use super::skills::Tally;
use crate::play::{Attempt, Entered, Trail};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::solve::logic::Technique;
use crate::teach::{Argument, Goal, plan, short_route, watched_solution};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Judgement {
    Wrong,
    Hinted,
    /// A short route led to it from the board as it stood.
    Follows,
    Leap,
}

/// A route, in brief.
#[derive(Clone, Debug)]
pub struct Needed {
    /// Of its hardest step.
    pub technique: Technique,
    pub lesson: Option<Lesson>,
    /// Those of its other steps.
    pub others: Vec<Lesson>,
    pub effort: usize,
}

impl Needed {
    pub fn by(route: &[Argument]) -> Option<Self> {
        let hardest = route.iter().max_by_key(|step| (step.technique.tier(), step.effort()))?;
        let lesson = Lesson::behind(hardest);
        let others = route.iter().filter_map(Lesson::behind).filter(|&other| Some(other) != lesson).collect();
        Some(Self { technique: hardest.technique, lesson, others, effort: route.iter().map(Argument::effort).sum() })
    }

    pub const fn difficulty(&self) -> (u8, usize) {
        (self.technique.tier(), self.effort)
    }
}

#[derive(Clone, Debug)]
pub struct Judged {
    pub judgement: Judgement,
    /// `None` for a wrong digit or a leap.
    pub needed: Option<Needed>,
    /// The square had had another digit, or this one before, so getting it right shows little.
    pub is_second_try: bool,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub trail: Arc<Trail>,
    /// One for each of the trail's digits.
    pub judged: Vec<Judged>,
}

/// Each square's digit and notes.
type Board = Vec<(u8, u64)>;

/// Works out what digits needed.
struct Reviewer<'a> {
    trail: &'a Trail,
    progress: &'a Progress,
    /// A player who goes to and fro meets the same board many times.
    known: BTreeMap<(Square, Board), Option<Needed>>,
    solution: OnceCell<Vec<Argument>>,
}

impl Reviewer<'_> {
    fn needed(&mut self, game: &Attempt, square: Square, is_hinted: bool) -> Option<Needed> {
        let board = game.puzzle.squares().into_iter().map(|at| (game.entry(at).digit, game.shown_notes(at).bits()));
        let key = (square, board.collect());
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let (position, notes) = game.position(Goal::Place(square), &PerSquare::filled(Digits::NONE));
        let position = position.watched_by(self.progress);
        let leads_there =
            |route: &[Argument]| route.last().and_then(Argument::placed).is_some_and(|(at, _)| at == square);
        let as_a_hint = || Some(plan(&position, &notes, Goal::Digit(Some(square)))).filter(|route| leads_there(route));
        // A hinted digit goes by the reason that the player was given.
        let by_hint = |is_due: bool| is_due.then(as_a_hint).flatten().and_then(|route| Needed::by(&route));
        let needed = by_hint(is_hinted)
            .or_else(|| Needed::by(&short_route(&position, square)))
            .or_else(|| self.as_explained(self.trail.puzzle.squares() - position.open(), square))
            .or_else(|| by_hint(!is_hinted));
        self.known.insert(key, needed.clone());
        needed
    }

    /// A worked solution remembers what its earlier steps ruled out, and so may a player who takes no notes.
    fn as_explained(&self, filled: Squares, square: Square) -> Option<Needed> {
        let solution = self.solution.get_or_init(|| watched_solution(&self.trail.puzzle, self.progress));
        let mut routes = solution.split_inclusive(|step| step.placed().is_some());
        let goal = |route: &[Argument]| route.last().and_then(Argument::placed).map(|(at, _)| at);
        Needed::by(
            routes
                .find(|route| goal(route).is_some_and(|at| !filled.contains(at)))
                .filter(|route| goal(route) == Some(square))?,
        )
    }
}

impl Review {
    pub(super) fn of(trail: Arc<Trail>, progress: &Progress) -> Self {
        let mut reviewer = Reviewer { trail: &trail, progress, known: BTreeMap::new(), solution: OnceCell::new() };
        let (mut judged, mut tried) = (vec![], Squares::NONE);
        for (board, entered) in trail.boards().take_while(|_| !progress.is_cancelled()) {
            let &Entered { square, is_hinted, .. } = entered;
            let is_right = trail.is_right(entered);
            let needed = is_right.then(|| reviewer.needed(&trail.exercise(&board), square, is_hinted)).flatten();
            let judgement = match needed {
                _ if !is_right => Judgement::Wrong,
                _ if is_hinted => Judgement::Hinted,
                Some(_) => Judgement::Follows,
                None => Judgement::Leap,
            };
            judged.push(Judged { judgement, needed, is_second_try: tried.contains(square) });
            tried |= Squares::only(square);
            progress.reach(judged.len() as u64, trail.digits.len() as u64);
        }
        Self { trail, judged }
    }

    pub fn count(&self, judgement: Judgement) -> usize {
        self.judged.iter().filter(|judged| judged.judgement == judgement).count()
    }

    /// Help is put down to a route's hardest step. A digit found alone counts for all of them.
    pub fn tallies(&self) -> BTreeMap<Lesson, Tally> {
        let mut tallies = BTreeMap::<Lesson, Tally>::new();
        for Judged { judgement, needed, is_second_try } in &self.judged {
            let Some(needed) = needed else { continue };
            for &lesson in needed.lesson.iter().chain(&needed.others) {
                let tally = tallies.entry(lesson).or_default();
                let count = match judgement {
                    Judgement::Hinted if needed.lesson == Some(lesson) => &mut tally.helped,
                    Judgement::Follows if !is_second_try => &mut tally.alone,
                    _ => &mut tally.met,
                };
                *count = count.saturating_add(1);
            }
        }
        tallies
    }
}

//! What can be said of each digit in a game. We see digits and not thoughts: only what a digit needed, never how it was found.

use std::collections::BTreeMap;
use std::sync::Arc;

use once_cell::unsync::OnceCell;

use super::Lesson;
use super::copying::copied_digits;
use super::skills::SkillTally;
use crate::hints::{Goal, plan, short_route, watched_solution};
use crate::play::{DigitLog, EnteredDigit, GameInProgress, SquareContents};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::techniques::{Step, Technique};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Judgement {
    /// It was entered after a checkpoint, and Go back took it back.
    Tried,
    Wrong,
    Hinted,
    /// It may have been hinted, in a release that did not record that. Programs are told the careful thing.
    #[strum(serialize = "hinted")]
    Unrecorded,
    /// A short route led to it from the board as it stood.
    Follows,
    Leap,
}

/// A route, in brief.
#[derive(Clone, Debug)]
pub struct RouteSummary {
    /// Of its hardest step.
    pub technique: Technique,
    pub lesson: Option<Lesson>,
    /// Those of its other steps.
    pub others: Vec<Lesson>,
    pub effort: usize,
}

impl RouteSummary {
    pub fn by(route: &[Step]) -> Option<Self> {
        let hardest = route.iter().max_by_key(|step| (step.technique.tier(), step.effort()))?;
        let lesson = hardest.lesson();
        let others = route.iter().filter_map(Step::lesson).filter(|&other| Some(other) != lesson).collect();
        Some(Self { technique: hardest.technique, lesson, others, effort: route.iter().map(Step::effort).sum() })
    }

    pub const fn difficulty(&self) -> (u8, usize) {
        (self.technique.tier(), self.effort)
    }

    /// The part of this route that the board called for, beside the easiest route to any digit: all of it when it is no
    /// harder, and its hardest step when that is the same technique.
    fn called_for_beside(&self, easiest: &Self) -> Option<Self> {
        if self.difficulty() <= easiest.difficulty() {
            Some(self.clone())
        } else if (self.technique, self.lesson) == (easiest.technique, easiest.lesson) {
            Some(Self { others: vec![], ..self.clone() })
        } else {
            None
        }
    }
}

#[derive(Clone, Debug)]
pub struct JudgedDigit {
    pub judgement: Judgement,
    /// `None` for a wrong digit, a tried one or a leap.
    pub needed: Option<RouteSummary>,
    /// What the digit shows of the player's skills. It is `None` unless that was the easiest way forward on its board.
    pub credit: Option<RouteSummary>,
    /// The square had had another digit, or this one before, so getting it right shows little.
    pub is_second_try: bool,
}

#[derive(Clone, Debug)]
pub struct Review {
    pub digit_log: Arc<DigitLog>,
    /// One for each of the digit log's digits.
    pub judged: Vec<JudgedDigit>,
}

/// Each square's digit and notes.
type Board = Vec<(u8, u64)>;

/// The ways forward from one board.
#[derive(Clone, Default)]
struct Routes {
    /// To the digit that was entered.
    needed: Option<RouteSummary>,
    /// To any digit, as a hint would give it.
    easiest: Option<RouteSummary>,
}

/// Works out what digits needed.
struct Reviewer<'a> {
    digit_log: &'a DigitLog,
    progress: &'a Progress,
    /// A player who goes to and fro meets the same board many times.
    known: BTreeMap<(Square, bool, Board), Routes>,
    solution: OnceCell<Vec<Step>>,
}

impl Reviewer<'_> {
    fn routes(&mut self, game: &GameInProgress, square: Square, is_hinted: bool) -> Routes {
        let board = game.puzzle.squares().into_iter().map(|at| (game.entry(at).digit, game.shown_notes(at).bits()));
        let key = (square, is_hinted, board.collect());
        if let Some(known) = self.known.get(&key) {
            return known.clone();
        }
        let (position, notes) = game.position(Goal::Place(square), &PerSquare::filled(Digits::NONE));
        let position = position.watched_by(self.progress);
        let hint = plan(&position, &notes, Goal::Digit(Some(square)));
        let easiest = RouteSummary::by(&hint);
        let hint_leads_there = hint.last().and_then(Step::placed).is_some_and(|(at, _)| at == square);
        let by_hint = if hint_leads_there { easiest.clone() } else { None };
        // A hinted digit goes by the reason that the player was given.
        let needed = if is_hinted && by_hint.is_some() {
            by_hint
        } else {
            RouteSummary::by(&short_route(&position, square))
                .or_else(|| self.as_explained(self.digit_log.puzzle.squares() - position.open(), square))
                .or(by_hint)
        };
        let routes = Routes { needed, easiest };
        self.known.insert(key, routes.clone());
        routes
    }

    fn judge(&mut self, board: &PerSquare<SquareContents>, entered: &EnteredDigit, is_second_try: bool) -> JudgedDigit {
        let is_right = self.digit_log.is_right(entered);
        let Routes { needed, easiest } = if is_right && !entered.is_tried {
            self.routes(&self.digit_log.exercise(board), entered.square, entered.is_hinted)
        } else {
            Routes::default()
        };
        let judgement = match needed {
            _ if entered.is_tried => Judgement::Tried,
            _ if !is_right => Judgement::Wrong,
            _ if entered.is_hinted => Judgement::Hinted,
            _ if self.digit_log.squares.unrecorded.contains(entered.square) => Judgement::Unrecorded,
            Some(_) => Judgement::Follows,
            None => Judgement::Leap,
        };
        // After the first digit of a press, the rest are the app's work.
        let credit = match (judgement, &needed, &easiest) {
            (Judgement::Follows, Some(needed), Some(easiest)) if !entered.is_same_press => {
                needed.called_for_beside(easiest)
            }
            _ => None,
        };
        JudgedDigit { judgement, needed, credit, is_second_try }
    }

    /// A worked solution remembers what its earlier steps ruled out, and so may a player who takes no notes.
    fn as_explained(&self, filled: Squares, square: Square) -> Option<RouteSummary> {
        let solution = self.solution.get_or_init(|| watched_solution(&self.digit_log.puzzle, self.progress));
        let mut routes = solution.split_inclusive(|step| step.placed().is_some());
        let goal = |route: &[Step]| route.last().and_then(Step::placed).map(|(at, _)| at);
        RouteSummary::by(
            routes
                .find(|route| goal(route).is_some_and(|at| !filled.contains(at)))
                .filter(|route| goal(route) == Some(square))?,
        )
    }
}

impl Review {
    pub(super) fn of(digit_log: Arc<DigitLog>, progress: &Progress) -> Self {
        let mut reviewer =
            Reviewer { digit_log: &digit_log, progress, known: BTreeMap::new(), solution: OnceCell::new() };
        let mut judged = vec![];
        let mut filled_before = Squares::NONE;
        for (board, entered) in digit_log.boards().take_while(|_| !progress.is_cancelled()) {
            judged.push(reviewer.judge(&board, entered, filled_before.contains(entered.square)));
            filled_before |= Squares::only(entered.square);
            progress.reach(judged.len() as u64, digit_log.digits.len() as u64);
        }
        let is_leap: Vec<bool> = judged.iter().map(|each| each.judgement == Judgement::Leap).collect();
        let is_out_of_turn: Vec<bool> = judged.iter().map(JudgedDigit::is_out_of_turn).collect();
        for index in copied_digits(&digit_log, &is_leap, &is_out_of_turn) {
            judged[index].credit = None;
        }
        Self { digit_log, judged }
    }

    /// Help is put down to a route's hardest step. A digit found alone counts for all that it has credit for.
    pub fn tallies(&self) -> BTreeMap<Lesson, SkillTally> {
        let mut tallies = BTreeMap::<Lesson, SkillTally>::new();
        // The part that is missing may be where the hints were.
        if self.digit_log.is_cut {
            return tallies;
        }
        for JudgedDigit { judgement, needed, credit, is_second_try } in &self.judged {
            let is_hinted = *judgement == Judgement::Hinted;
            let Some(route) = (if is_hinted { needed } else { credit }) else { continue };
            for &lesson in route.lesson.iter().chain(&route.others) {
                let tally = tallies.entry(lesson).or_default();
                let count = if is_hinted && route.lesson == Some(lesson) {
                    &mut tally.helped
                } else if is_hinted || *is_second_try {
                    &mut tally.met
                } else {
                    &mut tally.alone
                };
                *count = count.saturating_add(1);
            }
        }
        tallies
    }
}

impl JudgedDigit {
    /// The player entered it alone and it was right, though the board offered something easier or no short way to it.
    fn is_out_of_turn(&self) -> bool {
        matches!(self.judgement, Judgement::Follows | Judgement::Leap) && self.credit.is_none()
    }
}

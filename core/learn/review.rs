//! What can be said of each digit in a game. We see digits and not thoughts, so a review says only what a digit needed, and
//! never how it was found.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Lesson;
use super::copying::copied_digits;
use super::routes::{RouteFinder, RouteSummary};
use super::skills::SkillTally;
use crate::play::{DigitLog, EnteredDigit, SquareContents};
use crate::puzzle::{PerSquare, Squares};
use crate::solve::Progress;

/// What a review says of one digit. As text, it is the command's `verdict`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Judgement {
    /// The digit was entered after a checkpoint, and Go back took it back.
    Tried,
    /// The digit is not the answer's, and was no trial, so it was a mistake.
    Wrong,
    /// The digit is not the answer's, in a win that did not record its trials.
    #[strum(serialize = "wrong")]
    WrongOrTried,
    /// A hint had led to the digit's square.
    Hinted,
    /// The digit may have been hinted, in a release that did not record that. Programs are told the careful thing.
    #[strum(serialize = "hinted")]
    Unrecorded,
    /// A short route led to the digit from the board as it stood.
    Follows,
    /// The digit is right, but no short route led to it.
    Leap,
}

/// All that a review has found out about one digit.
#[derive(Clone, Debug)]
pub struct JudgedDigit {
    pub judgement: Judgement,
    /// The route to the digit. It is `None` for a wrong digit, a tried one or a leap.
    pub needed: Option<RouteSummary>,
    /// What the digit shows of the player's skills. It is `None` unless that was the easiest way forward on its board.
    pub credit: Option<RouteSummary>,
    /// The square had had another digit, or this one before, so getting it right shows little.
    pub is_second_try: bool,
}

/// A game's digits, each with its judgement.
#[derive(Clone, Debug)]
pub struct Review {
    pub digit_log: Arc<DigitLog>,
    /// One for each of the log's digits.
    pub judged: Vec<JudgedDigit>,
}

impl Review {
    pub(super) fn of(digit_log: Arc<DigitLog>, progress: &Progress) -> Self {
        let mut finder = RouteFinder::new(&digit_log, progress);
        let mut judged = vec![];
        let mut filled_before = Squares::NONE;
        for (board, entered) in digit_log.boards() {
            if progress.is_cancelled() {
                break;
            }
            judged.push(judge(&digit_log, &mut finder, &board, entered, filled_before.contains(entered.square)));
            filled_before |= Squares::only(entered.square);
            progress.reach(judged.len() as u64, digit_log.digits.len() as u64);
        }
        let is_leap: Vec<bool> = judged.iter().map(|digit| digit.judgement == Judgement::Leap).collect();
        let is_out_of_turn: Vec<bool> = judged.iter().map(JudgedDigit::is_out_of_turn).collect();
        for index in copied_digits(&digit_log, &is_leap, &is_out_of_turn) {
            judged[index].credit = None;
        }
        for (index, digit) in judged.iter_mut().enumerate() {
            // A right guess in a trial is no find.
            if digit_log.may_be_unrecorded_trial(index) {
                digit.credit = None;
            }
        }
        Self { digit_log, judged }
    }

    /// Counts what the game showed of each technique. Help is put down to a route's hardest step. A digit that was found
    /// alone counts for all that it has credit for.
    pub fn tallies(&self) -> BTreeMap<Lesson, SkillTally> {
        let mut tallies = BTreeMap::<Lesson, SkillTally>::new();
        // The part that is missing may be where the hints were.
        if self.digit_log.is_cut {
            return tallies;
        }
        for digit in &self.judged {
            let is_hinted = digit.judgement == Judgement::Hinted;
            let route = if is_hinted { &digit.needed } else { &digit.credit };
            let Some(route) = route else { continue };
            for &lesson in route.lesson.iter().chain(&route.others) {
                let tally = tallies.entry(lesson).or_default();
                let count = if is_hinted && route.lesson == Some(lesson) {
                    &mut tally.helped
                } else if is_hinted || digit.is_second_try {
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

/// Judges one digit, which was entered on this board.
fn judge(
    log: &DigitLog,
    finder: &mut RouteFinder,
    board: &PerSquare<SquareContents>,
    entered: &EnteredDigit,
    is_second_try: bool,
) -> JudgedDigit {
    let without_route = |judgement| JudgedDigit { judgement, needed: None, credit: None, is_second_try };
    if entered.is_tried {
        return without_route(Judgement::Tried);
    }
    if !log.is_right(entered) {
        return without_route(if log.records_trials { Judgement::Wrong } else { Judgement::WrongOrTried });
    }
    let routes = finder.routes(board, entered);
    let judgement = if entered.is_hinted {
        Judgement::Hinted
    } else if log.squares.unrecorded.contains(entered.square) {
        Judgement::Unrecorded
    } else if routes.needed.is_some() {
        Judgement::Follows
    } else {
        Judgement::Leap
    };
    // After the first digit of a press, the rest are the app's work.
    let credit = if judgement == Judgement::Follows && !entered.is_same_press { routes.called_for() } else { None };
    JudgedDigit { judgement, needed: routes.needed, credit, is_second_try }
}

impl JudgedDigit {
    /// The player entered it alone and it was right, though the board offered something easier or no short way to it.
    fn is_out_of_turn(&self) -> bool {
        matches!(self.judgement, Judgement::Follows | Judgement::Leap) && self.credit.is_none()
    }
}

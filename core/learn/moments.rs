//! The few moments of a game that are worth a second look.

use std::cmp::Reverse;
use std::sync::Arc;

use super::review::{Judgement, Review};
use super::routes::RouteSummary;
use crate::play::DigitLog;
use crate::solve::Progress;

/// A review picks its key moments in this order, until it has [`MOST_MOMENTS`]. Each entry gives one moment at most.
const WANTED: [Highlight; 10] = [
    Highlight::FirstMistake,
    Highlight::WrongOrTried,
    Highlight::BestFind,
    Highlight::LongPause,
    Highlight::Hinted,
    Highlight::Tried,
    Highlight::Hinted,
    Highlight::LongPause,
    Highlight::Leap,
    Highlight::Hinted,
];
/// A review that still has fewer than [`FEWEST_MOMENTS`] adds as many of these as it takes, in this order.
const FILLERS: [Highlight; 3] = [Highlight::Find, Highlight::Hinted, Highlight::Leap];
const FEWEST_MOMENTS: usize = 3;
const MOST_MOMENTS: usize = 5;

/// No shorter wait counts as a pause.
const SHORTEST_PAUSE_MS: i64 = 20_000;
/// A pause is also at least this many times the game's median wait.
const USUAL_WAITS_IN_A_PAUSE: i64 = 3;
/// A pause before the first digit is this many times longer again, since looking over a new puzzle takes anyone a while.
const FIRST_PAUSE_FACTOR: i64 = 3;

/// Why a moment is worth a second look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum Highlight {
    FirstMistake,
    /// The first digit that is not the answer's, in a win that did not record its trials.
    WrongOrTried,
    /// The first digit of the first trial.
    Tried,
    LongPause,
    Hinted,
    /// The hardest of the finds.
    BestFind,
    /// A digit that the player found alone and at the first try, where it was the easiest way forward.
    Find,
    Leap,
}

/// One digit of a game that the review points out.
#[derive(Clone, Debug)]
pub struct KeyMoment {
    pub highlight: Highlight,
    /// The digit's index in the log.
    pub index: usize,
    /// For a pause, the easiest way on that there was. Otherwise what the digit needed.
    pub needed: Option<RouteSummary>,
}

/// A review, with its key moments.
pub struct Study {
    pub review: Review,
    /// In the order of play.
    pub moments: Vec<KeyMoment>,
}

impl Study {
    /// Reviews a game and picks its key moments, which can take seconds.
    pub fn of(digit_log: Arc<DigitLog>, progress: &Progress) -> Self {
        let mut study = Self { review: Review::of(digit_log, progress), moments: vec![] };
        for highlight in WANTED {
            if study.moments.len() < MOST_MOMENTS {
                study.add_moment(highlight, progress);
            }
        }
        for highlight in FILLERS {
            for _ in study.moments.len()..FEWEST_MOMENTS {
                study.add_moment(highlight, progress);
            }
        }
        study.moments.sort_by_key(|moment| moment.index);
        study
    }

    /// Reviews a game for the one moment that is most worth trying again. `DigitLog::has_a_stumble` says whether there is one.
    pub fn of_stumble(digit_log: Arc<DigitLog>, progress: &Progress) -> Self {
        let mut study = Self { review: Review::of(digit_log, progress), moments: vec![] };
        for highlight in [Highlight::FirstMistake, Highlight::WrongOrTried, Highlight::LongPause] {
            if study.moments.is_empty() {
                study.add_moment(highlight, progress);
            }
        }
        study
    }

    /// Adds the best moment of this kind whose digit is not yet in one, if there is any.
    fn add_moment(&mut self, highlight: Highlight, progress: &Progress) {
        let mut candidates = self.review.candidates_for(highlight);
        candidates.retain(|&index| self.moments.iter().all(|moment| moment.index != index));
        let Some(&best) = candidates.first() else { return };
        let moment = if highlight == Highlight::LongPause {
            KeyMoment { highlight, index: best, needed: self.review.easiest_way_on(best, progress) }
        } else {
            // Another technique teaches more than the same one again.
            let index = candidates.into_iter().find(|&index| !self.repeats_a_lesson(highlight, index)).unwrap_or(best);
            KeyMoment { highlight, index, needed: self.review.judged[index].needed.clone() }
        };
        self.moments.push(moment);
    }

    /// Whether a moment of this kind already shows the lesson that this digit needed.
    fn repeats_a_lesson(&self, highlight: Highlight, index: usize) -> bool {
        let lesson = |index: usize| self.review.judged[index].needed.as_ref().map(|needed| needed.lesson);
        self.moments.iter().any(|moment| moment.highlight == highlight && lesson(moment.index) == lesson(index))
    }
}

impl Review {
    /// The indices of the digits that could be a moment of this kind, the best first.
    fn candidates_for(&self, highlight: Highlight) -> Vec<usize> {
        match highlight {
            Highlight::FirstMistake => self.judged_as(Judgement::Wrong).take(1).collect(),
            Highlight::WrongOrTried => self.judged_as(Judgement::WrongOrTried).take(1).collect(),
            Highlight::Tried => self.judged_as(Judgement::Tried).take(1).collect(),
            Highlight::LongPause => self.digit_log.pauses(),
            Highlight::Hinted => self.hardest_first(Judgement::Hinted),
            Highlight::Leap => self.hardest_first(Judgement::Leap),
            Highlight::Find => self.finds(),
            // Of a game that was cut, nobody can say which find was the best.
            Highlight::BestFind if self.digit_log.is_cut => vec![],
            Highlight::BestFind => self.finds().into_iter().take(1).collect(),
        }
    }

    fn judged_as(&self, judgement: Judgement) -> impl Iterator<Item = usize> {
        (0..self.judged.len()).filter(move |&index| self.judged[index].judgement == judgement)
    }

    fn hardest_first(&self, judgement: Judgement) -> Vec<usize> {
        let mut indices: Vec<usize> = self.judged_as(judgement).collect();
        indices.sort_by_key(|&index| Reverse(self.judged[index].needed.as_ref().map(RouteSummary::difficulty)));
        indices
    }

    /// The indices of the player's finds, the hardest first.
    fn finds(&self) -> Vec<usize> {
        let mut indices = self.hardest_first(Judgement::Follows);
        indices.retain(|&index| self.judged[index].credit.is_some() && !self.judged[index].is_second_try);
        indices
    }

    /// The route that a hint would have given just before this digit.
    fn easiest_way_on(&self, index: usize, progress: &Progress) -> Option<RouteSummary> {
        let (board, _) = self.digit_log.boards().nth(index)?;
        RouteSummary::of_hint(&self.digit_log.exercise(&board), progress)
    }
}

impl DigitLog {
    /// Whether the game had a mistake or a long pause.
    pub fn has_a_stumble(&self) -> bool {
        self.digits.iter().any(|entered| !self.is_right(entered) && !entered.is_tried) || !self.pauses().is_empty()
    }

    /// The time that a digit took from the board as it stood. Time spent on notes before that was work, not waiting.
    pub fn wait_ms(&self, index: usize) -> i64 {
        self.digits.get(index).map_or(0, |entered| entered.waited_ms)
    }

    /// The indices of the digits that came after a pause, the longest first.
    fn pauses(&self) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.digits.len()).filter(|&index| !self.digits[index].is_same_press).collect();
        indices.sort_by_key(|&index| Reverse(self.wait_ms(index)));
        let median_ms = indices.get(indices.len() / 2).map_or(0, |&index| self.wait_ms(index));
        let shortest_ms = SHORTEST_PAUSE_MS.max(median_ms.saturating_mul(USUAL_WAITS_IN_A_PAUSE));
        indices.retain(|&index| {
            let factor = if index == 0 { FIRST_PAUSE_FACTOR } else { 1 };
            self.wait_ms(index) >= shortest_ms.saturating_mul(factor)
        });
        indices
    }
}

//! The few moments of a game that are worth a second look.

use std::cmp::Reverse;
use std::sync::Arc;

use super::review::{Judgement, Review, RouteSummary};
use crate::hints::{Goal, plan};
use crate::play::DigitLog;
use crate::puzzle::{Digits, PerSquare};
use crate::solve::Progress;

const FEWEST: usize = 3;
const MOST: usize = 5;
/// A pause is at least so long, and three times the game's usual wait.
const SHORTEST_PAUSE_MS: i64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    FirstMistake,
    /// The first digit of the first trial.
    Tried,
    LongPause,
    Hinted,
    BestFind,
    Find,
    Leap,
}

#[derive(Clone, Debug)]
pub struct KeyMoment {
    pub highlight: Highlight,
    /// Among the digit log's digits.
    pub index: usize,
    /// For a pause, the easiest way on that there was. Otherwise what its digit needed.
    pub needed: Option<RouteSummary>,
}

/// A review, with its key moments.
pub struct Study {
    pub review: Review,
    pub moments: Vec<KeyMoment>,
}

impl Study {
    /// It can take seconds.
    pub fn of(digit_log: Arc<DigitLog>, progress: &Progress) -> Self {
        let review = Review::of(digit_log, progress);
        Self { moments: review.key_moments(progress), review }
    }
}

impl Review {
    /// The time that a digit took from the board as it stood. Time spent on notes before that was work.
    pub fn wait_ms(&self, index: usize) -> i64 {
        self.digit_log.digits.get(index).map_or(0, |entered| entered.waited_ms)
    }

    /// In the order of play.
    fn key_moments(&self, progress: &Progress) -> Vec<KeyMoment> {
        use Highlight as H;
        let first = |judgement| Vec::from_iter(self.judged.iter().position(|judged| judged.judgement == judgement));
        let mistake = first(Judgement::Wrong);
        let trial = first(Judgement::Tried);
        let pauses = self.pauses();
        let hinted = self.hardest_first(Judgement::Hinted);
        let leaps = self.hardest_first(Judgement::Leap);
        let mut finds = self.hardest_first(Judgement::Follows);
        finds.retain(|&index| self.judged[index].credit.is_some() && !self.judged[index].is_second_try);
        // Of a game that was cut, nobody can say which find was the best.
        let best_find = if self.digit_log.is_cut { &[] } else { &finds[..finds.len().min(1)] };
        let mut wishes = vec![
            (H::FirstMistake, &mistake[..], MOST),
            (H::BestFind, best_find, MOST),
            (H::LongPause, &pauses, MOST),
            (H::Hinted, &hinted, MOST),
            (H::Tried, &trial, MOST),
            (H::Hinted, &hinted, MOST),
            (H::LongPause, &pauses, MOST),
            (H::Leap, &leaps, MOST),
            (H::Hinted, &hinted, MOST),
        ];
        for filler in [(H::Find, &finds[..], FEWEST), (H::Hinted, &hinted, FEWEST), (H::Leap, &leaps, FEWEST)] {
            wishes.extend([filler; FEWEST]);
        }
        let mut moments: Vec<KeyMoment> = vec![];
        for (highlight, indices, most) in wishes {
            let lesson = |index: usize| self.judged[index].needed.as_ref().map(|needed| needed.lesson);
            let mut free = indices.iter().copied().filter(|&index| moments.iter().all(|moment| moment.index != index));
            // Another technique teaches more than the same again.
            let is_new = |&index: &usize| {
                highlight == H::LongPause
                    || moments
                        .iter()
                        .all(|moment| moment.highlight != highlight || lesson(moment.index) != lesson(index))
            };
            if let Some(index) = free.clone().find(is_new).or_else(|| free.next()).filter(|_| moments.len() < most) {
                let way_on = (highlight == H::LongPause).then(|| self.way_on(index, progress));
                let needed = way_on.unwrap_or_else(|| self.judged[index].needed.clone());
                moments.push(KeyMoment { highlight, index, needed });
            }
        }
        moments.sort_by_key(|moment| moment.index);
        moments
    }

    fn hardest_first(&self, judgement: Judgement) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.judged.len()).filter(|&index| self.judged[index].judgement == judgement).collect();
        indices.sort_by_key(|&index| Reverse(self.judged[index].needed.as_ref().map(RouteSummary::difficulty)));
        indices
    }

    /// Longest first.
    fn pauses(&self) -> Vec<usize> {
        let mut indices: Vec<usize> =
            (0..self.judged.len()).filter(|&index| !self.digit_log.digits[index].is_same_press).collect();
        indices.sort_by_key(|&index| Reverse(self.wait_ms(index)));
        let usual_ms = indices.get(indices.len() / 2).map_or(0, |&index| self.wait_ms(index));
        // Looking over a new puzzle takes anyone a while.
        let shortest_ms =
            |index| SHORTEST_PAUSE_MS.max(usual_ms.saturating_mul(3)).saturating_mul(if index == 0 { 3 } else { 1 });
        indices.retain(|&index| self.wait_ms(index) >= shortest_ms(index));
        indices
    }

    fn way_on(&self, index: usize, progress: &Progress) -> Option<RouteSummary> {
        let game = self.digit_log.exercise(&self.digit_log.boards().nth(index)?.0);
        let (position, notes) = game.position(Goal::Digit(None), &PerSquare::filled(Digits::NONE));
        RouteSummary::by(&plan(&position.watched_by(progress), &notes, Goal::Digit(None)))
    }
}

//! The few moments of a game that are worth a second look.

use std::cmp::Reverse;
use std::sync::Arc;

use super::review::{Judgement, Needed, Review};
use crate::play::Trail;
use crate::puzzle::{Digits, PerSquare};
use crate::solve::Progress;
use crate::teach::{Goal, plan};

const FEWEST: usize = 3;
const MOST: usize = 5;
/// A pause is at least so long, and three times the game's usual wait.
const SHORTEST_PAUSE_MS: i64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    FirstMistake,
    LongPause,
    Hinted,
    BestFind,
    Find,
    Leap,
}

#[derive(Clone, Debug)]
pub struct KeyMoment {
    pub highlight: Highlight,
    /// Among the trail's digits.
    pub index: usize,
    /// For a pause, the easiest way on that there was. Otherwise what its digit needed.
    pub needed: Option<Needed>,
}

/// A review, with its key moments.
pub struct Study {
    pub review: Review,
    pub moments: Vec<KeyMoment>,
}

impl Study {
    /// It can take seconds.
    pub fn of(trail: Arc<Trail>, progress: &Progress) -> Self {
        let review = Review::of(trail, progress);
        Self { moments: review.key_moments(progress), review }
    }
}

impl Review {
    /// Since the digit before.
    pub fn wait_ms(&self, index: usize) -> i64 {
        let time = |index: usize| self.trail.digits.get(index).map_or(0, |entered| entered.elapsed_ms);
        time(index).saturating_sub(index.checked_sub(1).map_or(0, time)).max(0)
    }

    /// In the order of play. Only a game of one or two digits has fewer than three.
    fn key_moments(&self, progress: &Progress) -> Vec<KeyMoment> {
        use Highlight as H;
        let (pauses, hinted) = (self.pauses(), self.hardest_first(Judgement::Hinted));
        let (finds, leaps) = (self.hardest_first(Judgement::Follows), self.hardest_first(Judgement::Leap));
        let mistake = Vec::from_iter(self.judged.iter().position(|judged| judged.judgement == Judgement::Wrong));
        let first_tries: Vec<usize> =
            finds.iter().copied().filter(|&index| !self.judged[index].is_second_try).collect();
        let mut wishes = vec![
            (H::FirstMistake, &mistake[..], MOST),
            (H::BestFind, &first_tries[..first_tries.len().min(1)], MOST),
            (H::LongPause, &pauses, MOST),
            (H::Hinted, &hinted, MOST),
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
        indices.sort_by_key(|&index| Reverse(self.judged[index].needed.as_ref().map(Needed::difficulty)));
        indices
    }

    /// Longest first.
    fn pauses(&self) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..self.judged.len()).collect();
        indices.sort_by_key(|&index| Reverse(self.wait_ms(index)));
        let usual_ms = indices.get(indices.len() / 2).map_or(0, |&index| self.wait_ms(index));
        // Looking over a new puzzle takes anyone a while.
        let shortest_ms =
            |index| SHORTEST_PAUSE_MS.max(usual_ms.saturating_mul(3)).saturating_mul(if index == 0 { 3 } else { 1 });
        indices.retain(|&index| self.wait_ms(index) >= shortest_ms(index));
        indices
    }

    fn way_on(&self, index: usize, progress: &Progress) -> Option<Needed> {
        let game = self.trail.exercise(&self.trail.boards().nth(index)?.0);
        let (position, notes) = game.position(Goal::Digit(None), &PerSquare::filled(Digits::NONE));
        Needed::by(&plan(&position.watched_by(progress), &notes, Goal::Digit(None)))
    }
}

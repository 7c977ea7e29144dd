//! The one thing that the coach suggests.

use std::collections::BTreeSet;

use super::Lesson;
use super::path::Stop;
use super::skills::{RUN_LENGTH, Skills};

/// The fewest hints that make a technique a weakness. One hint is no pattern.
const FEWEST_HINTS: usize = 2;

/// What the player has done, from which the coach makes its suggestion.
pub struct Achievements<'a> {
    pub skills: &'a Skills,
    pub wants_tutorial: bool,
    /// The stops of the path that are finished.
    pub done: BTreeSet<Stop>,
    /// The stops whose puzzles have been won without help.
    pub won_alone: BTreeSet<Stop>,
    /// The last few wins, newest first, each with its stop if it was won alone.
    pub latest_wins: Vec<Option<Stop>>,
}

/// What the coach suggests doing next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// The technique has lately taken this many hints, and its lesson is not done.
    Lesson(Lesson, usize),
    /// The technique has lately taken this many hints, although its lesson is done.
    Practice(Lesson, usize),
    /// The next stop on the path.
    OnThePath(Stop),
    /// A harder puzzle, after a run of wins with no help.
    Harder(Stop),
    /// Practice in the least used technique, when the path is done and nothing is weak.
    KeepSharp(Lesson),
}

impl Achievements<'_> {
    /// The coach's suggestion. A weakness comes first, then a step up, then the path.
    pub fn next(&self) -> Suggestion {
        if let Some(suggestion) = self.for_a_weakness() {
            suggestion
        } else if let Some(stop) = self.step_up() {
            Suggestion::Harder(stop)
        } else if let Some(stop) = self.next_stop() {
            Suggestion::OnThePath(stop)
        } else {
            Suggestion::KeepSharp(self.least_practised())
        }
    }

    /// Suggests work on the technique that has lately taken the most hints.
    fn for_a_weakness(&self) -> Option<Suggestion> {
        // A hint for a single square was only on the way to another.
        let lessons = Lesson::all().filter(|&lesson| lesson != Lesson::Singles);
        let (lesson, hints) = lessons
            .map(|lesson| (lesson, self.skills.help_lately(lesson)))
            .filter(|&(_, hints)| hints >= FEWEST_HINTS)
            .min_by_key(|&(_, hints)| std::cmp::Reverse(hints))?;
        Some(if self.is_done(Stop::Lesson(lesson)) {
            Suggestion::Practice(lesson, hints)
        } else {
            Suggestion::Lesson(lesson, hints)
        })
    }

    /// The next puzzle on the path, for someone who passes the lessons by and keeps winning the same thing.
    fn step_up(&self) -> Option<Stop> {
        let latest = self.latest_wins.first().copied().flatten()?;
        let wins_in_a_row = self.latest_wins.iter().take_while(|&&win| win == Some(latest)).count();
        if wins_in_a_row < RUN_LENGTH || self.furthest_won_alone() != Some(latest) {
            return None;
        }
        // A puzzle that is made for a technique would be unfair without its lesson.
        let needs_a_lesson = |stop| matches!(stop, Stop::Puzzle(puzzle) if puzzle.needs().is_some());
        self.stops_ahead().find(|&stop| stop.is_a_game() && !needs_a_lesson(stop))
    }

    pub fn is_done(&self, stop: Stop) -> bool {
        self.done.contains(&stop)
    }

    fn furthest_won_alone(&self) -> Option<Stop> {
        Stop::all().filter(|stop| self.won_alone.contains(stop)).last()
    }

    /// The stops that are not done, leaving out all that come before a puzzle that was won alone.
    fn stops_ahead(&self) -> impl Iterator<Item = Stop> {
        let start = self.furthest_won_alone().unwrap_or(Stop::Tutorial);
        start.onwards().filter(move |&stop| !self.is_done(stop) && (stop != Stop::Tutorial || self.wants_tutorial))
    }

    /// Where the player stands on the path. Returns `None` at its end.
    pub fn next_stop(&self) -> Option<Stop> {
        self.stops_ahead().next()
    }

    /// What follows a stop that has just been finished.
    pub fn stop_after(&self, finished: Stop) -> Option<Stop> {
        finished.onwards().skip(1).find(|&stop| !self.is_done(stop))
    }

    /// Of the techniques past the first tier, the one that the player has used alone least often.
    fn least_practised(&self) -> Lesson {
        let lessons = Lesson::all().filter(|lesson| lesson.technique().tier() > 1);
        lessons.min_by_key(|&lesson| self.skills.total(lesson).alone).unwrap_or(Lesson::LineTotal)
    }
}

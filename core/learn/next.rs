//! The one thing that the coach suggests.

use std::collections::BTreeSet;

use super::Lesson;
use super::path::Stop;
use super::skills::{RUN_LENGTH, Skills};

/// One hint is no pattern.
const FEWEST_HINTS: usize = 2;

/// What the player has done.
pub struct Achievements<'a> {
    pub skills: &'a Skills,
    pub wants_tutorial: bool,
    pub done: BTreeSet<Stop>,
    pub won_alone: BTreeSet<Stop>,
    /// The last few wins, newest first, each with its stop if it was won alone.
    pub latest_wins: Vec<Option<Stop>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggestion {
    /// It has taken so many hints, and its lesson is not done.
    Lesson(Lesson, usize),
    Practice(Lesson, usize),
    OnThePath(Stop),
    /// After a run of wins with no help.
    Harder(Stop),
    /// The path is done and nothing is weak.
    KeepSharp(Lesson),
}

impl Achievements<'_> {
    pub fn next(&self) -> Suggestion {
        (self.weakness().or_else(|| self.step_up()).or_else(|| self.next_stop().map(Suggestion::OnThePath)))
            .unwrap_or_else(|| Suggestion::KeepSharp(self.least_practised()))
    }

    fn weakness(&self) -> Option<Suggestion> {
        // A hint for a single square was only on the way to another.
        let lessons = Lesson::all().filter(|&lesson| lesson != Lesson::Singles);
        let (lesson, hints) = lessons
            .map(|lesson| (lesson, self.skills.help_lately(lesson)))
            .filter(|&(_, hints)| hints >= FEWEST_HINTS)
            .min_by_key(|&(_, hints)| std::cmp::Reverse(hints))?;
        Some(if self.done.contains(&Stop::Lesson(lesson)) {
            Suggestion::Practice(lesson, hints)
        } else {
            Suggestion::Lesson(lesson, hints)
        })
    }

    /// For someone who passes the lessons by, and keeps winning the same thing.
    fn step_up(&self) -> Option<Suggestion> {
        let after = (*self.latest_wins.first()?)?;
        let is_a_run = self.latest_wins.iter().take_while(|&&win| win == Some(after)).count() >= RUN_LENGTH;
        let mut ahead = self.ahead().filter(|_| is_a_run && self.furthest_won_alone() == Some(after));
        // A puzzle that is made for a technique would be unfair without its lesson.
        let is_fair = |stop| !matches!(stop, Stop::Puzzle(puzzle) if puzzle.needs().is_some());
        ahead.find(|&stop| stop.is_a_game() && is_fair(stop)).map(Suggestion::Harder)
    }

    pub fn is_done(&self, stop: Stop) -> bool {
        self.done.contains(&stop)
    }

    fn furthest_won_alone(&self) -> Option<Stop> {
        Stop::all().filter(|stop| self.won_alone.contains(stop)).last()
    }

    /// What is not done, leaving out all that comes before a puzzle won alone.
    fn ahead(&self) -> impl Iterator<Item = Stop> {
        (self.furthest_won_alone().unwrap_or(Stop::Tutorial).onwards())
            .filter(move |&stop| !self.is_done(stop) && (stop != Stop::Tutorial || self.wants_tutorial))
    }

    pub fn next_stop(&self) -> Option<Stop> {
        self.ahead().next()
    }

    /// What follows a stop that has just been finished.
    pub fn stop_after(&self, finished: Stop) -> Option<Stop> {
        finished.onwards().skip(1).find(|&stop| !self.is_done(stop))
    }

    fn least_practised(&self) -> Lesson {
        let lessons = Lesson::all().filter(|lesson| lesson.technique().tier() > 1);
        lessons.min_by_key(|&lesson| self.skills.total(lesson).alone).unwrap_or(Lesson::LineTotal)
    }
}

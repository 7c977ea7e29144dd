//! The one thing that the coach suggests.

use std::collections::BTreeSet;

use super::Lesson;
use super::path::Stop;
use super::skills::{RUN_LENGTH, Skills};
use crate::generate::Level;

/// The fewest hints that make a technique a weakness. One hint is no pattern.
const FEWEST_HINTS: usize = 2;

/// What the player has done, from which the coach makes its suggestion.
pub struct Achievements<'a> {
    pub skills: &'a Skills,
    pub wants_tutorial: bool,
    /// The stops of the path that are finished.
    pub done: BTreeSet<Stop>,
    /// The level after which the player has chosen to take up the path.
    pub skipped_past: Option<Level>,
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
        let is_ready_for = |lesson| self.is_done(Stop::Lesson(lesson)) || self.missing_foundation(lesson).is_none();
        let (lesson, hints) = lessons
            .filter(|&lesson| is_ready_for(lesson))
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
        latest.onwards().find(|&stop| stop.is_a_game() && !self.is_done(stop) && !needs_a_lesson(stop))
    }

    pub fn is_done(&self, stop: Stop) -> bool {
        self.done.contains(&stop)
    }

    fn furthest_won_alone(&self) -> Option<Stop> {
        Stop::all().filter(|stop| self.won_alone.contains(stop)).last()
    }

    /// Whether a stop is neither done nor skipped.
    fn is_ahead(&self, stop: Stop) -> bool {
        let is_skipped = self.skipped_past.is_some_and(|level| stop.onwards().any(|later| later == Stop::Level(level)));
        !self.is_done(stop) && !is_skipped && (stop != Stop::Tutorial || self.wants_tutorial)
    }

    /// The earliest lesson that this one builds on, directly or not, and that is still ahead of the player.
    fn missing_foundation(&self, lesson: Lesson) -> Option<Lesson> {
        let missing = *lesson.builds_on().iter().find(|&&earlier| self.is_ahead(Stop::Lesson(earlier)))?;
        self.missing_foundation(missing).or(Some(missing))
    }

    /// Where the player stands on the path. Returns `None` at its end.
    pub fn next_stop(&self) -> Option<Stop> {
        Stop::all().find(|&stop| self.is_ahead(stop))
    }

    /// The hardest level that was won alone, if the path still has stops before it. The player may skip those.
    pub fn level_to_skip_past(&self) -> Option<Level> {
        let level_of = |stop| if let Stop::Level(level) = stop { Some(level) } else { None };
        self.next_stop()?.onwards().filter(|stop| self.won_alone.contains(stop)).filter_map(level_of).last()
    }

    /// What follows a stop that has just been finished.
    pub fn stop_after(&self, finished: Stop) -> Option<Stop> {
        let next = finished.onwards().skip(1).find(|&stop| self.is_ahead(stop))?;
        let Stop::Lesson(lesson) = next else { return Some(next) };
        Some(self.missing_foundation(lesson).map_or(next, Stop::Lesson))
    }

    /// Of the techniques past the first tier, the one that the player has used alone least often.
    fn least_practised(&self) -> Lesson {
        let lessons = Lesson::all().filter(|lesson| lesson.technique().tier() > 1);
        lessons.min_by_key(|&lesson| self.skills.total(lesson).alone).unwrap_or(Lesson::LineTotal)
    }
}

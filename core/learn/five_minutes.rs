//! Five minutes of practice, which is made afresh each day from the player's own record.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::{Lesson, Skills, Stop};
use crate::play::{Day, GameId};

pub const EXERCISES_A_DAY: usize = 3;

/// One day's practice, and how far the player has got with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FiveMinutes {
    pub day: Day,
    /// The skill that the exercises are in.
    pub lesson: Lesson,
    pub exercises_done: usize,
    /// The win that has a mistake or a long pause to try again.
    pub game: Option<GameId>,
    pub is_retried: bool,
    /// The stop on the path that was next as the day's practice began.
    pub stop: Option<Stop>,
}

impl FiveMinutes {
    /// Of two phones' practice, the later counts, and on one day the one that has got further.
    pub fn furthest(one: Option<Self>, other: Option<Self>) -> Option<Self> {
        other.into_iter().chain(one).max_by_key(|each| (each.day, each.exercises_done, each.is_retried))
    }
}

/// Of the lessons that have been taught, the one that has lately needed most help, or else has been used alone least.
pub fn weakest_skill(taught: &BTreeSet<Lesson>, skills: &Skills) -> Option<Lesson> {
    // Copying a single square's number needs no practice.
    let lessons = taught.iter().copied().filter(|&lesson| lesson != Lesson::Singles);
    lessons.min_by_key(|&lesson| (Reverse(skills.help_lately(lesson)), skills.total(lesson).alone, Reverse(lesson)))
}

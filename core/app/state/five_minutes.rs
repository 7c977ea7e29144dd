//! Today's five minutes of practice, as the rest of the state makes it.

use super::AppState;
use crate::learn::{EXERCISES_A_DAY, FiveMinutes, weakest_skill};

impl AppState {
    /// The practice that has been begun today. A win whose moves are no longer kept drops out of it.
    pub fn practice_begun_today(&self) -> Option<FiveMinutes> {
        let practice = self.settings.five_minutes.filter(|practice| practice.day == self.now.day())?;
        let game = practice.game.filter(|&id| practice.is_retried || self.library.digit_log(id).is_some());
        Some(FiveMinutes { game, ..practice })
    }

    /// The practice that would be made now. There is none until a lesson has been finished.
    pub fn fresh_practice(&self) -> Option<FiveMinutes> {
        let lesson = weakest_skill(&self.settings.lessons_done, self.library.skills())?;
        let mut wins = self.library.digit_logs().iter().filter(|win| !self.settings.retried.contains(&win.id));
        Some(FiveMinutes {
            day: self.now.day(),
            lesson,
            exercises_done: 0,
            game: wins.find(|win| win.has_a_stumble()).map(|win| win.id),
            is_retried: false,
            stop: self.achievements().next_stop(),
        })
    }

    /// Whether each part of a day's practice is done: its exercises, any moment to try again, and any stop on the path.
    pub fn parts_done(&self, practice: FiveMinutes) -> Vec<bool> {
        let exercises = Some(practice.exercises_done >= EXERCISES_A_DAY);
        let moment = practice.game.map(|_| practice.is_retried);
        let stop = practice.stop.map(|stop| self.achievements().is_done(stop));
        [exercises, moment, stop].into_iter().flatten().collect()
    }
}

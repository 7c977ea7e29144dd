//! Starts exercises, and counts what the player has practised.

use rand::RngExt;

use super::{ShownWork, Turn, WorkResult};
use crate::learn::{EXERCISES_A_DAY, FiveMinutes, Lesson, RUN_LENGTH, SkillRecord, SkillTally, Support, make_exercise};
use crate::play::GameId;
use crate::puzzle::Clue;

/// An exercise's id is above this, and so above every game's, but still within what any reader of JSON keeps exactly.
const FIRST_EXERCISE_ID: u64 = 1 << 32;

/// What a finished exercise has counted towards.
#[derive(Clone, Copy)]
pub struct ExerciseOutcome {
    pub lesson: Lesson,
    pub is_helped: bool,
    /// The exercise has just finished its lesson.
    pub ends_lesson: bool,
    /// Which exercise of today's five minutes it was, from 1.
    pub number_today: Option<usize>,
}

impl Turn<'_> {
    /// Starts making an exercise, whose page then opens. `last_clue` is that of the exercise before.
    pub fn start_exercise(&mut self, lesson: Lesson, last_clue: Option<Clue>) {
        let support = Support::after(self.state.library.skills().streak(lesson), lesson);
        let mut random = self.fork_random();
        self.start_work(ShownWork::NewPuzzle, move |progress| {
            WorkResult::Exercise(make_exercise(lesson, support, last_clue, &mut random, progress), support)
        });
    }

    /// Counts a finished exercise towards the player's skill, the end of its lesson and today's practice.
    pub fn finish_exercise(&mut self, lesson: Lesson, is_helped: bool) -> ExerciseOutcome {
        let tally = SkillTally { met: 0, helped: is_helped.into(), alone: (!is_helped).into() };
        let unix_ms = self.state.library.skills().next_time(self.state.now.unix_ms);
        // Mixing in the time tells two runs of one seed apart.
        let id = FIRST_EXERCISE_ID | u64::from(self.fork_random().random::<u32>() ^ unix_ms as u32);
        let record = SkillRecord { unix_ms, id, is_practice: true, tallies: [(lesson, tally)].into(), win: None };
        self.state.library.add_skill_records(vec![record]);

        let has_a_run = self.state.library.skills().streak(lesson) >= RUN_LENGTH;
        let ends_lesson = has_a_run && self.state.settings.lessons_done.insert(lesson);
        let today = self.state.practice_begun_today();
        let counted = today
            .filter(|today| today.lesson == lesson && today.exercises_done < EXERCISES_A_DAY)
            .map(|today| FiveMinutes { exercises_done: today.exercises_done + 1, ..today });
        if counted.is_some() {
            self.state.settings.five_minutes = counted;
        }
        ExerciseOutcome { lesson, is_helped, ends_lesson, number_today: counted.map(|today| today.exercises_done) }
    }

    /// Notes that a moment of this win has been tried again, and its digit found.
    pub fn finish_retry(&mut self, id: GameId) {
        let Some(today) = self.state.practice_begun_today().filter(|today| today.game == Some(id)) else { return };
        let (settings, library) = (&mut self.state.settings, &self.state.library);
        settings.five_minutes = Some(FiveMinutes { is_retried: true, ..today });
        settings.retried.retain(|&earlier| library.digit_log(earlier).is_some());
        settings.retried.insert(id);
    }
}

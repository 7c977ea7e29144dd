//! Takes the player to a lesson, to practice or to a stop on the path. Many pages lead to these, and they to each other.

use super::flows::games;
use super::page::{Navigation, Turn, Visit};
use super::pages::{LessonPage, PracticePage, TutorialPage};
use super::stack::Stack;
use crate::learn::Stop;

pub fn pay(visit: Visit, stack: &Stack, turn: &mut Turn) {
    let is_an_exercise = stack.on_top::<TutorialPage>().is_some() || stack.on_top::<PracticePage>().is_some();
    match visit {
        Visit::Practice(lesson) => PracticePage::open(lesson, turn),
        Visit::Stop(Stop::Tutorial) => TutorialPage::open(turn),
        Visit::Stop(Stop::Puzzle(wanted)) => games::resume_on_path(wanted, turn),
        Visit::Stop(Stop::Level(level)) => games::resume(level, turn),
        Visit::Stop(Stop::Lesson(lesson)) => {
            if is_an_exercise {
                turn.go(Navigation::Close(stack.top().page.id()));
            }
            LessonPage::open(lesson, turn);
        }
    }
}

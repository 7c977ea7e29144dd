//! Takes the player to a lesson, to practice or to a stop on the path. Many pages lead to these, and they lead to each other.

use super::stack::Stack;
use crate::app::pages::{CoachLink, LessonPage, OpenPage, PracticePage, TutorialPage};
use crate::app::turn::{Navigation, Turn};
use crate::learn::Stop;

pub fn follow(link: CoachLink, stack: &Stack, turn: &mut Turn) {
    match link {
        CoachLink::Practice(lesson) => PracticePage::make_exercise(lesson, turn),
        CoachLink::Stop(Stop::Tutorial) => TutorialPage::open(turn),
        CoachLink::Stop(Stop::Puzzle(wanted)) => turn.resume_on_path(wanted),
        CoachLink::Stop(Stop::Level(level)) => turn.resume_level(level),
        CoachLink::Stop(Stop::Lesson(lesson)) => {
            // Back from the lesson should not lead to an exercise that is over.
            let top = &stack.top().page;
            if matches!(top, OpenPage::Tutorial(_) | OpenPage::Practice(_)) {
                turn.go(Navigation::Close(top.id()));
            }
            LessonPage::open(lesson, turn);
        }
    }
}

//! Takes the player to a lesson, to practice or to a stop on the path. Many pages lead to these, and they lead to each other.

use super::stack::Stack;
use crate::app::pages::{CoachLink, LessonPage, OpenPage, TutorialPage};
use crate::app::turn::{Navigation, Turn};
use crate::learn::Stop;

pub fn follow(link: CoachLink, stack: &Stack, turn: &mut Turn) {
    match link {
        CoachLink::Practice(lesson) => {
            let last_clue = match &stack.top().page {
                OpenPage::Lesson(page) => page.example.step.evidence.cage().map(|cage| cage.clue),
                OpenPage::Practice(page) => page.practice.clue(),
                OpenPage::Quiz(page) => page.quiz.clue(),
                _ => None,
            };
            turn.start_exercise(lesson, last_clue);
        }
        CoachLink::SkipPast(level) => turn.settings_mut().skipped_past = Some(level),
        CoachLink::Stop(Stop::Tutorial) => TutorialPage::open(turn),
        CoachLink::Stop(Stop::Puzzle(wanted)) => turn.resume_on_path(wanted),
        CoachLink::Stop(Stop::Level(level)) => turn.resume_level(level),
        CoachLink::Stop(Stop::Lesson(lesson)) => {
            // Back from the lesson should not lead to an exercise that is over.
            let top = &stack.top().page;
            if matches!(top, OpenPage::Tutorial(_) | OpenPage::Practice(_) | OpenPage::Quiz(_)) {
                turn.go(Navigation::Close(top.id()));
            }
            LessonPage::open(lesson, turn);
        }
    }
}

//! The techniques' names, and their lessons.

use super::Words;
use crate::learn::Lesson;

messages! {
    pub fn lesson_title(lesson: Lesson);
    pub fn lesson_idea(lesson: Lesson);
    pub fn lesson_here(lesson: Lesson);
    pub fn lesson_question(lesson: Lesson);
    pub fn lesson_answer(lesson: Lesson);
}

//! The tutorial and the lessons.

use super::hints::Narrator;
use super::{Voice, Words};
use crate::app::pages::Exercise;
use crate::learn::{Lesson, Task};

messages! {
    pub fn learn();
    pub fn tutorial();
    pub fn tutorial_summary();
    pub fn tutorial_badge();
    pub fn help_badge();
    pub fn tier_heading(tier: usize);
    pub fn an_example();
    pub fn try_it();
    pub fn skip();
    pub fn next_exercise();
    pub fn done();
    pub fn thats_it();
    pub fn play_an_easy();
    pub fn tutorial_done_title();
    pub fn tutorial_done_body();
    pub fn practice_title(number: usize, count: usize);
    pub fn lesson_title(lesson: Lesson);
    pub fn lesson_idea(lesson: Lesson);
    fn tutorial_task(task: Task);
    fn go_to(squares: &str);
    fn tutorial_mistake();
    fn practice_mistake();
    fn practise_entering();
    fn practise_crossing_out();
    fn practise_noting();
}

impl Words {
    /// What to do next in an exercise, or how it ended.
    pub(crate) fn coaching(self, exercise: &Exercise, voice: Voice) -> String {
        let has_mistake = !exercise.game.mistaken_squares().is_empty();
        let Some(practice) = &exercise.practice else {
            let Some((task, squares)) = exercise.task() else {
                return self.spoken_title_and_body(&self.tutorial_done_title(), &self.tutorial_done_body());
            };
            let go_to = (voice == Voice::Spoken).then(|| self.go_to(&self.spoken_squares(squares)));
            let sentences = [has_mistake.then(|| self.tutorial_mistake()), go_to, Some(self.tutorial_task(task))];
            return self.sentences(sentences.into_iter().flatten());
        };
        let narrator = Narrator::new(self, &exercise.game.puzzle, voice);
        let job = match (practice.argument.effect.placed(), practice.lesson.has_notes()) {
            _ if exercise.is_done() => return narrator.why(&practice.argument).text(),
            _ if has_mistake => return self.practice_mistake(),
            (Some(_), _) => self.practise_entering(),
            (None, true) => self.practise_crossing_out(),
            (None, false) => self.practise_noting(),
        };
        self.sentences([narrator.where_to_look(&practice.argument).text(), job])
    }
}

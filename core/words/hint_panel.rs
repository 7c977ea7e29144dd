//! A hint's titles and buttons.

use super::Words;
use crate::learn::Lesson;
use crate::techniques::{Step, Technique};

messages! {
    pub fn hint();
    pub fn check_board();
    pub fn reveal_square();
    pub fn show_me();
    pub fn fill_it_in();
    pub fn this_cage();
    pub fn help_with_this_cage();
    pub fn why_not();
    pub fn why_not_this_digit();
    pub fn why_not_title(digit: u8);
    pub fn why_not_key(digit: u8);
    pub fn mistakes_title(count: usize);
    pub fn fix_them(count: usize);
    pub fn next_step();
    pub fn previous_step();
    pub fn title_of_step(title: &str, number: usize, count: usize);
    pub fn lesson();
    pub fn find_the_mistake();
    pub fn rewind(moves: usize);
    pub fn enter_digit(digit: u8);
    pub fn update_notes();
    fn technique_title(technique: Technique);
}

impl Words {
    pub(crate) fn step_title(self, step: &Step) -> String {
        self.technique_name(step.technique, step.lesson())
    }

    /// The name of a technique: the title of its lesson, if it has one.
    pub(crate) fn technique_name(self, technique: Technique, lesson: Option<Lesson>) -> String {
        match lesson {
            Some(lesson) => self.lesson_title(lesson),
            None => self.technique_title(technique),
        }
    }
}

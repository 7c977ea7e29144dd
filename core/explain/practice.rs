//! What an exercise says.

use super::narrator::Narrator;
use crate::app::pages::{Guidance, PracticePage};
use crate::learn::PracticeReply;
use crate::words::Words;

impl Narrator<'_> {
    /// The answer to the last move, and what to do next.
    pub fn practice_line(&self, page: &PracticePage) -> String {
        let lesson = page.practice.lesson;
        let step = &page.practice.step;
        let words = self.words;
        let answer = match &page.reply {
            PracticeReply::Partly(step, left) => {
                let sentence = if lesson.has_notes() { Words::partly_crossed_out } else { Words::partly_noted };
                return self.about_start(step, |start| sentence(words, start, *left)).text();
            }
            PracticeReply::Possible(digit) => Some(words.nothing_rules_that_out(*digit)),
            PracticeReply::Impossible(_, digit) => Some(words.cannot_go_there(*digit)),
            PracticeReply::Beside { is_a_digit } => Some(words.beside_the_point(*is_a_digit)),
            PracticeReply::Done(_) | PracticeReply::Nothing => None,
        };
        let place = match page.guidance {
            Guidance::Marked => self.where_to_look(step).text(),
            Guidance::Named => self.look_at(step).text(),
            Guidance::Unaided => words.find_the_place(&words.lesson_title(lesson)),
        };
        let job = match (step.placed(), lesson.has_notes()) {
            (Some(_), _) => words.practise_entering(),
            (None, true) => words.practise_crossing_out(lesson),
            (None, false) => words.practise_noting(),
        };
        words.sentences(answer.into_iter().chain([place, job]))
    }
}

//! One question about a clue's arithmetic.

use crate::app::pages::{QuizCommand, QuizPage};
use crate::explain::Narrator;
use crate::frame::{Control, Page};
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, QuizPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let QuizPage { quiz, own_board, wrong, outcome } = self.page;
        let narrator = |voice| Narrator::new(words, &quiz.start.puzzle, voice);
        let tell = |voice| match outcome {
            Some(_) => narrator(voice).quiz_answer(quiz),
            None => narrator(voice).quiz_question(quiz, wrong.last().copied()),
        };
        let panel = if let Some(outcome) = outcome {
            self.end_of_exercise(*outcome, &tell, None)
        } else {
            let button = |(index, &choice)| {
                let label = |voice| words.with_own_signs(narrator(voice).choice_label(quiz, choice));
                let control = self.control(QuizCommand::Choose(index), label(Voice::Written));
                Control { spoken: label(Voice::Spoken), dimmed: wrong.contains(&index), ..control }
            };
            let buttons = quiz.choices.iter().enumerate().map(button).collect();
            let title = if wrong.is_empty() { words.your_turn() } else { words.not_quite() };
            self.reason_panel(title, &tell, None, buttons, self.usual_panel_width())
        };
        let marks = Marks { cited: tell(Voice::Written).cited, ..Marks::default() };
        let marks = Marks { dimmed: quiz.start.puzzle.squares() - marks.evidence(), ..marks };
        let stage = self.stage(Scene::on_show(own_board, marks, panel), &|_| None);
        Page::of_stage(self.bar(words.lesson_title(quiz.lesson)), stage, vec![])
    }
}

//! One exercise in a technique.

use crate::app::pages::PracticePage;
use crate::explain::Narrator;
use crate::frame::Page;
use crate::learn::{PracticeReply, Support};
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, PracticePage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let PracticePage { practice, own_board, support, reply, outcome } = self.page;
        let puzzle = &own_board.game.puzzle;
        let in_play = Marks::of(&own_board.board, &own_board.game.puzzle, words);
        let pointing_at =
            |step| Marks { cited: Narrator::new(words, puzzle, Voice::Written).where_to_look(step).cited, ..in_play };
        let marks = match reply {
            PracticeReply::Done(step) => Marks::explaining(step, puzzle, words),
            _ if own_board.board.has_open_hint() => in_play,
            PracticeReply::Partly(step, _) => pointing_at(step),
            _ if *support == Support::Marked => pointing_at(&practice.step),
            _ => in_play,
        };
        let say = |voice| Narrator::new(words, &self.page.own_board.game.puzzle, voice).practice_line(self.page);
        let panel = match (reply, *outcome) {
            (PracticeReply::Done(step), Some(outcome)) => {
                let tell = |voice| Narrator::new(words, puzzle, voice).why(step);
                Some(self.end_of_exercise(outcome, &tell, Some(step)))
            }
            _ => None,
        };
        let stage = self
            .stage(Scene { is_step_done: panel.is_some(), panel, ..Scene::coached(own_board, marks, &say) }, &|_| None);
        Page::with_board(self.bar(words.lesson_title(practice.lesson)), stage, &own_board.board)
    }
}

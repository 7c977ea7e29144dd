//! One exercise in a technique.

use crate::app::CoachLink;
use crate::app::pages::{Guidance, PracticePage};
use crate::explain::Narrator;
use crate::frame::{Page, Panel};
use crate::learn::{PracticeReply, RUN_LENGTH, Stop};
use crate::techniques::Step;
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, PracticePage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let PracticePage { practice, own_board, guidance, reply, .. } = self.page;
        let puzzle = &own_board.game.puzzle;
        let in_play = Marks::of(&own_board.board, &own_board.game.puzzle, words);
        let pointing_at =
            |step| Marks { cited: Narrator::new(words, puzzle, Voice::Written).where_to_look(step).cited, ..in_play };
        let marks = match reply {
            PracticeReply::Done(step) => Marks::explaining(step, puzzle, words),
            _ if own_board.board.has_open_hint() => in_play,
            PracticeReply::Partly(step, _) => pointing_at(step),
            _ if *guidance == Guidance::Marked => pointing_at(&practice.step),
            _ => in_play,
        };
        let say = |voice| Narrator::new(words, &self.page.own_board.game.puzzle, voice).practice_line(self.page);
        let panel = if let PracticeReply::Done(step) = reply { Some(self.ending(step)) } else { None };
        let stage = self
            .stage(Scene { is_step_done: panel.is_some(), panel, ..Scene::coached(own_board, marks, &say) }, &|_| None);
        Page::with_board(self.bar(words.lesson_title(practice.lesson)), stage, &own_board.board)
    }

    /// The panel for a finished exercise, which explains its step.
    fn ending(&self, step: &Step) -> Panel {
        let words = self.words;
        let PracticePage { practice, own_board, ends_lesson, .. } = self.page;
        let lesson = practice.lesson;
        let streak = self.state.library.skills().streak(practice.lesson);
        let is_learnt = self.state.settings.lessons_done.contains(&lesson);
        let title = match (own_board.game.is_helped, is_learnt) {
            _ if *ends_lesson => words.lesson_done(),
            (true, _) => words.done_with_help(),
            (false, false) => words.so_many_of(streak, RUN_LENGTH),
            (false, true) => words.so_many_in_a_row(streak),
        };
        let another = self.coach_link(CoachLink::Practice(lesson), words.another_exercise());
        let onward = if is_learnt && streak >= RUN_LENGTH { self.way_on_from(Stop::Lesson(lesson)) } else { None };
        let buttons = match onward {
            Some(onward) => vec![another, onward],
            None => vec![another.prominent()],
        };
        let tell = |voice| Narrator::new(words, &own_board.game.puzzle, voice).why(step);
        self.reason_panel(title, &tell, Some(step), buttons, self.usual_panel_width())
    }
}

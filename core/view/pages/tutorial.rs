//! The tutorial's board.

use crate::app::pages::{TutorialCommand, TutorialPage};
use crate::explain::Tint;
use crate::frame::{Page, Panel};
use crate::learn::{Stop, tutorial_task};
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;

impl PageView<'_, TutorialPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let own_board = &self.page.own_board;
        let in_play = Marks::of(&own_board.board, &own_board.game.puzzle, words);
        let marks = match tutorial_task(&own_board.game) {
            _ if own_board.board.has_open_hint() => in_play,
            Some((_, squares)) => Marks { selected: in_play.selected, ..Marks::on(squares, Tint::First) },
            None => Marks::default(),
        };
        let say = |voice| words.tutorial_line(self.page, voice);
        let scene = Scene {
            panel: own_board.game.is_solved().then(|| self.ending()),
            ..Scene::coached(own_board, marks, &say)
        };
        let mut bar = self.bar(words.tutorial());
        if !own_board.game.is_solved() {
            bar.actions.push(self.control(TutorialCommand::Skip, words.skip()));
        }
        Page::with_board(bar, self.stage(scene, &|_| None), &own_board.board)
    }

    fn ending(&self) -> Panel {
        let words = self.words;
        let done = self.close(self.words.done());
        let buttons = match self.way_on_from(Stop::Tutorial) {
            Some(onward) => vec![done, onward],
            None => vec![done.prominent()],
        };
        Panel::plain(words.tutorial_done_title(), words.tutorial_done_body(), buttons)
    }
}

//! The tutorial's board.

use crate::app::pages::{TutorialCommand, TutorialPage};
use crate::explain::Tint;
use crate::frame::{Page, Panel, TopBar};
use crate::learn::{Stop, tutorial_task};
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;

impl PageView<'_, TutorialPage> {
    pub(super) fn draw(&self) -> Page {
        let (words, side) = (self.words, &self.page.own_board);
        let in_play = Marks::of(&side.board, &side.game.puzzle, words);
        let marks = match tutorial_task(&side.game) {
            _ if side.board.has_open_hint() => in_play,
            Some((_, squares)) => Marks { selected: in_play.selected, ..Marks::on(squares, Tint::First) },
            None => Marks::default(),
        };
        let say = |voice| words.tutorial_line(self.page, voice);
        let scene = Scene { panel: side.game.is_solved().then(|| self.ending()), ..Scene::coached(side, marks, &say) };
        let skip = (!side.game.is_solved()).then(|| self.control(TutorialCommand::Skip, words.skip()));
        let bar = TopBar { actions: skip.into_iter().collect(), ..self.bar(words.tutorial()) };
        Page::with_board(bar, self.stage(scene, &|_| None), &side.board)
    }

    fn ending(&self) -> Panel {
        let (words, done) = (self.words, self.close(self.words.done()));
        let buttons = match self.way_on_from(Stop::Tutorial) {
            Some(onward) => vec![done, onward],
            None => vec![done.prominent()],
        };
        Panel::plain(words.tutorial_done_title(), words.tutorial_done_body(), buttons)
    }
}

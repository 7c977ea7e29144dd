//! The board for the tutorial, or for practice.

use crate::app::pages::{Exercise, ExerciseCommand};
use crate::learn::PRACTICES;
use crate::view::board::{Marks, Scene, Strip, ways_picture};
use crate::view::context::PageView;
use crate::view::frame::{Page, Panel, TopBar};
use crate::words::Voice;
use crate::words::hints::{Narrator, Tint};

impl PageView<'_, Exercise> {
    pub(super) fn draw(&self) -> Page {
        let (words, Exercise { game, board, practice }) = (self.words, self.page);
        let (puzzle, in_play) = (&game.puzzle, Marks::of(board, &game.puzzle, words));
        let marks = match practice {
            Some(practice) if self.page.is_done() => Marks::explaining(&practice.argument, puzzle, words),
            _ if board.has_open_hint() => in_play,
            Some(practice) => Marks {
                cited: Narrator::new(words, puzzle, Voice::Written).where_to_look(&practice.argument).cited,
                ..in_play
            },
            None => self.page.task().map_or_else(Marks::default, |(_, squares)| Marks {
                selected: in_play.selected,
                ..Marks::on(squares, Tint::First)
            }),
        };
        let stage = self.stage(
            Scene {
                game,
                board,
                marks,
                strip: Strip::Coaching,
                line: words.coaching(self.page, Voice::Written),
                spoken_line: words.coaching(self.page, Voice::Spoken),
                panel: self.page.is_done().then(|| self.congratulation()),
                cover: None,
                has_ring: false,
            },
            &|_| None,
        );
        let bar = match practice {
            Some(practice) => self.bar(words.practice_title(practice.number, PRACTICES)),
            None => TopBar {
                actions: vec![self.control(ExerciseCommand::SkipTutorial, words.skip())],
                ..self.bar(words.tutorial())
            },
        };
        Page::with_stage(bar, stage, board)
    }

    fn congratulation(&self) -> Panel {
        let (words, done) = (self.words, self.close(self.words.done()));
        let Some(practice) = &self.page.practice else {
            let buttons = vec![done, self.control(ExerciseCommand::PlayEasy, words.play_an_easy()).prominent()];
            return Panel::plain(words.tutorial_done_title(), words.tutorial_done_body(), buttons);
        };
        let next = self.control(ExerciseCommand::Practise(practice.lesson, practice.number + 1), words.next_exercise());
        Panel {
            title: words.thats_it(),
            body: words.coaching(self.page, Voice::Written),
            spoken: words.coaching(self.page, Voice::Spoken),
            buttons: vec![if practice.number < PRACTICES { next } else { done }.prominent()],
            picture: ways_picture(&practice.argument, self.theme, self.shared.surroundings.width.min(400.0) - 72.0),
            ..Panel::default()
        }
    }
}

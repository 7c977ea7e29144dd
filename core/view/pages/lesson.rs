//! A lesson, with its worked example.

use crate::app::pages::{LessonCommand, LessonPage};
use crate::learn::Practice;
use crate::view::board::{BoardPainter, Marks, ways_picture};
use crate::view::context::PageView;
use crate::view::frame::{Block, Drawing, Page};
use crate::words::Voice;
use crate::words::hints::Narrator;

impl PageView<'_, LessonPage> {
    pub(super) fn draw(&self) -> Page {
        let (words, Practice { lesson, start, argument, .. }) = (self.words, &self.page.example);
        let why = |voice| Narrator::new(words, &start.puzzle, voice).why(argument).text();
        let screen = self.shared.surroundings;
        let side =
            (screen.width - 40.0).min(screen.height - if self.is_wide() { 140.0 } else { 400.0 }).clamp(160.0, 568.0);
        let picture = BoardPainter::new(&start.puzzle, self.theme, side)
            .worked(&Marks::explaining(argument, &start.puzzle, words), words);
        let text = vec![
            Block::passage(None, (words.lesson_title(*lesson), words.lesson_idea(*lesson)), None),
            Block::passage(
                None,
                (words.an_example(), why(Voice::Written)),
                ways_picture(argument, self.theme, screen.width.min(400.0) - 72.0),
            ),
        ];
        let picture = Block { picture: Some(Drawing { spoken: why(Voice::Spoken), ..picture }), ..Block::default() };
        let buttons = vec![self.control(LessonCommand::Practise, words.try_it()).prominent()];
        Page { bar: self.bar(words.lesson()), buttons, ..self.columns(text, vec![picture]) }
    }
}

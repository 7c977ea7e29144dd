//! A lesson: its idea, why that works, and its example a step at a time.

use crate::app::CoachLink;
use crate::app::pages::{LessonCommand, LessonPage, Slide};
use crate::explain::Narrator;
use crate::frame::{Control, Icon, Page, Panel};
use crate::learn::{Example, Lesson};
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, LessonPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let words = self.words;
        let Example { lesson, start, route } = &self.page.example;
        let narrator = |voice| Narrator::new(words, &start.puzzle, voice);
        let buttons = self.buttons();
        let width = self.usual_panel_width();
        let title = |title: String| words.title_of_step(&title, self.page.screen + 1, self.page.screens());
        let (marks, panel) = match self.page.slide() {
            Slide::Idea => (
                Marks::default(),
                Panel::plain(title(words.lesson_title(*lesson)), words.lesson_idea(*lesson), buttons),
            ),
            Slide::Why => {
                (Marks::default(), Panel::plain(title(words.why_it_works()), words.lesson_why(*lesson), buttons))
            }
            Slide::Where => {
                let first = route.first()?;
                let tell = |voice| {
                    narrator(voice).example_question(first, matches!(lesson, Lesson::Bounds | Lesson::Arrangements))
                };
                let marks = Marks { cited: tell(Voice::Written).cited, ..Marks::default() };
                (marks, self.reason_panel(title(words.an_example()), &tell, None, buttons, width))
            }
            Slide::Step(number) => {
                let step = route.get(number)?;
                let name = if number == 0 { words.lesson_title(*lesson) } else { words.what_follows() };
                let panel =
                    self.reason_panel(title(name), &|voice| narrator(voice).why(step), Some(step), buttons, width);
                (Marks::explaining(step, &start.puzzle, words), panel)
            }
        };
        let stage = self.stage(Scene::on_show(&self.page.own_board, marks, panel), &|_| None);
        let mut bar = self.bar(words.lesson());
        if !self.is_last() {
            bar.actions.push(self.coach_link(CoachLink::Practice(*lesson), words.practise()));
        }
        Some(Page::of_stage(bar, stage, vec![]))
    }

    fn is_last(&self) -> bool {
        self.page.screen + 1 == self.page.screens()
    }

    fn buttons(&self) -> Vec<Control> {
        let words = self.words;
        let previous = self.control(LessonCommand::Previous, words.previous_step()).icon_only(Icon::Previous);
        let onward = if self.is_last() {
            self.coach_link(CoachLink::Practice(self.page.example.lesson), words.try_it())
        } else {
            self.control(LessonCommand::Next, words.next_step())
        };
        if self.page.screen == 0 { vec![onward.prominent()] } else { vec![previous, onward.prominent()] }
    }
}

//! A lesson: its idea, a question about its board, and the step that follows.

use crate::app::CoachLink;
use crate::app::pages::{LessonCommand, LessonPage, Slide};
use crate::explain::{Citations, Narrator};
use crate::frame::{Control, Icon, Page, Panel};
use crate::learn::Example;
use crate::puzzle::Squares;
use crate::view::board::{Marks, Scene};
use crate::view::context::PageView;
use crate::words::Voice;

/// The idea, the question with its answer, and the step.
const PAGES: usize = 3;

impl PageView<'_, LessonPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let Example { lesson, start, step, .. } = &self.page.example;
        let explained = Marks::explaining(step, &start.puzzle, words);
        // Until the last page, the board shows where to look but not what comes of it.
        let marks = match self.page.slide {
            Slide::Step => explained,
            _ => Marks { cited: self.without_the_outcome(explained.cited), ..Marks::default() },
        };
        let marks = Marks { dimmed: self.beside_the_point(&explained), ..marks };
        let stage = self.stage(Scene::on_show(&self.page.own_board, marks, self.panel()), &|_| None);
        let mut bar = self.bar(words.lesson());
        if self.page.slide != Slide::Step {
            bar.actions.push(self.coach_link(CoachLink::Practice(*lesson), words.practise()));
        }
        Page::of_stage(bar, stage, vec![])
    }

    fn without_the_outcome(&self, mut cited: Citations) -> Citations {
        if self.page.example.step.is_about_finding_a_place() {
            cited.tinted = Citations::default().tinted;
        }
        cited
    }

    /// The squares that the step has no use for.
    fn beside_the_point(&self, explained: &Marks) -> Squares {
        let Example { start, step, .. } = &self.page.example;
        let used = explained.evidence() | explained.subject() | explained.cited.side_lines.squares();
        start.puzzle.squares() - used - step.cages - start.noted()
    }

    fn panel(&self) -> Panel {
        let words = self.words;
        let Example { lesson, start, step, choices, right } = &self.page.example;
        let title = |title: String, number| words.title_of_step(&title, number, PAGES);
        let show = |slide, text| self.control(LessonCommand::Show(slide), text);
        let back_to = |slide| show(slide, words.previous_step()).icon_only(Icon::Previous);
        let on_to = |slide| show(slide, words.next_step()).prominent();
        match self.page.slide {
            Slide::Idea => Panel::plain(
                title(words.lesson_title(*lesson), 1),
                words.sentences([words.lesson_idea(*lesson), words.lesson_here(*lesson)]),
                vec![on_to(Slide::Question)],
            ),
            Slide::Question => {
                let choice =
                    |(index, text): (usize, &String)| show(Slide::Answer(index), words.with_own_signs(text.clone()));
                let buttons: Vec<Control> = choices.iter().enumerate().map(choice).collect();
                Panel::plain(title(words.your_turn(), 2), words.lesson_question(*lesson), buttons)
            }
            Slide::Answer(chosen) => Panel::plain(
                title(if chosen == *right { words.thats_it() } else { words.not_quite() }, 2),
                words.lesson_answer(*lesson),
                vec![back_to(Slide::Idea), on_to(Slide::Step)],
            ),
            Slide::Step => {
                let try_it = self.coach_link(CoachLink::Practice(*lesson), words.try_it()).prominent();
                let tell = |voice: Voice| Narrator::new(words, &start.puzzle, voice).why(step);
                let buttons = vec![back_to(Slide::Answer(*right)), try_it];
                self.reason_panel(
                    title(words.what_follows(), PAGES),
                    &tell,
                    Some(step),
                    buttons,
                    self.usual_panel_width(),
                )
            }
        }
    }
}

//! The list of lessons.

use crate::app::pages::{Learn, LearnCommand};
use crate::learn::Lesson;
use crate::view::context::PageView;
use crate::view::draw::Pen;
use crate::view::frame::{Block, Control, Page};

impl PageView<'_, Learn> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let badge = |text: String| Some(self.badge(&text, self.theme.selected));
        let mut blocks = vec![
            Block::row(
                badge(words.tutorial_badge()),
                words.tutorial_summary(),
                self.control(LearnCommand::Tutorial, words.tutorial()),
            ),
            Block::row(
                badge(words.help_badge()),
                words.how_to_play_summary(),
                self.control(LearnCommand::Help, words.how_to_play()),
            ),
        ];
        let tiers = (1..).map(|tier| words.tier_heading(tier)).zip(Lesson::TECHNIQUES);
        let mut numbers = 1..;
        for (heading, lessons) in [(words.tips_heading(), &Lesson::TIPS[..])].into_iter().chain(tiers) {
            blocks.push(Block::heading(heading));
            blocks.extend(lessons.iter().zip(&mut numbers).map(|(&lesson, number)| self.lesson_row(lesson, number)));
        }
        Page { bar: self.bar(words.learn()), blocks, ..Page::default() }
    }

    fn lesson_row(&self, lesson: Lesson, number: u8) -> Block {
        let control = self.control(LearnCommand::Lesson(lesson), self.words.lesson_title(lesson));
        if !self.shared.settings.lessons_done.contains(&lesson) {
            return Block::row(Some(self.badge(&number.to_string(), self.theme.cage)), "", control);
        }
        let mut badge = self.badge("", self.theme.hint);
        badge.tick(badge.area().point(0.5, 0.5), Pen { size: 22.0, bold: true, color: self.theme.hint_mark });
        Block::row(Some(badge), "", Control { spoken_state: Some(self.words.done()), ..control })
    }
}

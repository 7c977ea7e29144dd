//! Learn: what to do next, and the chapters of the path.

use strum::VariantArray;

use crate::app::pages::{LearnCommand, LearnPage};
use crate::frame::{Block, Page};
use crate::learn::{Achievements, Chapter, Standing};
use crate::view::context::PageView;

impl PageView<'_, LearnPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let achievements = self.state.achievements();
        let skills = self.control(LearnCommand::Skills, words.your_skills());
        let gauge = self.gauge_badge(Standing::WithHelp);
        let mut first = vec![self.suggestion_row(achievements.next())];
        first.extend(self.skip_row());
        first.push(self.row(Some(gauge), words.skills_summary(), skills));
        let mut path = vec![Block::heading(words.the_path())];
        path.extend(
            (1..).zip(Chapter::VARIANTS).map(|(number, &chapter)| self.chapter_row(chapter, number, &achievements)),
        );
        let rules = self.control(LearnCommand::Help, words.how_to_play());
        let rules = self.row(Some(self.badge("?", self.theme.cage)), words.how_to_play_summary(), rules);
        if self.is_wide() {
            first.push(rules);
        } else {
            path.push(rules);
        }
        Page::of_blocks(self.bar(words.learn()), self.columns(first, path))
    }

    fn chapter_row(&self, chapter: Chapter, number: u8, achievements: &Achievements) -> Block {
        let words = self.words;
        let stops = chapter.stops();
        let done = stops.iter().filter(|&&stop| achievements.is_done(stop)).count();
        let badge =
            if done == stops.len() { self.tick_badge() } else { self.badge(&number.to_string(), self.theme.cage) };
        let body = if done == 0 { words.chapter_summary(chapter) } else { words.stops_done(done, stops.len()) };
        self.row(Some(badge), body, self.control(LearnCommand::Chapter(chapter), words.chapter_title(chapter)))
    }
}

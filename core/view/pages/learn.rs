//! Learn: what to do next, and the chapters of the path.

use strum::VariantArray;

use crate::app::pages::{Learn, LearnCommand};
use crate::learn::{Achievements, Chapter};
use crate::view::context::PageView;
use crate::view::frame::{Block, Control, Feature, Page};

impl PageView<'_, Learn> {
    pub(super) fn draw(&self) -> Page {
        let (words, achievements) = (self.words, self.shared.achievements());
        let next = achievements.next();
        let (title, body) = (words.next_title(next), words.next_reason(next));
        let spoken = words.spoken_next(&title, &body);
        let button = Control { spoken, ..self.visit(next, words.start()).prominent() };
        let card = Block { feature: Some(Feature { picture: None, title, body, button }), ..Block::default() };
        let mut path = vec![Block::heading(words.the_path())];
        path.extend(
            (1..).zip(Chapter::VARIANTS).map(|(number, &chapter)| self.chapter_row(chapter, number, &achievements)),
        );
        let others = [
            self.row(None, words.skills_summary(), self.control(LearnCommand::Skills, words.your_skills())),
            self.row(None, words.how_to_play_summary(), self.control(LearnCommand::Help, words.how_to_play())),
        ];
        let mut first = vec![card];
        if self.is_wide() { &mut first } else { &mut path }.extend(others);
        Page { bar: self.bar(words.learn()), ..self.columns(first, path) }
    }

    fn chapter_row(&self, chapter: Chapter, number: u8, achievements: &Achievements) -> Block {
        let (words, stops) = (self.words, chapter.stops());
        let done = stops.iter().filter(|&&stop| achievements.is_done(stop)).count();
        let badge =
            if done == stops.len() { self.tick_badge() } else { self.badge(&number.to_string(), self.theme.cage) };
        let body = if done == 0 { words.chapter_summary(chapter) } else { words.stops_done(done, stops.len()) };
        self.row(Some(badge), body, self.control(LearnCommand::Chapter(chapter), words.chapter_title(chapter)))
    }
}

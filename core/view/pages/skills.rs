//! How each technique has gone lately.

use crate::app::Visit;
use crate::app::pages::SkillsPage;
use crate::learn::{Lesson, Standing, Stop, Tally};
use crate::view::context::PageView;
use crate::view::frame::{Area, Block, Drawing, Page};

impl PageView<'_, SkillsPage> {
    pub(super) fn draw(&self) -> Page {
        let (words, skills) = (self.words, self.shared.library.skills());
        let at = |standing| Lesson::all().filter(move |&lesson| skills.standing(lesson) == standing);
        let mut blocks = vec![];
        for standing in [Standing::WithHelp, Standing::Alone, Standing::Met] {
            blocks.extend(at(standing).next().map(|_| Block::heading(words.standing(standing))));
            blocks.extend(at(standing).map(|lesson| self.skill_row(lesson, skills.total(lesson))));
        }
        let unmet = at(Standing::Unmet).count();
        if blocks.is_empty() {
            blocks.push(Block::passage(None, (words.no_skills(), words.no_skills_body()), None));
        } else {
            blocks.push(Block::paragraph(words.skills_footnote(unmet)));
        }
        Page { bar: self.bar(words.your_skills()), blocks, ..Page::default() }
    }

    fn skill_row(&self, lesson: Lesson, tally: Tally) -> Block {
        let is_learnt = self.shared.settings.lessons_done.contains(&lesson);
        let visit = if is_learnt { Visit::Practice(lesson) } else { Visit::Stop(Stop::Lesson(lesson)) };
        self.row(Some(self.gauge(tally)), self.words.tally(tally), self.visit(visit, self.words.lesson_title(lesson)))
    }

    /// Three rising bars, filled by the share that was done alone.
    fn gauge(&self, Tally { helped, alone, .. }: Tally) -> Drawing {
        let mut badge = self.badge("", self.theme.cage);
        let filled = (3.0 * f32::from(alone) / (f32::from(alone) + f32::from(helped)).max(1.0)).round();
        for bar in [0.0, 1.0, 2.0] {
            let area = Area::new(11.0 + 10.0 * bar, 26.0 - 7.0 * bar, 6.0, 10.0 + 7.0 * bar);
            badge.fill(area, 2.0, if bar < filled { self.theme.answer } else { self.theme.square });
            badge.outline(area, 1.5, 1.0, self.theme.answer);
        }
        badge
    }
}

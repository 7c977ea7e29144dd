//! How each technique has gone lately.

use crate::app::CoachLink;
use crate::app::pages::SkillsPage;
use crate::frame::{Block, BlockList, Page};
use crate::learn::{Lesson, SkillTally, Standing, Stop};
use crate::view::context::PageView;

impl PageView<'_, SkillsPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let skills = self.state.library.skills();
        let at = |standing| Lesson::all().filter(move |&lesson| skills.standing(lesson) == standing);
        let mut blocks = vec![];
        for standing in [Standing::WithHelp, Standing::Alone, Standing::Met] {
            if at(standing).next().is_some() {
                blocks.push(Block::heading(words.standing(standing)));
            }
            blocks.extend(at(standing).map(|lesson| self.skill_row(lesson, standing, skills.total(lesson))));
        }
        let unmet = at(Standing::Unmet).count();
        if blocks.is_empty() {
            blocks.push(Block::passage(None, (words.no_skills(), words.no_skills_body()), None));
        } else {
            blocks.push(Block::paragraph(words.skills_footnote(unmet)));
        }
        Page::of_blocks(self.bar(words.your_skills()), BlockList::of(blocks))
    }

    fn skill_row(&self, lesson: Lesson, standing: Standing, tally: SkillTally) -> Block {
        let is_learnt = self.state.settings.lessons_done.contains(&lesson);
        let visit = if is_learnt { CoachLink::Practice(lesson) } else { CoachLink::Stop(Stop::Lesson(lesson)) };
        self.row(
            Some(self.gauge_badge(standing)),
            self.words.tally(tally),
            self.coach_link(visit, self.words.lesson_title(lesson)),
        )
    }
}

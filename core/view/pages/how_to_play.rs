//! How to play: the rules, the controls and six tips.

use crate::app::pages::HowToPlayPage;
use crate::frame::{Block, BlockList, Drawing, Page};
use crate::learn::{Lesson, example};
use crate::puzzle::Sign;
use crate::view::board::BoardPainter;
use crate::view::context::{PageView, View};
use crate::view::draw::Pen;

impl PageView<'_, HowToPlayPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let plain = |text| Block::passage(None, text, None);
        let badged = |badge, text| Block::passage(self.unless_crowded(|| badge), text, None);
        let mut blocks = vec![
            Block::passage(None, (words.goal_title(), words.goal_body()), self.example()),
            Block::heading(words.clues_heading()),
        ];
        blocks.extend(
            Sign::ALL.map(|sign| badged(self.sign_badge(sign), (words.sign_title(sign), words.sign_body(sign)))),
        );
        blocks.extend(vec![
            badged(self.badge("4", self.theme.cage), (words.no_sign_title(), words.no_sign_body())),
            badged(
                self.badge("6?", self.theme.cage),
                (words.lesson_title(Lesson::HiddenSigns), words.hidden_sign_rule()),
            ),
            badged(self.badge("0−", self.theme.cage), (words.lesson_title(Lesson::LongSigns), words.long_cage_rule())),
            plain((words.repeats_title(), words.repeats_body())),
            Block::heading(words.playing_heading()),
            plain((words.entering_title(), words.entering_body())),
            plain((words.marks_title(), words.marks_body())),
            plain((words.quick_notes_title(), words.quick_notes_body())),
            plain((words.guessing_title(), words.guessing_body())),
            plain((words.zoom_title(), words.zoom_body())),
            plain((words.keyboard_title(), words.keyboard_body())),
            Block::heading(words.tips_heading()),
        ]);
        blocks.extend((1_u8..).zip(Lesson::TIPS).map(|(number, tip)| {
            badged(
                self.badge(&number.to_string(), self.theme.selected),
                (words.lesson_title(tip), words.lesson_idea(tip)),
            )
        }));
        Page::of_blocks(self.bar(words.how_to_play()), BlockList::of(blocks))
    }

    /// A small solved puzzle.
    fn example(&self) -> Option<Drawing> {
        let game = example()?;
        let board = BoardPainter::new(&game.puzzle, self.theme, 220.0).plain(game.answer()?);
        Some(Drawing { spoken: self.words.spoken_example(), ..board })
    }

    fn sign_badge(&self, sign: Sign) -> Drawing {
        let mut badge = View::blank_badge(self.theme.cage);
        badge.sign(sign, badge.area().middle(), Pen::bold(26.0, self.theme.clue), self.theme);
        badge
    }
}

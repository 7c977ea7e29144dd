//! The finished games.

use crate::app::pages::{HistoryCommand, HistoryPage};
use crate::frame::{Block, Control, Page};
use crate::play::GameResult;
use crate::view::context::PageView;

impl PageView<'_, HistoryPage> {
    pub(super) fn draw(&self) -> Page {
        let (words, latest) = (self.words, self.state.library.results().latest(|_| true));
        let mut page =
            self.part_of_list(&latest, self.page.part, |outcome| self.row(outcome), HistoryCommand::ShowPart);
        let nothing = || Block::passage(None, (words.no_history(), words.no_history_body()), None);
        page.blocks.insert(0, if latest.is_empty() { nothing() } else { Block::paragraph(words.history_prompt()) });
        Page::of_blocks(self.bar(words.history()), page)
    }

    fn row(&self, outcome: &GameResult) -> Block {
        let (words, &GameResult { elapsed_ms, is_helped, won, .. }) = (self.words, outcome);
        let name = words.game_name(outcome.origin());
        let spoken =
            words.spoken_finished_game(&name, &words.spoken_time(elapsed_ms), is_helped, &words.long_date(won.day()));
        let badge = outcome.size().map(|size| self.size_badge(size));
        let body = words.finished_game(&words.time(elapsed_ms), is_helped, &words.short_date(won.day()));
        Block::row(badge, body, Control { spoken, ..self.control(HistoryCommand::Review(outcome.id), name) })
    }
}

//! The sheet that asks before a game is given up.

use crate::app::pages::{AbandonCommand, AbandonPage};
use crate::frame::Page;
use crate::play::Origin;
use crate::view::context::PageView;

impl PageView<'_, AbandonPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let words = self.words;
        let origin = self.state.library.current()?.origin();
        let (question, verb) = if matches!(origin, Origin::Level(_) | Origin::Custom(_) | Origin::Path(_)) {
            (words.new_puzzle_question(), words.new_puzzle())
        } else {
            (words.remove_puzzle_question(), words.remove_puzzle())
        };
        Some(self.warning_sheet(
            question,
            words.abandon_warning(),
            self.control(AbandonCommand::Confirm, verb),
            words.keep_playing(),
        ))
    }
}

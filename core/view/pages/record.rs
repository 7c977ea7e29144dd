//! The sheet that asks before a hint costs a record.

use crate::app::board::HintCommand;
use crate::app::pages::RecordAtStakePage;
use crate::frame::Page;
use crate::view::context::PageView;

impl PageView<'_, RecordAtStakePage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let hint = self.on_board(HintCommand::Next, self.words.take_the_hint()).prominent();
        let warning = words.record_warning(&words.time(self.page.best_ms));
        self.choice_sheet(words.record_question(), warning, vec![hint], words.keep_playing())
    }
}

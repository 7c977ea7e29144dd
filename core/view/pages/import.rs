//! The sheet that asks before a backup from another app is merged.

use crate::app::pages::{ImportCommand, ImportPage};
use crate::frame::Page;
use crate::view::context::PageView;

impl PageView<'_, ImportPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let backup = &self.page.backup;
        let body = words.backup_holds(backup.games.len(), backup.results.len());
        let add = self.control(ImportCommand::Accept, words.add_it()).prominent();
        self.choice_sheet(words.add_backup_question(), body, vec![add], words.cancel())
    }
}

//! Takes in a backup, or what an earlier release set aside.

use super::{App, Notice, Report, Stored};

impl App {
    pub(super) fn merge(&mut self, backup: Stored, report: &mut Report) {
        let (games, results) = self.take_in(backup, report);
        self.notices.insert(Notice::Imported { games, results });
        report.is_milestone = true;
    }

    /// Returns how many games and results were new.
    pub(super) fn take_in(&mut self, mut backup: Stored, report: &mut Report) -> (usize, usize) {
        let current = |app: &Self| app.current().map(|game| (game.id, game.moves().len()));
        let before = current(self);
        let results = backup.results.into_iter().map(|outcome| self.library.add_result(outcome));
        let results = results.filter(|&is_new| is_new).count();
        let games = backup.games.into_iter().map(|game| self.library.merge_game(game)).filter(|&is_new| is_new).count();
        if current(self) != before {
            self.take_up_current();
        }
        if !self.settings.merge(&backup.settings) {
            self.notices.insert(Notice::OwnSettingsKept);
        }
        if let Some(draft) = backup.drafts.pop().filter(|draft| self.editor.take_in(draft)) {
            self.notices.extend((self.editor.draft != draft).then_some(Notice::DraftBehindOwn));
            self.keep_drafts(report);
        }
        (games, results)
    }
}

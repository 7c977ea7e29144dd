//! Makes a backup, and merges one in.
//!
//! A large backup would take many frames to merge and save, so it is merged a part at a time. Between two parts there is a
//! job that only moves the progress bar, which lets the player's taps in.

use super::merge::Merge;
use super::{Destination, Handled, Purpose, ShownWork, SystemRequest, Turn, WorkResult};
use crate::app::library::Library;
use crate::app::messages::{BackupFault, Complaint, Notice};
use crate::app::pages::ImportPage;
use crate::app::state::AppState;
use crate::app::storage::{BackupContents, StoredData};
use crate::play::GameId;

impl Turn<'_> {
    pub fn export_backup(&mut self, destination: Destination) {
        let AppState { library, settings, editor, formats, .. } = &*self.state;
        let contents = BackupContents {
            games: library.games_to_back_up(),
            results: library.results().all().clone(),
            digit_logs: library.digit_logs().to_vec(),
            skill_records: library.skills().skill_records().to_vec(),
            helps: library.helps().cloned().collect(),
            settings: settings.clone(),
            draft: if editor.draft.is_empty() { None } else { Some(editor.draft.clone()) },
        };
        let write = formats.write_backup;
        self.cancel_work(ShownWork::Export);
        self.start_work(ShownWork::Export, move |_| WorkResult::BackupWritten { bytes: write(&contents), destination });
    }

    /// Hands a finished backup to the system, or says that there was too much for one.
    pub fn hand_over_backup(&mut self, bytes: Option<Vec<u8>>, destination: Destination) {
        match bytes {
            Some(bytes) => self.ask_system(SystemRequest::Backup(bytes, destination)),
            None => self.notify(Notice::TooMuchToBackUp),
        }
    }

    /// Reads a backup file, and then merges it or refuses it whole. With `asks_first`, the player must agree to the merge.
    pub fn open_backup(&mut self, bytes: Vec<u8>, asks_first: bool) {
        let read = self.state.formats.read_backup;
        self.start_work(ShownWork::Import, move |_| WorkResult::BackupRead { backup: read(&bytes), asks_first });
    }

    /// Goes on from `open_backup`, once the file has been read.
    pub fn open_read_backup(&mut self, backup: Result<StoredData, BackupFault>, asks_first: bool) -> Handled {
        let backup = backup.map_err(|fault| self.refuse_backup(fault))?;
        if asks_first {
            self.show(ImportPage { backup });
        } else {
            self.import_backup(backup);
        }
        Ok(())
    }

    /// Tells the player why a backup was not merged. Returns the complaint, for the caller to fail with.
    pub fn refuse_backup(&mut self, fault: BackupFault) -> Complaint {
        self.notify(Notice::BackupRefused(fault));
        Complaint::BadBackup(fault)
    }

    pub fn import_backup(&mut self, backup: StoredData) {
        self.continue_merge(Merge::of(backup));
    }

    /// Merges the next part of a backup. After the last part, it tells the player what was new.
    pub fn continue_merge(&mut self, mut merge: Merge) {
        self.merge_a_part(&mut merge);
        if merge.items_left() > 0 {
            self.start_work(Purpose::Merging, |progress| {
                progress.reach((merge.items_in_all - merge.items_left()) as u64, merge.items_in_all as u64);
                WorkResult::NextPartOfMerge(merge)
            });
            return;
        }
        let has_all_settings = self.merge_the_rest(merge.backup);
        if !has_all_settings {
            self.notify(Notice::OwnSettingsKept);
        }
        self.notify(Notice::Imported { games: merge.new_games, results: merge.new_results });
        self.report.is_milestone = true;
        self.study_next_win();
    }

    /// Merges what an earlier release set aside as too new. That is done in one go, before the app is shown.
    pub fn take_back_set_aside(&mut self, set_aside: StoredData) {
        let mut merge = Merge::of(set_aside);
        while merge.items_left() > 0 {
            self.merge_a_part(&mut merge);
        }
        self.merge_the_rest(merge.backup);
        self.notify(Notice::TakenBack);
    }

    /// Help is merged first, since it counts for all the rest. Then come the results, which decide which games are already won.
    fn merge_a_part(&mut self, merge: &mut Merge) {
        if merge.merge_some_help(&mut self.state.library) {
            self.notify(Notice::WinWasHelped);
        }
        if merge.help_left() > 0 {
            return;
        }
        let before = current_position(&self.state.library);
        merge.merge_some_results_and_games(&mut self.state.library);
        if current_position(&self.state.library) != before {
            self.reset_board_state();
        }
    }

    /// Merges the draft, the skills and the settings. Returns false if any of the backup's settings were dropped.
    fn merge_the_rest(&mut self, mut backup: StoredData) -> bool {
        if let Some(draft) = backup.drafts.pop() {
            if self.state.editor.take_in(&draft) {
                if self.state.editor.draft != draft {
                    self.notify(Notice::DraftBehindOwn);
                }
                self.save_drafts();
            }
        }
        self.state.library.add_skill_records(backup.skill_records);
        self.state.settings.merge(&backup.settings)
    }
}

/// Which game is the current one, and how many moves it has.
fn current_position(library: &Library) -> Option<(GameId, usize)> {
    library.current().map(|game| (game.id, game.moves().len()))
}

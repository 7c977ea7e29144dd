//! Makes a backup, and takes one in.

use std::collections::BTreeMap;

use super::{games, own_puzzle, study};
use crate::app::notice::Notice;
use crate::app::page::{Handled, Turn};
use crate::app::report::{Complaint, Destination, SystemRequest};
use crate::app::state::AppState;
use crate::app::storage::{BackupContents, StoredData};
use crate::app::work::{Purpose, ShownWork};
use crate::play::{GameInProgress, PuzzleHelp};

// As much as can be merged and saved in a few milliseconds.
const RESULTS_AT_A_TIME: usize = 300;
const GAMES_AT_A_TIME: usize = 10;

pub fn export(destination: Destination, turn: &mut Turn) {
    let AppState { library, settings, editor, formats, .. } = &*turn.state;
    let belongings = BackupContents {
        games: library.games_to_back_up(),
        results: library.results().all().clone(),
        digit_logs: library.digit_logs().to_vec(),
        skill_records: library.skills().skill_records().to_vec(),
        helps: library.helps().cloned().collect(),
        settings: settings.clone(),
        draft: Some(editor.draft.clone()).filter(|draft| !draft.is_empty()),
    };
    let write = formats.write_backup;
    turn.tasks.cancel(ShownWork::Export.into());
    turn.work(
        ShownWork::Export,
        move |_| write(&belongings),
        move |bytes, turn| {
            match bytes {
                Some(bytes) => turn.report.system_requests.push(SystemRequest::Backup(bytes, destination)),
                None => turn.state.notices.extend([Notice::TooMuchToBackUp]),
            }
            Ok(())
        },
    );
}

/// Hands the backup to `then`, or refuses it whole.
pub fn read(bytes: Vec<u8>, turn: &mut Turn, then: fn(StoredData, &mut Turn)) {
    let read = turn.state.formats.read_backup;
    turn.work(
        ShownWork::Import,
        move |_| read(&bytes),
        move |backup, turn| -> Handled {
            let backup = backup.inspect_err(|&fault| turn.state.notices.extend([Notice::BackupRefused(fault)]));
            then(backup.map_err(Complaint::BadBackup)?, turn);
            Ok(())
        },
    );
}

pub fn import(backup: StoredData, turn: &mut Turn) {
    Merge::of(backup).go_on(turn);
}

/// What an earlier release set aside as too new. It is merged at once, before the app is shown.
pub fn take_back(set_aside: StoredData, turn: &mut Turn) {
    let mut merge = Merge::of(set_aside);
    while merge.left() > 0 {
        merge.take_some(turn.state);
    }
    merge.take_the_rest(turn);
    turn.state.notices.insert(Notice::TakenBack);
}

struct Merge {
    /// Its lists are reversed, and shrink from their ends.
    backup: StoredData,
    /// An earlier release kept help only in the game that had it.
    help_in_games: Vec<PuzzleHelp>,
    whole: usize,
    new_games: usize,
    new_results: usize,
}

/// The help in a backup's unfinished games, leaving out those that were replays where they were played.
fn help_in_first_goes(backup: &StoredData) -> Vec<PuzzleHelp> {
    let mut helps = BTreeMap::new();
    for help in backup.games.iter().filter_map(GameInProgress::help) {
        let known = helps.entry(help.code.clone()).or_insert_with(|| help.clone());
        *known = help.joined_with(known);
    }
    for outcome in &backup.results {
        helps.remove(&outcome.code);
    }
    helps.into_values().collect()
}

impl Merge {
    fn of(mut backup: StoredData) -> Self {
        backup.games.reverse();
        backup.results.reverse();
        let merge = Self { help_in_games: help_in_first_goes(&backup), whole: 0, backup, new_games: 0, new_results: 0 };
        Self { whole: merge.left(), ..merge }
    }

    fn left(&self) -> usize {
        self.help_left() + self.backup.games.len() + self.backup.results.len() + self.backup.digit_logs.len()
    }

    fn help_left(&self) -> usize {
        self.backup.helps.len() + self.help_in_games.len()
    }

    fn go_on(mut self, turn: &mut Turn) {
        self.take_some(turn.state);
        if self.left() > 0 {
            let (done, whole) = ((self.whole - self.left()) as u64, self.whole as u64);
            turn.work(
                Purpose::Merging,
                move |progress| progress.reach(done, whole),
                |(), turn| {
                    self.go_on(turn);
                    Ok(())
                },
            );
            return;
        }
        let has_all_settings = self.take_the_rest(turn);
        turn.state.notices.extend((!has_all_settings).then_some(Notice::OwnSettingsKept));
        turn.state.notices.insert(Notice::Imported { games: self.new_games, results: self.new_results });
        turn.report.is_milestone = true;
        study::catch_up(turn);
    }

    fn take_some_help(&mut self, state: &mut AppState) {
        for _ in 0..RESULTS_AT_A_TIME {
            let corrects_a_win = if let Some(help) = self.backup.helps.pop() {
                state.library.merge_help(help)
            } else if let Some(help) = self.help_in_games.pop() {
                state.library.merge_help_of_a_game(help)
            } else {
                return;
            };
            if corrects_a_win {
                state.notices.insert(Notice::WinWasHelped);
            }
        }
    }

    /// Help comes first, since it counts for all the rest. Then come the results, which decide which games are already won.
    fn take_some(&mut self, state: &mut AppState) {
        self.take_some_help(state);
        if self.help_left() > 0 {
            return;
        }
        let current = |state: &AppState| state.library.current().map(|game| (game.id, game.moves().len()));
        let before = current(state);
        for outcome in std::iter::from_fn(|| self.backup.results.pop()).take(RESULTS_AT_A_TIME) {
            self.new_results += usize::from(state.library.add_result(outcome));
        }
        let room = if self.backup.results.is_empty() { GAMES_AT_A_TIME } else { 0 };
        for game in std::iter::from_fn(|| self.backup.games.pop()).take(room) {
            self.new_games += usize::from(state.library.merge_game(game));
        }
        for digit_log in std::iter::from_fn(|| self.backup.digit_logs.pop()).take(room) {
            state.library.add_digit_log(digit_log);
        }
        if current(state) != before {
            games::take_up_current(state);
        }
    }

    /// Returns false if any of the backup's settings were dropped.
    fn take_the_rest(&mut self, turn: &mut Turn) -> bool {
        if let Some(draft) = self.backup.drafts.pop().filter(|draft| turn.state.editor.take_in(draft)) {
            turn.state.notices.extend((turn.state.editor.draft != draft).then_some(Notice::DraftBehindOwn));
            own_puzzle::keep_drafts(turn);
        }
        turn.state.library.add_showings(std::mem::take(&mut self.backup.skill_records));
        turn.state.settings.merge(&self.backup.settings)
    }
}

//! The save: a log for each game, a log of results, and where the player left off. docs/formats.md has the format.

mod backup;
mod disk;
mod line;
mod load;
mod names;
mod read;
mod saved;
mod store;
mod version;

use std::path::PathBuf;

use crate::app::{Library, Place, SaveJob, Stored};
use crate::play::{Attempt, Move, Occasion};
pub use backup::{is_backup, read_backup, write_backup};
use names::File;
use saved::{SavedDrafts, SavedHeader, SavedMove, SavedPlace, SavedResult, SavedSettings, SavedShowing, SavedTrail};
use store::{Durability, Store};

/// A file of which only the last line counts is cut down to it when the app is left, or past this length.
const LONGEST_WITH_OLD_LINES: usize = 8 << 20;

pub struct Save {
    store: Store,
    place: Place,
    /// The place is written whenever a log is synced or removed, so never for a plain move.
    is_place_due: bool,
    /// One that a loss of power could still take.
    has_fresh_result: bool,
}

impl Save {
    pub fn open(folder: PathBuf) -> (Self, Stored) {
        let mut store = Store::new(folder);
        let stored = load::load(&mut store);
        (Self { is_place_due: store.is_behind(), has_fresh_result: false, store, place: stored.place.clone() }, stored)
    }

    /// Returns whether everything so far is on the disk. What is not is tried again at the next call.
    pub fn run(&mut self, jobs: Vec<SaveJob>, library: &Library) -> bool {
        let durability = self.durability(&jobs);
        let is_settling = jobs.iter().any(|job| matches!(job, SaveJob::Settle));
        for job in jobs {
            self.is_place_due |= job.moves_the_place();
            self.carry_out(job, library);
        }
        let mut is_saved = self.store.flush(durability);
        if is_settling {
            self.drop_old_showings(library);
        }
        if self.is_place_due {
            // After the logs, so that it never claims more than they hold.
            let logs =
                self.place.recent.iter().map(|&id| File::Game(id)).chain([File::Results, File::Skills]).map(File::name);
            let logs = logs.filter_map(|name| self.store.length_on_disk(&name).map(|length| (name, length)));
            self.supersede(File::Place, line::seal_alone(&SavedPlace::of(&self.place, logs.collect())));
            self.is_place_due = !is_saved;
        }
        if is_settling {
            for file in [File::Place, File::Settings, File::Draft] {
                self.drop_old_lines(file);
            }
        }
        is_saved &= self.store.flush(durability);
        is_saved
    }

    fn durability(&mut self, jobs: &[SaveJob]) -> Durability {
        let has = |wanted: fn(&SaveJob) -> bool| jobs.iter().any(wanted);
        // A won game's file may go only once its result would outlast a loss of power.
        self.has_fresh_result =
            self.has_fresh_result && !self.store.is_synced() || has(|job| matches!(job, SaveJob::Record(_)));
        let replaces_a_game = self.has_fresh_result && has(|job| matches!(job, SaveJob::Discard(_)));
        if has(|job| matches!(job, SaveJob::Settle)) || replaces_a_game || self.store.is_behind() {
            Durability::Synced
        } else if has(|job| job.moves_the_place() || matches!(job, SaveJob::KeepSettings(_))) {
            Durability::SyncedSoon
        } else {
            Durability::Written
        }
    }

    fn carry_out(&mut self, job: SaveJob, library: &Library) {
        match job {
            SaveJob::Write(game) => {
                let mut log = line::seal_alone(&SavedHeader::of(&game));
                SavedMove::all_of(&game).for_each(|saved| log.extend(line::seal(&saved, log.len())));
                self.store.replace(&File::Game(game.id).name(), log);
            }
            SaveJob::Log(id, change, occasion) => self.log(library.game(id), Some((&change, &occasion))),
            SaveJob::NoteTime(id) | SaveJob::Rest(id) => self.log(library.game(id), None),
            SaveJob::Record(outcome) => {
                self.store.append(&File::Results.name(), &line::seal_alone(&SavedResult::of(&outcome)))
            }
            SaveJob::KeepSettings(settings) => {
                self.supersede(File::Settings, line::seal_alone(&SavedSettings::of(settings)))
            }
            SaveJob::KeepDrafts(drafts) => self.supersede(File::Draft, line::seal_alone(&SavedDrafts::of(&drafts))),
            SaveJob::ClearResults => self.store.remove(&File::Results.name()),
            SaveJob::KeepTrail(trail) => {
                self.store.replace(&File::Trail(trail.id).name(), line::seal_alone(&SavedTrail::of(&trail)))
            }
            SaveJob::DropTrail(id) => self.store.remove(&File::Trail(id).name()),
            SaveJob::Show(showing) => {
                self.store.append(&File::Skills.name(), &line::seal_alone(&SavedShowing::of(&showing)))
            }
            SaveJob::ClearSkills => self.store.remove(&File::Skills.name()),
            SaveJob::Discard(id) => self.store.remove(&File::Game(id).name()),
            SaveJob::Remember(place) => self.place = place,
            SaveJob::Settle => {}
        }
    }

    fn log(&mut self, game: Option<&Attempt>, played: Option<(&Move, &Occasion)>) {
        let Some(game) = game else { return };
        let name = File::Game(game.id).name();
        let saved = SavedMove::of(game, played);
        self.store.append(&name, &line::seal(&saved, self.store.contents(&name).len()));
    }

    /// Replacing a file safely means waiting for the disk, and adding a line to it does not.
    fn supersede(&mut self, file: File, line: Vec<u8>) {
        let name = file.name();
        match self.store.contents(&name) {
            old if old.ends_with(&line) => {}
            old if old.len() > LONGEST_WITH_OLD_LINES => self.store.replace(&name, line),
            _ => self.store.append(&name, &line),
        }
    }

    /// The place is written first, claiming none of the file, so that the shorter one is never taken for a cut.
    fn drop_old_showings(&mut self, library: &Library) {
        let (name, kept) = (File::Skills.name(), library.skills().showings());
        if !kept.is_empty() && line::split(self.store.contents(&name)).count() > 2 * kept.len() {
            self.is_place_due = true;
            self.store.replace(
                &name,
                kept.iter().rev().flat_map(|showing| line::seal_alone(&SavedShowing::of(showing))).collect(),
            );
        }
    }

    fn drop_old_lines(&mut self, file: File) {
        let name = file.name();
        if let Some(last) = self.store.contents(&name).split_inclusive(|&byte| byte == b'\n').next_back() {
            self.store.replace(&name, last.to_vec());
        }
    }
}

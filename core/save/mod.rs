//! The save: a log for each game, a log of results, and where the player left off. docs/formats.md has the format.

mod backup;
mod cache;
mod compare;
mod folder;
mod line;
mod load;
mod names;
mod read;
mod saved;
mod storage;
mod version;

use crate::app::{Library, ResumePoint, SaveJob, StoredData};
use crate::play::{GameId, GameInProgress, Move, MoveContext};
pub use backup::{is_backup, read_backup, write_backup};
use cache::{Durability, FileCache};
pub use compare::holds_all_of;
pub use folder::Folder;
use names::File;
use saved::{
    Inventory, SavedDigitLog, SavedDrafts, SavedHeader, SavedHelp, SavedMove, SavedPlace, SavedResult, SavedSettings,
    SavedSkillRecord,
};
pub use storage::Storage;

/// A file of which only the last line counts is cut down to it when the app is left, or past this length.
const LONGEST_WITH_OLD_LINES: usize = 8 << 20;

/// A board left on show for weeks would otherwise grow its file past what can be read.
const LONGEST_LOG_THAT_NOTES_TIME: usize = 16 << 20;

pub struct Save {
    cache: FileCache,
    place: ResumePoint,
    /// The place is written whenever a log is synced or removed, so never for a plain move.
    is_place_due: bool,
    /// One that a loss of power could still take.
    has_fresh_result: bool,
    /// One that has not been set to be synced.
    has_fresh_move: bool,
}

impl Save {
    pub fn open(storage: Box<dyn Storage>) -> (Self, StoredData) {
        let mut cache = FileCache::new(storage);
        let stored = load::load(&mut cache);
        // So that a file which is missing is reported only once.
        let is_place_due = cache.has_pending_writes() || !stored.notices.is_empty();
        let place = stored.place.clone();
        (Self { cache, place, is_place_due, has_fresh_result: false, has_fresh_move: false }, stored)
    }

    /// Returns whether everything so far is on the disk. What is not is tried again at the next call.
    pub fn run(&mut self, jobs: Vec<SaveJob>, library: &Library) -> bool {
        let durability = self.durability(&jobs);
        let is_settling = jobs.iter().any(|job| matches!(job, SaveJob::Settle));
        let rewrites_skills = jobs.iter().any(|job| matches!(job, SaveJob::RewriteSkills));
        let place_ahead = self.place_ahead_of(&jobs, library);
        for job in jobs {
            self.is_place_due |= job.moves_the_place();
            self.carry_out(job, library);
        }
        if let Some(place) = place_ahead {
            self.write_place(&place);
            self.cache.flush_first(&File::ResumePoint.name());
        }
        let mut is_saved = self.cache.flush(durability);
        if rewrites_skills
            || is_settling && self.is_mostly_outdated(File::Skills, library.skills().skill_records().len())
        {
            let skill_records = library.skills().skill_records().iter().rev();
            self.rewrite(
                File::Skills,
                skill_records.flat_map(|each| line::seal_alone(&SavedSkillRecord::of(each))).collect(),
            );
        }
        if is_settling && self.is_mostly_outdated(File::Help, library.helps().len()) {
            self.rewrite(File::Help, library.helps().flat_map(|help| line::seal_alone(&SavedHelp::of(help))).collect());
        }
        if self.is_place_due {
            // After the logs, so that it never claims more than they hold.
            self.write_place(&self.place.clone());
            self.is_place_due = !is_saved;
        }
        if is_settling {
            for file in [File::ResumePoint, File::Settings, File::Draft] {
                self.drop_old_lines(file);
            }
        }
        is_saved &= self.cache.flush(durability);
        is_saved
    }

    /// The place to write before these jobs' other files, in case the process dies among them. It must stop counting a file
    /// before that goes. And it must list an imported game before that arrives, since an unlisted one is taken for the latest.
    fn place_ahead_of(&self, jobs: &[SaveJob], library: &Library) -> Option<ResumePoint> {
        let mut imported: Vec<GameId> = vec![];
        for job in jobs {
            match job {
                SaveJob::Write(game) if library.recent().first() != Some(&game.id) => imported.push(game.id),
                _ => {}
            }
        }
        if imported.is_empty() && !jobs.iter().any(SaveJob::removes_a_file) {
            return None;
        }
        Some(ResumePoint::new(&[self.place.recent.clone(), imported].concat(), self.place.on_board))
    }

    fn write_place(&mut self, place: &ResumePoint) {
        let mut inventory = Inventory::default();
        for log in place.recent.iter().map(|&id| File::Game(id)).chain([File::Results, File::Skills, File::Help]) {
            let name = log.name();
            inventory.lengths.extend(self.cache.stored_length(&name).map(|length| (name, length)));
        }
        for kind in File::COUNTED.map(File::kind) {
            inventory.files.insert(kind.to_owned(), self.cache.count_stored(kind));
        }
        self.supersede(File::ResumePoint, line::seal_alone(&SavedPlace::of(place, inventory)));
    }

    fn durability(&mut self, jobs: &[SaveJob]) -> Durability {
        let has = |wanted: fn(&SaveJob) -> bool| jobs.iter().any(wanted);
        // A won game's file may go only once its result would outlast a loss of power.
        self.has_fresh_result =
            self.has_fresh_result && !self.cache.is_synced() || has(|job| matches!(job, SaveJob::Record(_)));
        let replaces_a_game = self.has_fresh_result && has(|job| matches!(job, SaveJob::Discard(_)));
        // Moves are synced when the time is next noted, so a loss of power costs only the last few seconds.
        self.has_fresh_move |= has(|job| matches!(job, SaveJob::Log(..)));
        let syncs_moves = has(|job| matches!(job, SaveJob::NoteTime(_))) && std::mem::take(&mut self.has_fresh_move);
        if has(|job| matches!(job, SaveJob::Settle)) || replaces_a_game || self.cache.has_pending_writes() {
            Durability::Synced
        } else if syncs_moves || has(SaveJob::moves_the_place) {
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
                self.cache.replace(&File::Game(game.id).name(), log);
            }
            SaveJob::Log(id, change, occasion) => self.log(library.game(id), Some((&change, &occasion))),
            SaveJob::NoteTime(id)
                if self.cache.contents(&File::Game(id).name()).len() > LONGEST_LOG_THAT_NOTES_TIME => {}
            SaveJob::NoteTime(id) | SaveJob::Rest(id) => self.log(library.game(id), None),
            SaveJob::Record(outcome) => {
                self.cache.append(&File::Results.name(), &line::seal_alone(&SavedResult::of(&outcome)))
            }
            SaveJob::KeepSettings(settings) => {
                self.supersede(File::Settings, line::seal_alone(&SavedSettings::of(settings)))
            }
            SaveJob::KeepDrafts(drafts) => self.supersede(File::Draft, line::seal_alone(&SavedDrafts::of(&drafts))),
            SaveJob::ClearResults => self.cache.remove(&File::Results.name()),
            SaveJob::KeepDigitLog(digit_log) => self
                .cache
                .replace(&File::DigitLog(digit_log.id).name(), line::seal_alone(&SavedDigitLog::of(&digit_log))),
            SaveJob::DropDigitLog(id) => self.cache.remove(&File::DigitLog(id).name()),
            SaveJob::Show(showing) => {
                self.cache.append(&File::Skills.name(), &line::seal_alone(&SavedSkillRecord::of(&showing)))
            }
            SaveJob::ClearSkills => self.cache.remove(&File::Skills.name()),
            SaveJob::KeepHelp(help) => self.cache.append(&File::Help.name(), &line::seal_alone(&SavedHelp::of(&help))),
            SaveJob::Discard(id) => self.cache.remove(&File::Game(id).name()),
            SaveJob::Remember(place) => self.place = place,
            SaveJob::RewriteSkills | SaveJob::Settle => {}
        }
    }

    fn log(&mut self, game: Option<&GameInProgress>, played: Option<(&Move, &MoveContext)>) {
        let Some(game) = game else { return };
        let name = File::Game(game.id).name();
        let saved = SavedMove::of(game, played);
        self.cache.append(&name, &line::seal(&saved, self.cache.contents(&name).len()));
    }

    /// Replacing a file safely means waiting for the disk, and adding a line to it does not.
    fn supersede(&mut self, file: File, line: Vec<u8>) {
        let name = file.name();
        match self.cache.contents(&name) {
            old if old.ends_with(&line) => {}
            old if old.len() > LONGEST_WITH_OLD_LINES => self.cache.replace(&name, line),
            _ => self.cache.append(&name, &line),
        }
    }

    fn is_mostly_outdated(&self, file: File, lines_that_count: usize) -> bool {
        lines_that_count > 0 && line::split(self.cache.contents(&file.name())).count() > 2 * lines_that_count
    }

    /// The place is written first, claiming none of the file, so that the shorter one is never taken for a cut.
    fn rewrite(&mut self, file: File, lines: Vec<u8>) {
        self.is_place_due = true;
        self.cache.replace(&file.name(), lines);
    }

    fn drop_old_lines(&mut self, file: File) {
        let name = file.name();
        if let Some(last) = self.cache.contents(&name).split_inclusive(|&byte| byte == b'\n').next_back() {
            self.cache.replace(&name, last.to_vec());
        }
    }
}

//! Opens the save: upgrades what is old, sets aside what cannot be used, and takes back what was set aside as too new.

use super::cache::{FileCache, SetAsideCopy};
use super::names::{SET_ASIDE_FOLDER, StoredFile};
use super::read::FileReading;
use super::saved::Inventory;
use super::version::{ReadProblem, Version};
use crate::app::{Notice, StoredData};

/// Reads every file of the save, and hands each to the cache.
pub fn load(cache: &mut FileCache) -> StoredData {
    let mut stored = StoredData::default();
    let Ok(names) = cache.list("") else {
        for file in StoredFile::WITH_FIXED_NAMES {
            cache.leave_alone(&file.name());
        }
        stored.notices.insert(Notice::Unreadable);
        return stored;
    };
    let mut files: Vec<StoredFile> = names.iter().filter_map(|name| StoredFile::named(name)).collect();
    // The resume point comes first, so the others can be checked against its inventory.
    files.sort_unstable();
    let mut resume_point = FileReading::default();
    for &file in &files {
        let name = file.name();
        let Ok(bytes) = cache.read(&name) else {
            stored.notices.insert(Notice::Unreadable);
            continue;
        };
        let mut reading = FileReading::of(file, &bytes, &mut stored);
        if reading.problem.is_none() && is_cut_short(&name, &reading, &resume_point) {
            reading.problem = Some(ReadProblem::Damaged);
        }
        let good_lines = std::mem::take(&mut reading.good_lines);
        if let Some(problem) = reading.problem {
            stored.notices.insert(notice_of(problem, file, reading.good_length > 0));
            let copy_name = file.copy_name(&bytes, problem == ReadProblem::Damaged);
            cache.salvage(&name, good_lines, SetAsideCopy { name: copy_name, bytes });
        } else {
            cache.adopt(&name, &bytes, good_lines);
        }
        if file == StoredFile::ResumePoint {
            resume_point = reading;
        }
    }
    for example in StoredFile::COUNTED {
        if is_any_missing(example.kind(), &files, &resume_point.inventory) {
            stored.notices.insert(notice_of(ReadProblem::Damaged, example, false));
        }
    }
    stored.taken_back = take_back(cache).map(Box::new);
    stored
}

/// Whether a file is shorter than the resume point says that it was.
fn is_cut_short(name: &str, reading: &FileReading, resume_point: &FileReading) -> bool {
    // An upgrade that was stopped half way leaves lengths that were measured in another version.
    reading.version == resume_point.version
        && resume_point.inventory.lengths.get(name).is_some_and(|&length| reading.good_length < length)
}

/// Whether a file of this kind has been deleted. `found` is in order.
fn is_any_missing(kind: &str, found: &[StoredFile], inventory: &Inventory) -> bool {
    let expected = inventory.files.get(kind).copied().unwrap_or(0);
    if found.iter().filter(|file| file.kind() == kind).count() < expected {
        return true;
    }
    let is_gone = |name: &str| StoredFile::named(name).is_some_and(|file| found.binary_search(&file).is_err());
    inventory.lengths.iter().any(|(name, &length)| name.starts_with(kind) && length > 0 && is_gone(name))
}

/// What to tell the player of a problem with a file.
const fn notice_of(problem: ReadProblem, file: StoredFile, has_good_lines: bool) -> Notice {
    if matches!(problem, ReadProblem::Newer) {
        return Notice::NewerSave;
    }
    match file {
        StoredFile::Game(_) if has_good_lines => Notice::GameCutBack,
        StoredFile::Game(_) => Notice::GameLost,
        StoredFile::Results => Notice::ResultsDamaged,
        StoredFile::Skills => Notice::SkillsDamaged,
        StoredFile::Help => Notice::HelpDamaged,
        StoredFile::DigitLog(_) => Notice::ReviewLost,
        StoredFile::ResumePoint => Notice::PlaceDamaged,
        StoredFile::Draft => Notice::DraftDamaged,
        StoredFile::Settings => Notice::SettingsDamaged,
    }
}

/// Reads what an earlier release set aside as too new. Each copy goes once all that it held has been saved again.
fn take_back(cache: &mut FileCache) -> Option<StoredData> {
    let mut taken_back = None;
    for name in cache.list(SET_ASIDE_FOLDER).unwrap_or_default() {
        let Some(file) = StoredFile::copied_as(&name) else { continue };
        let path = format!("{SET_ASIDE_FOLDER}/{name}");
        let Ok(bytes) = cache.read(&path) else { continue };
        let FileReading { version, problem, .. } = FileReading::of(file, &bytes, &mut StoredData::default());
        // The first release did not mark damage, which is the only reason for it to set its own version aside.
        if version <= Some(Version::FIRST) || problem == Some(ReadProblem::Newer) {
            continue;
        }
        FileReading::of(file, &bytes, taken_back.get_or_insert_default());
        if problem.is_some() {
            cache.replace(&file.copy_name(&bytes, true), bytes);
        }
        cache.remove(&path);
    }
    taken_back
}

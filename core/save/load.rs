//! Opens the folder: upgrades what is old, sets aside what cannot be used, and takes back what now can.

use super::cache::{FileCache, SetAsideCopy};
use super::names::{File, SET_ASIDE};
use super::read::Reading;
use super::saved::Inventory;
use super::version::{Unread, Version};
use crate::app::{Notice, StoredData};

pub fn load(cache: &mut FileCache) -> StoredData {
    let mut stored = StoredData::default();
    let Ok(names) = cache.list("") else {
        for file in File::FIXED {
            cache.leave_alone(&file.name());
        }
        stored.notices.insert(Notice::Unreadable);
        return stored;
    };
    let mut files: Vec<File> = names.iter().filter_map(|name| File::called(name)).collect();
    files.sort_unstable();
    let mut place = Reading::default();
    for &file in &files {
        let name = file.name();
        let Ok(bytes) = cache.read(&name) else {
            stored.notices.insert(Notice::Unreadable);
            continue;
        };
        let mut reading = Reading::of(file, &bytes, &mut stored);
        // An upgrade that was stopped half way leaves lengths that were measured in another version.
        let length = place.inventory.lengths.get(&name).filter(|_| reading.version == place.version);
        let is_cut = length.is_some_and(|&length| reading.good_length < length);
        let good = std::mem::take(&mut reading.good);
        if let Some(problem) = reading.problem.or(is_cut.then_some(Unread::Damaged)) {
            stored.notices.insert(reading.notice(file, problem));
            cache.salvage(
                &name,
                good,
                SetAsideCopy { name: file.copy_name(&bytes, problem == Unread::Damaged), bytes },
            );
        } else {
            cache.adopt(&name, &bytes, good);
        }
        if file == File::ResumePoint {
            place = reading;
        }
    }
    for kind in File::COUNTED {
        if is_any_missing(kind, &files, &place.inventory) {
            stored.notices.insert(Reading::default().notice(kind, Unread::Damaged));
        }
    }
    StoredData { taken_back: take_back(cache).map(Box::new), ..stored }
}

/// Whether a file of the same kind as this one has been deleted.
fn is_any_missing(kind: File, found: &[File], inventory: &Inventory) -> bool {
    let counted = inventory.files.get(kind.kind()).copied().unwrap_or(0);
    let is_gone = |name: &String| File::called(name).is_some_and(|file| found.binary_search(&file).is_err());
    let mut measured = inventory.lengths.iter().filter(|(name, length)| name.starts_with(kind.kind()) && **length > 0);
    found.iter().filter(|file| file.kind() == kind.kind()).count() < counted || measured.any(|(name, _)| is_gone(name))
}

/// What an earlier release set aside as too new. Each copy goes once all that it held has been saved again.
fn take_back(cache: &mut FileCache) -> Option<StoredData> {
    let mut found = None;
    for name in cache.list(SET_ASIDE).unwrap_or_default() {
        let (path, Some(file)) = (format!("{SET_ASIDE}/{name}"), File::copied_as(&name)) else { continue };
        let Ok(bytes) = cache.read(&path) else { continue };
        let Reading { version, problem, .. } = Reading::of(file, &bytes, &mut StoredData::default());
        // The first release did not mark damage, which is the only reason for it to set its own version aside.
        if version <= Some(Version::FIRST) || problem == Some(Unread::Newer) {
            continue;
        }
        Reading::of(file, &bytes, found.get_or_insert_default());
        if problem.is_some() {
            cache.replace(&file.copy_name(&bytes, true), bytes);
        }
        cache.remove(&path);
    }
    found
}

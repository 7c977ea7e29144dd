//! Holds what each file should contain and brings the disk up to that, so a failed write is simply tried again.
//!
//! It knows bytes and names, not what they mean.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;

use super::disk::{self, Syncer};

const MOST_FAILURES: usize = 20;

pub struct Store {
    folder: PathBuf,
    files: BTreeMap<String, Mirror>,
    pending: BTreeMap<String, Pending>,
    /// There, but not readable, so never to be written over.
    unreadable: BTreeSet<String>,
    /// Written, but not yet safe from a loss of power.
    unsynced: BTreeSet<String>,
    syncer: Syncer,
}

#[derive(Default)]
struct Mirror {
    bytes: Vec<u8>,
    /// How many of them the disk has.
    written: usize,
    /// The disk has the file, though perhaps in an older state.
    exists: bool,
    /// What was found there and cannot be used, and the name under which to keep it before the file is touched.
    original: Option<(String, Vec<u8>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Pending {
    Append,
    Replace,
    Remove,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Durability {
    /// It survives the death of the process.
    Written,
    /// Within moments it also survives a loss of power.
    SyncedSoon,
    /// The same, and the caller waits for that.
    Synced,
}

impl Store {
    pub fn new(folder: PathBuf) -> Self {
        let (unreadable, unsynced) = Default::default();
        Self {
            folder,
            files: BTreeMap::new(),
            pending: BTreeMap::new(),
            unreadable,
            unsynced,
            syncer: Syncer::default(),
        }
    }

    pub fn list(&self, subfolder: &str) -> io::Result<BTreeSet<String>> {
        disk::list(&self.folder.join(subfolder))
    }

    pub fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        disk::read(&self.folder.join(name)).inspect_err(|_| self.leave_alone(name))
    }

    pub fn leave_alone(&mut self, name: &str) {
        self.unreadable.insert(name.to_owned());
    }

    /// Takes charge of a sound file. It is written again unless what was `found` is how `bytes` begin.
    pub fn adopt(&mut self, name: &str, found: &[u8], bytes: Vec<u8>) {
        let written = if bytes.starts_with(found) { found.len() } else { 0 };
        self.files.insert(name.to_owned(), Mirror { bytes, written, exists: true, original: None });
        if written == 0 {
            self.mark(name, Pending::Replace);
        }
    }

    /// Keeps a copy of what was found in a file, and leaves only `good` in its place.
    pub fn salvage(&mut self, name: &str, good: Vec<u8>, copy_name: String, found: Vec<u8>) {
        // At once if it can be, so that several huge files are never in memory together.
        let is_copied = disk::write_whole(&self.folder.join(&copy_name), &found, true).is_ok();
        let original = if is_copied { None } else { Some((copy_name, found)) };
        *self.mark(name, Pending::Replace) = Mirror { bytes: good, written: 0, exists: true, original };
    }

    pub fn contents(&self, name: &str) -> &[u8] {
        self.files.get(name).map_or(&[], |mirror| &mirror.bytes)
    }

    pub fn length_on_disk(&self, name: &str) -> Option<usize> {
        self.files.get(name).map(|mirror| mirror.written.min(mirror.bytes.len()))
    }

    /// The files whose names begin so, which are on the disk and are to stay there.
    pub fn count_on_disk(&self, start: &str) -> usize {
        let files = self.files.range(start.to_owned()..).take_while(|(name, _)| name.starts_with(start));
        files.filter(|(_, mirror)| mirror.exists && !mirror.bytes.is_empty()).count()
    }

    pub fn is_synced(&self) -> bool {
        self.unsynced.is_empty() && !self.syncer.is_busy()
    }

    pub fn is_behind(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn append(&mut self, name: &str, bytes: &[u8]) {
        self.mark(name, Pending::Append).bytes.extend(bytes);
    }

    pub fn replace(&mut self, name: &str, bytes: Vec<u8>) {
        if self.contents(name) != bytes {
            let mirror = self.mark(name, Pending::Replace);
            (mirror.bytes, mirror.written) = (bytes, 0);
        }
    }

    /// Waits until all else is written, so a game never goes before its result has arrived.
    pub fn remove(&mut self, name: &str) {
        self.mark(name, Pending::Remove).bytes.clear();
    }

    fn mark(&mut self, name: &str, wanted: Pending) -> &mut Mirror {
        let pending = self.pending.entry(name.to_owned()).or_insert(wanted);
        // When the old file was to go and has not yet, the new one must take its place.
        *pending = if wanted == Pending::Remove { wanted } else { wanted.max(*pending).min(Pending::Replace) };
        self.files.entry(name.to_owned()).or_default()
    }

    /// Returns whether the disk is now up to date.
    pub fn flush(&mut self, durability: Durability) -> bool {
        let mut is_saved = self.flush_where(|pending| pending != Pending::Remove);
        if durability == Durability::Synced {
            self.start_syncing();
        }
        if durability == Durability::Synced || !self.syncer.is_busy() {
            for name in
                self.syncer.finish().into_iter().filter(|name| self.files.contains_key(name)).collect::<Vec<_>>()
            {
                self.pending.entry(name).or_insert(Pending::Replace);
                is_saved = false;
            }
        }
        is_saved = is_saved && self.flush_where(|pending| pending == Pending::Remove);
        if durability == Durability::SyncedSoon {
            self.start_syncing();
        }
        is_saved
    }

    /// Writes one file ahead of the others. If that fails, it is tried again with them.
    pub fn flush_first(&mut self, name: &str) {
        if self.pending.get(name).copied().is_some_and(|pending| self.write(name, pending).is_ok()) {
            self.pending.remove(name);
        }
    }

    fn start_syncing(&mut self) {
        self.syncer.start(&self.folder, std::mem::take(&mut self.unsynced));
    }

    fn flush_where(&mut self, wanted: impl Fn(Pending) -> bool) -> bool {
        let (mut failures, mut all_written) = (0, true);
        let mut all = std::mem::take(&mut self.pending);
        all.retain(|name, &mut pending| {
            // A full disk would otherwise be tried with every file of an import, at every tap.
            if !wanted(pending) || failures >= MOST_FAILURES {
                return true;
            }
            let has_failed = self.write(name, pending).is_err();
            failures += usize::from(has_failed && !self.unreadable.contains(name));
            all_written &= !has_failed;
            has_failed
        });
        self.pending = all;
        all_written
    }

    fn write(&mut self, name: &str, pending: Pending) -> io::Result<()> {
        let mirror = self.files.get_mut(name).filter(|_| !self.unreadable.contains(name));
        let (mirror, path) = (mirror.ok_or(io::ErrorKind::PermissionDenied)?, self.folder.join(name));
        if let Some((copy_name, original)) = &mirror.original {
            disk::write_whole(&self.folder.join(copy_name), original, true)?;
            mirror.original = None;
        }
        if mirror.bytes.is_empty() {
            disk::remove(&path)?;
            self.files.remove(name);
            return Ok(());
        }
        match (disk::exists(&path)?, pending) {
            // A new file is begun whole, since an empty one would read as damage. There is nothing yet to lose.
            (false, _) => disk::write_whole(&path, &mirror.bytes, false)?,
            (true, Pending::Append) => disk::append(&path, &mirror.bytes, mirror.written)?,
            (true, Pending::Replace | Pending::Remove) => disk::write_whole(&path, &mirror.bytes, true)?,
        }
        mirror.written = mirror.bytes.len();
        mirror.exists = true;
        self.unsynced.insert(name.to_owned());
        Ok(())
    }
}

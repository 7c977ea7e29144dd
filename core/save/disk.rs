//! The only code that touches files.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::thread::{self, JoinHandle};

/// Far above real use: 50,000 results are about 12 MB. It is twice the largest backup, whose lines gain checksums here.
const LARGEST_FILE: u64 = 64 << 20;

pub fn list(folder: &Path) -> io::Result<BTreeSet<String>> {
    match fs::read_dir(folder) {
        Ok(entries) => entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(BTreeSet::new()),
        Err(error) => Err(error),
    }
}

pub fn exists(path: &Path) -> io::Result<bool> {
    fs::exists(path)
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let found = fs::metadata(path)?;
    if found.is_file() && found.len() <= LARGEST_FILE { fs::read(path) } else { Err(ErrorKind::InvalidData.into()) }
}

pub fn remove(path: &Path) -> io::Result<()> {
    unless_gone(fs::remove_file(path))
}

fn unless_gone(done: io::Result<()>) -> io::Result<()> {
    done.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// The file holds the old bytes or the new, never a part of them. Only with `syncs` does that hold if the power fails.
pub fn write_whole(path: &Path, bytes: &[u8], syncs: bool) -> io::Result<()> {
    let aside = path.with_extension("new");
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::create(&aside)?;
        file.write_all(bytes)?;
        if syncs {
            file.sync_all()?;
        }
        fs::rename(&aside, path)
    };
    // On a full disk, the part that was written is in the way.
    write().inspect_err(|_| drop(fs::remove_file(&aside)))
}

/// Makes the file hold `whole`, of which it should have the first `written` bytes already.
pub fn append(path: &Path, whole: &[u8], mut written: usize) -> io::Result<()> {
    let mut file = OpenOptions::new().append(true).open(path)?;
    if file.metadata()?.len() != written as u64 {
        // A write stopped part way. Anything else there is not ours to spoil.
        let found = read(path)?;
        if !whole.starts_with(&found) {
            return Err(ErrorKind::InvalidData.into());
        }
        written = found.len();
    }
    // Half a line would read as damage next time.
    file.write_all(whole.get(written..).unwrap_or_default()).inspect_err(|_| drop(file.set_len(written as u64)))
}

/// Syncs files on another thread, which changes nothing that a reader could see.
#[derive(Default)]
pub struct Syncer {
    running: Option<JoinHandle<Vec<String>>>,
}

impl Syncer {
    pub fn start(&mut self, folder: &Path, names: BTreeSet<String>) {
        if names.is_empty() {
            return;
        }
        let (folder, mut earlier) = (folder.to_owned(), std::mem::take(self));
        let sync = move || {
            let mut failed = earlier.finish();
            let sync = |name: &String| OpenOptions::new().append(true).open(folder.join(name))?.sync_all();
            failed.extend(names.into_iter().filter(|name| unless_gone(sync(name)).is_err()));
            // For the names of new files. Not every system can do this.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
            failed
        };
        // With no thread to be had, the system still writes them out within seconds.
        self.running = thread::Builder::new().spawn(sync).ok();
    }

    pub fn is_busy(&self) -> bool {
        self.running.as_ref().is_some_and(|running| !running.is_finished())
    }

    /// Waits, and returns the files that could not be synced.
    pub fn finish(&mut self) -> Vec<String> {
        self.running.take().and_then(|running| running.join().ok()).unwrap_or_default()
    }
}

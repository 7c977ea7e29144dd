//! Storage on real files. This is the only code in the core that touches the disk.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

use super::storage::Storage;

/// The size in bytes past which a file is not read. It is far above real use, since 50,000 results are about 12 MB. It is
/// twice the largest backup, whose lines gain checksums when they are stored.
const LARGEST_FILE: u64 = 64 << 20;

/// A folder on the disk that holds the save's files. It is created when the first file is written.
pub struct Folder {
    path: PathBuf,
    /// The latest thread that syncs files. It first waits for the one before, and returns the names that either failed on.
    sync_thread: Option<JoinHandle<Vec<String>>>,
}

impl Folder {
    /// Takes the path of the folder. Nothing is read or written until the game is opened.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), sync_thread: None }
    }
}

impl Storage for Folder {
    fn list(&self, folder: &str) -> io::Result<BTreeSet<String>> {
        match fs::read_dir(self.path.join(folder)) {
            Ok(entries) => entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect(),
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(BTreeSet::new()),
            Err(error) => Err(error),
        }
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        let path = self.path.join(name);
        let metadata = fs::metadata(&path)?;
        if !metadata.is_file() || metadata.len() > LARGEST_FILE {
            return Err(ErrorKind::InvalidData.into());
        }
        fs::read(path)
    }

    fn write(&mut self, name: &str, contents: &[u8], must_sync: bool) -> io::Result<()> {
        let path = self.path.join(name);
        // Syncing means waiting for the disk. A new file can do without, since it has nothing yet to lose.
        let must_sync = must_sync || fs::exists(&path)?;
        let temporary = path.with_extension("new");
        let written = write_and_rename(&temporary, &path, contents, must_sync);
        if written.is_err() {
            // On a full disk, the part that was written is in the way.
            let _ = fs::remove_file(&temporary);
        }
        written
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        ignore_not_found(fs::remove_file(self.path.join(name)))
    }

    fn append(&mut self, name: &str, contents: &[u8], mut already_written: usize) -> io::Result<()> {
        let path = self.path.join(name);
        if !fs::exists(&path)? {
            // A new file is begun whole, since an empty one would read as damage.
            return self.write(name, contents, false);
        }
        let mut file = OpenOptions::new().append(true).open(path)?;
        if file.metadata()?.len() != already_written as u64 {
            // An earlier write may have stopped part way. Anything else in the file is not ours to spoil.
            let found = self.read(name)?;
            if !contents.starts_with(&found) {
                return Err(ErrorKind::InvalidData.into());
            }
            already_written = found.len();
        }
        let written = file.write_all(contents.get(already_written..).unwrap_or_default());
        if written.is_err() {
            // Half a line would read as damage next time.
            let _ = file.set_len(already_written as u64);
        }
        written
    }

    fn start_sync(&mut self, names: BTreeSet<String>) {
        if names.is_empty() {
            return;
        }
        let folder = self.path.clone();
        let earlier_thread = self.sync_thread.take();
        let sync_all = move || {
            let mut failed = wait_for(earlier_thread);
            for name in names {
                if ignore_not_found(sync_file(&folder.join(&name))).is_err() {
                    failed.push(name);
                }
            }
            // Syncing the folder keeps the names of new files. Not every system can do this.
            let _ = File::open(folder).and_then(|folder| folder.sync_all());
            failed
        };
        // If no thread can be started, the system still writes the files out within seconds.
        self.sync_thread = thread::Builder::new().spawn(sync_all).ok();
    }

    fn is_syncing(&self) -> bool {
        self.sync_thread.as_ref().is_some_and(|thread| !thread.is_finished())
    }

    fn finish_sync(&mut self) -> Vec<String> {
        wait_for(self.sync_thread.take())
    }
}

/// Writes a temporary file and then gives it the real name, which the system does in one step.
fn write_and_rename(temporary: &Path, path: &Path, contents: &[u8], must_sync: bool) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::create(temporary)?;
    file.write_all(contents)?;
    if must_sync {
        file.sync_all()?;
    }
    fs::rename(temporary, path)
}

fn sync_file(path: &Path) -> io::Result<()> {
    OpenOptions::new().append(true).open(path)?.sync_all()
}

/// Waits for a thread that syncs files, and returns the names that it failed on.
fn wait_for(sync_thread: Option<JoinHandle<Vec<String>>>) -> Vec<String> {
    sync_thread.and_then(|thread| thread.join().ok()).unwrap_or_default()
}

fn ignore_not_found(result: io::Result<()>) -> io::Result<()> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        other => other,
    }
}

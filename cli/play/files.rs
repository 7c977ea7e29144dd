//! Backups, to and from files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use calcudoku::Effect;
use calcudoku::terminal::{Command, holds_all_of};

use super::Terminal;
use crate::{output, words};

/// More than any backup, so that the game can say when a file is too large.
const MOST_READ: u64 = 33 << 20;

impl Terminal {
    pub(super) fn export(&mut self, file: &str) -> Result<(), String> {
        self.game.finish_studies(Duration::MAX);
        let update = self.game.run(Command::Export).update;
        let backup = update.effects.iter().find_map(|effect| match effect {
            Effect::ShareFile { file } => Some(&file.bytes),
            _ => None,
        });
        let Some(bytes) = backup else {
            // The notice says why.
            self.follow(update);
            return Ok(());
        };
        let cannot_export = |error: io::Error| words().cannot_export(file, &error.to_string());
        let kept = keep_what_would_be_lost(file.as_ref(), bytes).map_err(cannot_export)?;
        output::write_file(file.as_ref(), bytes).map_err(cannot_export)?;
        self.messages.push(words().exported_to(file));
        self.messages.extend(kept.map(|copy| words().older_file_kept(&copy.to_string_lossy())));
        Ok(())
    }

    /// Merges the backup in a file. Returns whether it was accepted.
    pub(super) fn import(&mut self, file: &str) -> Result<bool, String> {
        let bytes = read_start_of(file.as_ref()).map_err(|error| words().cannot_import(file, &error.to_string()))?;
        let is_accepted = self.run(Command::Import(bytes));
        // On a fresh folder there was no game to show until now.
        if !self.game.facts().paused {
            self.run(Command::Unpause);
        }
        Ok(is_accepted)
    }
}

fn read_start_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_READ).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Copies the file that a backup is about to replace, if it holds anything that the backup lacks. Returns the copy's name.
fn keep_what_would_be_lost(path: &Path, backup: &[u8]) -> io::Result<Option<PathBuf>> {
    let has_contents = fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0);
    if !has_contents || holds_all_of(backup, &read_start_of(path)?) {
        return Ok(None);
    }
    let mut number = 1;
    loop {
        let copy_path = numbered(path, number);
        match File::create_new(&copy_path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => {
                let mut copy = created?;
                io::copy(&mut File::open(path)?, &mut copy)?;
                copy.sync_all()?;
                return Ok(Some(copy_path));
            }
        }
    }
}

/// `backup.json` becomes `backup.1.json`.
fn numbered(path: &Path, number: u64) -> PathBuf {
    match path.extension() {
        Some(extension) => path.with_extension(format!("{number}.{}", extension.to_string_lossy())),
        None => path.with_extension(number.to_string()),
    }
}

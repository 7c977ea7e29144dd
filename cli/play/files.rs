//! Backups, to and from files.

use std::fs::File;
use std::io::Read;

use calcudoku::Action;

use super::Terminal;
use crate::{output, words};

/// More than any backup, so that the game can say when a file is too large.
const MOST_READ: u64 = 33 << 20;

impl Terminal {
    pub(super) fn export(&mut self, file: &str) -> Result<(), String> {
        let update = self.game.send(Action::Export);
        let Some(bytes) = update.share.map(|backup| backup.bytes) else {
            // The notice says why.
            self.follow(update.frame);
            return Ok(());
        };
        output::write_file(file.as_ref(), &bytes).map_err(|error| words().cannot_export(file, &error.to_string()))?;
        self.messages.push(words().exported_to(file));
        Ok(())
    }

    /// Returns whether it was accepted.
    pub(super) fn import(&mut self, file: &str) -> Result<bool, String> {
        let mut bytes = Vec::new();
        File::open(file)
            .and_then(|opened| opened.take(MOST_READ).read_to_end(&mut bytes))
            .map_err(|error| words().cannot_import(file, &error.to_string()))?;
        let is_accepted = self.send(Action::Import { bytes });
        // On a fresh folder there was no game to show until now.
        if !self.game.facts().paused {
            self.send(Action::Unpause);
        }
        Ok(is_accepted)
    }
}

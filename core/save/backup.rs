//! One file with everything, to move between phones. docs/formats.md has the format.

use serde::{Deserialize, Serialize};

use super::line::{self, VERSION};
use super::saved::{SavedHeader, SavedMove, SavedResult, SavedSettings};
use crate::app::{App, BackupFault, LARGEST_BACKUP, Stored};
use crate::play::Attempt;

/// Each is a file. Opening every daily puzzle at every level, and finishing none, would reach this in three years.
const MOST_GAMES: usize = 5000;
const FORMAT: &str = "calcudoku-backup";

#[derive(Serialize, Deserialize)]
struct Backup {
    format: String,
    version: u32,
    settings: SavedSettings,
    results: Vec<SavedResult>,
    games: Vec<SavedGame>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame {
    header: SavedHeader,
    moves: Vec<SavedMove>,
}

pub fn write_backup(app: &App) -> Vec<u8> {
    let game = |game: &Attempt| SavedGame { header: SavedHeader::of(game), moves: SavedMove::all_of(game).collect() };
    let backup = Backup {
        format: FORMAT.into(),
        version: VERSION,
        settings: SavedSettings::of(app.settings.clone()),
        results: app.results.all().iter().cloned().map(SavedResult::of).collect(),
        games: app.games.iter().filter(|game| !game.is_solved()).map(game).collect(),
    };
    line::seal(&backup, 0)
}

/// An editor or a mail program may have added a byte-order mark, or changed the line's end.
fn trimmed(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

/// Whether it is one or the remains of one.
pub fn is_backup(bytes: &[u8]) -> bool {
    let (text, start) = (trimmed(bytes), format!("{{\"format\":\"{FORMAT}\""));
    let is_named = text.starts_with(b"{") && text.windows(FORMAT.len()).take(200).any(|name| name == FORMAT.as_bytes());
    is_named || !text.is_empty() && start.as_bytes().starts_with(text)
}

/// All or nothing.
pub fn read_backup(bytes: &[u8]) -> Result<Stored, BackupFault> {
    match bytes.len() {
        0 => return Err(BackupFault::Unreadable),
        length if length > LARGEST_BACKUP => return Err(BackupFault::TooLarge),
        _ if !is_backup(bytes) => return Err(BackupFault::NotABackup),
        _ => {}
    }
    let text = trimmed(bytes);
    if line::is_newer(text) {
        return Err(BackupFault::Newer);
    }
    let backup: Backup = line::unseal(text, 0).ok_or(BackupFault::Damaged)?;
    if backup.games.len() > MOST_GAMES {
        return Err(BackupFault::TooManyGames);
    }
    restore(backup).ok_or(BackupFault::Damaged)
}

fn restore(backup: Backup) -> Option<Stored> {
    let game = |SavedGame { header, moves }| {
        let mut game = header.restore()?;
        moves.into_iter().try_for_each(|saved| saved.replay(&mut game)).map(|()| game)
    };
    (backup.version == VERSION).then_some(())?;
    Some(Stored {
        games: backup.games.into_iter().map(game).collect::<Option<_>>()?,
        results: backup.results.into_iter().map(SavedResult::restore).collect::<Option<_>>()?,
        settings: backup.settings.restore()?,
        ..Stored::default()
    })
}

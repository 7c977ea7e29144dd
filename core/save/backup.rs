//! One file with everything, to move between phones. docs/formats.md has the format.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::line;
use super::saved::{
    SavedDigitLog, SavedDrafts, SavedHeader, SavedHelp, SavedMove, SavedResult, SavedSettings, SavedSkillRecord,
};
use super::version::{ReadProblem, Record, Version, Versioned};
use crate::app::{BackupContents, BackupFault, LARGEST_BACKUP, MOST_DIGIT_LOGS, MOST_GAMES_IN_A_BACKUP, StoredData};
use crate::learn::Skills;
use crate::play::GameInProgress;

const FORMAT: &str = "calcudoku-backup";
/// How a backup begins, as it is written.
const BACKUP_OPENING: &str = r#"{"format":"calcudoku-backup""#;

/// The shape of a backup. Each type parameter stands for one kind of record of the save.
#[derive(Serialize, Deserialize)]
struct Backup<Settings, GameResult, Header, Move, Drafts, DigitLog, SkillRecord, Help> {
    format: String,
    version: Version,
    settings: Settings,
    results: Vec<GameResult>,
    games: Vec<BackupGame<Header, Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Drafts>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<DigitLog>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    skills: Vec<SkillRecord>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    help: Vec<Help>,
}

/// An unfinished game in a backup: the lines of its file.
#[derive(Serialize, Deserialize)]
struct BackupGame<Header, Move> {
    header: Header,
    moves: Vec<Move>,
}

/// A record that is left as text until its version is known.
type RawRecord<'a> = &'a RawValue;

/// A backup whose records have not been read yet.
type RawBackup<'a> = Backup<
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
    RawRecord<'a>,
>;

/// Returns the bytes of a backup, or `None` when it would be too large to import.
pub fn write_backup(contents: &BackupContents) -> Option<Vec<u8>> {
    let BackupContents { games, results, digit_logs, skill_records, helps, settings, draft } = contents;
    if games.len() > MOST_GAMES_IN_A_BACKUP {
        return None;
    }
    let games = games
        .iter()
        .map(|game| BackupGame { header: Versioned::current(SavedHeader::of(game)), moves: SavedMove::all_of(game) });
    let backup = Backup {
        format: FORMAT.into(),
        version: Version::CURRENT,
        settings: Versioned::current(SavedSettings::of(settings.clone())),
        results: results.iter().map(SavedResult::of).map(Versioned::current).collect(),
        games: games.collect(),
        draft: draft.as_ref().map(|draft| Versioned::current(SavedDrafts::of(std::slice::from_ref(draft)))),
        reviews: digit_logs.iter().map(|log| Versioned::current(SavedDigitLog::of(log))).collect(),
        skills: skill_records.iter().map(SavedSkillRecord::of).map(Versioned::current).collect(),
        help: helps.iter().map(SavedHelp::of).map(Versioned::current).collect(),
    };
    let bytes = line::seal(&backup, 0);
    if bytes.len() <= LARGEST_BACKUP { Some(bytes) } else { None }
}

/// Whether a file is a backup, or the remains of one, or one that an editor has laid out anew.
pub fn is_backup(bytes: &[u8]) -> bool {
    let text = as_text(bytes);
    let text = text.trim_ascii();
    let names_the_format = text.starts_with('{') && text.contains(FORMAT);
    let is_cut_off_early = !text.is_empty() && BACKUP_OPENING.starts_with(text);
    names_the_format || is_cut_off_early
}

/// Reads a whole backup. If any part of it is bad, all of it is refused.
pub fn read_backup(bytes: &[u8]) -> Result<StoredData, BackupFault> {
    if bytes.is_empty() {
        return Err(BackupFault::Unreadable);
    }
    if bytes.len() > LARGEST_BACKUP {
        return Err(BackupFault::TooLarge);
    }
    if !is_backup(bytes) {
        return Err(BackupFault::NotABackup);
    }
    let text = trimmed(bytes);
    let version = match Version::stated_in(text) {
        Err(ReadProblem::Newer) => return Err(BackupFault::Newer),
        Ok(version) if line::is_sound(text, 0) => version,
        _ => return Err(why_unsound(bytes)),
    };
    let backup: RawBackup = serde_json::from_slice(text).map_err(|_| BackupFault::Damaged)?;
    if backup.games.len() > MOST_GAMES_IN_A_BACKUP {
        return Err(BackupFault::TooManyGames);
    }
    restore(&backup, version).ok_or(BackupFault::Damaged)
}

/// Drops a byte-order mark and the line's end, which an editor or a mail program may have added or changed.
fn trimmed(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

/// Decodes a file, which an editor may have saved as UTF-16 with a byte-order mark.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    let (text, _encoding, _had_errors) = UTF_8.decode(bytes);
    text
}

/// Why a backup does not match its checksum.
fn why_unsound(bytes: &[u8]) -> BackupFault {
    #[derive(Deserialize)]
    struct FormatField {
        format: String,
    }
    let Ok(FormatField { format }) = serde_json::from_str(&as_text(bytes)) else { return BackupFault::Damaged };
    let text = trimmed(bytes);
    let is_laid_out_as_written = text.starts_with(BACKUP_OPENING.as_bytes()) && !text.contains(&b'\n');
    if is_laid_out_as_written {
        BackupFault::Altered
    } else if format == FORMAT {
        BackupFault::Reformatted
    } else {
        BackupFault::NotABackup
    }
}

/// Reads every record of a backup. Digit logs and skills are cut down here, in the background, to what would be kept.
fn restore(backup: &RawBackup, version: Version) -> Option<StoredData> {
    let kept_reviews = &backup.reviews[..backup.reviews.len().min(MOST_DIGIT_LOGS)];
    let skill_records = restore_all(&backup.skills, version, |saved: SavedSkillRecord| Some(saved.restore()))?;
    let drafts = match backup.draft {
        Some(draft) => read::<SavedDrafts>(draft, version)?.restore()?,
        None => vec![],
    };
    Some(StoredData {
        digit_logs: restore_all(kept_reviews, version, SavedDigitLog::restore)?,
        skill_records: Skills::default().merge(skill_records),
        helps: restore_all(&backup.help, version, SavedHelp::restore)?,
        games: backup.games.iter().map(|game| restore_game(game, version)).collect::<Option<_>>()?,
        results: restore_all(&backup.results, version, SavedResult::restore)?,
        settings: read::<SavedSettings>(backup.settings, version)?.restore()?,
        drafts,
        ..StoredData::default()
    })
}

fn restore_game(saved: &BackupGame<RawRecord, RawRecord>, version: Version) -> Option<GameInProgress> {
    let mut game = read::<SavedHeader>(saved.header, version)?.restore()?;
    for line in &saved.moves {
        SavedMove::read(line.get().as_bytes(), version, &game)?.replay(&mut game)?;
    }
    Some(game)
}

/// Returns `None` if any of the records is bad.
fn restore_all<Saved: Record, T>(
    records: &[RawRecord],
    version: Version,
    restore: fn(Saved) -> Option<T>,
) -> Option<Vec<T>> {
    records.iter().map(|record| restore(read(record, version)?)).collect()
}

fn read<Saved: Record>(record: RawRecord, version: Version) -> Option<Saved> {
    version.read(record.get().as_bytes())
}

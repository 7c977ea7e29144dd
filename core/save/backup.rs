//! One file with everything, to move between phones. docs/formats.md has the format.

use std::borrow::Cow;

use encoding_rs::UTF_8;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::line;
use super::saved::{
    SavedDigitLog, SavedDrafts, SavedHeader, SavedHelp, SavedMove, SavedResult, SavedSettings, SavedSkillRecord,
};
use super::version::{Record, Unread, Version, Versioned};
use crate::app::{BackupContents, BackupFault, LARGEST_BACKUP, MOST_DIGIT_LOGS, MOST_GAMES_IN_A_BACKUP, StoredData};
use crate::learn::Skills;
use crate::play::GameInProgress;

const FORMAT: &str = "calcudoku-backup";
/// How a backup begins, as it is written.
const OPENING: &str = r#"{"format":"calcudoku-backup""#;

/// Each part is a record, as in the save. When read, each is left as text until its version is known.
#[derive(Serialize, Deserialize)]
struct Backup<Settings, Result, Header, Move, Drafts, DigitLog, Showing, Help> {
    format: String,
    version: Version,
    settings: Settings,
    results: Vec<Result>,
    games: Vec<Game<Header, Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draft: Option<Drafts>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    reviews: Vec<DigitLog>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    skills: Vec<Showing>,
    #[serde(default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    help: Vec<Help>,
}

#[derive(Serialize, Deserialize)]
struct Game<Header, Move> {
    header: Header,
    moves: Vec<Move>,
}

/// `None` when it would be too large to import.
pub fn write_backup(belongings: &BackupContents) -> Option<Vec<u8>> {
    let BackupContents { games, results, digit_logs, skill_records, helps, settings, draft } = belongings;
    let game = |game: &GameInProgress| Game {
        header: Versioned::current(SavedHeader::of(game)),
        moves: SavedMove::all_of(game).collect(),
    };
    let backup = Backup {
        format: FORMAT.into(),
        version: Version::CURRENT,
        settings: Versioned::current(SavedSettings::of(settings.clone())),
        results: results.iter().map(SavedResult::of).map(Versioned::current).collect(),
        games: games.iter().map(|each| game(each)).collect(),
        draft: draft.as_ref().map(|draft| Versioned::current(SavedDrafts::of(std::slice::from_ref(draft)))),
        reviews: digit_logs.iter().map(|digit_log| Versioned::current(SavedDigitLog::of(digit_log))).collect(),
        skills: skill_records.iter().map(SavedSkillRecord::of).map(Versioned::current).collect(),
        help: helps.iter().map(SavedHelp::of).map(Versioned::current).collect(),
    };
    Some(line::seal(&backup, 0)).filter(|bytes| bytes.len() <= LARGEST_BACKUP && games.len() <= MOST_GAMES_IN_A_BACKUP)
}

/// An editor or a mail program may have added a byte-order mark, or changed the line's end.
fn trimmed(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii()
}

/// An editor may have saved it as UTF-16, with a byte-order mark.
fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode(bytes).0
}

/// Whether it is one, or the remains of one, or one that an editor has laid out anew.
pub fn is_backup(bytes: &[u8]) -> bool {
    let text = as_text(bytes);
    let text = text.trim_ascii();
    text.starts_with('{') && text.contains(FORMAT) || !text.is_empty() && OPENING.starts_with(text)
}

type Raw<'a> = &'a RawValue;
type Unparsed<'a> = Backup<Raw<'a>, Raw<'a>, Raw<'a>, Raw<'a>, Raw<'a>, Raw<'a>, Raw<'a>, Raw<'a>>;

/// All or nothing.
pub fn read_backup(bytes: &[u8]) -> Result<StoredData, BackupFault> {
    match bytes.len() {
        0 => return Err(BackupFault::Unreadable),
        length if length > LARGEST_BACKUP => return Err(BackupFault::TooLarge),
        _ if !is_backup(bytes) => return Err(BackupFault::NotABackup),
        _ => {}
    }
    let text = trimmed(bytes);
    let version = match Version::of(text) {
        Err(Unread::Newer) => return Err(BackupFault::Newer),
        Ok(version) if line::is_sound(text, 0) => version,
        _ => return Err(why_unsound(bytes)),
    };
    let backup: Unparsed = serde_json::from_slice(text).map_err(|_| BackupFault::Damaged)?;
    if backup.games.len() > MOST_GAMES_IN_A_BACKUP {
        return Err(BackupFault::TooManyGames);
    }
    restore(backup, version).ok_or(BackupFault::Damaged)
}

/// Why a backup does not match its checksum.
fn why_unsound(bytes: &[u8]) -> BackupFault {
    #[derive(Deserialize)]
    struct Named {
        format: String,
    }
    let Ok(Named { format }) = serde_json::from_str(&as_text(bytes)) else { return BackupFault::Damaged };
    let text = trimmed(bytes);
    let is_laid_out_as_written = text.starts_with(OPENING.as_bytes()) && !text.contains(&b'\n');
    if is_laid_out_as_written {
        BackupFault::Altered
    } else if format == FORMAT {
        BackupFault::Reformatted
    } else {
        BackupFault::NotABackup
    }
}

fn restore(backup: Unparsed, version: Version) -> Option<StoredData> {
    fn read<T: Record>(part: &RawValue, version: Version) -> Option<T> {
        version.read(part.get().as_bytes())
    }
    let game = |Game { header, moves }: Game<&RawValue, &RawValue>| {
        let mut game = read::<SavedHeader>(header, version)?.restore()?;
        for saved in moves {
            SavedMove::read(saved.get().as_bytes(), version, &game)?.replay(&mut game)?;
        }
        Some(game)
    };
    let result = |saved| read::<SavedResult>(saved, version)?.restore();
    let digit_log = |saved| read::<SavedDigitLog>(saved, version)?.restore();
    let showing = |saved| Some(read::<SavedSkillRecord>(saved, version)?.restore());
    let help = |saved| read::<SavedHelp>(saved, version)?.restore();
    // Both are cut down here, off the queue, to what would be kept.
    let mut skills = Skills::default();
    Some(StoredData {
        digit_logs: backup.reviews.into_iter().take(MOST_DIGIT_LOGS).map(digit_log).collect::<Option<_>>()?,
        skill_records: skills.merge(backup.skills.into_iter().map(showing).collect::<Option<_>>()?),
        helps: backup.help.into_iter().map(help).collect::<Option<_>>()?,
        games: backup.games.into_iter().map(game).collect::<Option<_>>()?,
        results: backup.results.into_iter().map(result).collect::<Option<_>>()?,
        settings: read::<SavedSettings>(backup.settings, version)?.restore()?,
        drafts: backup.draft.map_or(Some(vec![]), |saved| read::<SavedDrafts>(saved, version)?.restore())?,
        ..StoredData::default()
    })
}

//! The one place that knows the format's versions, and how each becomes the next.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// What changed after each version, oldest first. A kind of record that is not listed did not change.
const UPGRADES: &[Upgrade] = &[Upgrade { after: Version(1), kind: RecordKind::Settings, change: gather_choices }];

/// The most bytes that a record may have. That is several times the longest that is written, which is a digit log.
/// Reading a longer one could use up the memory.
const LONGEST_RECORD: usize = 1 << 20;

/// How each record that states its version begins.
pub const RECORD_OPENING: &[u8] = b"{\"version\":";

/// Changes one kind of record from the shape of one version to that of the next.
struct Upgrade {
    after: Version,
    kind: RecordKind,
    change: fn(&mut Map<String, Value>),
}

/// Moves what pages remember under `choices`. Version 1 keeps it among the settings themselves.
fn gather_choices(settings: &mut Map<String, Value>) {
    let choices = ["custom", "daily_level", "paper"].into_iter().filter_map(|name| settings.remove_entry(name));
    let choices = Value::Object(choices.collect());
    settings.insert("choices".into(), choices);
}

/// The kinds of line that the save has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RecordKind {
    Header,
    Move,
    Result,
    DigitLog,
    SkillRecord,
    Help,
    ResumePoint,
    Settings,
    Drafts,
}

/// Something that is stored as one line, in the shape of the current version.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: RecordKind;
}

/// A version of the format of saves and backups.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(u64);

/// Why a line cannot be read. A file with both problems counts as newer, so that a later release reads it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ReadProblem {
    Damaged,
    /// A later release wrote the line.
    Newer,
}

impl Version {
    pub const FIRST: Self = Self(1);
    /// The version that is written. Raise it when a stored field changes its meaning or can hold a new name. A new field
    /// with a default does not need that.
    pub const CURRENT: Self = Self(3);
    /// From this version on, a game's file says which moves went back to the checkpoint, and which may have been hinted.
    pub const WITH_TRIALS: Self = Self(3);

    /// The version that a JSON object states. Nothing else is asked of it, since a later release may have changed all the rest.
    pub fn stated_in(json: &[u8]) -> Result<Self, ReadProblem> {
        // A damaged file can have millions of tiny lines, and each would be slow to refuse below.
        if json.len() <= RECORD_OPENING.len() {
            return Err(ReadProblem::Damaged);
        }
        match Self::in_first_field(json).or_else(|| Self::in_any_field(json)) {
            Some(version) if version > Self::CURRENT => Err(ReadProblem::Newer),
            Some(version) if version >= Self::FIRST => Ok(version),
            _ => Err(ReadProblem::Damaged),
        }
    }

    /// The save writes the version first, which spares each line a second reading.
    fn in_first_field(json: &[u8]) -> Option<Self> {
        let number = json.strip_prefix(RECORD_OPENING)?.split(|&byte| byte == b',').next()?;
        serde_json::from_slice(number).ok()
    }

    fn in_any_field(json: &[u8]) -> Option<Self> {
        #[derive(Deserialize)]
        struct VersionField {
            version: Version,
        }
        let VersionField { version } = serde_json::from_slice(json).ok()?;
        Some(version)
    }

    /// Reads a record that was written in this version, taking it through each later one.
    pub fn read<T: Record>(self, json: &[u8]) -> Option<T> {
        if json.len() > LONGEST_RECORD {
            return None;
        }
        let mut upgrades =
            UPGRADES.iter().filter(|upgrade| upgrade.after >= self && upgrade.kind == T::KIND).peekable();
        if upgrades.peek().is_none() {
            return serde_json::from_slice(json).ok();
        }
        let mut fields = serde_json::from_slice(json).ok()?;
        for upgrade in upgrades {
            (upgrade.change)(&mut fields);
        }
        serde_json::from_value(Value::Object(fields)).ok()
    }
}

/// A record that says which version it is in.
#[derive(Serialize)]
pub struct Versioned<T> {
    version: Version,
    #[serde(flatten)]
    record: T,
}

impl<T> Versioned<T> {
    pub const fn current(record: T) -> Self {
        Self { version: Version::CURRENT, record }
    }
}

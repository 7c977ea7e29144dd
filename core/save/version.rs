//! The one place that knows the format's versions, and how each becomes the next.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// What changed after each version, oldest first. A kind of record that is not listed did not change.
const STEPS: &[Step] = &[Step { after: Version(1), kind: Kind::Settings, change: gather_choices }];

/// Several times the longest that is written, which is a win's moves. Reading a longer one could use up the memory.
const LONGEST_RECORD: usize = 1 << 20;

struct Step {
    after: Version,
    kind: Kind,
    change: fn(&mut Map<String, Value>),
}

/// What a page remembers was kept among the settings, and so counted as a changed one.
fn gather_choices(settings: &mut Map<String, Value>) {
    let choices = ["custom", "daily_level", "paper"].into_iter().filter_map(|name| settings.remove_entry(name));
    let choices = Value::Object(choices.collect());
    settings.insert("choices".into(), choices);
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Header,
    Move,
    Result,
    DigitLog,
    Showing,
    Help,
    ResumePoint,
    Settings,
    Drafts,
}

/// Something stored, in the shape of the current version.
pub trait Record: Serialize + DeserializeOwned {
    const KIND: Kind;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Version(u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unread {
    Damaged,
    Newer,
}

impl Version {
    pub const FIRST: Self = Self(1);
    /// Raise it when a stored field changes its meaning or can hold a new name. A new field with a default does not
    /// need that.
    pub const CURRENT: Self = Self(3);
    /// From this one on, a game's file says which moves went back to the checkpoint, and which may have been hinted.
    pub const WITH_TRIALS: Self = Self(3);

    /// Asks nothing else of the object, since a later release may have changed all the rest.
    pub fn of(json: &[u8]) -> Result<Self, Unread> {
        #[derive(Deserialize)]
        struct Stated {
            version: Version,
        }
        // A damaged file can have millions of tiny lines, and each would be slow to refuse below.
        if json.len() <= OPENING.len() {
            return Err(Unread::Damaged);
        }
        // We write it first, which spares each line a second reading.
        let leading = json.strip_prefix(OPENING).and_then(|rest| rest.split(|&byte| byte == b',').next());
        let stated = leading.and_then(|number| serde_json::from_slice(number).ok());
        match stated.or_else(|| serde_json::from_slice(json).map(|Stated { version }| version).ok()) {
            Some(version) if version > Self::CURRENT => Err(Unread::Newer),
            Some(version) if version >= Self::FIRST => Ok(version),
            _ => Err(Unread::Damaged),
        }
    }

    /// Reads a record that was written in this version, taking it through each later one.
    pub fn read<T: Record>(self, json: &[u8]) -> Option<T> {
        if json.len() > LONGEST_RECORD {
            return None;
        }
        let mut steps = STEPS.iter().filter(|step| step.after >= self && step.kind == T::KIND).peekable();
        if steps.peek().is_none() {
            return serde_json::from_slice(json).ok();
        }
        let mut fields = serde_json::from_slice(json).ok()?;
        steps.for_each(|step| (step.change)(&mut fields));
        serde_json::from_value(Value::Object(fields)).ok()
    }
}

/// How each record that states its version begins.
pub const OPENING: &[u8] = b"{\"version\":";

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

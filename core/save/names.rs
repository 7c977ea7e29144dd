//! What each file of the save is called.

use super::saved::{id_text, parse_id};
use crate::play::GameId;

/// The folder that keeps untouched copies of files which are damaged, or too new to read.
pub const SET_ASIDE_FOLDER: &str = "set-aside";

/// One file of the save. Files are read in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StoredFile {
    /// This is read first, since it says how long the logs should be.
    ResumePoint,
    Results,
    Settings,
    Draft,
    Skills,
    Help,
    Game(GameId),
    DigitLog(GameId),
}

impl StoredFile {
    /// The files that belong to no one game.
    pub const WITH_FIXED_NAMES: [Self; 6] =
        [Self::ResumePoint, Self::Results, Self::Settings, Self::Draft, Self::Skills, Self::Help];

    /// An example of each kind of file that the resume point's inventory counts.
    pub const COUNTED: [Self; 7] = [
        Self::Results,
        Self::Settings,
        Self::Draft,
        Self::Skills,
        Self::Help,
        Self::Game(GameId(0)),
        Self::DigitLog(GameId(0)),
    ];

    /// How the names of all files of this kind begin.
    ///
    /// Files are written in the order of their names. A digit log must be there before its result, and the help must come
    /// after the resume point and before a result.
    pub const fn kind(self) -> &'static str {
        match self {
            Self::ResumePoint => "place",
            Self::Results => "results",
            Self::Settings => "settings",
            Self::Draft => "draft",
            Self::Skills => "skills",
            Self::Help => "puzzle-help",
            Self::Game(_) => "game",
            Self::DigitLog(_) => "moves",
        }
    }

    pub fn name(self) -> String {
        let kind = self.kind();
        match self {
            Self::ResumePoint | Self::Settings | Self::Draft => format!("{kind}.json"),
            Self::Results | Self::Skills | Self::Help => format!("{kind}.jsonl"),
            Self::Game(id) => format!("{kind}-{}.jsonl", id_text(id)),
            Self::DigitLog(id) => format!("{kind}-{}.json", id_text(id)),
        }
    }

    /// The file that has this name, if it is one of ours.
    pub fn named(name: &str) -> Option<Self> {
        let id_between = |start, end| parse_id(name.strip_prefix(start)?.strip_suffix(end)?);
        if let Some(id) = id_between("game-", ".jsonl") {
            Some(Self::Game(id))
        } else if let Some(id) = id_between("moves-", ".json") {
            Some(Self::DigitLog(id))
        } else {
            Self::WITH_FIXED_NAMES.into_iter().find(|file| file.name() == name)
        }
    }

    /// The name for a copy that is set aside. It depends on the contents, so the copy replaces no other, and a second try
    /// makes no second copy.
    pub fn copy_name(self, contents: &[u8], is_damaged: bool) -> String {
        let mark = if is_damaged { "damaged-" } else { "" };
        format!("{SET_ASIDE_FOLDER}/{mark}{:08x}-{}", crc32fast::hash(contents), self.name())
    }

    /// The file of which this name in the set-aside folder is a copy. Returns `None` for a copy that is marked as damaged.
    pub fn copied_as(copy_name: &str) -> Option<Self> {
        let (checksum, name) = copy_name.split_once('-')?;
        u32::from_str_radix(checksum, 16).ok()?;
        Self::named(name)
    }
}

//! What each file of the save is called.

use super::saved::{id_text, parse_id};
use crate::play::GameId;

pub const SET_ASIDE: &str = "set-aside";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum File {
    /// First, since it says how long the logs should be.
    ResumePoint,
    Results,
    Settings,
    Draft,
    Skills,
    Help,
    Game(GameId),
    DigitLog(GameId),
}

impl File {
    pub const FIXED: [Self; 6] =
        [Self::ResumePoint, Self::Results, Self::Settings, Self::Draft, Self::Skills, Self::Help];

    /// One file of each kind that the place counts.
    pub const COUNTED: [Self; 7] = [
        Self::Results,
        Self::Settings,
        Self::Draft,
        Self::Skills,
        Self::Help,
        Self::Game(GameId(0)),
        Self::DigitLog(GameId(0)),
    ];

    /// How the names of all files of its kind begin.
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
        match self {
            Self::ResumePoint => "place.json".into(),
            Self::Results => "results.jsonl".into(),
            Self::Settings => "settings.json".into(),
            Self::Draft => "draft.json".into(),
            Self::Skills => "skills.jsonl".into(),
            // Files are written in the order of their names, and this must come after the place and before a result.
            Self::Help => "puzzle-help.jsonl".into(),
            Self::Game(id) => format!("game-{}.jsonl", id_text(id)),
            // Files are written in the order of their names, and this must be there before its result.
            Self::DigitLog(id) => format!("moves-{}.json", id_text(id)),
        }
    }

    pub fn called(name: &str) -> Option<Self> {
        let id = |start, end| parse_id(name.strip_prefix(start)?.strip_suffix(end)?);
        let of_a_game = id("game-", ".jsonl").map(Self::Game).or_else(|| id("moves-", ".json").map(Self::DigitLog));
        of_a_game.or_else(|| Self::FIXED.into_iter().find(|file| file.name() == name))
    }

    /// A copy is named after its contents, so it replaces no other and a second try makes no second copy.
    pub fn copy_name(self, contents: &[u8], is_damaged: bool) -> String {
        let mark = if is_damaged { "damaged-" } else { "" };
        format!("{SET_ASIDE}/{mark}{:08x}-{}", crc32fast::hash(contents), self.name())
    }

    /// `None` for a copy that is marked as damaged.
    pub fn copied_as(name: &str) -> Option<Self> {
        let (sum, name) = name.split_once('-')?;
        u32::from_str_radix(sum, 16).ok().and(Self::called(name))
    }
}

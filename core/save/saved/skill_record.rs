//! What one game or exercise showed of the player's skills.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::learn::{Lesson, SkillRecord, SkillTally, StudiedWin};

/// A line of `skills.jsonl`.
#[derive(Serialize, Deserialize)]
pub struct SavedSkillRecord {
    id: u64,
    at: i64,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
    /// How often each technique was met, done with help, and done alone.
    skills: BTreeMap<Lesson, [u16; 3]>,
    /// When the game was won, and how many of its squares were known to be hinted when it was studied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    win: Option<(i64, usize)>,
}

impl SavedSkillRecord {
    pub fn of(record: &SkillRecord) -> Self {
        let skills = record.tallies.iter().map(|(&lesson, tally)| (lesson, [tally.met, tally.helped, tally.alone]));
        let win = record.win.map(|win| (win.won_ms, win.hinted));
        Self { id: record.id, at: record.unix_ms, practice: record.is_practice, skills: skills.collect(), win }
    }

    pub fn restore(self) -> SkillRecord {
        let tallies =
            self.skills.into_iter().map(|(lesson, [met, helped, alone])| (lesson, SkillTally { met, helped, alone }));
        let win = self.win.map(|(won_ms, hinted)| StudiedWin { won_ms, hinted });
        SkillRecord { unix_ms: self.at, id: self.id, is_practice: self.practice, tallies: tallies.collect(), win }
    }
}

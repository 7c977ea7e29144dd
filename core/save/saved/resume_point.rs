//! Where the player left off, and what the save then held.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{id_text, parse_id};
use crate::app::ResumePoint;

/// The least that the folder should hold. A log that was cut at the end of a line looks whole, and a file that was deleted
/// leaves no trace, so only this gives them away.
#[derive(Default, Serialize, Deserialize)]
pub struct Inventory {
    /// The length of each log in bytes, by the file's name.
    pub lengths: BTreeMap<String, usize>,
    /// How many files there are of each kind. Versions 1 and 2 did not count them.
    #[serde(default)]
    pub files: BTreeMap<String, usize>,
}

/// A line of `place.json`.
#[derive(Serialize, Deserialize)]
pub struct SavedResumePoint {
    recent: Vec<String>,
    on_board: bool,
    #[serde(flatten)]
    inventory: Inventory,
}

impl SavedResumePoint {
    pub fn of(resume_point: &ResumePoint, inventory: Inventory) -> Self {
        Self {
            recent: resume_point.recent.iter().copied().map(id_text).collect(),
            on_board: resume_point.on_board,
            inventory,
        }
    }

    pub fn restore(self) -> Option<(ResumePoint, Inventory)> {
        let recent = self.recent.iter().map(|id| parse_id(id)).collect::<Option<_>>()?;
        Some((ResumePoint { recent, on_board: self.on_board }, self.inventory))
    }
}

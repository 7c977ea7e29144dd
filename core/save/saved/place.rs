//! Where the player left off, and how long the logs then were.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{id_text, parse_id};
use crate::app::Place;

/// In bytes, by the file's name. A log that was cut at the end of a line looks whole, and only this gives it away.
pub type Lengths = BTreeMap<String, usize>;

#[derive(Serialize, Deserialize)]
pub struct SavedPlace {
    recent: Vec<String>,
    on_board: bool,
    lengths: Lengths,
}

impl SavedPlace {
    pub fn of(place: &Place, lengths: Lengths) -> Self {
        Self { recent: place.recent.iter().copied().map(id_text).collect(), on_board: place.on_board, lengths }
    }

    pub fn restore(self) -> Option<(Place, Lengths)> {
        let recent = self.recent.iter().map(|id| parse_id(id)).collect::<Option<_>>()?;
        Some((Place { recent, on_board: self.on_board }, self.lengths))
    }
}

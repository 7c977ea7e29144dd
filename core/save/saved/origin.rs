//! Where a game came from.

use serde::{Deserialize, Serialize};

use crate::generate::{Level, Order, PathPuzzle, Signs, Variations};
use crate::play::{Day, Origin};

/// The level, size, signs and variations that were asked for.
#[derive(Serialize, Deserialize)]
pub struct SavedOrder {
    level: Level,
    size: u8,
    signs: String,
    #[serde(default, skip_serializing_if = "is_default")]
    variations: Variations,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl SavedOrder {
    pub fn of(Order { level, size, signs, variations }: Order) -> Self {
        Self { level, size, signs: signs.to_text(), variations }
    }

    pub fn restore(self) -> Option<Order> {
        Some(Order {
            level: self.level,
            size: self.size,
            signs: Signs::parse(&self.signs).ok()?,
            variations: self.variations,
        })
    }
}

/// The `origin` of a game or a result.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SavedOrigin {
    Level { level: Level },
    Custom(SavedOrder),
    Daily { level: Level, date: String },
    Imported { level: Level },
    Path { puzzle: PathPuzzle },
    Replay,
}

impl SavedOrigin {
    pub fn of(origin: Origin) -> Self {
        match origin {
            Origin::Level(level) => Self::Level { level },
            Origin::Custom(order) => Self::Custom(SavedOrder::of(order)),
            Origin::Daily(level, day) => Self::Daily { level, date: day.date().to_string() },
            Origin::Imported(level) => Self::Imported { level },
            Origin::Path(puzzle) => Self::Path { puzzle },
            Origin::Replay => Self::Replay,
        }
    }

    pub fn restore(self) -> Option<Origin> {
        Some(match self {
            Self::Level { level } => Origin::Level(level),
            Self::Custom(order) => Origin::Custom(order.restore()?),
            Self::Daily { level, date } => Origin::Daily(level, Day::parse(&date)?),
            Self::Imported { level } => Origin::Imported(level),
            Self::Path { puzzle } => Origin::Path(puzzle),
            Self::Replay => Origin::Replay,
        })
    }
}

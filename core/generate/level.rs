//! The four levels.

/// How hard a puzzle is. Every level can be finished by reasoning alone.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
    uniffi::Enum,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// 4×4, with small cages.
    Easy,
    /// 6×6, and needs line totals.
    Medium,
    /// 7×7, with large cages.
    Hard,
    /// 9×9.
    Expert,
}

impl Level {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) const fn size(self) -> u8 {
        match self {
            Self::Easy => 4,
            Self::Medium => 6,
            Self::Hard => 7,
            Self::Expert => 9,
        }
    }

    /// The highest tier of technique, without which its puzzles stall.
    pub(crate) const fn tier(self) -> u8 {
        match self {
            Self::Easy => 1,
            Self::Medium => 2,
            Self::Hard | Self::Expert => 3,
        }
    }
}

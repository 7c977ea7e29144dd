//! The settings that are on or off.

use serde::{Deserialize, Serialize};

/// A setting that is on or off. Its page lists the switches in this order, and the save holds its name in snake case.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    /// The dark theme has a pure black page.
    Black,
    /// The timer is on show.
    Timer,
    Haptics,
    LeftHanded,
    /// Entering a digit takes it out of the notes in its row and column.
    TidyNotes,
    /// Fill notes leaves out the digits that a square's cage cannot use.
    FillByCages,
    /// The selected cage's digit sets are always on show.
    DigitSets,
    /// The input style is the ring of digits.
    Ring,
    /// The input style is digit first.
    DigitFirst,
    /// A new game starts with its one-square cages filled in.
    FillSingles,
    /// The game finishes itself once every empty square has one note.
    FinishLoneNotes,
}

/// One of the pages behind Settings.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
pub enum SettingsGroup {
    Look,
    Playing,
    Notes,
}

impl Switch {
    pub(super) const fn is_on_by_default(self) -> bool {
        match self {
            Self::Timer | Self::Haptics | Self::TidyNotes | Self::FillByCages => true,
            Self::Black
            | Self::LeftHanded
            | Self::DigitSets
            | Self::Ring
            | Self::DigitFirst
            | Self::FillSingles
            | Self::FinishLoneNotes => false,
        }
    }

    /// The page that has a row for this switch. The two that make up the input style are shown as one choice instead.
    pub const fn group(self) -> Option<SettingsGroup> {
        match self {
            Self::Black | Self::Timer | Self::Haptics | Self::LeftHanded => Some(SettingsGroup::Look),
            Self::FillSingles | Self::FinishLoneNotes => Some(SettingsGroup::Playing),
            Self::TidyNotes | Self::FillByCages | Self::DigitSets => Some(SettingsGroup::Notes),
            Self::Ring | Self::DigitFirst => None,
        }
    }
}

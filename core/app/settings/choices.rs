//! The settings that have more than two values.

use serde::{Deserialize, Serialize};

/// How digits are entered. The save holds it as the switches `Ring` and `DigitFirst`.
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
pub enum InputStyle {
    /// The player taps a square, and then a digit on the pad.
    Square,
    /// The player taps a digit on the pad, and then its squares.
    Digit,
    /// The player taps a square, and then a digit in a ring around it.
    Ring,
}

/// The player's choice of theme.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
    /// Stronger colours, light or dark as the system is.
    HighContrast,
}

/// Which mistakes the board marks by itself.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Checking {
    Off,
    /// Repeated digits, and full cages that miss their target.
    #[default]
    Rules,
    /// Also every digit that differs from the answer. This counts as help.
    Answer,
}

//! What the player has chosen, kept between launches.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::generate::{Level, Order};
use crate::learn::Lesson;
use crate::paper::Paper;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The Custom page opens as it was left.
    pub custom: Order,
    /// Those that the player has turned away from their default.
    pub flipped: BTreeSet<Switch>,
    pub daily_level: Level,
    pub paper: Paper,
    pub appearance: Appearance,
    pub checking: Checking,
    pub offers_tutorial: bool,
    pub is_tutorial_done: bool,
    pub lessons_done: BTreeSet<Lesson>,
    /// Those that have been shown, and those whose shortcut the player found alone.
    pub tips_seen: BTreeSet<Tip>,
    pub rules_met: BTreeSet<NewRule>,
}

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
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Timer,
    Haptics,
    LeftHanded,
    TidyNotes,
    FillByCages,
    DigitSets,
    Ring,
    DigitFirst,
    FillSingles,
    FinishLoneNotes,
    Black,
}

/// A rule that is explained when the player first meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NewRule {
    HiddenSigns,
    LongSigns,
}

/// A shortcut that is mentioned once.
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
    strum::IntoStaticStr,
    strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Tip {
    HoldKey,
    DigitFirst,
    SelectCage,
    DigitSets,
    LiftNotes,
    FillNotes,
    LoneNotes,
    Checkpoint,
    SecondColour,
    Zoom,
}

/// What comes first. It is kept as two switches, since the ring had one before there was a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum InputStyle {
    Square,
    Digit,
    Ring,
}

impl InputStyle {
    pub const ALL: [Self; 3] = [Self::Square, Self::Digit, Self::Ring];
}

impl Switch {
    const fn is_usually_on(self) -> bool {
        matches!(self, Self::Timer | Self::Haptics | Self::TidyNotes | Self::FillByCages)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
    /// Light or dark as the system is.
    HighContrast,
}

impl Appearance {
    pub const ALL: [Self; 4] = [Self::System, Self::Light, Self::Dark, Self::HighContrast];
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames,
)]
#[serde(rename_all = "snake_case")]
pub enum Checking {
    Off,
    #[default]
    Rules,
    Answer,
}

impl Checking {
    pub const ALL: [Self; 3] = [Self::Off, Self::Rules, Self::Answer];
}

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        switch.is_usually_on() != self.flipped.contains(&switch)
    }

    pub fn input_style(&self) -> InputStyle {
        match (self.is_on(Switch::Ring), self.is_on(Switch::DigitFirst)) {
            (true, _) => InputStyle::Ring,
            (false, true) => InputStyle::Digit,
            (false, false) => InputStyle::Square,
        }
    }

    pub fn set_input_style(&mut self, style: InputStyle) {
        self.set(Switch::Ring, style == InputStyle::Ring);
        self.set(Switch::DigitFirst, style == InputStyle::Digit);
    }

    /// Takes another phone's settings, unless these were ever changed. Returns false if any of the other's were dropped.
    pub fn merge(&mut self, other: &Self) -> bool {
        fn unless_chosen<T: Copy + PartialEq>(own: &mut T, other: T, usual: T) {
            *own = if *own == usual { other } else { *own };
        }
        let usual = Self::default();
        unless_chosen(&mut self.custom, other.custom, usual.custom);
        unless_chosen(&mut self.daily_level, other.daily_level, usual.daily_level);
        unless_chosen(&mut self.paper, other.paper, usual.paper);
        self.offers_tutorial &= other.offers_tutorial;
        self.is_tutorial_done |= other.is_tutorial_done;
        self.lessons_done.extend(&other.lessons_done);
        self.tips_seen.extend(&other.tips_seen);
        self.rules_met.extend(&other.rules_met);
        let on_its_page = |settings: &Self| (settings.flipped.clone(), settings.appearance, settings.checking);
        if on_its_page(self) == on_its_page(&usual) {
            (self.flipped, self.appearance, self.checking) = on_its_page(other);
        }
        [on_its_page(self), on_its_page(&usual)].contains(&on_its_page(other))
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        if is_on == switch.is_usually_on() {
            self.flipped.remove(&switch);
        } else {
            self.flipped.insert(switch);
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        let custom = Order { size: 5, ..Order::usual(Level::Easy) };
        Self {
            custom,
            flipped: BTreeSet::new(),
            daily_level: Level::Medium,
            paper: Paper::default(),
            appearance: Appearance::default(),
            checking: Checking::default(),
            offers_tutorial: true,
            is_tutorial_done: false,
            lessons_done: BTreeSet::new(),
            tips_seen: BTreeSet::new(),
            rules_met: BTreeSet::new(),
        }
    }
}

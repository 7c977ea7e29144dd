//! What the player has chosen, kept between launches. docs/architecture.md says how to add a setting.

mod choices;
mod switch;

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

pub use choices::{Appearance, Checking, InputStyle};
pub use switch::{SettingsGroup, Switch};

use crate::generate::{Level, Order};
use crate::learn::{FiveMinutes, Lesson};
use crate::paper::Paper;
use crate::play::GameId;

/// The player's settings, the choices that pages remember, and what the player has already been shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The switches that the player has turned away from their defaults.
    pub flipped: BTreeSet<Switch>,
    pub appearance: Appearance,
    pub checking: Checking,
    /// The choices on the Custom page, which opens as it was left.
    pub custom: Order,
    pub daily_level: Level,
    pub paper: Paper,
    pub offers_tutorial: bool,
    pub is_tutorial_done: bool,
    pub lessons_done: BTreeSet<Lesson>,
    /// The level after which the player has chosen to take up the path.
    pub skipped_past: Option<Level>,
    /// The latest day's practice.
    pub five_minutes: Option<FiveMinutes>,
    /// The recent wins whose mistake or pause has been tried again in a day's practice.
    pub retried: BTreeSet<GameId>,
    /// The tips that have been shown, and the tips whose shortcut the player found alone.
    pub tips_seen: BTreeSet<Tip>,
    /// The unusual rules that have been explained.
    pub rules_met: BTreeSet<NewRule>,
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

impl Settings {
    pub fn is_on(&self, switch: Switch) -> bool {
        switch.is_on_by_default() != self.flipped.contains(&switch)
    }

    pub fn set(&mut self, switch: Switch, is_on: bool) {
        if is_on == switch.is_on_by_default() {
            self.flipped.remove(&switch);
        } else {
            self.flipped.insert(switch);
        }
    }

    pub fn input_style(&self) -> InputStyle {
        if self.is_on(Switch::Ring) {
            InputStyle::Ring
        } else if self.is_on(Switch::DigitFirst) {
            InputStyle::Digit
        } else {
            InputStyle::Square
        }
    }

    pub fn set_input_style(&mut self, style: InputStyle) {
        self.set(Switch::Ring, style == InputStyle::Ring);
        self.set(Switch::DigitFirst, style == InputStyle::Digit);
    }

    /// Merges in the settings of a backup. What either phone has shown counts as shown. A choice is taken from the backup
    /// only if the player never changed it here. Returns false if the backup's Settings page was dropped for that reason.
    pub fn merge(&mut self, other: &Self) -> bool {
        let default = Self::default();
        if self.custom == default.custom {
            self.custom = other.custom;
        }
        if self.daily_level == default.daily_level {
            self.daily_level = other.daily_level;
        }
        if self.paper == default.paper {
            self.paper = other.paper;
        }
        self.offers_tutorial &= other.offers_tutorial;
        self.is_tutorial_done |= other.is_tutorial_done;
        self.lessons_done.extend(&other.lessons_done);
        self.skipped_past = self.skipped_past.max(other.skipped_past);
        self.five_minutes = FiveMinutes::furthest(self.five_minutes, other.five_minutes);
        self.retried.extend(&other.retried);
        self.tips_seen.extend(&other.tips_seen);
        self.rules_met.extend(&other.rules_met);
        // The Settings page is taken whole or not at all, since a mixture would be nobody's choice.
        if self.has_same_page_as(&default) {
            self.flipped.clone_from(&other.flipped);
            self.appearance = other.appearance;
            self.checking = other.checking;
        }
        other.has_same_page_as(self) || other.has_same_page_as(&default)
    }

    /// Whether all that the Settings page shows is the same in both.
    fn has_same_page_as(&self, other: &Self) -> bool {
        self.flipped == other.flipped && self.appearance == other.appearance && self.checking == other.checking
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            flipped: BTreeSet::new(),
            appearance: Appearance::default(),
            checking: Checking::default(),
            custom: Order { size: 5, ..Order::usual(Level::Easy) },
            daily_level: Level::Medium,
            paper: Paper::default(),
            offers_tutorial: true,
            is_tutorial_done: false,
            lessons_done: BTreeSet::new(),
            skipped_past: None,
            five_minutes: None,
            retried: BTreeSet::new(),
            tips_seen: BTreeSet::new(),
            rules_met: BTreeSet::new(),
        }
    }
}

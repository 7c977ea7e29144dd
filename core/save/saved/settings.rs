//! What the player has chosen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::origin::SavedOrder;
use crate::app::{Appearance, Checking, NewRule, Settings, Switch, Tip};
use crate::generate::Level;
use crate::learn::Lesson;
use crate::paper::Paper;

/// A line of `settings.json`.
#[derive(Serialize, Deserialize)]
pub struct SavedSettings {
    /// Only the switches that the player has changed.
    switches: BTreeMap<Switch, bool>,
    theme: Appearance,
    checking: Checking,
    choices: SavedChoices,
    offers_tutorial: bool,
    #[serde(default)]
    tutorial_done: bool,
    lessons_done: BTreeSet<Lesson>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    tips_seen: BTreeSet<Tip>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    rules_met: BTreeSet<NewRule>,
}

/// What pages remember of the choices that were last made on them. These do not count as changed settings.
#[derive(Serialize, Deserialize)]
struct SavedChoices {
    custom: SavedOrder,
    daily_level: Level,
    paper: Paper,
}

impl SavedSettings {
    pub fn of(settings: Settings) -> Self {
        let Settings { custom, daily_level, paper, .. } = settings;
        Self {
            switches: settings.flipped.iter().map(|&switch| (switch, settings.is_on(switch))).collect(),
            theme: settings.appearance,
            checking: settings.checking,
            choices: SavedChoices { custom: SavedOrder::of(custom), daily_level, paper },
            offers_tutorial: settings.offers_tutorial,
            tutorial_done: settings.is_tutorial_done,
            lessons_done: settings.lessons_done,
            tips_seen: settings.tips_seen,
            rules_met: settings.rules_met,
        }
    }

    pub fn restore(self) -> Option<Settings> {
        let Self {
            switches,
            theme,
            checking,
            choices,
            offers_tutorial,
            tutorial_done,
            lessons_done,
            tips_seen,
            rules_met,
        } = self;
        let mut settings = Settings {
            custom: choices.custom.restore()?.nearest_on_offer(),
            daily_level: choices.daily_level,
            paper: choices.paper,
            appearance: theme,
            checking,
            offers_tutorial,
            is_tutorial_done: tutorial_done,
            lessons_done,
            tips_seen,
            rules_met,
            ..Settings::default()
        };
        for (switch, is_on) in switches {
            settings.set(switch, is_on);
        }
        Some(settings)
    }
}

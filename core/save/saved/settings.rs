//! What the player has chosen.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::origin::SavedOrder;
use super::{id_text, parse_id};
use crate::app::{Appearance, Checking, NewRule, Settings, Switch, Tip};
use crate::generate::Level;
use crate::learn::{EXERCISES_A_DAY, FiveMinutes, Lesson, Stop};
use crate::paper::Paper;
use crate::play::Day;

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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skipped_past: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    practice: Option<SavedPractice>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    retried: Vec<String>,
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

/// The latest day's five minutes of practice.
#[derive(Serialize, Deserialize)]
struct SavedPractice {
    date: String,
    lesson: Lesson,
    exercises: usize,
    game: Option<String>,
    retried: bool,
    stop: Option<Stop>,
}

impl SavedPractice {
    fn of(FiveMinutes { day, lesson, exercises_done, game, is_retried, stop }: FiveMinutes) -> Self {
        let date = day.date().to_string();
        Self { date, lesson, exercises: exercises_done, game: game.map(id_text), retried: is_retried, stop }
    }

    fn restore(self) -> Option<FiveMinutes> {
        Some(FiveMinutes {
            day: Day::parse(&self.date)?,
            lesson: self.lesson,
            exercises_done: self.exercises.min(EXERCISES_A_DAY),
            game: self.game.as_deref().and_then(parse_id),
            is_retried: self.retried,
            stop: self.stop,
        })
    }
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
            skipped_past: settings.skipped_past,
            practice: settings.five_minutes.map(SavedPractice::of),
            retried: settings.retried.into_iter().map(id_text).collect(),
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
            skipped_past,
            practice,
            retried,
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
            skipped_past,
            five_minutes: practice.and_then(SavedPractice::restore),
            retried: retried.iter().filter_map(|id| parse_id(id)).collect(),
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

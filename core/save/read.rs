//! Reads one file of the save, of any version, keeping all that is still good.

use super::line;
use super::names::File;
use super::saved::{
    Inventory, SavedDigitLog, SavedDrafts, SavedHeader, SavedHelp, SavedMove, SavedPlace, SavedResult, SavedSettings,
    SavedSkillRecord,
};
use super::version::{Record, Unread, Version};
use crate::app::{Notice, StoredData};
use crate::play::GameId;

/// What a file turned out to hold.
#[derive(Default)]
pub struct Reading {
    /// What it should hold from now on: its good lines, in the current version.
    pub good: Vec<u8>,
    /// How long those lines were as they were found.
    pub good_length: usize,
    /// The latest that any of them was written in.
    pub version: Option<Version>,
    pub problem: Option<Unread>,
    /// From the place.
    pub inventory: Inventory,
}

impl Reading {
    pub fn of(file: File, bytes: &[u8], into: &mut StoredData) -> Self {
        let mut reading = Self::default();
        match file {
            File::Game(id) => reading.game(id, bytes, into),
            File::Results => into.results.extend(reading.each(bytes, SavedResult::restore)),
            File::Skills => {
                into.skill_records.extend(reading.each(bytes, |saved: SavedSkillRecord| Some(saved.restore())))
            }
            File::Help => into.helps.extend(reading.each(bytes, SavedHelp::restore)),
            File::DigitLog(id) => into.digit_logs.extend(
                reading.last(bytes, |saved: SavedDigitLog| saved.restore().filter(|digit_log| digit_log.id == id)),
            ),
            File::ResumePoint => {
                (into.place, reading.inventory) = reading.last(bytes, SavedPlace::restore).unwrap_or_default()
            }
            File::Draft => into.drafts.extend(reading.last(bytes, SavedDrafts::restore).unwrap_or_default()),
            File::Settings => {
                if let Some(settings) = reading.last(bytes, SavedSettings::restore) {
                    into.settings = settings;
                }
            }
        }
        reading
    }

    pub const fn notice(&self, file: File, problem: Unread) -> Notice {
        match (problem, file) {
            (Unread::Newer, _) => Notice::NewerSave,
            (Unread::Damaged, File::Game(_)) if self.good_length == 0 => Notice::GameLost,
            (Unread::Damaged, File::Game(_)) => Notice::GameCutBack,
            (Unread::Damaged, File::Results) => Notice::ResultsDamaged,
            (Unread::Damaged, File::Skills) => Notice::SkillsDamaged,
            (Unread::Damaged, File::Help) => Notice::HelpDamaged,
            (Unread::Damaged, File::DigitLog(_)) => Notice::ReviewLost,
            (Unread::Damaged, File::ResumePoint) => Notice::PlaceDamaged,
            (Unread::Damaged, File::Draft) => Notice::DraftDamaged,
            (Unread::Damaged, File::Settings) => Notice::SettingsDamaged,
        }
    }

    /// Each move builds on the last, so a game is good up to its first bad line. Its header has the version of all.
    fn game(&mut self, id: GameId, bytes: &[u8], into: &mut StoredData) {
        let mut lines = line::split(bytes);
        let restore = |header: SavedHeader| header.restore().filter(|game| game.id == id);
        let Some((mut game, version)) = self.alone(lines.next().unwrap_or_default(), restore).zip(self.version) else {
            return;
        };
        for line in lines {
            let saved = line::is_sound(line, self.good_length).then(|| SavedMove::read(line, version, &game)).flatten();
            let upgraded = saved.as_ref().filter(|_| version < Version::CURRENT);
            let upgraded = upgraded.map(|saved| line::seal(saved, self.good.len()));
            if saved.and_then(|saved| saved.replay(&mut game)).is_none() {
                self.problem = Some(Unread::Damaged);
                break;
            }
            self.keep(line, upgraded);
        }
        into.games.push(game);
    }

    /// A file in which every line counts. A bad one costs only itself.
    fn each<Saved: Record, T>(&mut self, bytes: &[u8], restore: fn(Saved) -> Option<T>) -> Vec<T> {
        let mut take = |line| self.alone(line, restore);
        // Damage to a line's end joins it to the next, which is still good.
        line::split(line::without_torn_end(bytes))
            .filter_map(|line| take(line).or_else(|| take(line::last_in(line)?)))
            .collect()
    }

    /// A file in which each line replaces the one before.
    fn last<Saved: Record, T>(&mut self, bytes: &[u8], restore: impl Fn(Saved) -> Option<T> + Copy) -> Option<T> {
        line::split(line::without_torn_end(bytes)).rev().find_map(|line| self.alone(line, restore))
    }

    /// A line that states its own version.
    fn alone<Saved: Record, T>(&mut self, line: &[u8], restore: impl FnOnce(Saved) -> Option<T>) -> Option<T> {
        let read = Version::of(line).and_then(|version| {
            let saved = line::is_sound(line, 0).then(|| version.read::<Saved>(line)).flatten();
            let upgraded = saved.as_ref().filter(|_| version < Version::CURRENT).map(line::seal_alone);
            Ok((saved.and_then(restore).ok_or(Unread::Damaged)?, version, upgraded))
        });
        let (value, version, upgraded) = read.map_err(|unread| self.problem = self.problem.max(Some(unread))).ok()?;
        self.version = self.version.max(Some(version));
        self.keep(line, upgraded);
        Some(value)
    }

    fn keep(&mut self, line: &[u8], upgraded: Option<Vec<u8>>) {
        self.good_length += line.len() + 1;
        match upgraded {
            Some(upgraded) => self.good.extend(upgraded),
            None => self.good.extend(line.iter().chain(b"\n")),
        }
    }
}

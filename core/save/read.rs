//! Reads one file of the save, of any version, keeping all that is still good.

use super::line;
use super::names::StoredFile;
use super::saved::{
    Inventory, SavedDigitLog, SavedDrafts, SavedHeader, SavedHelp, SavedMove, SavedResult, SavedResumePoint,
    SavedSettings, SavedSkillRecord,
};
use super::version::{ReadProblem, Record, Version};
use crate::app::StoredData;
use crate::play::{GameId, GameInProgress};

/// The state that a file was found in.
#[derive(Default)]
pub struct FileReading {
    /// What the file should hold from here on: its good lines, in the current version.
    pub good_lines: Vec<u8>,
    /// How many bytes those lines took up as they were found.
    pub good_length: usize,
    /// The latest version that any of them was written in.
    pub version: Option<Version>,
    /// Why some of the lines could not be read.
    pub problem: Option<ReadProblem>,
    /// The inventory in the file, if it is the resume point.
    pub inventory: Inventory,
}

impl FileReading {
    /// Reads a file, and adds what it holds to `stored`.
    pub fn of(file: StoredFile, bytes: &[u8], stored: &mut StoredData) -> Self {
        let mut reading = Self::default();
        match file {
            StoredFile::Game(id) => {
                if let Some(game) = reading.read_game(id, bytes) {
                    stored.games.push(game);
                }
            }
            StoredFile::Results => stored.results.extend(reading.read_every_line(bytes, SavedResult::restore)),
            StoredFile::Skills => {
                let restore = |saved: SavedSkillRecord| Some(saved.restore());
                stored.skill_records.extend(reading.read_every_line(bytes, restore));
            }
            StoredFile::Help => stored.helps.extend(reading.read_every_line(bytes, SavedHelp::restore)),
            StoredFile::DigitLog(id) => {
                let restore = |saved: SavedDigitLog| saved.restore().filter(|log| log.id == id);
                if let Some(log) = reading.read_last_line(bytes, restore) {
                    stored.digit_logs.push(log);
                }
            }
            StoredFile::ResumePoint => {
                let last = reading.read_last_line(bytes, SavedResumePoint::restore);
                (stored.place, reading.inventory) = last.unwrap_or_default();
            }
            StoredFile::Draft => {
                if let Some(drafts) = reading.read_last_line(bytes, SavedDrafts::restore) {
                    stored.drafts.extend(drafts);
                }
            }
            StoredFile::Settings => {
                if let Some(settings) = reading.read_last_line(bytes, SavedSettings::restore) {
                    stored.settings = settings;
                }
            }
        }
        reading
    }

    /// Each move builds on the last, so a game is good up to its first bad line. Its header has the version of all its lines.
    fn read_game(&mut self, id: GameId, bytes: &[u8]) -> Option<GameInProgress> {
        let mut lines = line::split(bytes);
        let restore = |header: SavedHeader| header.restore().filter(|game| game.id == id);
        let mut game = self.read_line(lines.next().unwrap_or_default(), restore)?;
        let version = self.version?;
        for line in lines {
            if self.read_move(line, version, &mut game).is_none() {
                self.problem = Some(ReadProblem::Damaged);
                break;
            }
        }
        Some(game)
    }

    /// Plays the move on one line of a game's file. Returns `None` when the line is bad.
    fn read_move(&mut self, line: &[u8], version: Version, game: &mut GameInProgress) -> Option<()> {
        if !line::is_sound(line, self.good_length) {
            return None;
        }
        let saved = SavedMove::read(line, version, game)?;
        let upgraded = if version < Version::CURRENT { Some(line::seal(&saved, self.good_lines.len())) } else { None };
        saved.replay(game)?;
        self.keep(line, upgraded);
        Some(())
    }

    /// Reads a file in which every line counts. A bad line costs only itself.
    fn read_every_line<Saved: Record, T>(&mut self, bytes: &[u8], restore: fn(Saved) -> Option<T>) -> Vec<T> {
        let mut read = |line| self.read_line(line, restore);
        // Damage to a line's end joins it to the next, which is still good.
        line::split(line::without_torn_end(bytes))
            .filter_map(|line| read(line).or_else(|| read(line::last_of_joined(line)?)))
            .collect()
    }

    /// Reads the last good line of a file in which each line replaces the one before.
    fn read_last_line<Saved: Record, T>(&mut self, bytes: &[u8], restore: impl Fn(Saved) -> Option<T>) -> Option<T> {
        line::split(line::without_torn_end(bytes)).rev().find_map(|line| self.read_line(line, &restore))
    }

    /// Reads a line that states its own version, and notes any problem with it.
    fn read_line<Saved: Record, T>(&mut self, line: &[u8], restore: impl FnOnce(Saved) -> Option<T>) -> Option<T> {
        match self.try_to_read_line(line, restore) {
            Ok(value) => Some(value),
            Err(problem) => {
                self.problem = self.problem.max(Some(problem));
                None
            }
        }
    }

    fn try_to_read_line<Saved: Record, T>(
        &mut self,
        line: &[u8],
        restore: impl FnOnce(Saved) -> Option<T>,
    ) -> Result<T, ReadProblem> {
        let version = Version::stated_in(line)?;
        if !line::is_sound(line, 0) {
            return Err(ReadProblem::Damaged);
        }
        let saved: Saved = version.read(line).ok_or(ReadProblem::Damaged)?;
        let upgraded = if version < Version::CURRENT { Some(line::seal_alone(&saved)) } else { None };
        let value = restore(saved).ok_or(ReadProblem::Damaged)?;
        self.version = self.version.max(Some(version));
        self.keep(line, upgraded);
        Ok(value)
    }

    /// Adds a line to the good ones, or its upgraded form if it is of an older version.
    fn keep(&mut self, line: &[u8], upgraded: Option<Vec<u8>>) {
        self.good_length += line.len() + 1;
        if let Some(upgraded) = upgraded {
            self.good_lines.extend(upgraded);
        } else {
            self.good_lines.extend(line);
            self.good_lines.push(b'\n');
        }
    }
}

//! What the coach works from: the digit logs of the latest wins, and the player's skills.

use std::sync::Arc;

use super::Library;
use crate::app::storage::SaveJob;
use crate::generate::PathPuzzle;
use crate::learn::{SkillRecord, Skills, StudiedWin, Study};
use crate::play::{DigitLog, GameId, GameResult, Origin};
use crate::puzzle::Squares;

/// How many of the latest wins keep their digit logs, and so can be reviewed.
pub const MOST_DIGIT_LOGS: usize = 50;

impl Library {
    /// The digit logs of the latest wins, newest first.
    pub fn digit_logs(&self) -> &[Arc<DigitLog>] {
        &self.digit_logs
    }

    pub fn digit_log(&self, id: GameId) -> Option<&Arc<DigitLog>> {
        self.digit_logs.iter().find(|digit_log| digit_log.id == id)
    }

    pub const fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Adds records to the skills, leaving out those that are known already or out of date.
    pub fn add_skill_records(&mut self, mut skill_records: Vec<SkillRecord>) {
        skill_records.retain(|record| self.is_up_to_date(record));
        self.jobs.extend(self.skills.merge(skill_records).into_iter().map(SaveJob::Show));
    }

    /// What is known of a win, if the player's skills have yet to be learnt from its digit log. A replay teaches nothing,
    /// and nor does a game in which the coach said where to look.
    pub fn win_to_study(&self, id: GameId) -> Option<StudiedWin> {
        let is_coached = |result: &GameResult| result.origin() == Origin::Path(PathPuzzle::Coached);
        let result = self.results.get(id).filter(|result| !result.is_a_replay() && !is_coached(result))?;
        let win = self.known_of(result);
        let is_studied = self.skills.has(id.family()) || self.studied.contains(&(id, win));
        if is_studied || self.digit_log(id).is_none() { None } else { Some(win) }
    }

    /// Learns the player's skills from a win, given what was known of it when the study began.
    pub fn add_study(&mut self, study: &Study, win: StudiedWin) {
        let id = study.review.digit_log.id;
        // The statistics may have been reset meanwhile.
        if !self.results.has(id) {
            return;
        }
        self.studied.insert((id, win));
        let is_just_won = self.recent.first() == Some(&id);
        let unix_ms = if is_just_won { self.skills.next_time(win.won_ms) } else { win.won_ms };
        let tallies = study.review.tallies();
        self.add_skill_records(vec![SkillRecord {
            unix_ms,
            id: id.family(),
            is_practice: false,
            tallies,
            win: Some(win),
        }]);
    }

    /// What is known of a win now. A study of it holds only while this stays the same.
    fn known_of(&self, result: &GameResult) -> StudiedWin {
        StudiedWin { won_ms: result.won.unix_ms, hinted: self.hinted_before(result).map_or(0, Squares::len) }
    }

    /// Whether a record still holds. It does not once its win has turned out to be a replay, or to have had more hints.
    pub(super) fn is_up_to_date(&self, record: &SkillRecord) -> bool {
        let mut wins = self.results.in_family(record.id).peekable();
        if record.is_practice || wins.peek().is_none() {
            return true;
        }
        wins.filter(|result| !result.is_a_replay()).any(|result| {
            let known = self.known_of(result);
            match record.win {
                Some(studied) => studied.won_ms == known.won_ms && studied.hinted >= known.hinted,
                None => known.hinted == 0,
            }
        })
    }

    /// Drops the records that no longer hold. Any of their wins that still count, and have a digit log, are then studied again.
    pub(super) fn drop_outdated_skill_records(&mut self) {
        let mut skills = std::mem::take(&mut self.skills);
        if skills.keep_only(|record| self.is_up_to_date(record)) {
            self.jobs.push(SaveJob::RewriteSkills);
        }
        self.skills = skills;
    }

    /// Keeps a win's digit log. The win's result must be here already.
    pub fn add_digit_log(&mut self, digit_log: DigitLog) {
        let id = digit_log.id;
        let is_its_own = self.results.get(id).is_some_and(|result| *result.code == *digit_log.puzzle.code());
        if is_its_own && self.digit_log(id).is_none() {
            let digit_log = Arc::new(digit_log);
            self.digit_logs.push(digit_log.clone());
            self.jobs.push(SaveJob::KeepDigitLog(digit_log));
            self.apply_help_to_digit_log(id);
            self.drop_old_digit_logs();
        }
    }

    /// Keeps only the latest digit logs. That of the game just won stays, even if the clock has been set back.
    pub(super) fn drop_old_digit_logs(&mut self) {
        let results = &self.results;
        let current = self.recent.first().copied();
        self.digit_logs.sort_by_key(|digit_log| {
            std::cmp::Reverse((
                Some(digit_log.id) == current,
                results.get(digit_log.id).map(|result| result.won.unix_ms),
                digit_log.id,
            ))
        });
        let old = self.digit_logs.drain(self.digit_logs.len().min(MOST_DIGIT_LOGS)..);
        self.jobs.extend(old.map(|digit_log| SaveJob::DropDigitLog(digit_log.id)));
    }

    pub(super) fn forget_coaching(&mut self) {
        self.jobs.extend(self.digit_logs.drain(..).map(|digit_log| SaveJob::DropDigitLog(digit_log.id)));
        self.skills = Skills::default();
        self.studied.clear();
        self.jobs.push(SaveJob::ClearSkills);
    }
}

//! What the coach works from: the digit logs of the latest wins, and the player's skills.

use std::sync::Arc;

use super::Library;
use crate::app::storage::SaveJob;
use crate::learn::{SkillRecord, Skills, StudiedWin, Study};
use crate::play::{DigitLog, GameId, GameResult};
use crate::puzzle::Squares;

pub const MOST_DIGIT_LOGS: usize = 50;

impl Library {
    /// Newest first.
    pub fn digit_logs(&self) -> &[Arc<DigitLog>] {
        &self.digit_logs
    }

    pub fn digit_log(&self, id: GameId) -> Option<&Arc<DigitLog>> {
        self.digit_logs.iter().find(|digit_log| digit_log.id == id)
    }

    pub const fn skills(&self) -> &Skills {
        &self.skills
    }

    pub fn add_showings(&mut self, mut skill_records: Vec<SkillRecord>) {
        skill_records.retain(|showing| self.is_up_to_date(showing));
        self.jobs.extend(self.skills.merge(skill_records).into_iter().map(SaveJob::Show));
    }

    /// What is known of a win, if the player's skills have yet to be learnt from its digit log. A replay teaches nothing.
    pub fn win_to_study(&self, id: GameId) -> Option<StudiedWin> {
        let outcome = self.results.get(id).filter(|outcome| !outcome.is_a_replay())?;
        let win = self.known_of(outcome);
        let is_studied = self.skills.has(id.family()) || self.studied.contains(&(id, win));
        (!is_studied && self.digit_log(id).is_some()).then_some(win)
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
        self.add_showings(vec![SkillRecord { unix_ms, id: id.family(), is_practice: false, tallies, win: Some(win) }]);
    }

    fn known_of(&self, outcome: &GameResult) -> StudiedWin {
        StudiedWin { won_ms: outcome.won.unix_ms, hinted: self.hinted_before(outcome).map_or(0, Squares::len) }
    }

    /// False once its win has turned out to be a replay, or to have had more hints than were known.
    pub(super) fn is_up_to_date(&self, showing: &SkillRecord) -> bool {
        let mut wins = self.results.in_family(showing.id).peekable();
        if showing.is_practice || wins.peek().is_none() {
            return true;
        }
        wins.filter(|outcome| !outcome.is_a_replay()).any(|outcome| {
            let known = self.known_of(outcome);
            match showing.win {
                Some(studied) => studied.won_ms == known.won_ms && studied.hinted >= known.hinted,
                None => known.hinted == 0,
            }
        })
    }

    /// Those wins that still count, and still have a digit log, are then studied again.
    pub(super) fn drop_outdated_showings(&mut self) {
        let mut skills = std::mem::take(&mut self.skills);
        if skills.keep_only(|showing| self.is_up_to_date(showing)) {
            self.jobs.push(SaveJob::RewriteSkills);
        }
        self.skills = skills;
    }

    /// Its result must be here already.
    pub fn add_digit_log(&mut self, digit_log: DigitLog) {
        let id = digit_log.id;
        let is_its_own = self.results.get(id).is_some_and(|outcome| *outcome.code == *digit_log.puzzle.code());
        if is_its_own && self.digit_log(id).is_none() {
            let digit_log = Arc::new(digit_log);
            self.digit_logs.push(digit_log.clone());
            self.jobs.push(SaveJob::KeepDigitLog(digit_log));
            self.apply_help_to_digit_log(id);
            self.drop_old_digit_logs();
        }
    }

    /// The game that has just been won stays, even if the clock has been set back.
    pub(super) fn drop_old_digit_logs(&mut self) {
        let (results, current) = (&self.results, self.recent.first().copied());
        self.digit_logs.sort_by_key(|digit_log| {
            std::cmp::Reverse((
                Some(digit_log.id) == current,
                results.get(digit_log.id).map(|outcome| outcome.won.unix_ms),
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

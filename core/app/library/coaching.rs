//! What the coach works from: the trails of the latest wins, and the player's skills.

use std::sync::Arc;

use super::Library;
use crate::app::storage::SaveJob;
use crate::learn::{Showing, Skills, StudiedWin, Study};
use crate::play::{GameId, GameResult, Trail};
use crate::puzzle::Squares;

pub const MOST_TRAILS: usize = 50;

impl Library {
    /// Newest first.
    pub fn trails(&self) -> &[Arc<Trail>] {
        &self.trails
    }

    pub fn trail(&self, id: GameId) -> Option<&Arc<Trail>> {
        self.trails.iter().find(|trail| trail.id == id)
    }

    pub const fn skills(&self) -> &Skills {
        &self.skills
    }

    pub fn add_showings(&mut self, mut showings: Vec<Showing>) {
        showings.retain(|showing| self.is_up_to_date(showing));
        self.jobs.extend(self.skills.merge(showings).into_iter().map(SaveJob::Show));
    }

    /// What is known of a win, if the player's skills have yet to be learnt from its trail. A replay teaches nothing.
    pub fn win_to_study(&self, id: GameId) -> Option<StudiedWin> {
        let outcome = self.results.get(id).filter(|outcome| !outcome.is_a_replay())?;
        let win = self.known_of(outcome);
        let is_studied = self.skills.has(id.family()) || self.studied.contains(&(id, win));
        (!is_studied && self.trail(id).is_some()).then_some(win)
    }

    /// Learns the player's skills from a win, given what was known of it when the study began.
    pub fn add_study(&mut self, study: &Study, win: StudiedWin) {
        let id = study.review.trail.id;
        // The statistics may have been reset meanwhile.
        if !self.results.has(id) {
            return;
        }
        self.studied.insert((id, win));
        let is_just_won = self.recent.first() == Some(&id);
        let unix_ms = if is_just_won { self.skills.next_time(win.won_ms) } else { win.won_ms };
        let tallies = study.review.tallies();
        self.add_showings(vec![Showing { unix_ms, id: id.family(), is_practice: false, tallies, win: Some(win) }]);
    }

    fn known_of(&self, outcome: &GameResult) -> StudiedWin {
        StudiedWin { won_ms: outcome.won.0, hinted: self.hinted_before(outcome).map_or(0, Squares::len) }
    }

    /// False once its win has turned out to be a replay, or to have had more hints than were known.
    pub(super) fn is_up_to_date(&self, showing: &Showing) -> bool {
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

    /// Those wins that still count, and still have a trail, are then studied again.
    pub(super) fn drop_outdated_showings(&mut self) {
        let mut skills = std::mem::take(&mut self.skills);
        if skills.keep_only(|showing| self.is_up_to_date(showing)) {
            self.jobs.push(SaveJob::RewriteSkills);
        }
        self.skills = skills;
    }

    /// Its result must be here already.
    pub fn add_trail(&mut self, trail: Trail) {
        let id = trail.id;
        let is_its_own = self.results.get(id).is_some_and(|outcome| *outcome.code == *trail.puzzle.code());
        if is_its_own && self.trail(id).is_none() {
            let trail = Arc::new(trail);
            self.trails.push(trail.clone());
            self.jobs.push(SaveJob::KeepTrail(trail));
            self.apply_help_to_trail(id);
            self.drop_old_trails();
        }
    }

    /// The game that has just been won stays, even if the clock has been set back.
    pub(super) fn drop_old_trails(&mut self) {
        let (results, current) = (&self.results, self.recent.first().copied());
        self.trails.sort_by_key(|trail| {
            std::cmp::Reverse((Some(trail.id) == current, results.get(trail.id).map(|outcome| outcome.won.0), trail.id))
        });
        let old = self.trails.drain(self.trails.len().min(MOST_TRAILS)..);
        self.jobs.extend(old.map(|trail| SaveJob::DropTrail(trail.id)));
    }

    pub(super) fn forget_coaching(&mut self) {
        self.jobs.extend(self.trails.drain(..).map(|trail| SaveJob::DropTrail(trail.id)));
        self.skills = Skills::default();
        self.studied.clear();
        self.jobs.push(SaveJob::ClearSkills);
    }
}

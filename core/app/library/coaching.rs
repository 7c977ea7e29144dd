//! What the coach works from: the trails of the latest wins, and the player's skills.

use std::sync::Arc;

use super::Library;
use crate::app::storage::SaveJob;
use crate::learn::{Showing, Skills};
use crate::play::{GameId, Trail};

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

    pub fn add_showings(&mut self, showings: Vec<Showing>) {
        self.jobs.extend(self.skills.merge(showings).into_iter().map(SaveJob::Show));
    }

    /// Its result must be here already.
    pub fn add_trail(&mut self, trail: Trail) {
        let id = trail.id;
        let is_its_own = self.results.get(id).is_some_and(|outcome| *outcome.code == *trail.puzzle.code());
        if is_its_own && self.trail(id).is_none() {
            let trail = Arc::new(trail);
            self.trails.push(trail.clone());
            self.jobs.push(SaveJob::KeepTrail(trail));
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
        self.jobs.push(SaveJob::ClearSkills);
    }
}

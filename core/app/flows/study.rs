//! Works out reviews, and learns the player's skills from them.

use std::sync::Arc;

use crate::app::page::Turn;
use crate::app::shared::Shared;
use crate::app::work::{Purpose, ShownWork};
use crate::learn::{Showing, Study};
use crate::play::{Origin, Trail};

/// The latest win is studied once, whether or not the player asks for its review.
pub fn catch_up(turn: &mut Turn) {
    let Shared { library, studied, .. } = turn.shared;
    let Some(trail) = library.trails().first().cloned() else { return };
    let is_new =
        |trail: &Trail| library.results().get(trail.id).is_some_and(|outcome| outcome.origin() != Origin::Replay);
    if !is_new(&trail) || library.skills().has(trail.id.family()) || studied.replace(trail.id) == Some(trail.id) {
        return;
    }
    turn.work(
        Purpose::Studying,
        |progress| Study::of(trail, progress),
        |study, turn| {
            let Shared { library, .. } = turn.shared;
            let (id, tallies) = (study.review.trail.id, study.review.tallies());
            // The statistics may have been reset meanwhile.
            if let Some(outcome) = library.results().get(id) {
                let unix_ms = library.skills().next_time(outcome.won.0);
                library.add_showings(vec![Showing { unix_ms, id: id.family(), is_practice: false, tallies }]);
            }
            if turn.shared.studied == Some(id) {
                turn.shared.latest_study = Some(Arc::new(study));
            }
            Ok(())
        },
    );
}

pub fn review(trail: Arc<Trail>, turn: &mut Turn, then: fn(Arc<Study>, &mut Turn)) {
    match turn.shared.latest_study.clone().filter(|study| Arc::ptr_eq(&study.review.trail, &trail)) {
        Some(study) => then(study, turn),
        None => turn.work(
            ShownWork::Review,
            |progress| Study::of(trail, progress),
            move |study, turn| {
                then(Arc::new(study), turn);
                Ok(())
            },
        ),
    }
}

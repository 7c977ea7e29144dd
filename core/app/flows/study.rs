//! Works out reviews, and learns the player's skills from them.

use std::sync::Arc;

use crate::app::page::Turn;
use crate::app::work::{Purpose, ShownWork};
use crate::learn::Study;
use crate::play::Trail;

/// Each win is studied once, whether or not the player asks for its review. They take turns, and the latest goes first.
pub fn catch_up(turn: &mut Turn) {
    if turn.tasks.has(Purpose::Studying) {
        return;
    }
    let library = &turn.state.library;
    let due = library.trails().iter().find_map(|trail| Some((trail.clone(), library.win_to_study(trail.id)?)));
    let Some((trail, win)) = due else { return };
    turn.work(
        Purpose::Studying,
        |progress| Study::of(trail, progress),
        move |study, turn| {
            turn.state.library.add_study(&study, win);
            if turn.state.library.trails().first().is_some_and(|latest| latest.id == study.review.trail.id) {
                turn.state.latest_study = Some(Arc::new(study));
            }
            catch_up(turn);
            Ok(())
        },
    );
}

pub fn review(trail: Arc<Trail>, turn: &mut Turn, then: fn(Arc<Study>, &mut Turn)) {
    match turn.state.latest_study.clone().filter(|study| Arc::ptr_eq(&study.review.trail, &trail)) {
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

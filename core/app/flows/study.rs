//! Works out reviews, and learns the player's skills from them.

use std::sync::Arc;

use crate::app::page::Turn;
use crate::app::work::{Purpose, ShownWork};
use crate::learn::Study;
use crate::play::DigitLog;

/// Each win is studied once, whether or not the player asks for its review. They take turns, and the latest goes first.
pub fn catch_up(turn: &mut Turn) {
    if turn.tasks.has(Purpose::Studying) {
        return;
    }
    let library = &turn.state.library;
    let due = library
        .digit_logs()
        .iter()
        .find_map(|digit_log| Some((digit_log.clone(), library.win_to_study(digit_log.id)?)));
    let Some((digit_log, win)) = due else { return };
    turn.work(
        Purpose::Studying,
        |progress| Study::of(digit_log, progress),
        move |study, turn| {
            turn.state.library.add_study(&study, win);
            if turn.state.library.digit_logs().first().is_some_and(|latest| latest.id == study.review.digit_log.id) {
                turn.state.latest_study = Some(Arc::new(study));
            }
            catch_up(turn);
            Ok(())
        },
    );
}

pub fn review(digit_log: Arc<DigitLog>, turn: &mut Turn, then: fn(Arc<Study>, &mut Turn)) {
    match turn.state.latest_study.clone().filter(|study| Arc::ptr_eq(&study.review.digit_log, &digit_log)) {
        Some(study) => then(study, turn),
        None => turn.work(
            ShownWork::Review,
            |progress| Study::of(digit_log, progress),
            move |study, turn| {
                then(Arc::new(study), turn);
                Ok(())
            },
        ),
    }
}

//! Puzzles from elsewhere.

use super::games;
use crate::app::page::Turn;
use crate::app::report::Complaint;
use crate::app::shared::Refusal;
use crate::app::storage::SaveJob;
use crate::app::work::ShownWork;
use crate::edit::Draft;
use crate::generate::{Level, Made, level_of};
use crate::play::Origin;
use crate::puzzle::{Fault, Puzzle};
use crate::solve::Progress;
use crate::solve::search::count_answers;

/// So that Undo can still bring back a draft that was replaced just before the app was closed.
const DRAFTS_SAVED: usize = 10;

/// Plays the puzzle that `read` finds, or shows why not.
pub fn load(read: impl FnOnce() -> Result<Puzzle, Fault> + Send + 'static, turn: &mut Turn) {
    turn.shared.refusal = None;
    turn.work(
        ShownWork::Checking,
        |progress| checked(read(), progress),
        |checked, turn| match checked {
            Ok((made, level)) => {
                play(made, level, turn);
                Ok(())
            }
            Err(refusal) => Err(turn.shared.refusal.insert(*refusal).complaint.clone()),
        },
    );
}

fn checked(read: Result<Puzzle, Fault>, progress: &Progress) -> Result<(Made, Level), Box<Refusal>> {
    let puzzle = read.map_err(|fault| Refusal { complaint: Complaint::BadCode(fault), draft: None })?;
    let answers = count_answers(&puzzle, progress);
    let refuse = |complaint| Refusal { complaint, draft: Some((Draft::of(&puzzle), answers)) };
    let (answer, level) = (Complaint::unless_one(answers).map_err(refuse)?, level_of(&puzzle));
    Ok((Made { puzzle, answer }, level))
}

pub fn play(made: Made, level: Level, turn: &mut Turn) {
    games::begin(Origin::Imported(level), made.puzzle, Some(&made.answer), turn);
    turn.report.is_milestone = true;
}

pub fn keep_drafts(turn: &mut Turn) {
    // After the games, so that a draft is never gone before the game that it became is there.
    turn.report.jobs.extend(turn.shared.library.take_jobs());
    turn.report.jobs.push(SaveJob::KeepDrafts(turn.shared.editor.latest_drafts(DRAFTS_SAVED)));
}

//! Where each result of slow work goes.

use super::stack::Stack;
use crate::app::messages::Complaint;
use crate::app::pages::{
    Coached, EditorPage, MomentIndex, MomentPage, OpenPage, PlayPage, PracticePage, QuizPage, ReviewPage,
};
use crate::app::turn::{Handled, Turn, WorkResult};
use crate::learn::Exercise;

/// A page's work is dropped when the page leaves the top. So a result for one page finds that page on top.
pub fn route_result(result: WorkResult, stack: &mut Stack, turn: &mut Turn) -> Handled {
    match result {
        WorkResult::NewGame(new) => turn.begin_new_game(new)?,
        WorkResult::MadeAhead(made) => turn.keep_made_ahead(made),
        WorkResult::CheckedText(checked) => turn.open_checked_text(checked)?,
        WorkResult::PictureGrids(scanned) => turn.show_scanned_picture(scanned)?,
        WorkResult::CheckedDraft { draft, diagnosis } => EditorPage::show_check(&draft, diagnosis, turn),
        WorkResult::BackupWritten { bytes, destination } => turn.hand_over_backup(bytes, destination),
        WorkResult::BackupRead { backup, asks_first } => turn.open_read_backup(backup, asks_first)?,
        WorkResult::NextPartOfMerge(merge) => turn.continue_merge(merge),
        WorkResult::WinStudied { study, win } => turn.learn_from_win(study, win),
        WorkResult::WinsRated(ratings) => turn.take_ratings(ratings),
        WorkResult::Review(study) => turn.show(ReviewPage::of(study.ok_or(Complaint::TooHardToCheck)?)),
        WorkResult::Exercise(exercise, support) => match exercise.ok_or(Complaint::CouldNotGenerate)? {
            Exercise::OnTheBoard(practice) => PracticePage::open(*practice, support, turn),
            Exercise::Quiz(quiz) => QuizPage::open(*quiz, turn),
        },
        WorkResult::Stumble(study) => MomentPage::open(study, MomentIndex::Key(0), turn),
        // The page only has to be drawn again.
        WorkResult::GameRated => {}
        WorkResult::Help(answer) => match stack.top_mut() {
            OpenPage::Play(_) => PlayPage::take_help(answer, turn)?,
            OpenPage::Tutorial(page) => page.take_help(answer, turn)?,
            OpenPage::Practice(page) => page.take_help(answer, turn)?,
            OpenPage::Moment(page) => page.take_help(answer, turn)?,
            _ => {}
        },
        WorkResult::CustomPreview(preview) => {
            if let OpenPage::Custom(page) = stack.top_mut() {
                page.take_preview(preview, turn)?;
            }
        }
        WorkResult::PrintPreview(made) => {
            if let OpenPage::Print(page) = stack.top_mut() {
                page.take_puzzles(made, turn)?;
            }
        }
        WorkResult::Printing(printing) => {
            if let OpenPage::Print(page) = stack.top_mut() {
                page.hand_over(printing, turn)?;
            }
        }
        WorkResult::HardestStep(hardest) => {
            if let OpenPage::Win(page) = stack.top_mut() {
                page.hardest = Some(hardest);
            }
        }
    }
    Ok(())
}

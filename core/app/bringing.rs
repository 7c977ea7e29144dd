//! Puzzles from elsewhere: opened from text, or copied in on the board.

use super::{App, Complaint, Event, Report, SaveJob, Screen};
use crate::edit::{Diagnosis, Draft, Edit};
use crate::generate::level_of;
use crate::play::Origin;
use crate::puzzle::{Fault, Grid, Puzzle, checked_size};
use crate::solve::search::{Answers, count_answers};

/// So that Undo can still bring back a draft that was replaced just before the app was closed.
const DRAFTS_SAVED: usize = 10;

/// Why a text was not opened. It stays on show until it is dismissed.
pub struct Refusal {
    pub complaint: Complaint,
    /// One that could be read, and so could be put right in the editor.
    pub draft: Option<Draft>,
}

pub fn with_one_answer(puzzle: &Puzzle) -> Result<Grid, Complaint> {
    match count_answers(puzzle) {
        Answers::One(answer) => Ok(answer),
        Answers::None => Err(Complaint::NoAnswer),
        Answers::Several(_) => Err(Complaint::SeveralAnswers),
        Answers::Unknown => Err(Complaint::TooHardToCheck),
    }
}

impl App {
    pub(super) fn load(&mut self, read: Result<Puzzle, Fault>, report: &mut Report) -> Result<(), Complaint> {
        let draft = read.as_ref().ok().map(Draft::of);
        let sound = read.map_err(Complaint::BadCode).and_then(|puzzle| with_one_answer(&puzzle).map(|_| puzzle));
        self.refusal = sound.clone().err().map(|complaint| Refusal { complaint, draft });
        let puzzle = sound?;
        self.begin(Origin::Imported(level_of(&puzzle)), puzzle);
        report.is_milestone = true;
        Ok(())
    }

    pub(super) fn edit_refused(&mut self, report: &mut Report) {
        if let Some(draft) = self.refusal.take().and_then(|refusal| refusal.draft) {
            self.screens = vec![Screen::Home, Screen::Bring];
            self.open_editor(draft, report);
            self.edit(Edit::Check, report);
        }
    }

    pub(super) fn start_draft(&mut self, size: u8, report: &mut Report) {
        if let Ok(size) = checked_size(size.into()) {
            self.open_editor(Draft::empty(size), report);
        }
    }

    fn open_editor(&mut self, draft: Draft, report: &mut Report) {
        self.editor.replace(draft);
        self.keep_drafts(report);
        self.push(Screen::Editor);
    }

    pub(super) fn edit(&mut self, edit: Edit, report: &mut Report) {
        let impossible = |draft: &Draft| draft.flaws().filter(|(_, flaw)| flaw.is_impossible()).count();
        let (before, was_covered) = (self.editor.draft.clone(), self.editor.diagnosis.is_some());
        self.editor.run(edit);
        let is_changed = self.editor.draft != before;
        if is_changed {
            self.keep_drafts(report);
        }
        report.event = Some(Event::Edited { edit, is_changed });
        report.has_new_error = !self.editor.is_typing && impossible(&self.editor.draft) > impossible(&before);
        report.is_uncovered = was_covered && self.editor.diagnosis.is_none();
    }

    pub(super) fn play_draft(&mut self, report: &mut Report) {
        if let Some(Diagnosis::Sound(puzzle, level)) = self.editor.diagnosis.take() {
            self.editor.replace(Draft::empty(puzzle.size()));
            self.begin(Origin::Imported(level), puzzle);
            report.is_milestone = true;
            self.keep_drafts(report);
        }
    }

    pub(super) fn keep_drafts(&self, report: &mut Report) {
        report.jobs.push(SaveJob::KeepDrafts(self.editor.latest_drafts(DRAFTS_SAVED)));
    }
}

//! What lies over every page: a notice, and the progress of slow work.

use super::context::View;
use crate::app::{Busy, NoCommand, OverlayCommand, Press};
use crate::frame::{Control, Panel, ProgressCard};

/// A control that belongs to no page.
fn control(command: OverlayCommand, text: String) -> Control {
    Control::new("", &Press::<NoCommand>::Overlay(command), text)
}

impl View<'_> {
    /// The notice on show: why a puzzle was not opened, or else all the other notices as one.
    pub(super) fn notice(&self) -> Option<Panel> {
        let words = self.words;
        let notices = &self.state.notices;
        let dismiss = || control(OverlayCommand::DismissNotice, words.ok());
        if let Some(refusal) = &self.state.refusal {
            let mut buttons = vec![dismiss()];
            let mut hidden_signs = None;
            if let Some((draft, _)) = &refusal.draft {
                buttons.push(control(OverlayCommand::EditRefused, words.show_me_why()).prominent());
                hidden_signs = draft.puzzle().and_then(|puzzle| words.signs_taken_as_hidden(puzzle.hidden_cages()));
            }
            let body = words.sentences([Some(words.complaint(&refusal.complaint)), hidden_signs].into_iter().flatten());
            return Some(Panel::plain(words.not_opened(), body, buttons));
        }
        if notices.is_empty() {
            return None;
        }
        let puzzle = self.state.library.current().map(|game| &game.puzzle);
        let title = words.notice_title(notices.iter().all(|notice| notice.is_about_the_puzzle()));
        let body = words.sentences(notices.iter().map(|&notice| words.notice(notice, puzzle)));
        Some(Panel::plain(title, body, vec![dismiss()]))
    }

    pub(super) fn progress_card(&self, busy: Busy) -> ProgressCard {
        ProgressCard {
            text: self.words.busy_with(busy.work),
            percent: busy.percent.map(i32::from),
            cancel: busy.can_cancel.then(|| control(OverlayCommand::CancelWork, self.words.cancel())),
        }
    }
}

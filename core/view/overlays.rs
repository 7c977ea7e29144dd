//! What lies over every page: a notice, and the progress of slow work.

use super::context::View;
use crate::app::{Busy, NoCommand, OverlayCommand, Press};
use crate::frame::{Control, Panel, ProgressCard};

fn control(command: OverlayCommand, text: String) -> Control {
    Control::new("", &Press::<NoCommand>::Overlay(command), text)
}

impl View<'_> {
    pub(super) fn notice(&self) -> Option<Panel> {
        let (words, notices) = (self.words, &self.state.notices);
        let dismiss = || control(OverlayCommand::DismissNotice, words.ok());
        if let Some(refusal) = &self.state.refusal {
            let edit =
                refusal.draft.as_ref().map(|_| control(OverlayCommand::EditRefused, words.show_me_why()).prominent());
            let buttons = [dismiss()].into_iter().chain(edit).collect();
            let puzzle = refusal.draft.as_ref().and_then(|(draft, _)| draft.puzzle());
            let hidden = puzzle.and_then(|puzzle| words.signs_taken_as_hidden(puzzle.hidden_cages()));
            let body = words.sentences([words.complaint(&refusal.complaint)].into_iter().chain(hidden));
            return Some(Panel::plain(words.not_opened(), body, buttons));
        }
        let puzzle = self.state.library.current().map(|game| &game.puzzle);
        let title = || words.notice_title(notices.iter().all(|notice| notice.is_about_the_puzzle()));
        let body = || words.sentences(notices.iter().map(|&notice| words.notice(notice, puzzle)));
        (!notices.is_empty()).then(|| Panel::plain(title(), body(), vec![dismiss()]))
    }

    pub(super) fn progress_card(&self, busy: Busy) -> ProgressCard {
        ProgressCard {
            text: self.words.busy_with(busy.work),
            percent: busy.percent.map(i32::from),
            cancel: busy.can_cancel.then(|| control(OverlayCommand::CancelWork, self.words.cancel())),
        }
    }
}

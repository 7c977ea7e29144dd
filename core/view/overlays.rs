//! What lies over every page: a notice, and the progress of slow work.

use super::context::View;
use super::frame::{Control, Panel, ProgressCard};
use crate::app::{Busy, NoCommand, OverlayCommand, Press};

fn control(command: OverlayCommand, text: String) -> Control {
    Control::new("", &Press::<NoCommand>::Overlay(command), text)
}

impl View<'_> {
    pub(super) fn notice(&self) -> Option<Panel> {
        let (words, notices) = (self.words, &self.shared.notices);
        let dismiss = || control(OverlayCommand::DismissNotice, words.ok());
        if let Some(refusal) = &self.shared.refusal {
            let edit =
                refusal.draft.as_ref().map(|_| control(OverlayCommand::EditRefused, words.show_me_why()).prominent());
            let buttons = [dismiss()].into_iter().chain(edit).collect();
            return Some(Panel::plain(words.not_opened(), words.complaint(&refusal.complaint), buttons));
        }
        let body = || words.sentences(notices.iter().map(|&notice| words.notice(notice)));
        (!notices.is_empty()).then(|| Panel::plain(words.notice_title(), body(), vec![dismiss()]))
    }

    pub(super) fn progress_card(&self, busy: Busy) -> ProgressCard {
        ProgressCard {
            text: self.words.busy_with(busy.work),
            percent: busy.percent.map(i32::from),
            cancel: busy.can_cancel.then(|| control(OverlayCommand::CancelWork, self.words.cancel())),
        }
    }
}

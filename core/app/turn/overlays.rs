//! What lies over every page: the notices, a refused puzzle, and the progress card.

use super::{Navigation, Turn};
use crate::app::messages::{Complaint, Event, Notice};
use crate::app::pages::{EditorPage, OwnPuzzlePage};
use crate::app::state::RefusedPuzzle;

impl Turn<'_> {
    pub fn notify(&mut self, notice: Notice) {
        self.state.notices.insert(notice);
    }

    /// Shows why there is no puzzle to open, until that is dismissed. Returns the complaint, for the caller to fail with.
    pub fn refuse_puzzle(&mut self, complaint: Complaint) -> Complaint {
        self.state.refusal = Some(RefusedPuzzle { complaint: complaint.clone(), draft: None });
        complaint
    }

    /// Dismisses the message that is on show: a refused puzzle, or else the notices.
    pub fn dismiss_notice(&mut self) {
        if self.state.refusal.take().is_none() {
            self.state.notices.clear();
        }
    }

    /// Takes the puzzle that could not be opened to the editor, which shows what is wrong with it.
    pub fn edit_refused_puzzle(&mut self) {
        if let Some((draft, answers)) = self.state.refusal.take().and_then(|refusal| refusal.draft) {
            self.go(Navigation::ToHome);
            self.show(OwnPuzzlePage);
            EditorPage::open(draft, self);
            EditorPage::check(Some(answers), self);
        }
    }

    /// Cancels the work on the progress card, unless it is too late for that.
    pub fn cancel_shown_work(&mut self) {
        if let Some(busy) = self.tasks.busy().filter(|busy| busy.can_cancel) {
            self.cancel_work(busy.work);
            self.announce(Event::Cancelled);
        }
    }
}

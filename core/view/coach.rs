//! The controls that lead to lessons, practice and the path, which several pages share.

use super::context::View;
use crate::app::{CoachLink, NoCommand, Press};
use crate::frame::{Block, Control};
use crate::learn::{Stop, Suggestion};

impl View<'_> {
    /// A control that opens a stop of the path, or an exercise.
    pub fn coach_link(&self, link: impl Into<CoachLink>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::CoachLink(link.into()), text)
    }

    /// A row with the one thing that the coach suggests doing next, and the reason for it.
    pub fn suggestion_row(&self, suggestion: Suggestion) -> Block {
        let words = self.words;
        let badge = match suggestion.into() {
            CoachLink::Stop(stop) => self.stop_badge(stop, self.theme.hint),
            CoachLink::Practice(_) => self.book_badge(self.theme.hint),
        };
        let title = words.next_title(suggestion);
        let reason = words.next_reason(suggestion);
        let spoken = words.spoken_next(&title, &reason);
        Block::row(Some(badge), reason, Control { spoken, ..self.coach_link(suggestion, words.next_row(&title)) })
    }

    /// A button to the stop after this one, if there is one, so that a finished stop is never a dead end.
    pub fn way_on_from(&self, finished: Stop) -> Option<Control> {
        let words = self.words;
        let stop = self.state.achievements().stop_after(finished)?;
        let text = words.onward_to(stop.is_a_game());
        let spoken = words.spoken_figure(&text, &words.stop_title(stop));
        Some(Control { spoken, ..self.coach_link(CoachLink::Stop(stop), text).prominent() })
    }
}

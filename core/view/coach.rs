//! The controls that lead to lessons, practice and the path, which several pages share.

use super::context::View;
use crate::app::{CoachLink, ExerciseOutcome, NoCommand, Press};
use crate::explain::Narration;
use crate::frame::{Block, Control, Panel};
use crate::learn::{EXERCISES_A_DAY, RUN_LENGTH, Stop, Suggestion};
use crate::techniques::Step;
use crate::words::Voice;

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
            CoachLink::Practice(_) | CoachLink::SkipPast(_) => self.book_badge(self.theme.hint),
        };
        let title = words.next_title(suggestion);
        let reason = words.next_reason(suggestion);
        let spoken = words.spoken_next(&title, &reason);
        Block::row(Some(badge), reason, Control { spoken, ..self.coach_link(suggestion, words.next_row(&title)) })
    }

    /// The offer to take up the path after a level that was won without help.
    pub fn skip_row(&self) -> Option<Block> {
        let level = self.state.achievements().level_to_skip_past()?;
        let control = self.coach_link(CoachLink::SkipPast(level), self.words.skip_ahead());
        Some(self.row(Some(self.size_badge(level.size())), self.words.skip_ahead_body(level), control))
    }

    /// The panel for a finished exercise, which gives its reason and the ways on.
    pub fn end_of_exercise(
        &self,
        outcome: ExerciseOutcome,
        tell: &dyn Fn(Voice) -> Narration,
        step: Option<&Step>,
    ) -> Panel {
        let words = self.words;
        let ExerciseOutcome { lesson, is_helped, ends_lesson, number_today } = outcome;
        let streak = self.state.library.skills().streak(lesson);
        let is_learnt = self.state.settings.lessons_done.contains(&lesson);
        let title = match number_today {
            Some(number) => words.title_of_step(&words.thats_it(), number, EXERCISES_A_DAY),
            None if ends_lesson => words.lesson_done(),
            None if is_helped => words.done_with_help(),
            None if is_learnt => words.so_many_in_a_row(streak),
            None => words.so_many_of(streak, RUN_LENGTH),
        };
        let onward = match number_today {
            Some(EXERCISES_A_DAY) => Some(self.close(words.done()).prominent()),
            None if is_learnt && streak >= RUN_LENGTH => self.way_on_from(Stop::Lesson(lesson)),
            _ => None,
        };
        let another = self.coach_link(CoachLink::Practice(lesson), words.another_exercise());
        let buttons = [another.prominent_if(onward.is_none())].into_iter().chain(onward).collect();
        self.reason_panel(title, tell, step, buttons, self.usual_panel_width())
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

//! Today's five minutes of practice: its parts, and what comes tomorrow.

use crate::app::CoachLink;
use crate::app::pages::{FiveMinutesCommand, FiveMinutesPage};
use crate::frame::{Block, BlockList, Control, Drawing, Page};
use crate::learn::{EXERCISES_A_DAY, FiveMinutes};
use crate::view::context::PageView;

/// One of the things to do today.
struct Part {
    badge: Drawing,
    control: Control,
    body: String,
}

impl PageView<'_, FiveMinutesPage> {
    pub(super) fn draw(&self) -> Page {
        let list = self.state.practice_begun_today().map(|practice| self.list(practice));
        Page::of_blocks(self.bar(self.words.five_minutes()), list.unwrap_or_default())
    }

    fn list(&self, practice: FiveMinutes) -> BlockList {
        let words = self.words;
        let parts: Vec<(Part, bool)> = self.parts(practice).into_iter().zip(self.state.parts_done(practice)).collect();
        let is_over = parts.iter().all(|&(_, is_done)| is_done);
        let mut blocks = vec![if is_over {
            Block::passage(None, (words.done_for_today(), self.tomorrow()), None)
        } else {
            Block::paragraph(words.five_minutes_body())
        }];
        for (Part { badge, control, body }, is_done) in parts {
            let control = Control { spoken_state: is_done.then(|| words.done()), ..control };
            blocks.push(self.row(Some(if is_done { self.tick_badge() } else { badge }), body, control));
        }
        BlockList::of(blocks)
    }

    /// The parts, in the order of `AppState::parts_done`.
    fn parts(&self, practice: FiveMinutes) -> Vec<Part> {
        let words = self.words;
        let fill = self.theme.cage;
        let exercises = Part {
            badge: self.book_badge(fill),
            control: self.coach_link(CoachLink::Practice(practice.lesson), words.lesson_title(practice.lesson)),
            body: words.exercises_done(practice.exercises_done, EXERCISES_A_DAY),
        };
        let moment = practice.game.map(|id| Part {
            badge: self.badge("?", fill),
            control: self.control(FiveMinutesCommand::Retry(id), words.second_try()),
            body: words.second_try_body(),
        });
        let stop = practice.stop.map(|stop| Part {
            badge: self.stop_badge(stop, fill),
            control: self.coach_link(CoachLink::Stop(stop), words.stop_title(stop)),
            body: words.next_on_the_path(),
        });
        [Some(exercises), moment, stop].into_iter().flatten().collect()
    }

    /// What tomorrow's practice would be, if the player's record stayed as it is.
    fn tomorrow(&self) -> String {
        let words = self.words;
        let Some(practice) = self.state.fresh_practice() else { return String::new() };
        let then = practice.stop.map(|stop| words.tomorrow_then(&words.stop_title(stop)));
        words.sentences([words.tomorrow(&words.lesson_title(practice.lesson))].into_iter().chain(then))
    }
}

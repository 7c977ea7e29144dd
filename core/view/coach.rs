//! The coach's parts, which several pages share.

use super::context::View;
use super::draw::Pen;
use crate::app::{CoachLink, NoCommand, Press};
use crate::frame::{Area, Block, Control, Drawing};
use crate::learn::{Standing, Stop, Suggestion};

impl View<'_> {
    pub fn visit(&self, visit: impl Into<CoachLink>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::CoachLink(visit.into()), text)
    }

    /// The one next thing, with its reason.
    pub fn next_row(&self, next: Suggestion) -> Block {
        let (words, fill) = (self.words, self.theme.hint);
        let badge = match next.into() {
            CoachLink::Stop(stop) => self.stop_badge(stop, fill),
            CoachLink::Practice(_) => self.book_badge(fill),
        };
        let (title, body) = (words.next_title(next), words.next_reason(next));
        let control = Control { spoken: words.spoken_next(&title, &body), ..self.visit(next, words.next_row(&title)) };
        Block::row(Some(badge), body, control)
    }

    /// So that a finished stop is never a dead end.
    pub fn way_on_from(&self, finished: Stop) -> Option<Control> {
        let (words, stop) = (self.words, self.state.achievements().stop_after(finished)?);
        let text = words.onward_to(stop.is_a_game());
        let spoken = words.spoken_figure(&text, &words.stop_title(stop));
        Some(Control { spoken, ..self.visit(CoachLink::Stop(stop), text).prominent() })
    }

    pub fn stop_badge(&self, stop: Stop, fill: i32) -> Drawing {
        match stop {
            Stop::Tutorial => self.badge(&self.words.tutorial_badge(), fill),
            Stop::Lesson(_) => self.book_badge(fill),
            Stop::Puzzle(puzzle) => self.badge(&self.words.dimensions(puzzle.order().size), fill),
            Stop::Level(level) => self.badge(&self.words.dimensions(level.size()), fill),
        }
    }

    pub fn tick_badge(&self) -> Drawing {
        let mut badge = self.badge("", self.theme.hint);
        badge.tick(badge.area().point(0.5, 0.5), Pen { size: 22.0, bold: true, color: self.theme.hint_mark });
        badge
    }

    /// Three rising bars.
    pub fn gauge(&self, standing: Standing) -> Drawing {
        let mut badge = self.badge("", self.theme.cage);
        let filled = match standing {
            Standing::Unmet => 0.0,
            Standing::Met => 1.0,
            Standing::WithHelp => 2.0,
            Standing::Alone => 3.0,
        };
        for bar in [0.0, 1.0, 2.0] {
            let area = Area::new(11.0 + 10.0 * bar, 26.0 - 7.0 * bar, 6.0, 10.0 + 7.0 * bar);
            badge.fill(area, 2.0, if bar < filled { self.theme.answer } else { self.theme.square });
            badge.outline(area, 1.5, 1.0, self.theme.answer);
        }
        badge
    }

    fn book_badge(&self, fill: i32) -> Drawing {
        let mut badge = self.badge("", fill);
        for left in [11.0, 23.0] {
            badge.outline(Area::new(left, 14.0, 14.0, 20.0), 2.0, 2.0, self.theme.clue);
        }
        badge
    }
}

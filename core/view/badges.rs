//! The small square pictures that stand at the start of a row or a card.

use super::context::View;
use super::draw::Pen;
use super::font::text_width;
use crate::frame::{Area, Drawing};
use crate::learn::{Standing, Stop};

/// The width and the height of a badge.
pub const BADGE_SIDE: f32 = 48.0;
const BADGE_RADIUS: f32 = 13.0;
const WIDEST_TEXT: f32 = 42.0;

impl View<'_> {
    /// A badge with nothing on it yet.
    pub fn blank_badge(fill: i32) -> Drawing {
        let mut badge = Drawing::sized(BADGE_SIDE, BADGE_SIDE);
        badge.fill(badge.area(), BADGE_RADIUS, fill);
        badge
    }

    /// A badge with a few characters on it, which shrink until they fit.
    pub fn badge(&self, text: &str, fill: i32) -> Drawing {
        let usual_size = if text.chars().count() > 2 { 16.0 } else { 21.0 };
        let size = (WIDEST_TEXT / text_width(text, true)).min(usual_size);
        let mut badge = Self::blank_badge(fill);
        badge.text(text, badge.area().middle(), Pen::bold(size, self.theme.clue));
        badge
    }

    /// A badge with a board's size, such as 6×6.
    pub fn size_badge(&self, size: u8) -> Drawing {
        self.badge(&self.words.dimensions(size), self.theme.cage)
    }

    /// The badge of a stop on the path.
    pub fn stop_badge(&self, stop: Stop, fill: i32) -> Drawing {
        match stop {
            Stop::Tutorial => self.badge(&self.words.tutorial_badge(), fill),
            Stop::Lesson(_) => self.book_badge(fill),
            Stop::Puzzle(puzzle) => self.badge(&self.words.dimensions(puzzle.order().size), fill),
            Stop::Level(level) => self.badge(&self.words.dimensions(level.size()), fill),
        }
    }

    /// The badge of something that is done.
    pub fn tick_badge(&self) -> Drawing {
        let mut badge = Self::blank_badge(self.theme.hint);
        badge.tick(badge.area().middle(), Pen::bold(22.0, self.theme.hint_mark));
        badge
    }

    /// A badge with three rising bars, of which more are filled the better a technique is known.
    pub fn gauge_badge(&self, standing: Standing) -> Drawing {
        let filled_bars = match standing {
            Standing::Unmet => 0.0,
            Standing::Met => 1.0,
            Standing::WithHelp => 2.0,
            Standing::Alone => 3.0,
        };
        let mut badge = Self::blank_badge(self.theme.cage);
        for bar in [0.0, 1.0, 2.0] {
            let area = Area::new(11.0 + 10.0 * bar, 26.0 - 7.0 * bar, 6.0, 10.0 + 7.0 * bar);
            badge.fill(area, 2.0, if bar < filled_bars { self.theme.digit } else { self.theme.square });
            badge.outline(area, 1.5, 1.0, self.theme.digit);
        }
        badge
    }

    /// A badge with an open book, for a lesson.
    pub fn book_badge(&self, fill: i32) -> Drawing {
        let mut badge = Self::blank_badge(fill);
        for left in [11.0, 23.0] {
            badge.outline(Area::new(left, 14.0, 14.0, 20.0), 2.0, 2.0, self.theme.clue);
        }
        badge
    }
}

//! Today's puzzle, and the calendar of earlier ones.

use jiff::ToSpan;
use jiff::civil::Date;

use super::draw::Pen;
use super::words::progress as text;
use super::{Area, Block, Control, Drawing, Page, Tile, TileGrid, View, words};
use crate::app::Command;
use crate::generate::Level;
use crate::play::{Day, Origin};

const CELL: f32 = 48.0;

impl View<'_> {
    pub(super) fn daily_page(&self) -> Page {
        let (level, today) = (self.app.settings.daily_level, self.app.now.day());
        let choices = vec![
            self.level_choices(level, Command::SetDailyLevel),
            Block::paragraph(&text::streak_explained(self.app.streak)),
        ];
        let calendar = vec![Block { tiles: Some(self.calendar(level, today)), ..Block::default() }];
        let play =
            self.control(Command::Daily(level, today), text::play_today(self.day_state(level, today))).prominent();
        Page { bar: self.bar(text::TODAY), buttons: vec![play], ..self.columns(choices, calendar) }
    }

    pub(super) fn level_choices(&self, chosen: Level, command: fn(Level) -> Command) -> Block {
        let option = |level| Control { selected: level == chosen, ..self.control(command(level), words::level(level)) };
        Block::choices(text::LEVEL, if self.is_crowded() { 2 } else { 4 }, Level::ALL.map(option).into())
    }

    pub(super) fn day_state(&self, level: Level, day: Day) -> text::DayState {
        if self.app.library.results().daily(level, day).is_some() {
            text::DayState::Solved
        } else if self.app.library.games().any(|game| game.origin() == Origin::Daily(level, day) && game.has_progress())
        {
            text::DayState::Begun
        } else {
            text::DayState::New
        }
    }

    fn calendar(&self, level: Level, today: Day) -> TileGrid {
        let months_back = self.app.browsing.months_back;
        let first: Date = today.date().first_of_month().saturating_sub(i32::from(months_back).months());
        // A week of keys that a thumb can hit does not fit on the narrowest phones.
        let columns: i32 = if self.app.surroundings.width >= 7.0 * CELL { 7 } else { 6 };
        let (lead, top) =
            if columns == 7 { (first.weekday().to_monday_zero_offset().into(), CELL + 24.0) } else { (0, CELL) };
        let (days, width) = (i32::from(first.days_in_month()), columns as f32 * CELL);
        let mut backing = Drawing::sized(width, top + ((lead + days + columns - 1) / columns) as f32 * CELL + 4.0);
        backing.fill(backing.area(), 20.0, self.theme.square);
        backing.text(
            text::month(first),
            (width / 2.0, CELL / 2.0),
            Pen { size: 17.0, bold: true, color: self.theme.clue },
        );
        for (column, letter) in text::WEEKDAYS.into_iter().enumerate().filter(|_| columns == 7) {
            backing.text(
                letter,
                ((column as f32 + 0.5) * CELL, CELL + 10.0),
                Pen { size: 12.0, bold: false, color: self.theme.faded },
            );
        }
        let turn = |x, months: Option<u16>, text, icon| {
            let control = self.control(Command::ShowMonth(months.unwrap_or(months_back)), text).icon_only(icon);
            Tile::new(Area::new(x, 0.0, CELL, CELL), Control { dimmed: months.is_none(), ..control }, None)
        };
        let mut tiles = vec![
            turn(0.0, Some(months_back.saturating_add(1)), text::EARLIER_MONTH, "previous"),
            turn(width - CELL, months_back.checked_sub(1), text::LATER_MONTH, "forward"),
        ];
        for index in 0..days {
            let (day, place) = (Day::of(first).plus(index), lead + index);
            let area = Area::new((place % columns) as f32 * CELL, top + (place / columns) as f32 * CELL, CELL, CELL);
            if day <= today {
                tiles.push(self.day_tile(level, day, area));
            } else {
                backing.text(
                    (index + 1).to_string(),
                    area.point(0.5, 0.5),
                    Pen { size: 13.0, bold: false, color: self.theme.faded },
                );
            }
        }
        TileGrid { backing, tiles }
    }

    /// Solved is filled, begun is ringed, and today is underlined.
    fn day_tile(&self, level: Level, day: Day, area: Area) -> Tile {
        let (theme, state, is_today) = (self.theme, self.day_state(level, day), day == self.app.now.day());
        let mut face = Drawing::sized(CELL, CELL);
        let (disc, is_solved) = (face.area().inset(5.0), state == text::DayState::Solved);
        match state {
            text::DayState::Solved => face.fill(disc, disc.width / 2.0, theme.answer),
            _ if is_today => face.fill(disc, disc.width / 2.0, theme.selected),
            _ => {}
        }
        if state == text::DayState::Begun {
            face.outline(disc, disc.width / 2.0 - 1.0, 2.0, theme.answer);
        }
        let color = if is_solved { theme.square } else { theme.clue };
        face.text(
            day.date().day().to_string(),
            disc.point(0.5, 0.5),
            Pen { size: 16.0, bold: is_solved || is_today, color },
        );
        if is_today {
            face.segment(disc.point(0.36, 0.77), disc.point(0.64, 0.77), 1.5, color);
        }
        Tile::new(
            area,
            Control { spoken: text::spoken_day(day, state), ..self.control(Command::Daily(level, day), "") },
            Some(face),
        )
    }
}

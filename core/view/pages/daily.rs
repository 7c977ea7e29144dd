//! Today's puzzle, and the calendar of earlier ones.

use crate::app::DayState;
use crate::app::pages::{DailyCommand, DailyPage};
use crate::frame::{Area, Block, BlockList, Control, Drawing, Icon, Page, Tile, TileGrid};
use crate::generate::Level;
use crate::play::Day;
use crate::view::context::PageView;
use crate::view::draw::Pen;

/// The height of a day in the calendar, and its width where there is room.
const CELL: f32 = 48.0;
/// The height of the month's name and the letters of the weekdays together.
const HEADER: f32 = CELL + 24.0;

impl PageView<'_, DailyPage> {
    pub(super) fn draw(&self) -> Page {
        let level = self.state.settings.daily_level;
        let today = self.state.now.day();
        let state_of = self.state.library.day_states(level);
        let choices = vec![
            self.level_choices(level, today),
            Block::paragraph(self.words.streak_explained(self.state.library.streak(self.state.now))),
        ];
        let calendar = vec![Block::Tiles { grid: self.calendar(level, today, &state_of) }];
        let play = self.control(DailyCommand::Play(level, today), self.words.play_today(state_of(today))).prominent();
        Page::of_blocks(
            self.bar(self.words.today()),
            BlockList { buttons: vec![play], ..self.columns(choices, calendar) },
        )
    }

    /// A chip for each level, with a tick on the levels that are solved today.
    fn level_choices(&self, chosen: Level, today: Day) -> Block {
        let words = self.words;
        let solved = self.state.library.levels_solved_on(today);
        let option = |level| {
            let control = Control {
                selected: level == chosen,
                ..self.control(DailyCommand::ChooseLevel(level), words.level_name(level))
            };
            if solved.contains(&level) {
                Control { text: words.level_ticked(level), spoken: words.spoken_level_solved(level), ..control }
            } else {
                control
            }
        };
        Block::choices(words.level_choice(), if self.is_crowded() { 2 } else { 3 }, Level::ALL.map(option).into())
    }

    /// One month, with a tile for each day up to today and buttons that turn to the months on either side.
    fn calendar(&self, level: Level, today: Day, state_of: impl Fn(Day) -> DayState) -> TileGrid {
        let words = self.words;
        let theme = self.theme;
        let months_back = self.page.months_back;
        let first = self.page.first_of_month(today);
        let week_start = self.state.locale.first_weekday;
        let blank_days = i32::from(first.weekday().since(week_start));
        let days = i32::from(first.days_in_month());
        let weeks = (blank_days + days + 6) / 7;
        // On the narrowest phones a day is a little narrower than a control should be, since a whole week matters more.
        let day_width = ((self.state.surroundings.width - 4.0) / 7.0).min(CELL);
        let width = 7.0 * day_width;

        let mut backing = Drawing::sized(width, HEADER + weeks as f32 * CELL + 4.0);
        backing.fill(backing.area(), 20.0, theme.square);
        backing.text(words.month(first), (width / 2.0, CELL / 2.0), Pen::bold(17.0, theme.clue));
        for column in 0..7_i64 {
            let letter = words.weekday_letter(week_start.wrapping_add(column).to_monday_one_offset().into());
            backing.text(letter, ((column as f32 + 0.5) * day_width, CELL + 10.0), Pen::medium(12.0, theme.faded));
        }

        let month_button = |x, months: Option<u16>, text, icon| {
            let control = self.control(DailyCommand::ShowMonth(months.unwrap_or(months_back)), text).icon_only(icon);
            Tile::new(Area::new(x, 0.0, CELL, CELL), Control { dimmed: months.is_none(), ..control }, None)
        };
        let mut tiles = vec![
            month_button(0.0, Some(months_back.saturating_add(1)), words.earlier_month(), Icon::Previous),
            month_button(width - CELL, months_back.checked_sub(1), words.later_month(), Icon::Forward),
        ];
        for index in 0..days {
            let day = Day::of(first).plus(index);
            let place = blank_days + index;
            let area = Area::new((place % 7) as f32 * day_width, HEADER + (place / 7) as f32 * CELL, day_width, CELL);
            if day <= today {
                tiles.push(self.day_tile(level, day, state_of(day), area));
            } else {
                backing.text((index + 1).to_string(), area.middle(), Pen::medium(13.0, theme.faded));
            }
        }
        TileGrid { backing, tiles }
    }

    /// One day of the calendar. A solved day is filled, a begun one is ringed, and today is underlined.
    fn day_tile(&self, level: Level, day: Day, state: DayState, area: Area) -> Tile {
        let theme = self.theme;
        let is_today = day == self.state.now.day();
        let mut face = Drawing::sized(area.width, area.height);
        let disc = Area::around(face.area().middle(), CELL - 10.0, CELL - 10.0);
        let is_solved = state == DayState::Solved;
        if is_solved {
            face.fill(disc, disc.width / 2.0, theme.digit);
        } else if is_today {
            face.fill(disc, disc.width / 2.0, theme.selected);
        }
        if state == DayState::Begun {
            face.outline(disc, disc.width / 2.0 - 1.0, 2.0, theme.digit);
        }
        let color = if is_solved { theme.square } else { theme.clue };
        face.text(day.date().day().to_string(), disc.middle(), Pen { size: 16.0, bold: is_solved || is_today, color });
        if is_today {
            face.segment(disc.point(0.36, 0.77), disc.point(0.64, 0.77), 1.5, color);
        }
        Tile::new(
            area,
            Control {
                spoken: self.words.spoken_day(&self.words.date_with_weekday(day), state),
                ..self.control(DailyCommand::Play(level, day), "")
            },
            Some(face),
        )
    }
}

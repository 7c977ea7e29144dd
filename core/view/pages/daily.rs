//! Today's puzzle, and the calendar of earlier ones.

use crate::app::DayState;
use crate::app::pages::{DailyCommand, DailyPage};
use crate::frame::{Area, Block, BlockList, Control, Drawing, Icon, Page, Tile, TileGrid};
use crate::generate::Level;
use crate::play::Day;
use crate::view::context::PageView;
use crate::view::draw::Pen;
use jiff::ToSpan;
use jiff::civil::Date;

const CELL: f32 = 48.0;

impl PageView<'_, DailyPage> {
    pub(super) fn draw(&self) -> Page {
        let (level, today) = (self.state.settings.daily_level, self.state.now.day());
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

    /// With a tick on those that are solved today.
    fn level_choices(&self, chosen: Level, today: Day) -> Block {
        let (words, solved) = (self.words, self.state.library.levels_solved_on(today));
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
        Block::choices(words.level_choice(), if self.is_narrow() { 2 } else { 4 }, Level::ALL.map(option).into())
    }

    fn calendar(&self, level: Level, today: Day, state_of: impl Fn(Day) -> DayState) -> TileGrid {
        let months_back = self.page.months_back;
        let first: Date = today.date().first_of_month().saturating_sub(i32::from(months_back).months());
        // On the narrowest phones a day is a little narrower than a control should be, since a week matters more.
        let across = ((self.state.surroundings.width - 4.0) / 7.0).min(CELL);
        let week_start = self.state.locale.first_weekday;
        let (lead, top) = (i32::from(first.weekday().since(week_start)), CELL + 24.0);
        let (days, width) = (i32::from(first.days_in_month()), 7.0 * across);
        let mut backing = Drawing::sized(width, top + ((lead + days + 6) / 7) as f32 * CELL + 4.0);
        backing.fill(backing.area(), 20.0, self.theme.square);
        backing.text(
            self.words.month(first),
            (width / 2.0, CELL / 2.0),
            Pen { size: 17.0, bold: true, color: self.theme.clue },
        );
        for column in 0..7_i64 {
            backing.text(
                self.words.weekday_letter(week_start.wrapping_add(column).to_monday_one_offset().into()),
                ((column as f32 + 0.5) * across, CELL + 10.0),
                Pen { size: 12.0, bold: false, color: self.theme.faded },
            );
        }
        let turn = |x, months: Option<u16>, text, icon| {
            let control = self.control(DailyCommand::ShowMonth(months.unwrap_or(months_back)), text).icon_only(icon);
            Tile::new(Area::new(x, 0.0, CELL, CELL), Control { dimmed: months.is_none(), ..control }, None)
        };
        let mut tiles = vec![
            turn(0.0, Some(months_back.saturating_add(1)), self.words.earlier_month(), Icon::Previous),
            turn(width - CELL, months_back.checked_sub(1), self.words.later_month(), Icon::Forward),
        ];
        for index in 0..days {
            let (day, place) = (Day::of(first).plus(index), lead + index);
            let area = Area::new((place % 7) as f32 * across, top + (place / 7) as f32 * CELL, across, CELL);
            if day <= today {
                tiles.push(self.day_tile(level, day, state_of(day), area));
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
    fn day_tile(&self, level: Level, day: Day, state: DayState, area: Area) -> Tile {
        let (theme, is_today) = (self.theme, day == self.state.now.day());
        let mut face = Drawing::sized(area.width, area.height);
        let (disc, is_solved) =
            (Area::around(face.area().point(0.5, 0.5), CELL - 10.0, CELL - 10.0), state == DayState::Solved);
        match state {
            DayState::Solved => face.fill(disc, disc.width / 2.0, theme.answer),
            _ if is_today => face.fill(disc, disc.width / 2.0, theme.selected),
            _ => {}
        }
        if state == DayState::Begun {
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
            Control {
                spoken: self.words.spoken_day(&self.words.date_with_weekday(day), state),
                ..self.control(DailyCommand::Play(level, day), "")
            },
            Some(face),
        )
    }
}

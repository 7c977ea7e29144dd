//! Where the board, the tools and the pad go on a screen of any size.

use crate::app::Surroundings;
use crate::frame::{Area, BoardContent, Stage};
use crate::puzzle::LARGEST_SIZE;

const EDGE: f32 = 8.0;
const KEY_GAP: f32 = 6.0;
pub const SMALLEST_CONTROL: f32 = 48.0;
const GOOD_KEY: f32 = 56.0;
const TALLEST_KEY: f32 = 72.0;
const LABELLED_TOOLS: f32 = 60.0;
/// Every layout has room for so many.
const TOOLS: f32 = 5.0;
const WIDEST_CONTROLS: f32 = 560.0;
/// Past this, tool labels give way to icons alone.
const LARGEST_LABEL_SCALE: f32 = 1.3;

#[derive(Clone)]
pub struct Layout {
    pub bar: Area,
    pub board: Area,
    pub line: Option<Area>,
    /// A row, or else a column.
    pub tools: Area,
    pub has_tool_labels: bool,
    pub keys: Vec<Area>,
    /// Over the line, the tools and the pad.
    pub panel: Area,
    /// All the room for those three, when they are one above the other.
    column: Option<Area>,
    is_mirrored: bool,
}

impl Layout {
    /// A stage with this layout, which so far has nothing on it but the board.
    pub const fn stage(&self, board: BoardContent) -> Stage {
        Stage {
            bar_area: self.bar,
            board_area: self.board,
            board,
            line: String::new(),
            spoken_line: String::new(),
            line_leads: false,
            line_area: None,
            line_control: None,
            tools: vec![],
            pad: vec![],
            sets: vec![],
            sets_area: None,
            panel: None,
            panel_area: self.panel,
        }
    }

    pub fn tool_areas(&self, count: u8) -> Vec<Area> {
        let is_a_row = self.tools.width >= self.tools.height;
        let mut areas = grid(self.tools, count, if is_a_row { 1 } else { count.max(1) }, 0.0);
        if self.is_mirrored && is_a_row {
            areas.reverse();
        }
        areas
    }

    /// For words that must be seen where there is no room for the line. Only Back is left of the bar.
    pub fn with_line_in_bar(&self) -> Self {
        let bar = Area { width: SMALLEST_CONTROL + EDGE, ..self.bar };
        Self {
            bar,
            line: Some(Area { x: bar.right(), width: self.bar.width - bar.width - EDGE, ..bar }),
            ..self.clone()
        }
    }

    /// In a squarish window a hint's words cover the bar and the tools, and its buttons the pad, so that the board stays put.
    pub fn with_panel_in_parts(&self) -> Option<Self> {
        let (first, board) = (self.keys.first().filter(|_| self.column.is_none())?, self.board);
        let right = self.keys.iter().map(|key| key.right()).fold(first.x, f32::max);
        Some(Self {
            bar: Area { height: 0.0, ..self.bar },
            panel: Area::new(EDGE / 2.0, 0.0, self.bar.width - EDGE, board.y - EDGE / 2.0),
            tools: Area::new(first.x, board.y, right - first.x, board.height),
            has_tool_labels: true,
            ..self.clone()
        })
        .filter(|_| board.height >= TOOLS * SMALLEST_CONTROL)
    }
}

/// What goes between the board and the tools.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strip {
    /// The first thing to go when height is short.
    Clue,
    DigitSets,
    Coaching,
}

/// What is on the page besides the board.
#[derive(Clone, Copy)]
struct Chrome {
    bar: f32,
    line: f32,
    tools: f32,
    key_rows: u8,
    key_height: f32,
}

impl Chrome {
    fn pad(self) -> f32 {
        f32::from(self.key_rows) * (self.key_height + KEY_GAP) - KEY_GAP
    }

    fn height(self) -> f32 {
        self.bar + self.line + self.tools + KEY_GAP + self.pad() + EDGE
    }

    /// Spare height goes to the keys first.
    fn with_taller_keys(self, spare: f32) -> Self {
        let extra = (spare.max(0.0) / 2.0 / f32::from(self.key_rows)).floor();
        Self { key_height: (self.key_height + extra).min(TALLEST_KEY), ..self }
    }
}

pub struct Planner {
    pub screen: Surroundings,
    pub keys: u8,
    pub strip: Strip,
}

impl Planner {
    /// Whichever arrangement gives the largest board.
    pub fn lay_out(&self, has_panel: bool, is_mirrored: bool) -> Layout {
        if has_panel && self.keys > LARGEST_SIZE && self.cornered().is_some() {
            // The board moves anyway, so the panel need not be as tall as so large a pad.
            return Self { keys: LARGEST_SIZE, ..*self }.lay_out(has_panel, is_mirrored);
        }
        let others = self.side_by_side().into_iter().chain(self.cornered().filter(|_| !has_panel));
        let mut layout =
            others.fold(self.stacked(), |best, next| if next.board.width > best.board.width { next } else { best });
        if is_mirrored {
            let width = self.screen.width;
            layout.is_mirrored = true;
            // The keys move as one, so that they still count from the left.
            let (left, right) = layout
                .keys
                .iter()
                .fold((width, 0.0_f32), |(left, right), key| (left.min(key.x), right.max(key.x + key.width)));
            layout.keys.iter_mut().for_each(|key| key.x += width - left - right);
            let Layout { bar, board, panel, line, tools, column, .. } = &mut layout;
            for area in [bar, board, panel, tools].into_iter().chain(line).chain(column) {
                area.x = width - area.x - area.width;
            }
        }
        layout
    }

    pub fn has_room_for_another_tool(&self) -> bool {
        self.lay_out(false, false).tools.width >= (TOOLS + 1.0) * SMALLEST_CONTROL
    }

    /// With the board where it was, and room under it for a question of this length. `None` if the pad cannot give way enough.
    pub fn with_question(&self, layout: &Layout, length: usize) -> Option<Layout> {
        let (scale, Some(column)) = (self.screen.text_scale, layout.column) else {
            return Some(layout.with_line_in_bar());
        };
        let line = 4.0 + 20.0 * scale * (length as f32 * 8.0 * scale / column.width).ceil();
        if layout.line.is_some_and(|area| area.height >= line) {
            return Some(layout.clone());
        }
        let roomy = Chrome { bar: 0.0, line, ..self.chrome(column.width, f32::MAX) };
        let tight =
            Chrome { key_rows: self.rows_for(column.width, SMALLEST_CONTROL), key_height: SMALLEST_CONTROL, ..roomy };
        let fitting = [roomy, tight, Chrome { tools: SMALLEST_CONTROL, ..tight }]
            .into_iter()
            .find(|chrome| chrome.height() - EDGE <= column.height)?;
        Some(Layout { is_mirrored: layout.is_mirrored, ..self.finish(fitting, layout.bar, layout.board, column) })
    }

    fn rows_for(&self, width: f32, key_width: f32) -> u8 {
        self.keys.div_ceil((((width + KEY_GAP) / (key_width + KEY_GAP)) as u8).max(1))
    }

    /// For a squarish window, such as half a phone: the keys down one side, and the tools between the bar and the board.
    fn cornered(&self) -> Option<Layout> {
        let Surroundings { width, height, .. } = self.screen;
        let columns = self.keys.div_ceil(5).max(2);
        let pad_width = f32::from(columns) * (SMALLEST_CONTROL + KEY_GAP) - KEY_GAP;
        let (rows, beside) = (self.keys.div_ceil(columns), width - pad_width - 1.5 * EDGE);
        let below_bar = height - SMALLEST_CONTROL - EDGE;
        let pad_height = below_bar.min(f32::from(rows) * (TALLEST_KEY + KEY_GAP));
        // The editor has more keys, and one tool fewer.
        let tools = if self.keys > LARGEST_SIZE { TOOLS - 1.0 } else { TOOLS };
        let fits = beside >= tools * SMALLEST_CONTROL
            && pad_height + KEY_GAP >= f32::from(rows) * (SMALLEST_CONTROL + KEY_GAP);
        let side = beside.min(below_bar - SMALLEST_CONTROL);
        let left = Area::new(EDGE / 2.0, SMALLEST_CONTROL, beside, SMALLEST_CONTROL);
        (fits && self.strip == Strip::Clue && height < 480.0).then(|| Layout {
            bar: Area::new(0.0, 0.0, width, SMALLEST_CONTROL),
            board: Area::new(left.x + (beside - side) / 2.0, height - EDGE - side, side, side),
            line: None,
            tools: left,
            has_tool_labels: false,
            keys: grid(
                Area::new(width - EDGE / 2.0 - pad_width, height - EDGE - pad_height, pad_width, pad_height),
                self.keys,
                rows,
                KEY_GAP,
            ),
            panel: left,
            column: None,
            is_mirrored: false,
        })
    }

    fn stacked(&self) -> Layout {
        let Surroundings { width, height, .. } = self.screen;
        let controls_width = (width - 2.0 * EDGE).min(WIDEST_CONTROLS);
        let widest = width - if width < WIDEST_CONTROLS { EDGE } else { 2.0 * EDGE };
        let chrome = self.chrome(controls_width, height - widest);
        let side = widest.min(height - chrome.height()).max(SMALLEST_CONTROL);
        let chrome = chrome.with_taller_keys(height - chrome.height() - side);
        let spare = (height - chrome.height() - side).max(0.0);
        let board = Area::new((width - side) / 2.0, chrome.bar + (spare / 4.0).floor(), side, side);
        let bottom = height - EDGE - (spare / 6.0).floor();
        let column = Area::new((width - controls_width) / 2.0, board.bottom(), controls_width, bottom - board.bottom());
        self.finish(chrome, Area::new(0.0, 0.0, width, chrome.bar), board, column)
    }

    fn side_by_side(&self) -> Option<Layout> {
        const NARROWEST_CONTROLS: f32 = 272.0;
        const GUTTER: f32 = 16.0;
        let Surroundings { width, height, .. } = self.screen;
        let across = width - 2.0 * EDGE - GUTTER;
        let side = Some((height - 2.0 * EDGE).min(across - NARROWEST_CONTROLS)).filter(|&side| side > 0.0)?;
        let controls_width = (across - side).min(400.0);
        let board = Area::new(EDGE + (across - side - controls_width) / 2.0, (height - side) / 2.0, side, side);
        let chrome = self.chrome(controls_width, height);
        let column_height = side.max(chrome.height() - EDGE);
        let chrome = chrome.with_taller_keys(column_height + EDGE - chrome.height());
        let bar =
            Area::new(board.x + side + GUTTER, ((height - column_height) / 2.0).max(0.0), controls_width, chrome.bar);
        Some(self.finish(chrome, bar, board, Area { y: bar.bottom(), height: column_height - bar.height, ..bar }))
    }

    /// The most comfortable that fits in `room`. Keys shrink first, then the line, then that goes, then the labels.
    fn chrome(&self, width: f32, room: f32) -> Chrome {
        let scale = self.screen.text_scale;
        let rows_for = |key_width| self.rows_for(width, key_width);
        let roomy = Chrome {
            bar: 56.0,
            line: self.strip_height(width),
            tools: if scale <= LARGEST_LABEL_SCALE { LABELLED_TOOLS } else { SMALLEST_CONTROL },
            key_rows: rows_for(GOOD_KEY),
            key_height: GOOD_KEY,
        };
        let tight = Chrome {
            bar: SMALLEST_CONTROL,
            key_rows: rows_for(SMALLEST_CONTROL),
            key_height: SMALLEST_CONTROL,
            ..roomy
        };
        let no_line = Chrome { line: if self.strip == Strip::Clue { 0.0 } else { tight.line }, ..tight };
        let bare = Chrome { tools: SMALLEST_CONTROL, ..no_line };
        let pressable = |chrome: Chrome| Chrome { line: chrome.line.max(SMALLEST_CONTROL), ..chrome };
        [pressable(roomy), pressable(tight), tight, no_line]
            .into_iter()
            .find(|chrome| chrome.height() <= room)
            .unwrap_or(bare)
    }

    fn strip_height(&self, width: f32) -> f32 {
        let scale = self.screen.text_scale;
        let text = |length: f32| (12.0 + 20.0 * scale * (length * scale / width).ceil()).ceil();
        match self.strip {
            Strip::Clue => text(270.0),
            Strip::DigitSets => SMALLEST_CONTROL,
            // Past this it scrolls, rather than squeeze the board to nothing.
            Strip::Coaching => text(950.0).min(0.24 * self.screen.height),
        }
    }

    /// The pad takes the bottom of the column, under the thumb, and the line floats in what is left above the tools.
    fn finish(&self, chrome: Chrome, bar: Area, board: Area, column: Area) -> Layout {
        let pad = Area { y: column.bottom() - chrome.pad(), height: chrome.pad(), ..column };
        let tools = Area { y: pad.y - KEY_GAP - chrome.tools, height: chrome.tools, ..column };
        let panel = (column.height - EDGE).min(272.0 * self.screen.text_scale);
        Layout {
            panel: Area { y: column.bottom() - panel, height: panel, ..column },
            bar,
            board,
            column: Some(column),
            is_mirrored: false,
            line: (chrome.line > 0.0).then_some(Area { height: tools.y - column.y, ..column }),
            tools,
            has_tool_labels: chrome.tools >= LABELLED_TOOLS,
            keys: grid(pad, self.keys, chrome.key_rows, KEY_GAP),
        }
    }
}

/// Equal cells, with a short last row centred.
fn grid(area: Area, count: u8, rows: u8, gap: f32) -> Vec<Area> {
    let columns = count.div_ceil(rows);
    let (across, down) = ((area.width + gap) / f32::from(columns), (area.height + gap) / f32::from(rows));
    let cell = |index: u8| {
        let (row, column) = (index / columns, index % columns);
        let missing = ((row + 1) * columns).saturating_sub(count);
        let x = area.x + (f32::from(column) + f32::from(missing) / 2.0) * across;
        Area::new(x, area.y + f32::from(row) * down, across - gap, down - gap)
    };
    (0..count).map(cell).collect()
}

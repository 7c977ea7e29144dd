//! Chooses where the board, the tools and the pad go on a screen of any size.
//!
//! There are three arrangements: the controls under the board, the controls beside it, and for a squarish window the
//! keys down one side. The planner works out each that fits, and takes the one with the largest board. Within an
//! arrangement the board is served first, and the controls take the most comfortable heights that fit in what is left.

use super::layout::{EDGE, Layout, SMALLEST_CONTROL, TOOLS, equal_cells};
use crate::app::{AppState, Surroundings, Switch};
use crate::frame::Area;
use crate::play::GameInProgress;
use crate::puzzle::LARGEST_SIZE;
use crate::view::context::{LARGEST_LABEL_SCALE, LOW_SCREEN};

const KEY_GAP: f32 = 6.0;
const COMFORTABLE_KEY: f32 = 56.0;
const TALLEST_KEY: f32 = 72.0;
const COMFORTABLE_BAR: f32 = 56.0;
/// The height of tools that have their labels under them.
const LABELLED_TOOLS: f32 = 60.0;
/// The greatest width of the controls when they are under the board.
const WIDEST_UNDER: f32 = 560.0;
/// The least and the greatest width of the controls when they are beside the board, and the gap between the two.
const NARROWEST_BESIDE: f32 = 272.0;
const WIDEST_BESIDE: f32 = 400.0;
const GUTTER: f32 = 16.0;
/// The most keys that stand in one column at the side of a squarish window.
const MOST_KEYS_DOWN: u8 = 5;

// The core cannot measure a shell's text, so it estimates. These are at the usual text size.
const LINE_HEIGHT: f32 = 20.0;
const CHARACTER_WIDTH: f32 = 8.0;
const CLUE_TEXT_WIDTH: f32 = 270.0;
const COACHING_TEXT_WIDTH: f32 = 950.0;
const RULES_TEXT_WIDTH: f32 = 1200.0;
const TALLEST_PANEL: f32 = 272.0;
/// Coaching that needs more than this share of the screen's height scrolls, rather than squeeze the board to nothing.
const MOST_FOR_COACHING: f32 = 0.24;

/// What goes in the strip between the board and the tools.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strip {
    /// A line about the selected cage, which is the first thing to go when height is short.
    Clue,
    /// The selected cage's digit sets.
    DigitSets,
    /// A few lines that tell a learner what to do.
    Coaching,
    /// The rules for a newcomer, and after them the line about the selected cage.
    Rules,
}

impl Strip {
    /// The strip of the current game.
    pub fn in_play(state: &AppState) -> Self {
        if state.board.has_room_for_rules {
            Self::Rules
        } else if state.library.current().is_some_and(GameInProgress::is_coached) {
            Self::Coaching
        } else if state.settings.is_on(Switch::DigitSets) {
            Self::DigitSets
        } else {
            Self::Clue
        }
    }
}

/// The heights of everything on a stage but the board.
#[derive(Clone, Copy)]
struct Heights {
    bar: f32,
    line: f32,
    tools: f32,
    key_rows: u8,
    key: f32,
}

impl Heights {
    fn pad(self) -> f32 {
        f32::from(self.key_rows) * (self.key + KEY_GAP) - KEY_GAP
    }

    fn total(self) -> f32 {
        self.bar + self.line + self.tools + KEY_GAP + self.pad() + EDGE
    }

    /// These heights with up to half of the `spare` height given to the keys.
    fn with_taller_keys(self, spare: f32) -> Self {
        let extra = (spare.max(0.0) / 2.0 / f32::from(self.key_rows)).floor();
        Self { key: (self.key + extra).min(TALLEST_KEY), ..self }
    }
}

/// Works out the layout of a stage.
pub struct LayoutPlanner {
    pub screen: Surroundings,
    /// The number of keys on the pad. Only the editor has more than `LARGEST_SIZE`.
    pub keys: u8,
    pub strip: Strip,
}

impl LayoutPlanner {
    /// The arrangement that gives the largest board.
    pub fn lay_out(&self, has_panel: bool, is_mirrored: bool) -> Layout {
        if has_panel && self.keys > LARGEST_SIZE && self.keys_at_the_side().is_some() {
            // The board moves anyway, so the panel need not be as tall as so large a pad.
            return Self { keys: LARGEST_SIZE, ..*self }.lay_out(has_panel, is_mirrored);
        }
        let squarish = if has_panel { None } else { self.keys_at_the_side() };
        let mut best = self.controls_under();
        for other in [self.controls_beside(), squarish].into_iter().flatten() {
            if other.board.width > best.board.width {
                best = other;
            }
        }
        if is_mirrored {
            best.mirror(self.screen.width);
        }
        best
    }

    /// Whether the row of tools can hold one more than the usual number.
    pub fn has_room_for_another_tool(&self) -> bool {
        self.lay_out(false, false).tools.width >= (TOOLS + 1.0) * SMALLEST_CONTROL
    }

    /// A layout with the board where it was, and room for a question of so many characters. Gives `None` if the pad
    /// cannot give way enough.
    pub fn with_question(&self, layout: &Layout, characters: usize) -> Option<Layout> {
        let Some(column) = layout.column else { return Some(layout.with_line_in_bar()) };
        let line = 4.0 + self.text_height(characters as f32 * CHARACTER_WIDTH, column.width);
        if layout.line.is_some_and(|area| area.height >= line) {
            return Some(layout.clone());
        }
        let roomy = Heights { bar: 0.0, line, ..self.heights(column.width, f32::MAX) };
        let tight = Heights { key_rows: self.key_rows(column.width, SMALLEST_CONTROL), key: SMALLEST_CONTROL, ..roomy };
        let unlabelled = Heights { tools: SMALLEST_CONTROL, ..tight };
        let fitting = [roomy, tight, unlabelled].into_iter().find(|heights| heights.total() - EDGE <= column.height)?;
        Some(Layout { is_mirrored: layout.is_mirrored, ..self.in_column(fitting, layout.bar, layout.board, column) })
    }

    /// The arrangement for an upright screen.
    fn controls_under(&self) -> Layout {
        let Surroundings { width, height, .. } = self.screen;
        let controls_width = (width - 2.0 * EDGE).min(WIDEST_UNDER);
        let widest_board = width - if width < WIDEST_UNDER { EDGE } else { 2.0 * EDGE };
        let heights = self.heights(controls_width, height - widest_board);
        let side = widest_board.min(height - heights.total()).max(SMALLEST_CONTROL);
        let heights = heights.with_taller_keys(height - heights.total() - side);
        // Of the height that is still spare, a quarter goes over the board, a sixth under the pad, and the rest between.
        let spare = (height - heights.total() - side).max(0.0);
        let board = Area::new((width - side) / 2.0, heights.bar + (spare / 4.0).floor(), side, side);
        let bottom = height - EDGE - (spare / 6.0).floor();
        let column = Area::new((width - controls_width) / 2.0, board.bottom(), controls_width, bottom - board.bottom());
        self.in_column(heights, Area::new(0.0, 0.0, width, heights.bar), board, column)
    }

    /// The arrangement for a screen on its side, if the controls leave any width for the board.
    fn controls_beside(&self) -> Option<Layout> {
        let Surroundings { width, height, .. } = self.screen;
        let usable_width = width - 2.0 * EDGE - GUTTER;
        let side = (height - 2.0 * EDGE).min(usable_width - NARROWEST_BESIDE);
        if side <= 0.0 {
            return None;
        }
        let controls_width = (usable_width - side).min(WIDEST_BESIDE);
        let board = Area::new(EDGE + (usable_width - side - controls_width) / 2.0, (height - side) / 2.0, side, side);
        let heights = self.heights(controls_width, height);
        let controls_height = side.max(heights.total() - EDGE);
        let heights = heights.with_taller_keys(controls_height + EDGE - heights.total());
        let top = ((height - controls_height) / 2.0).max(0.0);
        let bar = Area::new(board.right() + GUTTER, top, controls_width, heights.bar);
        let column = Area { y: bar.bottom(), height: controls_height - bar.height, ..bar };
        Some(self.in_column(heights, bar, board, column))
    }

    /// The arrangement for a squarish window, such as half a phone: the keys go down one side, and the tools go between
    /// the bar and the board. There is no line.
    fn keys_at_the_side(&self) -> Option<Layout> {
        let Surroundings { width, height, .. } = self.screen;
        if self.strip != Strip::Clue || height >= LOW_SCREEN {
            return None;
        }
        let columns = self.keys.div_ceil(MOST_KEYS_DOWN).max(2);
        let rows = self.keys.div_ceil(columns);
        let pad_width = f32::from(columns) * (SMALLEST_CONTROL + KEY_GAP) - KEY_GAP;
        let beside_pad = width - pad_width - 1.5 * EDGE;
        let below_bar = height - SMALLEST_CONTROL - EDGE;
        let pad_height = below_bar.min(f32::from(rows) * (TALLEST_KEY + KEY_GAP));
        // The editor has more keys, and one tool fewer.
        let tool_count = if self.keys > LARGEST_SIZE { TOOLS - 1.0 } else { TOOLS };
        let tools_fit = beside_pad >= tool_count * SMALLEST_CONTROL;
        let keys_fit = pad_height + KEY_GAP >= f32::from(rows) * (SMALLEST_CONTROL + KEY_GAP);
        if !tools_fit || !keys_fit {
            return None;
        }
        let side = beside_pad.min(below_bar - SMALLEST_CONTROL);
        let tools = Area::new(EDGE / 2.0, SMALLEST_CONTROL, beside_pad, SMALLEST_CONTROL);
        let pad = Area::new(width - EDGE / 2.0 - pad_width, height - EDGE - pad_height, pad_width, pad_height);
        Some(Layout {
            bar: Area::new(0.0, 0.0, width, SMALLEST_CONTROL),
            board: Area::new(tools.x + (beside_pad - side) / 2.0, height - EDGE - side, side, side),
            line: None,
            tools,
            has_tool_labels: false,
            keys: equal_cells(pad, self.keys, rows, KEY_GAP),
            panel: tools,
            column: None,
            is_mirrored: false,
        })
    }

    /// The most comfortable heights that fit in `room`. The keys shrink first, then the line, then the line goes, and
    /// then the tools lose their labels.
    fn heights(&self, width: f32, room: f32) -> Heights {
        let roomy = Heights {
            bar: COMFORTABLE_BAR,
            line: self.strip_height(width),
            tools: if self.screen.text_scale <= LARGEST_LABEL_SCALE { LABELLED_TOOLS } else { SMALLEST_CONTROL },
            key_rows: self.key_rows(width, COMFORTABLE_KEY),
            key: COMFORTABLE_KEY,
        };
        let tight = Heights {
            bar: SMALLEST_CONTROL,
            key_rows: self.key_rows(width, SMALLEST_CONTROL),
            key: SMALLEST_CONTROL,
            ..roomy
        };
        let no_line = Heights { line: if self.strip == Strip::Clue { 0.0 } else { tight.line }, ..tight };
        let unlabelled = Heights { tools: SMALLEST_CONTROL, ..no_line };
        let with_pressable_line = |heights: Heights| Heights { line: heights.line.max(SMALLEST_CONTROL), ..heights };
        [with_pressable_line(roomy), with_pressable_line(tight), tight, no_line]
            .into_iter()
            .find(|heights| heights.total() <= room)
            .unwrap_or(unlabelled)
    }

    /// The number of rows that the pad needs if no key is to be narrower than `key_width`.
    fn key_rows(&self, width: f32, key_width: f32) -> u8 {
        let keys_in_a_row = ((width + KEY_GAP) / (key_width + KEY_GAP)) as u8;
        self.keys.div_ceil(keys_in_a_row.max(1))
    }

    fn strip_height(&self, width: f32) -> f32 {
        let padded = |text_width: f32| (12.0 + self.text_height(text_width, width)).ceil();
        match self.strip {
            Strip::Clue => padded(CLUE_TEXT_WIDTH),
            Strip::DigitSets => SMALLEST_CONTROL,
            Strip::Coaching => padded(COACHING_TEXT_WIDTH).min(MOST_FOR_COACHING * self.screen.height),
            Strip::Rules => padded(RULES_TEXT_WIDTH).min(MOST_FOR_COACHING * self.screen.height),
        }
    }

    /// The height, at the player's text size, of text that is `unwrapped_width` long at the usual size.
    fn text_height(&self, unwrapped_width: f32, width: f32) -> f32 {
        let scale = self.screen.text_scale;
        LINE_HEIGHT * scale * (unwrapped_width * scale / width).ceil()
    }

    /// A layout with the controls in this column. The pad takes the bottom, under the thumb, and the line floats in what
    /// is left above the tools.
    fn in_column(&self, heights: Heights, bar: Area, board: Area, column: Area) -> Layout {
        let pad = Area { y: column.bottom() - heights.pad(), height: heights.pad(), ..column };
        let tools = Area { y: pad.y - KEY_GAP - heights.tools, height: heights.tools, ..column };
        let line = Area { height: tools.y - column.y, ..column };
        let panel_height = (column.height - EDGE).min(TALLEST_PANEL * self.screen.text_scale);
        Layout {
            bar,
            board,
            line: (heights.line > 0.0).then_some(line),
            tools,
            has_tool_labels: heights.tools >= LABELLED_TOOLS,
            keys: equal_cells(pad, self.keys, heights.key_rows, KEY_GAP),
            panel: Area { y: column.bottom() - panel_height, height: panel_height, ..column },
            column: Some(column),
            is_mirrored: false,
        }
    }
}

//! Where the parts of a stage go, once `layout_planner.rs` has chosen.

use crate::frame::{Area, BoardContent, Control, Stage, Tile};

/// The margin at the edge of the screen.
pub const EDGE: f32 = 8.0;
/// The side of the smallest control that a finger can be sure to hit.
pub const SMALLEST_CONTROL: f32 = 48.0;
/// Every layout has room for this many tools.
pub const TOOLS: f32 = 5.0;

/// The places of a stage's parts.
#[derive(Clone)]
pub struct Layout {
    pub bar: Area,
    pub board: Area,
    /// The line of text under the board, when there is room for it.
    pub line: Option<Area>,
    /// The room for all the tools, which form a row if it is wide and a column if it is tall.
    pub tools: Area,
    pub has_tool_labels: bool,
    /// The keys of the pad.
    pub keys: Vec<Area>,
    /// The room for a hint's panel, which covers the line, the tools and the pad.
    pub panel: Area,
    /// All the room for the line, the tools and the pad, when they stand one above the other.
    pub(super) column: Option<Area>,
    /// Whether the layout is turned round for a left hand.
    pub(super) is_mirrored: bool,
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

    /// Shares the room for tools among these, and drops their text if there is no room for labels.
    pub fn place_tools(&self, tools: Vec<Control>) -> Vec<Tile> {
        let count = tools.len() as u8;
        let is_a_row = self.tools.width >= self.tools.height;
        let rows = if is_a_row { 1 } else { count.max(1) };
        let mut areas = equal_cells(self.tools, count, rows, 0.0);
        if self.is_mirrored && is_a_row {
            areas.reverse();
        }
        let tile = |(mut control, area): (Control, Area)| {
            if !self.has_tool_labels {
                control.text.clear();
            }
            Tile::new(area, control, None)
        };
        tools.into_iter().zip(areas).map(tile).collect()
    }

    /// This layout with the line in place of all of the bar but Back, for words that must be seen on a small screen.
    pub fn with_line_in_bar(&self) -> Self {
        let bar = Area { width: SMALLEST_CONTROL + EDGE, ..self.bar };
        let line = Area { x: bar.right(), width: self.bar.width - bar.width - EDGE, ..bar };
        Self { bar, line: Some(line), ..self.clone() }
    }

    /// The layout for a hint in a squarish window: its words cover the bar and the tools, and its buttons cover the pad,
    /// so that the board stays put. Any other window, or one too low for the buttons, gives `None`.
    pub fn with_panel_in_parts(&self) -> Option<Self> {
        let board = self.board;
        if self.column.is_some() || board.height < TOOLS * SMALLEST_CONTROL {
            return None;
        }
        let pad_left = self.keys.first()?.x;
        let pad_right = self.keys.iter().map(|key| key.right()).fold(pad_left, f32::max);
        Some(Self {
            bar: Area { height: 0.0, ..self.bar },
            panel: Area::new(EDGE / 2.0, 0.0, self.bar.width - EDGE, board.y - EDGE / 2.0),
            tools: Area::new(pad_left, board.y, pad_right - pad_left, board.height),
            has_tool_labels: true,
            ..self.clone()
        })
    }

    /// Turns the layout round for a left hand, on a screen of this width.
    pub(super) fn mirror(&mut self, screen_width: f32) {
        self.is_mirrored = true;
        // The keys move as one, so that they still count from the left.
        let pad_left = self.keys.iter().map(|key| key.x).fold(screen_width, f32::min);
        let pad_right = self.keys.iter().map(|key| key.right()).fold(0.0, f32::max);
        for key in &mut self.keys {
            key.x += screen_width - pad_left - pad_right;
        }
        let Self { bar, board, panel, line, tools, column, .. } = self;
        for area in [bar, board, panel, tools].into_iter().chain(line).chain(column) {
            area.x = screen_width - area.x - area.width;
        }
    }
}

/// Cuts an area into equal cells, row by row. A short last row is centred.
pub fn equal_cells(area: Area, count: u8, rows: u8, gap: f32) -> Vec<Area> {
    let columns = count.div_ceil(rows);
    let step_across = (area.width + gap) / f32::from(columns);
    let step_down = (area.height + gap) / f32::from(rows);
    let cell = |index: u8| {
        let row = index / columns;
        let column = index % columns;
        let missing_from_row = ((row + 1) * columns).saturating_sub(count);
        let x = area.x + (f32::from(column) + f32::from(missing_from_row) / 2.0) * step_across;
        Area::new(x, area.y + f32::from(row) * step_down, step_across - gap, step_down - gap)
    };
    (0..count).map(cell).collect()
}

//! What a page puts on its stage.

use super::layout_planner::Strip;
use super::marks::Marks;
use crate::app::board::{BoardState, PageBoard};
use crate::frame::{Control, Panel};
use crate::play::GameInProgress;
use crate::words::Voice;

/// A page's description of its board and what goes with it, before anything is laid out.
pub struct Scene<'a> {
    pub game: &'a GameInProgress,
    pub board: &'a BoardState,
    pub marks: Marks<'a>,
    /// Whether the player has just carried out the step in `marks`. A screen reader then reads their own board, which
    /// holds the step's result.
    pub is_step_done: bool,
    pub strip: Strip,
    /// The line of text under the board.
    pub line: String,
    pub spoken_line: String,
    /// Whether answers go through the ring, which leaves the pad for notes.
    pub has_ring: bool,
    /// The control that opens the tools that are not in the row.
    pub more_tools: Option<Control>,
    /// A panel that takes the place of the line, the tools and the pad, and of any hint.
    pub panel: Option<Panel>,
    /// A panel that takes the place of the board.
    pub cover: Option<Panel>,
}

impl<'a> Scene<'a> {
    /// A page's own board to play on, with what `say` says under it.
    pub fn coached(page_board: &'a PageBoard, marks: Marks<'a>, say: &dyn Fn(Voice) -> String) -> Self {
        Self {
            game: &page_board.game,
            board: &page_board.board,
            marks,
            is_step_done: false,
            strip: Strip::Coaching,
            line: say(Voice::Written),
            spoken_line: say(Voice::Spoken),
            has_ring: false,
            more_tools: None,
            panel: None,
            cover: None,
        }
    }

    /// A page's own board that is only to be looked at, with a panel under it.
    pub fn on_show(page_board: &'a PageBoard, marks: Marks<'a>, panel: Panel) -> Self {
        Self { panel: Some(panel), ..Self::coached(page_board, marks, &|_| String::new()) }
    }
}

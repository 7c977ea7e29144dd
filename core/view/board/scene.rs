//! What a page puts on its stage.

use super::layout::Strip;
use super::marks::Marks;
use crate::app::board::{BoardState, PageBoard};
use crate::frame::{Control, Panel};
use crate::play::GameInProgress;
use crate::words::Voice;

pub struct Scene<'a> {
    pub game: &'a GameInProgress,
    pub board: &'a BoardState,
    pub marks: Marks<'a>,
    pub strip: Strip,
    pub line: String,
    pub spoken_line: String,
    /// Answers go through the ring, and the pad is for notes.
    pub has_ring: bool,
    /// Opens the tools that are not in the row.
    pub more_tools: Option<Control>,
    /// Takes the place of the line, the tools and the pad, and of any hint.
    pub panel: Option<Panel>,
    /// Takes the place of the board.
    pub cover: Option<Panel>,
}

impl<'a> Scene<'a> {
    /// A page's own board, with what `say` says under it.
    pub fn coached(side: &'a PageBoard, marks: Marks<'a>, say: &dyn Fn(Voice) -> String) -> Self {
        let (PageBoard { game, board }, line, spoken_line) = (side, say(Voice::Written), say(Voice::Spoken));
        Self {
            game,
            board,
            marks,
            strip: Strip::Coaching,
            line,
            spoken_line,
            has_ring: false,
            more_tools: None,
            panel: None,
            cover: None,
        }
    }

    /// The same, only to be looked at.
    pub fn on_show(side: &'a PageBoard, marks: Marks<'a>, panel: Panel) -> Self {
        Self { panel: Some(panel), ..Self::coached(side, marks, &|_| String::new()) }
    }
}

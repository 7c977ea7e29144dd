//! Asks which of a picture's puzzles is meant.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::page_state::PageState;
use super::scan::{ScanPage, ScannedGrid};
use crate::app::turn::{Handled, Turn};
use crate::scan::ScanFailure;

pub struct GridsPage {
    pub found: Vec<Arc<ScannedGrid>>,
    /// Why each of the picture's other grids was not read.
    pub unread: Vec<ScanFailure>,
}

/// Chooses the grid with this index.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ChooseGrid(pub usize);

impl PageState for GridsPage {
    const ID: &'static str = "grids";
    type Command = ChooseGrid;

    fn run(&mut self, ChooseGrid(index): ChooseGrid, turn: &mut Turn) -> Handled {
        if let Some(found) = self.found.get(index) {
            turn.show(ScanPage::of(found.clone(), vec![]));
        }
        Ok(())
    }
}

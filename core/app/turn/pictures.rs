//! Reads a picture, and opens the page that shows what was found in it.

use std::sync::Arc;

use super::work_result::PictureGrids;
use super::{Handled, Navigation, ShownWork, Turn, WorkResult};
use crate::app::messages::Complaint;
use crate::app::pages::{GridsPage, OwnPuzzlePage, ScanPage, ScannedGrid};
use crate::scan::{ScanFailure, ScannedPicture, scan};

impl Turn<'_> {
    /// `greys` has a byte for each pixel, row by row.
    pub fn open_picture(&mut self, width: i32, height: i32, greys: Vec<u8>) {
        self.state.refusal = None;
        self.start_work(ShownWork::Scanning, move |progress| {
            let findings = scan(width.into(), height.into(), greys, progress);
            WorkResult::PictureGrids(findings.map(|ScannedPicture { scans, unread }| PictureGrids {
                found: scans.into_iter().map(ScannedGrid::of).map(Arc::new).collect(),
                unread,
            }))
        });
    }

    /// Shows the picture's one puzzle, asks which of several is meant, or says why there is none.
    pub fn show_scanned_picture(&mut self, scanned: Result<PictureGrids, ScanFailure>) -> Handled {
        let PictureGrids { found, unread } = scanned.map_err(|why| self.refuse_puzzle(Complaint::BadPicture(why)))?;
        self.go(Navigation::ToHome);
        self.show(OwnPuzzlePage);
        match &found[..] {
            [only] => self.show(ScanPage::of(only.clone(), unread)),
            _ => self.show(GridsPage { found, unread }),
        }
        Ok(())
    }
}

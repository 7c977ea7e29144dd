//! Takes a picture to the page that shows what was read in it.

use std::sync::Arc;

use super::flows::own_puzzle;
use super::page::{Navigation, Turn};
use super::pages::{GridsPage, OwnPuzzlePage, ScanPage, ScannedGrid};
use super::report::Complaint;
use super::work::ShownWork;
use crate::scan::{ScannedPicture, scan};

pub fn read(width: i32, height: i32, greys: Vec<u8>, turn: &mut Turn) {
    turn.state.refusal = None;
    let work = move |progress: &_| {
        let ScannedPicture { scans, unread } = scan(width.into(), height.into(), greys, progress)?;
        let found: Vec<Arc<ScannedGrid>> = scans.into_iter().map(ScannedGrid::of).map(Arc::new).collect();
        Ok((found, unread))
    };
    turn.work(ShownWork::Scanning, work, |result, turn| {
        let (found, unread) = result.map_err(|unread| own_puzzle::refuse(Complaint::BadPicture(unread), turn))?;
        turn.go(Navigation::ToHome);
        turn.show(OwnPuzzlePage);
        match &found[..] {
            [only] => turn.show(ScanPage::of(only.clone(), unread)),
            _ => turn.show(GridsPage { found, unread }),
        }
        Ok(())
    });
}

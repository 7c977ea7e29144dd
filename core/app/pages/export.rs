//! The sheet that asks where a backup should go.

use super::page_state::{PageKind, PageState};
use crate::app::turn::{Destination, Handled, Turn};

pub struct ExportPage;

impl PageState for ExportPage {
    const ID: &'static str = "export";
    const KIND: PageKind = PageKind::Sheet;
    type Command = Destination;

    fn run(&mut self, destination: Destination, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        turn.export_backup(destination);
        Ok(())
    }
}

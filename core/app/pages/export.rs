//! The sheet that asks where a backup should go.

use crate::app::flows::backup;
use crate::app::page::{Handled, Kind, PageState, Turn};
use crate::app::report::Destination;

pub struct ExportPage;

impl PageState for ExportPage {
    const ID: &'static str = "export";
    const KIND: Kind = Kind::Sheet;
    type Command = Destination;

    fn run(&mut self, destination: Destination, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        backup::export(destination, turn);
        Ok(())
    }
}

//! The sheet that asks before a backup from another app is merged.

use serde::{Deserialize, Serialize};

use crate::app::flows::backup;
use crate::app::page::{Handled, Kind, PageState, Turn};
use crate::app::storage::StoredData;

pub struct ImportPage {
    pub backup: StoredData,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ImportCommand {
    Accept,
}

impl PageState for ImportPage {
    const ID: &'static str = "import";
    const KIND: Kind = Kind::Sheet;
    type Command = ImportCommand;

    fn run(&mut self, command: ImportCommand, turn: &mut Turn) -> Handled {
        match command {
            ImportCommand::Accept => {
                turn.close::<Self>();
                backup::import(std::mem::take(&mut self.backup), turn);
            }
        }
        Ok(())
    }
}

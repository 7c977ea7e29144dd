//! The sheet that asks before a backup from another app is merged.

use serde::{Deserialize, Serialize};

use super::page_state::{PageKind, PageState};
use crate::app::storage::StoredData;
use crate::app::turn::{Handled, Turn};

pub struct ImportPage {
    pub backup: StoredData,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ImportCommand {
    Accept,
}

impl PageState for ImportPage {
    const ID: &'static str = "import";
    const KIND: PageKind = PageKind::Sheet;
    type Command = ImportCommand;

    fn run(&mut self, ImportCommand::Accept: ImportCommand, turn: &mut Turn) -> Handled {
        turn.close::<Self>();
        turn.import_backup(std::mem::take(&mut self.backup));
        Ok(())
    }
}

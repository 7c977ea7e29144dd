//! About, and the pages behind it.

use serde::{Deserialize, Serialize};

use super::page_state::{NoCommand, PageState};
use crate::app::turn::{Handled, Turn};

pub struct AboutPage;

pub struct PrivacyPage;

/// The licence with this index in the list on the About page.
pub struct LicencePage(pub usize);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AboutCommand {
    Privacy,
    Licence(usize),
}

impl PageState for AboutPage {
    const ID: &'static str = "about";
    type Command = AboutCommand;

    fn run(&mut self, command: AboutCommand, turn: &mut Turn) -> Handled {
        match command {
            AboutCommand::Privacy => turn.show(PrivacyPage),
            AboutCommand::Licence(index) => turn.show(LicencePage(index)),
        }
        Ok(())
    }
}

impl PageState for PrivacyPage {
    const ID: &'static str = "privacy";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

impl PageState for LicencePage {
    const ID: &'static str = "licence";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

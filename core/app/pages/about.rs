//! About, and the pages behind it.

use serde::{Deserialize, Serialize};

use crate::app::page::{Handled, NoCommand, PageState, Turn};

pub struct About;

pub struct Privacy;

/// By its place in the list.
pub struct Licence(pub usize);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum AboutCommand {
    Privacy,
    Licence(usize),
}

impl PageState for About {
    const ID: &'static str = "about";
    type Command = AboutCommand;

    fn run(&mut self, command: AboutCommand, turn: &mut Turn) -> Handled {
        match command {
            AboutCommand::Privacy => turn.show(Privacy),
            AboutCommand::Licence(index) => turn.show(Licence(index)),
        }
        Ok(())
    }
}

impl PageState for Privacy {
    const ID: &'static str = "privacy";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

impl PageState for Licence {
    const ID: &'static str = "licence";
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

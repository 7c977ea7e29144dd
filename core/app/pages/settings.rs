//! Settings.

use serde::{Deserialize, Serialize};

use super::about::About;
use super::export::Export;
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::Handover;
use crate::app::settings::{Appearance, Checking, Switch};

pub struct SettingsPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SettingsCommand {
    Set(Switch, bool),
    SetAppearance(Appearance),
    SetChecking(Checking),
    Export,
    Import,
    About,
}

impl PageState for SettingsPage {
    const ID: &'static str = "settings";
    type Command = SettingsCommand;

    fn run(&mut self, command: SettingsCommand, turn: &mut Turn) -> Handled {
        match command {
            SettingsCommand::Set(switch, is_on) => turn.shared.settings.set(switch, is_on),
            SettingsCommand::SetAppearance(appearance) => turn.shared.settings.appearance = appearance,
            SettingsCommand::SetChecking(checking) => turn.shared.settings.checking = checking,
            SettingsCommand::Export => turn.show(Export),
            SettingsCommand::Import => turn.report.handovers.push(Handover::PickBackup),
            SettingsCommand::About => turn.show(About),
        }
        Ok(())
    }
}

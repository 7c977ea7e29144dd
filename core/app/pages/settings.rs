//! Settings, and a page for each group of them.

use serde::{Deserialize, Serialize};

use super::about::AboutPage;
use super::export::ExportPage;
use crate::app::page::{Handled, PageState, Turn};
use crate::app::report::SystemRequest;
use crate::app::settings::{Appearance, Checking, InputStyle, Switch};

pub struct SettingsPage;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum SettingsCommand {
    Open(SettingsGroup),
    Export,
    Import,
    About,
}

impl PageState for SettingsPage {
    const ID: &'static str = "settings";
    type Command = SettingsCommand;

    fn run(&mut self, command: SettingsCommand, turn: &mut Turn) -> Handled {
        match command {
            SettingsCommand::Open(group) => turn.show(group),
            SettingsCommand::Export => turn.show(ExportPage),
            SettingsCommand::Import => turn.report.system_requests.push(SystemRequest::PickBackup),
            SettingsCommand::About => turn.show(AboutPage),
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum SettingsGroup {
    Look,
    Playing,
    Notes,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Setting {
    Switch(Switch, bool),
    Appearance(Appearance),
    Checking(Checking),
    Input(InputStyle),
}

impl PageState for SettingsGroup {
    const ID: &'static str = "settings-group";
    type Command = Setting;

    fn run(&mut self, setting: Setting, turn: &mut Turn) -> Handled {
        let settings = &mut turn.state.settings;
        match setting {
            Setting::Switch(switch, is_on) => settings.set(switch, is_on),
            Setting::Appearance(appearance) => settings.appearance = appearance,
            Setting::Checking(checking) => settings.checking = checking,
            Setting::Input(style) => settings.set_input_style(style),
        }
        Ok(())
    }
}

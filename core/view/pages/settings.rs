//! The Settings page.

use crate::app::pages::{SettingsCommand, SettingsPage};
use crate::app::{Appearance, Checking, Switch};
use crate::view::context::PageView;
use crate::view::frame::{Block, Control, ListRow, Page};

impl PageView<'_, SettingsPage> {
    pub(super) fn draw(&self) -> Page {
        let settings = &self.shared.settings;
        let option =
            |command: SettingsCommand, text: String, selected| Control { selected, ..self.control(command, text) };
        let themes = Appearance::ALL.map(|theme| {
            option(SettingsCommand::SetAppearance(theme), self.words.theme_name(theme), theme == settings.appearance)
        });
        let checks = Checking::ALL.map(|checking| {
            option(
                SettingsCommand::SetChecking(checking),
                self.words.checking_name(checking),
                checking == settings.checking,
            )
        });
        let mut general = vec![
            Block::choices(self.words.theme(), if self.is_crowded() { 1 } else { 2 }, themes.into()),
            Block::choices(self.words.checking(), if self.is_crowded() { 1 } else { 3 }, checks.into()),
            Block::paragraph(self.words.checking_body(settings.checking)),
        ];
        general.extend([Switch::Timer, Switch::Haptics, Switch::LeftHanded].map(|switch| self.switch_row(switch)));
        let mut input = vec![Block::heading(self.words.input_heading())];
        input.extend(
            [Switch::TidyNotes, Switch::FillByCages, Switch::DigitSets, Switch::Ring]
                .map(|switch| self.switch_row(switch)),
        );
        input.push(Block::heading(self.words.backup_heading()));
        input.push(Block::row(
            None,
            self.words.export_body(),
            self.control(SettingsCommand::Export, self.words.export_backup()),
        ));
        input.push(Block::row(
            None,
            self.words.import_body(),
            self.control(SettingsCommand::Import, self.words.import_backup()),
        ));
        let about = self.control(SettingsCommand::About, self.words.about());
        input.extend([Block::heading(self.words.app_name()), Block::row(None, self.words.about_link(), about)]);
        Page { bar: self.bar(self.words.settings()), ..self.columns(general, input) }
    }

    fn switch_row(&self, switch: Switch) -> Block {
        let (is_on, (title, body)) =
            (self.shared.settings.is_on(switch), (self.words.switch_name(switch), self.words.switch_body(switch)));
        let spoken = if body.is_empty() { title.clone() } else { self.words.spoken_title_and_body(&title, &body) };
        let control = Control { spoken, ..self.control(SettingsCommand::Set(switch, !is_on), title) };
        Block { row: Some(ListRow { badge: None, body, control, is_on: Some(is_on) }), ..Block::default() }
    }
}

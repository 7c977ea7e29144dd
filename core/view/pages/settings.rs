//! Settings, and a page for each group of them.

use strum::VariantArray;

use crate::app::pages::{Setting, SettingsCommand, SettingsGroupPage, SettingsPage};
use crate::app::{Appearance, Checking, InputStyle, SettingsGroup, Switch};
use crate::frame::{Block, BlockList, Control, ListRow, Page, RowEnd};
use crate::view::context::PageView;

impl PageView<'_, SettingsPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let group = |group| {
            self.row(
                None,
                words.group_summary(group),
                self.control(SettingsCommand::Open(group), words.group_name(group)),
            )
        };
        let groups = SettingsGroup::VARIANTS.iter().copied().map(group).collect();
        let others = vec![
            Block::heading(words.backup_heading()),
            Block::row(None, words.export_body(), self.control(SettingsCommand::Export, words.export_backup())),
            Block::row(None, words.import_body(), self.control(SettingsCommand::Import, words.import_backup())),
            Block::heading(words.app_name()),
            Block::row(None, words.about_link(), self.control(SettingsCommand::About, words.about())),
        ];
        Page::of_blocks(self.bar(words.settings()), self.columns(groups, others))
    }
}

impl PageView<'_, SettingsGroupPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let settings = &self.state.settings;
        let option = |setting: Setting, text: String, selected| Control { selected, ..self.control(setting, text) };
        let across = |columns| if self.is_crowded() { 1 } else { columns };
        let choices = match self.page.group {
            SettingsGroup::Look => {
                let themes = Appearance::VARIANTS.iter().map(|&theme| {
                    option(Setting::Appearance(theme), words.theme_name(theme), theme == settings.appearance)
                });
                vec![Block::choices(words.theme(), across(2), themes.collect())]
            }
            SettingsGroup::Playing => {
                let style = settings.input_style();
                let styles = InputStyle::VARIANTS
                    .iter()
                    .map(|&each| option(Setting::Input(each), words.input_name(each), each == style));
                let checks = Checking::VARIANTS
                    .iter()
                    .map(|&each| option(Setting::Checking(each), words.checking_name(each), each == settings.checking));
                vec![
                    Block::choices(words.input(), across(3), styles.collect()),
                    Block::paragraph(words.input_body(style)),
                    Block::choices(words.checking(), across(3), checks.collect()),
                    Block::paragraph(words.checking_body(settings.checking)),
                ]
            }
            SettingsGroup::Notes => vec![],
        };
        let switches = Switch::VARIANTS.iter().filter(|switch| switch.group() == Some(self.page.group));
        let rows = switches.map(|&switch| self.switch_row(switch)).collect();
        let list = if choices.is_empty() { BlockList::of(rows) } else { self.columns(choices, rows) };
        Page::of_blocks(self.bar(words.group_name(self.page.group)), list)
    }

    fn switch_row(&self, switch: Switch) -> Block {
        let is_on = self.state.settings.is_on(switch);
        let (title, body) = (self.words.switch_name(switch), self.words.switch_body(switch));
        let spoken = if body.is_empty() { title.clone() } else { self.words.spoken_title_and_body(&title, &body) };
        let control = Control { spoken, ..self.control(Setting::Switch(switch, !is_on), title) };
        Block::Row { row: ListRow { badge: None, control, body, end: RowEnd::Toggle { is_on } } }
    }
}

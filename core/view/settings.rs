//! The Settings page.

use super::words::settings as text;
use super::{Block, Control, ListRow, Page, View, words};
use crate::app::{Appearance, Checking, Command, Destination, Screen, Stored, Switch};

impl View<'_> {
    pub(super) fn settings_page(&self) -> Page {
        let settings = &self.app.settings;
        let option = |command: Command, text: &str, selected| Control { selected, ..self.control(command, text) };
        let themes = Appearance::ALL
            .map(|theme| option(Command::SetAppearance(theme), text::appearance(theme), theme == settings.appearance));
        let checks = Checking::ALL.map(|checking| {
            option(Command::SetChecking(checking), text::checking(checking).0, checking == settings.checking)
        });
        let mut general = vec![
            Block::choices(text::THEME, if self.is_crowded() { 1 } else { 2 }, themes.into()),
            Block::choices(text::CHECKING, if self.is_crowded() { 1 } else { 3 }, checks.into()),
            Block::paragraph(text::checking(settings.checking).1),
        ];
        general.extend([Switch::Timer, Switch::Haptics, Switch::LeftHanded].map(|switch| self.switch_row(switch)));
        let mut input = vec![Block::heading(text::INPUT)];
        input.extend(
            [Switch::TidyNotes, Switch::FillByCages, Switch::DigitSets, Switch::Ring]
                .map(|switch| self.switch_row(switch)),
        );
        input.push(Block::heading(words::progress::BACKUP));
        for (command, (title, body)) in
            [(Command::Show(Screen::Export), words::progress::EXPORT), (Command::PickBackup, words::progress::IMPORT)]
        {
            input.push(Block::row(None, body, self.control(command, title)));
        }
        let about = self.control(Command::Show(Screen::About), words::about::TITLE);
        input.extend([Block::heading(words::APP_NAME), Block::row(None, words::about::LINK, about)]);
        Page { bar: self.bar(text::TITLE), ..self.columns(general, input) }
    }

    pub(super) fn export_sheet(&self) -> Page {
        let buttons = vec![
            self.control(Command::Export(Destination::File), words::progress::SAVE_TO_FILE).prominent(),
            self.control(Command::Export(Destination::ShareSheet), words::progress::SHARE),
        ];
        self.choice_sheet(words::progress::EXPORT, buttons, words::CANCEL)
    }

    pub(super) fn import_sheet(&self, backup: &Stored) -> Page {
        let body = words::progress::offered(backup.games.len(), backup.results.len());
        let add = self.control(Command::AcceptBackup, words::progress::ADD_IT).prominent();
        self.choice_sheet((words::progress::ADD_BACKUP, &body), vec![add], words::CANCEL)
    }

    fn switch_row(&self, switch: Switch) -> Block {
        let (is_on, (title, body)) = (self.app.settings.is_on(switch), text::switch(switch));
        let control =
            Control { spoken: text::spoken_switch(switch), ..self.control(Command::Set(switch, !is_on), title) };
        Block { row: Some(ListRow { badge: None, body: body.into(), control, is_on: Some(is_on) }), ..Block::default() }
    }
}

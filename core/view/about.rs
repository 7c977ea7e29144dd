//! The About page, and the licences of what the apps bundle.

use once_cell::sync::Lazy;

use super::words::about as text;
use super::{Block, Control, Page, View, words};
use crate::app::{Command, Screen};

#[derive(serde::Deserialize)]
struct Licence {
    name: String,
    used_by: String,
    text: String,
}

/// `make licences` writes the file.
static LICENCES: Lazy<Vec<Licence>> =
    Lazy::new(|| serde_json::from_str(include_str!("licences.json")).unwrap_or_default());

impl View<'_> {
    pub(super) fn about_page(&self) -> Page {
        let mut blocks = vec![
            Block::passage(None, (&text::version(), text::SUMMARY), None),
            Block::row(None, text::PRIVACY.1, self.control(Command::Show(Screen::Privacy), text::PRIVACY.0)),
            Block::heading(text::LICENCES),
        ];
        blocks.extend((0..).zip(LICENCES.iter()).map(|(index, licence)| {
            let (open, users) = (Command::Show(Screen::Licence(index)), text::first_few(&licence.used_by));
            Block::row(
                None,
                &users,
                Control { spoken: words::spoken_figure(&licence.name, &users), ..self.control(open, &licence.name) },
            )
        }));
        Page { bar: self.bar(text::TITLE), blocks, ..Page::default() }
    }

    pub(super) fn privacy_page(&self) -> Page {
        let blocks = text::STATEMENT.map(|part| Block::passage(None, part, None)).into();
        Page { bar: self.bar(text::PRIVACY.0), blocks, ..Page::default() }
    }

    pub(super) fn licence_page(&self, index: u8) -> Option<Page> {
        let Licence { name, used_by, text } = LICENCES.get(usize::from(index))?;
        let mut blocks = vec![Block::passage(None, (name, used_by), None)];
        blocks.extend(text.split("\n\n").map(Block::paragraph));
        Some(Page { bar: self.bar(text::LICENCE), blocks, ..Page::default() })
    }
}

//! Short ways to make the common parts of a page.

use crate::app::{KeyStroke, Press};
use crate::frame::{
    Area, Block, BlockList, Choices, Control, Drawing, Emphasis, Figure, Icon, ListRow, Page, PageContent, Panel,
    Passage, RowEnd, Stage, Tile, TopBar,
};
use crate::words::Words;
use serde::Serialize;

impl Page {
    /// A page that scrolls. `pages::draw` fills in its id and `is_low`.
    pub(super) const fn of_blocks(bar: TopBar, list: BlockList) -> Self {
        Self { id: String::new(), bar, content: PageContent::Blocks { list }, keys: vec![], is_low: false }
    }

    /// A page with a board. `pages::draw` fills in its id and `is_low`.
    pub(super) const fn of_stage(bar: TopBar, stage: Stage, keys: Vec<KeyStroke>) -> Self {
        Self { id: String::new(), bar, content: PageContent::Stage { stage }, keys, is_low: false }
    }
}

impl TopBar {
    /// A bar with nothing on it but a title.
    pub(super) fn titled(title: String) -> Self {
        Self { title, ..Self::default() }
    }
}

impl BlockList {
    /// One column of blocks, with no buttons.
    pub(super) fn of(blocks: Vec<Block>) -> Self {
        Self { blocks, ..Self::default() }
    }
}

impl Control {
    /// A control whose id encodes this press on this page, and whose text is also its spoken label.
    pub(super) fn new(page_id: &str, press: &Press<impl Serialize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { id: press.control_id(page_id), spoken: text.clone(), text, ..Self::default() }
    }

    pub(super) fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// This control with an icon in place of its text, which is still spoken.
    pub(super) fn icon_only(self, icon: Icon) -> Self {
        Self { text: String::new(), ..self.with_icon(icon) }
    }

    pub(super) fn prominent(self) -> Self {
        Self { emphasis: Emphasis::Prominent, ..self }
    }

    pub(super) fn prominent_if(self, condition: bool) -> Self {
        if condition { self.prominent() } else { self }
    }
}

impl Panel {
    /// A panel whose body is spoken as it is written.
    pub(super) fn plain(title: String, body: String, buttons: Vec<Control>) -> Self {
        Self { title, spoken: body.clone(), body, buttons, ..Self::default() }
    }
}

impl Block {
    pub(super) fn heading(text: impl Into<String>) -> Self {
        Self::Heading { text: text.into() }
    }

    pub(super) fn paragraph(text: impl Into<String>) -> Self {
        Self::Paragraph { text: text.into() }
    }

    pub(super) fn passage(badge: Option<Drawing>, (title, body): (String, String), picture: Option<Drawing>) -> Self {
        Self::Passage { passage: Passage { badge, title, body, picture } }
    }

    pub(super) fn choices(title: String, columns: i32, options: Vec<Control>) -> Self {
        Self::Choices { choices: Choices { title, columns, options } }
    }

    /// A row that ends in an arrow. A screen reader says only its control's label.
    pub(super) fn row(badge: Option<Drawing>, body: impl Into<String>, control: Control) -> Self {
        Self::Row { row: ListRow { badge, control, body: body.into(), end: RowEnd::Arrow } }
    }
}

impl Tile {
    pub(super) const fn new(area: Area, control: Control, face: Option<Drawing>) -> Self {
        Self { area, control, face, actions: vec![], hold: None }
    }
}

impl Figure {
    /// A length of time, or a dash when there is none.
    pub(super) fn time(words: Words, label: String, elapsed_ms: Option<i64>) -> Self {
        let (value, spoken) = match elapsed_ms {
            Some(ms) => (words.time(ms), words.spoken_time(ms)),
            None => (words.no_time(), words.spoken_no_time()),
        };
        Self { value, spoken: words.spoken_figure(&label, &spoken), label }
    }

    pub(super) fn count(words: Words, label: String, count: usize) -> Self {
        Self { value: count.to_string(), spoken: words.spoken_figure(&label, &count.to_string()), label }
    }
}

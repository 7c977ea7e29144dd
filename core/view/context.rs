//! What every page is drawn with.

use super::draw::Pen;
use super::font::text_width;
use super::theme::Theme;
use crate::app::board::BoardCommand;
use crate::app::{AppState, NoCommand, PageState, Press};
use crate::frame::{Block, BlockList, Control, Drawing, Emphasis, Figure, Icon, Page, TopBar};
use crate::words::Words;
use std::ops::Deref;

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a AppState,
    pub theme: &'a Theme,
    pub words: Words,
    pub page_id: &'static str,
}

/// A `View` with the state of its page. Each page's file gives it a `draw`.
pub struct PageView<'a, P> {
    pub view: View<'a>,
    pub page: &'a P,
}

impl<'a, P> Deref for PageView<'a, P> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl<P: PageState> PageView<'_, P> {
    pub fn control(&self, command: impl Into<P::Command>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::Page(command.into()), text)
    }

    /// One part of a long list, with buttons for the parts on either side.
    pub fn list_page<T>(
        &self,
        items: &[T],
        part: usize,
        row: impl Fn(&T) -> Block,
        show: fn(usize) -> P::Command,
    ) -> BlockList {
        const ROWS: usize = 20;
        let parts = items.len().div_ceil(ROWS);
        let part = part.min(parts.saturating_sub(1));
        let newer = part.checked_sub(1).map(|part| self.control(show(part), self.words.newer_games()));
        let older = (part + 1 < parts).then(|| self.control(show(part + 1), self.words.older_games()));
        let blocks = items.iter().skip(part * ROWS).take(ROWS).map(row).collect();
        BlockList { part: part as i32, buttons: newer.into_iter().chain(older).collect(), ..BlockList::of(blocks) }
    }
}

impl View<'_> {
    pub fn is_low(&self) -> bool {
        let screen = self.state.surroundings;
        screen.height < screen.width.min(480.0)
    }

    pub fn is_wide(&self) -> bool {
        let screen = self.state.surroundings;
        screen.width > screen.height && screen.width / screen.text_scale.max(1.0) >= 640.0
    }

    /// Side by side on a wide screen, and otherwise one after the other.
    pub fn columns(&self, mut blocks: Vec<Block>, mut second_column: Vec<Block>) -> BlockList {
        if !self.is_wide() {
            blocks.append(&mut second_column);
        }
        BlockList { second_column, ..BlockList::of(blocks) }
    }

    /// Large text on a phone needs the whole width, so pictures beside it give way.
    pub fn is_crowded(&self) -> bool {
        self.state.surroundings.width / self.state.surroundings.text_scale < 270.0
    }

    /// Too narrow for two buttons with text, and others, side by side.
    pub fn is_narrow(&self) -> bool {
        self.state.surroundings.width / self.state.surroundings.text_scale < 350.0
    }

    /// A sheet that asks before something is lost.
    pub fn warning_sheet(&self, title: String, body: String, confirm: Control, way_out: String) -> Page {
        self.choice_sheet(title, body, vec![Control { emphasis: Emphasis::Destructive, ..confirm }], way_out)
    }

    pub fn choice_sheet(&self, title: String, body: String, mut buttons: Vec<Control>, way_out: String) -> Page {
        buttons.push(self.close(way_out));
        let bar = TopBar { title, ..TopBar::default() };
        Page::of_blocks(bar, BlockList { buttons, is_question: true, ..BlockList::of(vec![Block::paragraph(body)]) })
    }

    pub fn on_board(&self, command: impl Into<BoardCommand>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::Board(command.into()), text)
    }

    pub fn close(&self, text: String) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::Close, text)
    }

    pub fn bar(&self, title: String) -> TopBar {
        TopBar { title, back: Some(self.close(self.words.back()).with_icon(Icon::Back)), ..TopBar::default() }
    }

    /// One whose body is spoken after its title.
    pub fn row(&self, badge: Option<Drawing>, body: String, control: Control) -> Block {
        let spoken = self.words.spoken_title_and_body(&control.text, &body);
        Block::row(badge, body, Control { spoken, ..control })
    }

    pub fn figures(&self, figures: &[Figure]) -> Vec<Block> {
        let rows = figures.chunks(if self.is_crowded() { 1 } else { 3 });
        rows.map(|row| Block::Figures { figures: row.to_vec() }).collect()
    }

    pub fn size_badge(&self, size: u8) -> Drawing {
        self.badge(&self.words.dimensions(size), self.theme.cage)
    }

    pub fn badge(&self, text: &str, fill: i32) -> Drawing {
        let mut badge = Drawing::sized(48.0, 48.0);
        badge.fill(badge.area(), 13.0, fill);
        if !text.is_empty() {
            let size = (42.0 / text_width(text, true)).min(if text.chars().count() > 2 { 16.0 } else { 21.0 });
            badge.text(text, badge.area().point(0.5, 0.5), Pen { size, bold: true, color: self.theme.clue });
        }
        badge
    }
}

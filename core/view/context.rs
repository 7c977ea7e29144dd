//! What every page is drawn with, and what the screen has room for.

use std::ops::Deref;

use super::theme::Theme;
use crate::app::board::BoardCommand;
use crate::app::{AppState, NoCommand, PageState, Press};
use crate::frame::{Block, BlockList, Control, Drawing, Emphasis, Figure, Icon, Page, TopBar};
use crate::words::Words;

/// A screen with less height than this is low.
pub const LOW_SCREEN: f32 = 480.0;
/// Past this text size, there is no room for a label under an icon.
pub const LARGEST_LABEL_SCALE: f32 = 1.3;
/// The width that a page's margins and a card's padding take from a picture, on both sides together.
pub const PICTURE_MARGINS: f32 = 64.0;
/// The greatest width of a picture on a scrolling page.
pub const WIDEST_PICTURE: f32 = 568.0;

// These widths are at the usual text size, and grow with it.
const WIDE_SCREEN: f32 = 640.0;
const NARROW_SCREEN: f32 = 350.0;
const CROWDED_SCREEN: f32 = 270.0;

/// The most rows of a long list that are on show at once.
const ROWS_IN_A_PART: usize = 20;

/// The app's state, with the colours and the language in which to draw it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a AppState,
    pub theme: &'a Theme,
    pub words: Words,
    /// The id of the page that is being drawn, which goes into the ids of its controls.
    pub page_id: &'static str,
}

/// A `View` with the state of one page. Each page's file gives it a `draw` method.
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
    /// A control that sends one of this page's own commands.
    pub fn control(&self, command: impl Into<P::Command>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::Page(command.into()), text)
    }

    /// One part of a long list of games, with buttons for the parts on either side. `show_part` makes their command.
    pub fn part_of_list<T>(
        &self,
        items: &[T],
        part: usize,
        row: impl Fn(&T) -> Block,
        show_part: fn(usize) -> P::Command,
    ) -> BlockList {
        let last_part = items.len().saturating_sub(1) / ROWS_IN_A_PART;
        let part = part.min(last_part);
        let mut buttons = vec![];
        if part > 0 {
            buttons.push(self.control(show_part(part - 1), self.words.newer_games()));
        }
        if part < last_part {
            buttons.push(self.control(show_part(part + 1), self.words.older_games()));
        }
        let rows = items.iter().skip(part * ROWS_IN_A_PART).take(ROWS_IN_A_PART).map(row).collect();
        BlockList { part: part as i32, buttons, ..BlockList::of(rows) }
    }
}

impl View<'_> {
    /// Whether the screen is like a phone's on its side.
    pub fn is_low(&self) -> bool {
        let screen = self.state.surroundings;
        screen.height < screen.width.min(LOW_SCREEN)
    }

    /// Whether there is room for two columns of blocks.
    pub fn is_wide(&self) -> bool {
        let screen = self.state.surroundings;
        screen.width > screen.height && screen.width / screen.text_scale.max(1.0) >= WIDE_SCREEN
    }

    /// Whether the screen is too narrow for two buttons with text to stand beside others.
    pub fn is_narrow(&self) -> bool {
        let screen = self.state.surroundings;
        screen.width / screen.text_scale < NARROW_SCREEN
    }

    /// Whether large text needs the whole width, so that pictures beside it must give way.
    pub fn is_crowded(&self) -> bool {
        let screen = self.state.surroundings;
        screen.width / screen.text_scale < CROWDED_SCREEN
    }

    /// A picture to go beside some text, or `None` when the text needs the whole width.
    pub fn unless_crowded(&self, draw: impl FnOnce() -> Drawing) -> Option<Drawing> {
        if self.is_crowded() { None } else { Some(draw()) }
    }

    /// Two groups of blocks, which go side by side on a wide screen and otherwise one after the other.
    pub fn columns(&self, mut blocks: Vec<Block>, mut second_column: Vec<Block>) -> BlockList {
        if !self.is_wide() {
            blocks.append(&mut second_column);
        }
        BlockList { second_column, ..BlockList::of(blocks) }
    }

    /// A sheet that asks before something is lost. `way_out` is the text of the button that closes it.
    pub fn warning_sheet(&self, title: String, body: String, confirm: Control, way_out: String) -> Page {
        self.choice_sheet(title, body, vec![Control { emphasis: Emphasis::Destructive, ..confirm }], way_out)
    }

    /// A sheet that asks a question. `way_out` is the text of a last button, which closes it.
    pub fn choice_sheet(&self, title: String, body: String, mut buttons: Vec<Control>, way_out: String) -> Page {
        buttons.push(self.close(way_out));
        let list = BlockList { buttons, is_question: true, ..BlockList::of(vec![Block::paragraph(body)]) };
        Page::of_blocks(TopBar::titled(title), list)
    }

    /// A control that sends a command to the board on show.
    pub fn on_board(&self, command: impl Into<BoardCommand>, text: impl Into<String>) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::Board(command.into()), text)
    }

    /// A control that closes the page.
    pub fn close(&self, text: String) -> Control {
        Control::new(self.page_id, &Press::<NoCommand>::Close, text)
    }

    /// A bar with a title and Back.
    pub fn bar(&self, title: String) -> TopBar {
        TopBar { back: Some(self.close(self.words.back()).with_icon(Icon::Back)), ..TopBar::titled(title) }
    }

    /// A row whose body a screen reader says after its title.
    pub fn row(&self, badge: Option<Drawing>, body: String, control: Control) -> Block {
        let spoken = self.words.spoken_title_and_body(&control.text, &body);
        Block::row(badge, body, Control { spoken, ..control })
    }

    /// Some figures, in as many rows as they need.
    pub fn figures(&self, figures: &[Figure]) -> Vec<Block> {
        let in_a_row = if self.is_crowded() { 1 } else { 3 };
        figures.chunks(in_a_row).map(|row| Block::Figures { figures: row.to_vec() }).collect()
    }
}

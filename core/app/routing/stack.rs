//! The open pages, from Home upwards.

use crate::app::board::BoardState;
use crate::app::library::Library;
use crate::app::pages::{HomePage, OpenPage, PageKind, PlayPage, WinPage};
use crate::app::state::AppState;
use crate::app::turn::Navigation;
use crate::play::GameInProgress;

/// The open pages. Home is always at the bottom, and no page is there twice.
pub struct Stack {
    home: StackEntry,
    above: Vec<StackEntry>,
    /// How many pages have been opened, which gives each its serial number.
    opened: u64,
}

/// One page in the stack.
pub struct StackEntry {
    /// Tells a page from an earlier one of the same type.
    pub serial: u64,
    pub page: OpenPage,
}

impl Stack {
    pub fn new() -> Self {
        Self { home: StackEntry { serial: 0, page: HomePage.into() }, above: vec![], opened: 0 }
    }

    /// The pages, from Home upwards.
    pub fn iter(&self) -> impl Iterator<Item = &StackEntry> {
        std::iter::once(&self.home).chain(&self.above)
    }

    pub fn top(&self) -> &StackEntry {
        self.above.last().unwrap_or(&self.home)
    }

    pub fn top_mut(&mut self) -> &mut OpenPage {
        &mut self.above.last_mut().unwrap_or(&mut self.home).page
    }

    /// Closes the top page if it is a sheet of tools, and returns the page that a command for the board goes to.
    pub fn page_under_tools(&mut self) -> &mut OpenPage {
        if self.top().page.kind() == PageKind::ToolSheet {
            self.above.pop();
        }
        self.top_mut()
    }

    /// The play page, if it is open at any depth.
    pub fn play_page(&self) -> Option<&PlayPage> {
        self.iter().find_map(|entry| if let OpenPage::Play(page) = &entry.page { Some(page) } else { None })
    }

    /// The top page's own board if it has one, and otherwise the current game's.
    pub fn board<'a>(&'a self, state: &'a AppState) -> Option<(&'a GameInProgress, &'a BoardState)> {
        match self.top().page.page_board() {
            Some(own) => Some((&own.game, &own.board)),
            None => Some((state.library.current()?, &state.board)),
        }
    }

    pub fn go(&mut self, navigation: Navigation, library: &Library) {
        match navigation {
            Navigation::Show(page) => self.push(*page),
            Navigation::Close(id) => self.close(id),
            Navigation::ToHome => self.above.clear(),
            Navigation::ToGame => {
                self.above.clear();
                match library.current() {
                    Some(game) if game.is_solved() => self.push(WinPage::default().into()),
                    Some(_) => self.push(PlayPage::default().into()),
                    None => {}
                }
            }
        }
    }

    /// Opens a page, in place of any sheet and of any earlier page of its type.
    fn push(&mut self, page: OpenPage) {
        self.above.retain(|entry| entry.page.kind() == PageKind::Page);
        self.close(page.id());
        self.opened += 1;
        self.above.push(StackEntry { serial: self.opened, page });
    }

    /// Closes a page and all above it. Home itself stays.
    fn close(&mut self, id: &str) {
        if self.home.page.id() == id {
            self.above.clear();
        } else if let Some(index) = self.above.iter().position(|entry| entry.page.id() == id) {
            self.above.truncate(index);
        }
    }
}

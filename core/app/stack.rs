//! The open pages, from Home upwards.

use super::board::BoardState;
use super::library::Library;
use super::page::{Kind, Navigation, OpenPage, PageState};
use super::pages::{HomePage, PlayPage, WinPage};
use super::state::AppState;
use crate::play::GameInProgress;

pub struct Stack {
    home: Entry,
    above: Vec<Entry>,
    opened: u64,
}

pub struct Entry {
    /// Tells a page from an earlier one of its type.
    pub serial: u64,
    pub page: Box<dyn OpenPage>,
}

impl Stack {
    pub fn new() -> Self {
        Self { home: Entry { serial: 0, page: Box::new(HomePage) }, above: vec![], opened: 0 }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Entry> {
        [&self.home].into_iter().chain(&self.above)
    }

    pub fn top(&self) -> &Entry {
        self.above.last().unwrap_or(&self.home)
    }

    pub fn top_mut(&mut self) -> &mut dyn OpenPage {
        self.above.last_mut().unwrap_or(&mut self.home).page.as_mut()
    }

    pub fn on_top<P: PageState>(&self) -> Option<&P> {
        self.top().page.as_any().downcast_ref()
    }

    pub fn find<P: PageState>(&self) -> Option<&P> {
        self.iter().find_map(|entry| entry.page.as_any().downcast_ref())
    }

    /// The top page's own, and otherwise the current game.
    pub fn board<'a>(&'a self, state: &'a AppState) -> Option<(&'a GameInProgress, &'a BoardState)> {
        match self.top().page.page_board() {
            Some(side) => Some((&side.game, &side.board)),
            None => Some((state.library.current()?, &state.board)),
        }
    }

    pub fn go(&mut self, navigation: Navigation, library: &Library) {
        match navigation {
            Navigation::Show(page) => self.push(page),
            Navigation::Close(id) => self.close(id),
            Navigation::ToHome => self.above.clear(),
            Navigation::ToGame => {
                self.above.clear();
                match library.current() {
                    Some(game) if game.is_solved() => self.push(Box::<WinPage>::default()),
                    Some(_) => self.push(Box::<PlayPage>::default()),
                    None => {}
                }
            }
        }
    }

    fn push(&mut self, page: Box<dyn OpenPage>) {
        self.above.retain(|open| open.page.kind() == Kind::Page);
        self.close(page.id());
        self.opened += 1;
        self.above.push(Entry { serial: self.opened, page });
    }

    /// Closes all above it too. Home stays.
    fn close(&mut self, id: &str) {
        let depth = self.iter().position(|open| open.page.id() == id);
        self.above.truncate(depth.map_or(usize::MAX, |depth| depth.saturating_sub(1)));
    }
}

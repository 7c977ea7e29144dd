//! Words that many pages share.

use super::Words;

use crate::generate::Level;
use crate::play::Origin;
use crate::puzzle::Sign;

messages! {
    pub fn app_name();
    pub fn back();
    pub fn cancel();
    pub fn close();
    pub fn continue_game();
    pub fn erase();
    pub fn ok();
    pub fn play();
    pub fn redo();
    pub fn undo();
    pub fn on_or_off(is_on: bool);
    pub fn level_name(level: Level);
    pub fn sign_name(sign: Sign);
    pub fn dimensions(size: u8);
    pub fn spoken_dimensions(size: u8);
    pub fn spoken_figure(label: &str, value: &str);
    pub fn spoken_title_and_body(title: &str, body: &str);
    fn two_sentences(first: &str as Verbatim, second: &str as Verbatim);
    fn list_more(list: &str, next: &str);
    fn list_and(list: &str, last: &str);
    fn list_or(list: &str, last: &str as ListItem);
    pub fn custom_game(level: Level, size: u8);
    fn daily_game(level: Level, date: &str);
    fn own_game(level: Level);
    fn path_game(size: u8);
    fn replayed_game();
}

impl Words {
    /// Whole sentences, joined as the language joins them.
    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().reduce(|first, second| self.two_sentences(&first, &second)).unwrap_or_default()
    }

    /// A list such as "1, 2 and 5".
    pub(crate) fn all_of(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.list(items, Self::list_and)
    }

    /// A list such as "1, 2 or 5".
    pub(crate) fn any_of(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.list(items, Self::list_or)
    }

    /// A list such as "1, 2, 5".
    pub(crate) fn each_of(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        self.list(items, Self::list_more)
    }

    /// A list whose last item is joined on by `end`.
    fn list(self, items: impl IntoIterator<Item = impl ToString>, end: fn(Self, &str, &str) -> String) -> String {
        let mut items = items.into_iter().map(|item| item.to_string()).peekable();
        let mut list = items.next().unwrap_or_default();
        while let Some(next) = items.next() {
            list = if items.peek().is_some() { self.list_more(&list, &next) } else { end(self, &list, &next) };
        }
        list
    }

    pub(crate) fn game_name(self, origin: Origin) -> String {
        match origin {
            Origin::Level(level) => self.level_name(level),
            Origin::Custom(order) => self.custom_game(order.level, order.size),
            Origin::Daily(level, day) => self.daily_game(level, &self.date_without_year(day)),
            Origin::Imported(level) => self.own_game(level),
            Origin::Path(puzzle) => self.path_game(puzzle.order().size),
            Origin::Replay => self.replayed_game(),
        }
    }
}

//! Turns the app's state into a `Frame`. Nothing here changes the app, and nothing solves.

mod board;
mod coach;
mod context;
mod draw;
mod feedback;
mod font;

mod motion;
mod overlays;
mod pages;
mod parts;
mod print;
mod theme;

pub use board::Marks;
pub use feedback::{Feedback, feedback};
pub use motion::motions;
pub use print::printout;

use crate::app::{App, Appearance, Locale, PageKind, Settings, Surroundings};
use crate::frame::{Frame, Page, TimerText};
use crate::words::Words;
use context::View;
use theme::Theme;

/// A covered page is seen only while the one over it slides, so it is not drawn again for each tap on that one.
#[derive(Default)]
pub struct Renderer {
    covered: Vec<Page>,
    /// The top page's serial number, and all else that the look of the covered ones depends on.
    drawn_for: Option<(u64, Settings, Surroundings, Locale)>,
}

impl Renderer {
    pub fn render(&mut self, app: &App, words: Words) -> Frame {
        let (state, stack) = (app.state(), app.stack());
        let theme = &Theme::chosen(&state.settings, state.surroundings.dark).with_signs_of(words);
        let view = View { state, theme, words, page_id: "" };
        let drawn_for = Some((stack.top().serial, state.settings.clone(), state.surroundings, state.locale.clone()));
        if self.drawn_for != drawn_for {
            let covered = stack.iter().filter(|open| open.serial != stack.top().serial);
            (self.covered, self.drawn_for) =
                (covered.filter_map(|open| pages::draw(&open.page, view)).collect(), drawn_for);
        }
        let mut frame = Frame {
            pages: self.covered.clone(),
            sheet: None,
            notice: view.notice(),
            palette: theme.palette(),
            overrides_system_theme: matches!(state.settings.appearance, Appearance::Light | Appearance::Dark),
            keeps_screen_on: app.keeps_screen_on(),
            is_right_to_left: words.is_right_to_left(),
            progress: app.busy().map(|busy| view.progress_card(busy)),
        };
        let top = pages::draw(&stack.top().page, view);
        match stack.top().page.kind() {
            PageKind::Page => frame.pages.extend(top),
            PageKind::Sheet | PageKind::ToolSheet => frame.sheet = top,
        }
        frame
    }
}

pub fn timer(app: &App, words: Words) -> Option<TimerText> {
    let elapsed_ms = app.state().library.current()?.elapsed_ms;
    Some(TimerText { text: words.time(elapsed_ms), spoken: words.spoken_timer(elapsed_ms) })
}

//! The pages, and moving between them.

use serde::{Deserialize, Serialize};

use super::{App, Browsing, Complaint};
use crate::learn::Lesson;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Screen {
    Home,
    Play,
    Win,
    Help,
    Custom,
    Settings,
    Learn,
    Daily,
    Statistics,
    History,
    /// The ways to bring a puzzle in.
    Bring,
    Editor,
    Print,
    About,
    Privacy,
    Licence(u8),
    Lesson(Lesson),
    /// The tutorial, or a lesson's practice.
    Drill,
    // Sheets.
    ConfirmReset,
    ConfirmAbandon,
    ConfirmImport,
    Export,
    NotesTools,
}

impl Screen {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Play => "play",
            Self::Win => "win",
            Self::Help => "help",
            Self::Custom => "custom",
            Self::Settings => "settings",
            Self::Learn => "learn",
            Self::Daily => "daily",
            Self::Statistics => "statistics",
            Self::History => "history",
            Self::About => "about",
            Self::Licence(_) => "licence",
            Self::Privacy => "privacy",
            Self::ConfirmImport => "import",
            Self::Export => "export",
            Self::Bring => "bring",
            Self::Editor => "editor",
            Self::Print => "print",
            Self::ConfirmReset => "reset",
            Self::Lesson(_) => "lesson",
            Self::Drill => "drill",
            Self::ConfirmAbandon => "confirm",
            Self::NotesTools => "notes",
        }
    }

    pub const fn is_sheet(self) -> bool {
        matches!(
            self,
            Self::ConfirmAbandon | Self::ConfirmReset | Self::ConfirmImport | Self::Export | Self::NotesTools
        )
    }

    pub const fn has_board(self) -> bool {
        matches!(self, Self::Play | Self::Drill | Self::Editor)
    }
}

impl App {
    pub fn top(&self) -> Screen {
        self.screens.last().copied().unwrap_or(Screen::Home)
    }

    pub(super) fn show(&mut self, screen: Screen) -> Result<(), Complaint> {
        match screen {
            Screen::Custom => self.preview = Some(self.make_puzzle(self.settings.custom)?),
            Screen::Daily | Screen::Statistics => self.browsing = Browsing::default(),
            Screen::Print => self.prepare_to_print()?,
            Screen::NotesTools if self.top() != Screen::Play => return Ok(()),
            // These need something to show, and have commands of their own.
            Screen::Home
            | Screen::Play
            | Screen::Win
            | Screen::Drill
            | Screen::ConfirmAbandon
            | Screen::ConfirmImport => return Ok(()),
            _ => {}
        }
        self.push(screen);
        Ok(())
    }

    /// A page is never in the stack twice, and nothing goes over a sheet.
    pub(super) fn push(&mut self, screen: Screen) {
        self.screens.retain(|open| !open.is_sheet());
        self.close(screen);
        self.screens.extend(Some(screen).filter(|&screen| screen != Screen::Home));
    }

    /// Closes all above it too. Home stays.
    pub(super) fn close(&mut self, screen: Screen) {
        let depth = self.screens.iter().position(|open| open.id() == screen.id());
        self.screens.truncate(depth.unwrap_or(usize::MAX).max(1));
    }

    pub(super) fn show_current(&mut self) {
        let page = self.current().map(|game| if game.is_solved() { Screen::Win } else { Screen::Play });
        self.screens = [Screen::Home].into_iter().chain(page).collect();
        self.paused = false;
    }
}

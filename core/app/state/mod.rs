//! What outlasts any page. Pages and the view may read all of it, but only the methods of `Turn` change it.

mod five_minutes;
mod new_game;
mod stock;
mod timing;

use std::collections::BTreeSet;
use std::sync::Arc;

pub use new_game::NewGame;
pub use stock::Stock;
pub use timing::Timing;

use super::board::BoardState;
use super::input::{Finger, Locale, Surroundings};
use super::library::Library;
use super::messages::{Complaint, Notice};
use super::settings::Settings;
use super::storage::FileFormats;
use crate::edit::{Draft, Editor};
use crate::generate::{Level, Random};
use crate::learn::{Achievements, RUN_LENGTH, Stop, Study};
use crate::play::{GameInProgress, Timestamp};
use crate::solve::search::Answers;

/// All of the app's state besides its open pages.
pub struct AppState {
    /// The games and their results.
    pub library: Library,
    pub settings: Settings,
    /// The selection, the open hint and the like, for the current game.
    pub board: BoardState,
    /// The editor's draft outlasts its page: it is saved, and travels in a backup.
    pub editor: Editor,
    pub notices: BTreeSet<Notice>,
    /// While there is one, it is shown in place of the notices.
    pub refusal: Option<RefusedPuzzle>,
    pub surroundings: Surroundings,
    pub locale: Locale,
    /// The touch in progress on the board.
    pub finger: Option<Finger>,
    /// The date and time of the last action.
    pub now: Timestamp,
    pub(super) timing: Timing,
    /// The study of the latest win, kept so that its review opens at once.
    pub(super) latest_study: Option<Arc<Study>>,
    pub(super) stock: Stock,
    pub(super) random: Random,
    pub(super) formats: FileFormats,
}

/// Why a text or a picture was not opened. It stays on show until it is dismissed.
pub struct RefusedPuzzle {
    pub complaint: Complaint,
    /// The puzzle and the count of its answers, if it could be read. The editor can then put it right.
    pub draft: Option<(Draft, Answers)>,
}

impl AppState {
    /// The game that was played last, or the complaint that there is none.
    pub fn current_game(&self) -> Result<&GameInProgress, Complaint> {
        self.library.current().ok_or(Complaint::NoGame)
    }

    /// The level that was last won, which Home offers again.
    pub fn usual_level(&self) -> Level {
        self.library.results().all().iter().rev().find_map(|win| win.origin().level()).unwrap_or(Level::Easy)
    }

    /// Whether the tutorial is offered. It is, until the player finishes it, skips it or wins a game.
    pub fn offers_tutorial(&self) -> bool {
        self.settings.offers_tutorial && self.library.results().all().is_empty()
    }

    /// Whether the player may not know the rules yet.
    pub fn is_newcomer(&self) -> bool {
        !self.settings.is_tutorial_done && self.library.results().all().is_empty()
    }

    /// What the player has done so far, from which the coach chooses what they should do next.
    pub fn achievements(&self) -> Achievements<'_> {
        let results = self.library.results();
        let mut done: BTreeSet<Stop> = results.stops_won().keys().copied().collect();
        done.extend(self.settings.lessons_done.iter().copied().map(Stop::Lesson));
        if self.settings.is_tutorial_done {
            done.insert(Stop::Tutorial);
        }
        let won_alone = results.stops_won().iter().filter(|&(_, &times)| times > 0).map(|(&stop, _)| stop);
        let latest_results = results.all().iter().rev().take(RUN_LENGTH);
        let latest_wins = latest_results.map(|win| if win.is_helped { None } else { Stop::won_by(win.origin()) });
        Achievements {
            skills: self.library.skills(),
            wants_tutorial: self.offers_tutorial(),
            done,
            skipped_past: self.settings.skipped_past,
            won_alone: won_alone.collect(),
            latest_wins: latest_wins.collect(),
        }
    }

    /// Whether the skills that the current game's win showed are still being worked out.
    pub fn is_studying(&self) -> bool {
        self.library.current().is_some_and(|game| self.library.win_to_study(game.id).is_some())
    }
}

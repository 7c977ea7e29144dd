//! All that a page can do besides changing itself.
//!
//! A page is handed a `Turn` with each command. It can read the app's state, but it changes that only through these methods.
//! This file has the small ones. Each file beside it has those for one job, such as starting games or merging a backup.

mod backup;
mod current_board;
mod games;
mod making_ahead;
mod merge;
mod overlays;
mod own_puzzle;
mod pictures;
mod practice;
mod rating;
mod report;
mod sharing;
mod study;
mod tasks;
mod work_result;

use rand::{RngExt, SeedableRng};

pub use practice::ExerciseOutcome;
pub use report::{Destination, Printout, Report, SystemRequest};
pub use tasks::{Busy, FinishedJob, Job, Purpose, ShownWork, Tasks};
pub use work_result::WorkResult;

use super::board::BoardOutcome;
use super::input::{Locale, Surroundings};
use super::messages::{Complaint, Event};
use super::pages::{OpenPage, PageState};
use super::settings::Settings;
use super::state::AppState;
use crate::edit::Editor;
use crate::generate::Random;
use crate::puzzle::Square;
use crate::solve::Progress;

/// Whether a command was carried out, or else why not.
pub type Handled = Result<(), Complaint>;

/// A change to the open pages. It is made when the turn is over.
pub enum Navigation {
    Show(Box<OpenPage>),
    /// Closes the page with this id, and all above it.
    Close(&'static str),
    /// Leaves only Home, with the current game or its win over it.
    ToGame,
    ToHome,
}

/// One action, or one result of slow work, in the hands of the top page.
pub struct Turn<'a> {
    state: &'a mut AppState,
    report: &'a mut Report,
    tasks: &'a mut Tasks,
    navigation: Vec<Navigation>,
}

impl<'a> Turn<'a> {
    pub(super) const fn new(state: &'a mut AppState, report: &'a mut Report, tasks: &'a mut Tasks) -> Self {
        Self { state, report, tasks, navigation: vec![] }
    }

    /// Ends the turn, and returns the changes to the open pages that were asked for.
    pub(super) fn into_navigation(self) -> Vec<Navigation> {
        self.navigation
    }
}

/// Reading and changing the state.
impl Turn<'_> {
    pub const fn state(&self) -> &AppState {
        self.state
    }

    /// Any change to the settings is saved when the turn is over.
    pub const fn settings_mut(&mut self) -> &mut Settings {
        &mut self.state.settings
    }

    /// After a change to the draft, call `save_drafts`.
    pub const fn editor_mut(&mut self) -> &mut Editor {
        &mut self.state.editor
    }

    pub fn set_surroundings(&mut self, surroundings: Surroundings) {
        self.state.surroundings = surroundings.within_reason();
    }

    /// Moves the selection on the current game's board.
    pub fn select(&mut self, square: Option<Square>) {
        self.state.board.select(square);
    }

    pub const fn turn_notes_off(&mut self) {
        self.state.board.notes_mode = false;
    }

    pub fn set_locale(&mut self, locale: Locale) {
        self.state.locale = locale;
    }

    /// A new source of random numbers, for slow work to own.
    pub fn fork_random(&mut self) -> Random {
        Random::seed_from_u64(self.state.random.random())
    }

    /// A copy of the app's own source, for slow work that hands it back with `resume_random`. Work that is cancelled then
    /// leaves no trace on the puzzles that a seed gives.
    pub fn lend_random(&self) -> Random {
        self.state.random.clone()
    }

    pub fn resume_random(&mut self, random: Random) {
        self.state.random = random;
    }
}

/// Opening and closing pages.
impl Turn<'_> {
    pub fn go(&mut self, navigation: Navigation) {
        self.navigation.push(navigation);
    }

    pub fn show(&mut self, page: impl Into<OpenPage>) {
        self.go(Navigation::Show(Box::new(page.into())));
    }

    pub fn close<P: PageState>(&mut self) {
        self.go(Navigation::Close(P::ID));
    }
}

/// Telling the player and the system.
impl Turn<'_> {
    /// Has a screen reader say what happened, in place of anything earlier in this update.
    pub const fn announce(&mut self, event: Event) {
        self.report.event = Some(event);
    }

    /// The same as `announce`, unless this update already has something to say.
    pub fn announce_if_quiet(&mut self, event: Event) {
        self.report.event.get_or_insert(event);
    }

    pub const fn announce_nothing(&mut self) {
        self.report.event = None;
    }

    /// Has the phone vibrate as it does for a mistake.
    pub const fn signal_error(&mut self) {
        self.report.has_new_error = true;
    }

    /// Says whether a screen reader's focus should go back to the board, because what it was on has gone.
    pub const fn return_focus_to_board(&mut self, is_needed: bool) {
        self.report.is_uncovered = is_needed;
    }

    /// Passes on what came of a command for a board.
    pub fn report_outcome(&mut self, outcome: &BoardOutcome) {
        self.report.event = outcome.event.or(self.report.event);
        self.report.moved = outcome.latest_move.or(self.report.moved);
        self.report.has_new_error |= outcome.has_new_error;
        self.report.is_uncovered |= outcome.is_uncovered;
        // Help that is still being worked out is for a board that has now gone.
        if outcome.latest_move.is_some() {
            self.cancel_work(ShownWork::Help);
        }
    }

    pub fn ask_system(&mut self, request: SystemRequest) {
        self.report.system_requests.push(request);
    }
}

/// Slow work.
impl Turn<'_> {
    /// Has `work` done wherever the host runs slow work. Its result comes back in a later turn, by way of
    /// `routing/results.rs`, unless it is no longer wanted by then.
    pub fn start_work(
        &mut self,
        purpose: impl Into<Purpose>,
        work: impl FnOnce(&Progress) -> WorkResult + Send + 'static,
    ) {
        self.tasks.start(purpose.into(), work);
    }

    pub fn is_working_on(&self, purpose: impl Into<Purpose>) -> bool {
        self.tasks.has(purpose.into())
    }

    pub fn cancel_work(&mut self, purpose: impl Into<Purpose>) {
        self.tasks.cancel(purpose.into());
    }
}

//! What outlasts any page, and so is open to all of them.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::{RngExt, SeedableRng};

use super::board::BoardState;
use super::library::Library;
use super::locale::Locale;
use super::notice::{BackupFault, Notice};
use super::pulse::Pulse;
use super::report::Complaint;
use super::settings::Settings;
use super::storage::{BackupContents, StoredData};
use super::surroundings::Surroundings;
use super::touch::Finger;
use crate::edit::{Draft, Editor};
use crate::generate::Random;
use crate::learn::{Achievements, RUN_LENGTH, Stop, Study};
use crate::paper::{AnswerPages, Printable, Sheet};
use crate::play::Timestamp;
use crate::solve::search::Answers;

pub struct AppState {
    pub library: Library,
    pub settings: Settings,
    /// For the current game.
    pub board: BoardState,
    /// Its draft is saved, and travels in a backup.
    pub editor: Editor,
    pub notices: BTreeSet<Notice>,
    pub refusal: Option<Refusal>,
    /// So that the review of a game just won opens at once.
    pub latest_study: Option<Arc<Study>>,
    pub surroundings: Surroundings,
    pub locale: Locale,
    pub finger: Option<Finger>,
    pub pulse: Pulse,
    /// As of the last action.
    pub now: Timestamp,
    pub(super) random: Random,
    pub(super) formats: Formats,
}

impl AppState {
    pub fn offers_tutorial(&self) -> bool {
        self.settings.offers_tutorial && self.library.results().all().is_empty()
    }

    pub fn achievements(&self) -> Achievements<'_> {
        let (results, settings) = (self.library.results(), &self.settings);
        let lessons = settings.lessons_done.iter().copied().map(Stop::Lesson);
        let latest = results.all().iter().rev().take(RUN_LENGTH);
        Achievements {
            skills: self.library.skills(),
            wants_tutorial: self.offers_tutorial(),
            done: lessons
                .chain(results.stops_won().keys().copied())
                .chain(settings.is_tutorial_done.then_some(Stop::Tutorial))
                .collect(),
            won_alone: results.stops_won().iter().filter(|&(_, &times)| times > 0).map(|(&stop, _)| stop).collect(),
            latest_wins: latest.map(|outcome| Stop::won_by(outcome.origin()).filter(|_| !outcome.is_helped)).collect(),
        }
    }

    /// Whether the skills that the current game's win showed are still being worked out.
    pub fn is_studying(&self) -> bool {
        self.library.current().is_some_and(|game| self.library.win_to_study(game.id).is_some())
    }

    /// For work on another thread.
    pub(super) fn fork_random(&mut self) -> Random {
        Random::seed_from_u64(self.random.random())
    }
}

/// Why a text was not opened. It stays on show until it is dismissed.
pub struct Refusal {
    pub complaint: Complaint,
    /// One that could be read, and so could be put right in the editor, with the count of its answers.
    pub draft: Option<(Draft, Answers)>,
}

/// The files that slow work reads and writes. Their formats belong to the layers above.
#[derive(Clone, Copy)]
pub struct Formats {
    pub is_backup: fn(&[u8]) -> bool,
    pub read_backup: fn(&[u8]) -> Result<StoredData, BackupFault>,
    pub write_backup: fn(&BackupContents) -> Option<Vec<u8>>,
    pub write_pdf: fn(&[Printable], Sheet, AnswerPages, &Locale) -> Vec<u8>,
}

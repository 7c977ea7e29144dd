//! The save: a log for each game, a log of results, and where the player left off. docs/formats.md has the format.

mod backup;
mod line;
mod load;
mod saved;
mod store;

use std::path::PathBuf;

use crate::app::{Job, Place, Stored};
use crate::play::{Attempt, GameId, Move};
pub use backup::{is_backup, read_backup, write_backup};
use saved::{SavedDrafts, SavedHeader, SavedMove, SavedPlace, SavedResult, SavedSettings};
use store::Store;

const RESULTS: &str = "results.jsonl";
const SETTINGS: &str = "settings.json";
const DRAFT: &str = "draft.json";
const PLACE: &str = "place.json";

fn game_file(id: GameId) -> String {
    format!("game-{}.jsonl", saved::id_text(id))
}

fn game_id(file: &str) -> Option<GameId> {
    saved::parse_id(file.strip_prefix("game-")?.strip_suffix(".jsonl")?)
}

pub struct Save {
    store: Store,
    place: Place,
    /// The place is written whenever a log is synced or removed, so never for a plain move.
    is_place_due: bool,
}

impl Save {
    pub fn open(folder: PathBuf) -> (Self, Stored) {
        let mut store = Store::new(folder);
        let stored = load::load(&mut store);
        (Self { is_place_due: store.is_behind(), store, place: stored.place.clone() }, stored)
    }

    /// Returns whether everything so far is on the disk. What is not is tried again at the next call.
    pub fn run(&mut self, jobs: Vec<Job>, games: &[Attempt]) -> bool {
        let find = |id| games.iter().find(|game| game.id == id);
        for job in jobs {
            self.is_place_due |= !matches!(job, Job::Log(..) | Job::KeepSettings(_) | Job::KeepDrafts(_));
            match job {
                Job::Begin(id) => {
                    if let Some(game) = find(id) {
                        self.store.append(&game_file(id), &line::seal(&SavedHeader::of(game), 0));
                        SavedMove::all_of(game).for_each(|saved| self.append_move(id, &saved));
                    }
                }
                Job::Log(id, change) => self.log(find(id), Some(&change)),
                Job::Rest(id) => self.log(find(id), None),
                Job::Record(outcome) => {
                    self.store.append(RESULTS, &line::seal(&SavedResult::of(outcome), 0));
                    self.store.sync(RESULTS);
                }
                Job::KeepSettings(settings) => {
                    self.store.replace(SETTINGS, line::seal(&SavedSettings::of(settings), 0));
                }
                Job::KeepDrafts(drafts) => self.store.replace(DRAFT, line::seal(&SavedDrafts::of(&drafts), 0)),
                Job::ClearResults => self.store.remove(RESULTS),
                Job::Discard(id) => self.store.remove(&game_file(id)),
                Job::Remember(place) => self.place = place,
            }
        }
        let is_saved = self.store.flush();
        if !self.is_place_due {
            return is_saved;
        }
        // After the logs, so that it never claims more than they hold.
        let logs = self.store.lengths_on_disk().filter(|(name, _)| name == RESULTS || game_id(name).is_some());
        self.store.replace(PLACE, line::seal(&SavedPlace::of(&self.place, logs.collect()), 0));
        self.is_place_due = !is_saved;
        self.store.flush()
    }

    fn log(&mut self, game: Option<&Attempt>, change: Option<&Move>) {
        let Some(game) = game else { return };
        self.append_move(game.id, &SavedMove::of(game, change));
        if change.is_none() {
            self.store.sync(&game_file(game.id));
        }
    }

    fn append_move(&mut self, id: GameId, saved: &SavedMove) {
        let file = game_file(id);
        self.store.append(&file, &line::seal(saved, self.store.length(&file)));
    }
}

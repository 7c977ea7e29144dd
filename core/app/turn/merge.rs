//! Merges a backup's help, results, games and reviews into the library, a few at a time.

use std::collections::BTreeMap;

use crate::app::library::Library;
use crate::app::storage::StoredData;
use crate::play::{GameInProgress, PuzzleHelp};

/// How many results, or records of help, can be merged and saved in a few milliseconds.
const RESULTS_AT_A_TIME: usize = 300;
/// How many games, and how many reviews, can.
const GAMES_AT_A_TIME: usize = 10;

/// A backup that is part of the way through being merged.
pub struct Merge {
    /// What is still to be merged. Items are taken from the ends of its lists.
    pub(super) backup: StoredData,
    /// An earlier release kept help only in the game that had it.
    help_in_games: Vec<PuzzleHelp>,
    pub(super) items_in_all: usize,
    pub(super) new_games: usize,
    pub(super) new_results: usize,
}

impl Merge {
    pub(super) fn of(mut backup: StoredData) -> Self {
        backup.games.reverse();
        backup.results.reverse();
        let help_in_games = help_in_first_games(&backup);
        let mut merge = Self { backup, help_in_games, items_in_all: 0, new_games: 0, new_results: 0 };
        merge.items_in_all = merge.items_left();
        merge
    }

    pub(super) fn items_left(&self) -> usize {
        self.help_left() + self.backup.games.len() + self.backup.results.len() + self.backup.digit_logs.len()
    }

    pub(super) fn help_left(&self) -> usize {
        self.backup.helps.len() + self.help_in_games.len()
    }

    /// Returns whether a win that counted as done alone no longer does.
    pub(super) fn merge_some_help(&mut self, library: &mut Library) -> bool {
        let mut corrects_a_win = false;
        for _ in 0..RESULTS_AT_A_TIME {
            if let Some(help) = self.backup.helps.pop() {
                corrects_a_win |= library.merge_help(help);
            } else if let Some(help) = self.help_in_games.pop() {
                corrects_a_win |= library.merge_help_of_a_game(help);
            } else {
                break;
            }
        }
        corrects_a_win
    }

    pub(super) fn merge_some_results_and_games(&mut self, library: &mut Library) {
        for result in take_from_end(&mut self.backup.results, RESULTS_AT_A_TIME) {
            self.new_results += usize::from(library.add_result(result));
        }
        if !self.backup.results.is_empty() {
            return;
        }
        for game in take_from_end(&mut self.backup.games, GAMES_AT_A_TIME) {
            self.new_games += usize::from(library.merge_game(game));
        }
        for digit_log in take_from_end(&mut self.backup.digit_logs, GAMES_AT_A_TIME) {
            library.add_digit_log(digit_log);
        }
    }
}

/// Takes up to `count` items out of a list, starting with the last.
fn take_from_end<T>(items: &mut Vec<T>, count: usize) -> impl Iterator<Item = T> {
    items.drain(items.len().saturating_sub(count)..).rev()
}

/// The help in a backup's unfinished games, leaving out the games that were replays where they were played.
fn help_in_first_games(backup: &StoredData) -> Vec<PuzzleHelp> {
    let mut helps = BTreeMap::new();
    for help in backup.games.iter().filter_map(GameInProgress::help) {
        let known = helps.entry(help.code.clone()).or_insert_with(|| help.clone());
        *known = help.joined_with(known);
    }
    for result in &backup.results {
        helps.remove(&result.code);
    }
    helps.into_values().collect()
}

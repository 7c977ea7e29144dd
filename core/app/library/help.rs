//! Help belongs to a puzzle. It counts for every game of it: abandoned ones, later ones, and those of other phones.
//!
//! Only the help itself is saved. What it means for each game, result and review is worked out from it, also at each launch.

use std::sync::Arc;

use super::Library;
use crate::app::storage::SaveJob;
use crate::play::{GameId, GameInProgress, GameResult, PuzzleHelp};
use crate::puzzle::Squares;

impl Library {
    /// The help that each puzzle has had, in the order of their codes.
    pub fn helps(&self) -> impl ExactSizeIterator<Item = &PuzzleHelp> {
        self.helps.values()
    }

    pub fn has_help_with(&self, code: &str) -> bool {
        self.helps.contains_key(code)
    }

    /// The squares that hints had led to before a win.
    pub(super) fn hinted_before(&self, result: &GameResult) -> Option<Squares> {
        self.helps.get(&result.code).filter(|help| help.counts_for(result)).map(|help| help.hinted)
    }

    /// Adds to what is known of a puzzle's help. Returns whether a win that counted as done alone no longer does.
    pub fn merge_help(&mut self, help: PuzzleHelp) -> bool {
        let own = self.helps.get(&help.code);
        let joined = own.map_or_else(|| help.clone(), |own| own.joined_with(&help));
        if own == Some(&joined) {
            return false;
        }
        self.jobs.push(SaveJob::KeepHelp(joined.clone()));
        self.helps.insert(help.code, joined.clone());
        self.apply_help(&joined)
    }

    /// Does what `merge_help` does, for the help that one game has had. The game may only have taken that over from another, so
    /// its own start counts only when it adds something.
    pub fn merge_help_of_a_game(&mut self, help: PuzzleHelp) -> bool {
        !self.knows_of(&help) && self.merge_help(help)
    }

    /// Whether all of this help is known already.
    fn knows_of(&self, help: &PuzzleHelp) -> bool {
        self.helps.get(&help.code).is_some_and(|own| help.hinted.is_within(own.hinted))
    }

    /// Notes the help that a game here has had. Help in a replay comes too late to matter to any other game.
    pub(super) fn note_help_in(&mut self, id: GameId) {
        let is_first_go = |game: &&GameInProgress| !game.is_replayed && !self.results.has(id);
        let Some(help) = self.game(id).filter(is_first_go).and_then(GameInProgress::help) else { return };
        if self.knows_of(&help) {
            return;
        }
        let new = help.hinted - self.helps.get(&help.code).map_or(Squares::NONE, |own| own.hinted);
        // The puzzle's other games here take the hint as their own, so that it counts only for the digits still to come.
        for other in self.games_of(&help.code) {
            let Some(game) = self.games.get_mut(&other) else { continue };
            if !game.is_solved() && !new.is_within(game.all_hinted()) {
                let game = Arc::make_mut(game);
                game.is_helped = true;
                game.hinted |= new;
                self.jobs.push(SaveJob::Rest(other));
            }
        }
        self.merge_help(help);
    }

    /// Notes the help in both wins, before a second win of a puzzle is added. Earlier releases kept help only in the result of
    /// the game that had it.
    pub(super) fn note_help_in_rival_wins(&mut self, result: &GameResult) {
        let Some(first) = self.results.first_win(&result.code).cloned() else { return };
        for win in [&first, result] {
            if win.is_helped && !win.is_a_replay() {
                let hinted = self.digit_log(win.id).map_or(Squares::NONE, |digit_log| digit_log.squares.shown_by_hints);
                self.merge_help_of_a_game(PuzzleHelp { code: win.code.clone(), since_ms: win.started.unix_ms, hinted });
            }
        }
    }

    /// Marks every game, result and digit log that some help counts for. Returns whether a win that counted as done alone no
    /// longer does.
    pub(super) fn apply_help(&mut self, help: &PuzzleHelp) -> bool {
        for id in self.games_of(&help.code) {
            self.apply_help_to_game(id);
        }
        if !self.results.has_puzzle(&help.code) {
            return false;
        }
        let is_corrected = self.results.count_as_helped(help);
        for id in self.results.ids_of_wins(&help.code) {
            self.apply_help_to_digit_log(id);
        }
        self.drop_outdated_skill_records();
        is_corrected
    }

    pub(super) fn apply_help_to_game(&mut self, id: GameId) {
        let Some(game) = self.games.get_mut(&id) else { return };
        let Some(help) = self.helps.get(game.puzzle.code()) else { return };
        if game.outcome().is_none_or(|result| help.counts_for(&result)) {
            let game = Arc::make_mut(game);
            game.is_helped = true;
            game.hinted_in_any_game = help.hinted;
        }
    }

    pub(super) fn apply_help_to_digit_log(&mut self, id: GameId) {
        let Some(hinted) = self.results.get(id).and_then(|result| self.hinted_before(result)) else { return };
        let Some(digit_log) = self.digit_logs.iter_mut().find(|digit_log| digit_log.id == id) else { return };
        if !hinted.is_within(digit_log.squares.shown_by_hints) {
            Arc::make_mut(digit_log).count_as_hinted(hinted);
        }
    }
}

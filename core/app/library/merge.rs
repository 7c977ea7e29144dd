//! Takes in a game from another phone. Nothing is doubled, and nothing already here is lost.

use std::sync::Arc;

use super::{Library, key};
use crate::app::storage::SaveJob;
use crate::play::{GameId, GameInProgress, MoveContext};

impl Library {
    /// Returns whether it brought anything new.
    pub fn merge_game(&mut self, mut game: GameInProgress) -> bool {
        if let Some(outcome) = game.outcome() {
            self.add_result(outcome);
        }
        if self.results.has_won(&game) {
            return false;
        }
        let copies = self.copies_of(&game);
        let copy_where = |is_it: &dyn Fn(&GameInProgress) -> bool| {
            copies.iter().copied().find(|&id| self.game(id).is_some_and(is_it))
        };
        let has_it_all = copy_where(&|own| own.moves().starts_with(game.moves()));
        let same_way = has_it_all.or_else(|| copy_where(&|own| game.moves().starts_with(own.moves())));
        // What a hint gave away in one copy is known in all of them.
        game.is_helped |= copy_where(&|own| own.is_helped).is_some();
        for &id in &copies {
            self.catch_up(id, &game, same_way == Some(id));
        }
        if same_way.is_some() {
            return has_it_all.is_none();
        }
        // The two have gone different ways, so both stay. The new id is the same at every import.
        if self.games.contains_key(&game.id) {
            game.id = game.id.forked(game.fingerprint());
        }
        let (id, is_new) = (game.id, !self.has(game.id));
        if is_new {
            self.shelve(game);
            self.write(id);
        }
        is_new
    }

    fn copies_of(&self, game: &GameInProgress) -> Vec<GameId> {
        let (mark, started, _) = key(game);
        let alike = self.by_puzzle.range((mark, started, GameId(0))..=(mark, started, GameId(u64::MAX)));
        let is_copy = |own: &&GameInProgress| own.begun_as == game.begun_as && own.puzzle.code() == game.puzzle.code();
        alike.filter_map(|&(.., id)| self.game(id)).filter(is_copy).map(|own| own.id).collect()
    }

    /// Takes the help that the other copy has had and, if it went the same way, its further moves and time.
    fn catch_up(&mut self, id: GameId, other: &GameInProgress, went_the_same_way: bool) {
        let Some(own) = self.games.get_mut(&id).map(Arc::make_mut) else { return };
        let progress = |game: &GameInProgress| (game.moves().len(), game.elapsed_ms, game.is_helped, game.hinted);
        let before = progress(own);
        own.is_helped |= other.is_helped;
        if went_the_same_way {
            for (change, occasion) in other.played().skip(before.0) {
                let occasion = MoveContext {
                    elapsed_ms: own.elapsed_ms.max(occasion.elapsed_ms),
                    hinted: own.hinted | occasion.hinted,
                    ..*occasion
                };
                if own.apply_recorded(change, occasion) {
                    self.jobs.push(SaveJob::Log(id, change.clone(), occasion));
                }
            }
            own.elapsed_ms = own.elapsed_ms.max(other.elapsed_ms);
            own.hinted |= other.hinted.filter(|_| other.moves().len() == own.moves().len());
        }
        if progress(own) != before {
            self.jobs.push(SaveJob::Rest(id));
        }
    }
}

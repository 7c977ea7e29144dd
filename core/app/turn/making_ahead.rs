//! Makes the puzzles that the player may ask for next, while they are thinking, so that they need not wait for one.

use super::{Purpose, Turn, WorkResult};
use crate::app::state::NewGame;
use crate::generate::Order;
use crate::play::Origin;

impl Turn<'_> {
    /// Starts on a level's next puzzle, or on a day's.
    pub fn make_ahead(&mut self, origin: Origin) {
        let Some(level) = origin.level() else { return };
        let make = self.maker_of(origin, Order::usual(level));
        self.start_work(Purpose::MakingAhead, move |_| WorkResult::MadeAhead(make()));
    }

    pub fn keep_made_ahead(&mut self, game: NewGame) {
        self.state.stock.add(game);
    }
}

//! The sheet that asks before a hint costs a record.

use crate::app::page::{Handled, Kind, NoCommand, PageState, Turn};
use crate::app::state::AppState;

pub struct RecordAtStakePage {
    pub best_ms: i64,
}

impl RecordAtStakePage {
    /// Once in a game, while it could still beat the best time.
    pub(super) fn if_due(state: &mut AppState) -> Option<Self> {
        let game = state.library.current().filter(|game| !game.is_helped && !state.board.is_warned_of_help)?;
        let best_ms =
            state.library.results().summary(|outcome| outcome.origin().is_comparable_with(game.origin())).best_ms;
        let best_ms = best_ms.filter(|&best_ms| game.elapsed_ms < best_ms)?;
        state.board.is_warned_of_help = true;
        Some(Self { best_ms })
    }
}

impl PageState for RecordAtStakePage {
    const ID: &'static str = "record";
    const KIND: Kind = Kind::ToolSheet;
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

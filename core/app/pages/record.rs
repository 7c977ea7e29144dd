//! The sheet that asks before a hint costs a record.

use super::page_state::{NoCommand, PageKind, PageState};
use crate::app::state::AppState;
use crate::app::turn::{Handled, Turn};

pub struct RecordAtStakePage {
    /// The best time that the game could still beat.
    pub best_ms: i64,
}

impl RecordAtStakePage {
    /// Opens the sheet once in a game, while that game could still beat the best time. Returns whether it did.
    pub(super) fn show_if_due(turn: &mut Turn) -> bool {
        let Some(best_ms) = record_at_stake(turn.state()) else { return false };
        turn.note_warning_of_help();
        turn.show(Self { best_ms });
        true
    }
}

fn record_at_stake(state: &AppState) -> Option<i64> {
    let game = state.library.current()?;
    if game.is_helped || state.board.is_warned_of_help {
        return None;
    }
    let like_games = state.library.results().summary(|result| result.origin().is_comparable_with(game.origin()));
    like_games.best_ms.filter(|&best_ms| game.elapsed_ms < best_ms)
}

impl PageState for RecordAtStakePage {
    const ID: &'static str = "record";
    const KIND: PageKind = PageKind::ToolSheet;
    type Command = NoCommand;

    fn run(&mut self, command: NoCommand, _: &mut Turn) -> Handled {
        match command {}
    }
}

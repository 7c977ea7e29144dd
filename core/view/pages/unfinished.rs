//! The unfinished games.

use crate::app::PageState;
use crate::app::pages::{UnfinishedCommand, UnfinishedPage};
use crate::frame::{Block, Control, Page};
use crate::play::GameInProgress;
use crate::view::context::PageView;

impl PageView<'_, UnfinishedPage> {
    pub(super) fn draw(&self) -> Page {
        let games: Vec<&GameInProgress> = self.state.library.games_to_continue().collect();
        let row = |game: &&GameInProgress| self.game_row(game, UnfinishedCommand::Open(game.id));
        Page::of_blocks(
            self.bar(self.words.unfinished_title()),
            self.part_of_list(&games, self.page.part, row, UnfinishedCommand::ShowPart),
        )
    }
}

impl<P: PageState> PageView<'_, P> {
    /// A row for an unfinished game, which sends `open` when it is pressed.
    pub(super) fn game_row(&self, game: &GameInProgress, open: P::Command) -> Block {
        let words = self.words;
        let name = self.words.game_name(game.origin());
        let control = Control {
            spoken: words.spoken_unfinished(&name, &words.spoken_progress(game)),
            ..self.control(open, name)
        };
        Block::row(Some(self.size_badge(game.puzzle.size())), words.continue_from(&words.progress(game)), control)
    }
}

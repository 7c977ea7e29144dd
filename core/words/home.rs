//! Home, and the list of unfinished games.

use super::Words;
use crate::generate::Level;
use crate::play::GameInProgress;

messages! {
    pub fn level_summary(level: Level);
    pub fn spoken_level(level: Level, size: u8);
    pub fn welcome_title();
    pub fn welcome_body();
    pub fn welcome_button();
    pub fn spoken_welcome();
    fn squares_and_time(filled: usize, squares: usize, time: &str);
    fn spoken_squares_and_time(filled: usize, squares: usize, time: &str);
    pub fn continue_from(progress: &str);
    pub fn spoken_unfinished(game: &str, progress: &str);
    pub fn spoken_continue(game: &str, progress: &str);
    pub fn unfinished_title();
    pub fn unfinished_more(count: usize);
}

impl Words {
    /// How many squares of a game are filled, and its time so far.
    pub(crate) fn progress(self, game: &GameInProgress) -> String {
        self.squares_and_time(game.filled().len(), game.puzzle.squares().len(), &self.time(game.elapsed_ms))
    }

    pub(crate) fn spoken_progress(self, game: &GameInProgress) -> String {
        self.spoken_squares_and_time(
            game.filled().len(),
            game.puzzle.squares().len(),
            &self.spoken_time(game.elapsed_ms),
        )
    }
}

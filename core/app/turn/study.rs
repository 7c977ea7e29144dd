//! Works out reviews, and learns the player's skills from their wins and their practice.

use std::sync::Arc;

use super::{Handled, Purpose, ShownWork, Turn, WorkResult};
use crate::app::pages::ReviewPage;
use crate::learn::{StudiedWin, Study};
use crate::play::{DigitLog, GameId};

impl Turn<'_> {
    /// Starts on the latest win that has not been studied. Each is studied once, whether or not the player asks for its
    /// review, and only one at a time.
    pub fn study_next_win(&mut self) {
        if self.is_working_on(Purpose::Studying) {
            return;
        }
        let library = &self.state.library;
        let due = library
            .digit_logs()
            .iter()
            .find_map(|digit_log| Some((digit_log.clone(), library.win_to_study(digit_log.id)?)));
        if let Some((digit_log, win)) = due {
            self.start_work(Purpose::Studying, move |progress| WorkResult::WinStudied {
                study: Study::of(digit_log, progress),
                win,
            });
        }
    }

    /// Adds what a win showed to the player's skills, and goes on to the next win.
    pub fn learn_from_win(&mut self, study: Study, win: StudiedWin) {
        let library = &mut self.state.library;
        library.add_study(&study, win);
        if library.digit_logs().first().is_some_and(|latest| latest.id == study.review.digit_log.id) {
            self.state.latest_study = Some(Arc::new(study));
        }
        self.study_next_win();
    }

    /// Opens the review of a won game.
    pub fn review_win(&mut self, id: GameId) {
        let Some(digit_log) = self.state.library.digit_log(id).cloned() else {
            self.show(ReviewPage { id, study: None });
            return;
        };
        match self.state.latest_study.clone() {
            Some(study) if Arc::ptr_eq(&study.review.digit_log, &digit_log) => self.show(ReviewPage::of(study)),
            _ => self.start_work(ShownWork::Review, |progress| {
                WorkResult::Review(Some(Arc::new(Study::of(digit_log, progress))))
            }),
        }
    }

    /// Opens the review of the current game. It tells right digits from wrong, so before the win it counts as help.
    pub fn review_current_game(&mut self) -> Handled {
        if self.state.current_game()?.has_progress() {
            self.count_as_helped();
        }
        let game = self.state.current_game()?.clone();
        self.start_work(ShownWork::Review, move |progress| {
            game.solve(progress);
            let digit_log = game.answer().map(|&answer| Arc::new(DigitLog::of(&game, answer)));
            WorkResult::Review(digit_log.map(|digit_log| Arc::new(Study::of(digit_log, progress))))
        });
        Ok(())
    }
}

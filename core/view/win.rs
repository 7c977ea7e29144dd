//! The page for a solved game.

use super::board::BoardPainter;
use super::words::hints::{Teller, Voice};
use super::{Block, Control, Drawing, Figure, Page, Trophy, View, words};
use crate::app::{Command, Screen};
use crate::generate::{Level, Order};
use crate::play::{Attempt, Origin, Outcome};
use crate::solve::logic::walkthrough;

impl View<'_> {
    pub(super) fn win_page(&self, game: &Attempt) -> Page {
        let is_alike = |outcome: &Outcome| outcome.origin().is_comparable_with(game.origin());
        let summary = self.app.library.results().summary(is_alike);
        let best = self.app.library.results().summary(|outcome| is_alike(outcome) && outcome.id != game.id).best_ms;
        let is_record = best.map(|best| game.elapsed_ms < best && !game.is_helped);
        let buttons = self.ways_on(game.begun_as, summary.wins);

        // The board takes the height that the words, the figures and the buttons leave.
        let screen = self.app.surroundings;
        let taken = 88.0 + 56.0 * buttons.len() as f32 + screen.text_scale * if best.is_some() { 220.0 } else { 150.0 };
        let taken = taken + if matches!(game.origin(), Origin::Daily(..)) { 20.0 } else { 0.0 };
        let side = (screen.width - 64.0).min(screen.height - taken).clamp(110.0, 568.0);
        let board = BoardPainter::new(&game.puzzle, self.theme, side).plain(&game.grid());
        let trophy = Trophy {
            title: words::SOLVED.into(),
            picture: Drawing { spoken: words::FINISHED_BOARD.into(), ..board },
            headline: Figure::time(&words::win_remark(game, summary.wins, is_record), Some(game.elapsed_ms)),
            footnote: self.footnote(game),
        };
        let mut blocks = vec![Block { trophy: Some(trophy), ..Block::default() }];
        if best.is_some() {
            blocks.extend(self.figures(&[
                Figure::time(if is_record == Some(true) { words::PREVIOUS_BEST } else { words::BEST }, best),
                Figure::time(words::TYPICAL, summary.typical_ms),
                Figure::count(words::SOLVED_COUNT, summary.wins),
            ]));
        }
        Page { blocks, buttons, ..Page::default() }
    }

    fn footnote(&self, game: &Attempt) -> String {
        let hardest = walkthrough(&game.puzzle).into_iter().max_by_key(|argument| argument.technique as u8);
        let title =
            hardest.as_ref().map(|argument| Teller { argument, puzzle: &game.puzzle, voice: Voice::Written }.title());
        let streak = Some(self.app.streak).filter(|_| matches!(game.origin(), Origin::Daily(..)));
        words::progress::win_footnote(title.unwrap_or_default(), streak)
    }

    fn ways_on(&self, origin: Origin, wins: usize) -> Vec<Control> {
        let home = self.control(Command::Close(Screen::Win), words::HOME);
        let another = match origin {
            Origin::Level(level) | Origin::Daily(level, _) => {
                self.control(Command::Resume(level), &words::another(level))
            }
            Origin::Custom(order) => self.control(Command::NewCustom(order), words::ANOTHER_LIKE_THIS),
            Origin::Imported(_) | Origin::Replay => return vec![home.prominent()],
        };
        // The step from Easy to Medium is steep.
        let step_up = Command::NewCustom(Order { size: 5, ..Order::usual(Level::Easy) });
        let step_up =
            (origin.level() == Some(Level::Easy) && wins >= 3).then(|| self.control(step_up, words::TRY_FIVE));
        [another.prominent()].into_iter().chain(step_up).chain([home]).collect()
    }
}

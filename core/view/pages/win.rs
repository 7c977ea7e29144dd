//! The page for a solved game.

use crate::app::pages::{Win, WinCommand};
use crate::generate::{Level, Order};
use crate::play::{Attempt, Origin, Outcome};
use crate::view::board::BoardPainter;
use crate::view::context::PageView;
use crate::view::frame::{Block, Control, Drawing, Figure, Page, Trophy};

impl PageView<'_, Win> {
    pub(super) fn draw(&self) -> Option<Page> {
        let game = self.shared.library.current()?;
        let is_alike = |outcome: &Outcome| outcome.origin().is_comparable_with(game.origin());
        let summary = self.shared.library.results().summary(is_alike);
        let best = self.shared.library.results().summary(|outcome| is_alike(outcome) && outcome.id != game.id).best_ms;
        let is_record = best.map(|best| game.elapsed_ms < best && !game.is_helped);
        let buttons = self.ways_on(game.begun_as, summary.wins);

        // The board takes the height that the words, the figures and the buttons leave.
        let screen = self.shared.surroundings;
        let taken = 88.0 + 56.0 * buttons.len() as f32 + screen.text_scale * if best.is_some() { 220.0 } else { 150.0 };
        let taken = taken + if matches!(game.origin(), Origin::Daily(..)) { 20.0 } else { 0.0 };
        let side = (screen.width - 64.0).min(screen.height - taken).clamp(110.0, 568.0);
        let board = BoardPainter::new(&game.puzzle, self.theme, side).plain(&game.grid());
        let trophy = Trophy {
            title: self.words.solved(),
            picture: Drawing { spoken: self.words.finished_board(), ..board },
            headline: Figure::time(self.words, self.remark(game, summary.wins, is_record), Some(game.elapsed_ms)),
            footnote: self.footnote(game),
        };
        let mut blocks = vec![Block { trophy: Some(trophy), ..Block::default() }];
        if best.is_some() {
            blocks.extend(self.figures(&[
                Figure::time(
                    self.words,
                    if is_record == Some(true) { self.words.previous_best() } else { self.words.best() },
                    best,
                ),
                Figure::time(self.words, self.words.typical(), summary.typical_ms),
                Figure::count(self.words, self.words.solved_count(), summary.wins),
            ]));
        }
        Some(Page { blocks, buttons, ..Page::default() })
    }

    fn remark(&self, game: &Attempt, wins: usize, is_record: Option<bool>) -> String {
        let name = self.words.game_name(game.origin().level().map_or(game.origin(), Origin::Level));
        match game.origin() {
            _ if game.is_helped => self.words.won_with_help(&name),
            Origin::Imported(_) | Origin::Replay => name,
            _ if wins <= 1 => self.words.first_win(&name),
            _ if is_record == Some(false) => name,
            _ => self.words.best_win(&name),
        }
    }

    fn footnote(&self, game: &Attempt) -> String {
        let (words, streak) = (self.words, self.shared.library.streak(self.shared.now));
        let streak = (streak > 0 && matches!(game.origin(), Origin::Daily(..))).then(|| words.days_in_a_row(streak));
        // Its line is kept free, so that nothing moves when it comes.
        let hardest = self.page.hardest.map_or(" ".into(), |hardest| words.hardest_step(&words.step_title(hardest)));
        streak.into_iter().chain([hardest]).collect::<Vec<_>>().join("\n")
    }

    fn ways_on(&self, origin: Origin, wins: usize) -> Vec<Control> {
        let home = self.close(self.words.home());
        let another = match origin {
            Origin::Level(level) | Origin::Daily(level, _) => {
                self.control(WinCommand::Resume(level), self.words.another_at_level(level))
            }
            Origin::Custom(order) => self.control(WinCommand::Custom(order), self.words.another_like_this()),
            Origin::Imported(_) | Origin::Replay => return vec![home.prominent()],
        };
        // The step from Easy to Medium is steep.
        let step_up = WinCommand::Custom(Order { size: 5, ..Order::usual(Level::Easy) });
        let step_up =
            (origin.level() == Some(Level::Easy) && wins >= 3).then(|| self.control(step_up, self.words.try_five()));
        [another.prominent()].into_iter().chain(step_up).chain([home]).collect()
    }
}

//! The page for a solved game.

use crate::app::CoachLink;
use crate::app::pages::{HardestStep, WinCommand, WinPage};
use crate::frame::{Block, BlockList, Control, Drawing, Figure, Icon, Page, TopBar, Trophy};
use crate::learn::Stop;
use crate::play::{GameInProgress, GameResult, Origin, RaceResult};
use crate::view::board::BoardPainter;
use crate::view::context::{PICTURE_MARGINS, PageView, WIDEST_PICTURE};

// These estimate the heights of what a shell draws around the board.
const PADDING: f32 = 88.0;
const BUTTON_ROW: f32 = 56.0;
const TEXT_ALONE: f32 = 170.0;
const SUGGESTION_ROW: f32 = 76.0;
const FIGURES_ROW: f32 = 70.0;

const SMALLEST_BOARD: f32 = 110.0;

impl PageView<'_, WinPage> {
    pub(super) fn draw(&self) -> Option<Page> {
        let game = self.state.library.current()?;
        let is_alike = |result: &GameResult| result.origin().is_comparable_with(game.origin());
        let summary = self.state.library.results().summary(is_alike);
        let best = self.state.library.results().summary(|result| is_alike(result) && result.id != game.id).best_ms;
        let is_record = best.map(|best| game.elapsed_ms < best && !game.is_helped);
        let has_button_row = !self.is_crowded();
        let buttons = self.ways_on(game.begun_as);

        // The board takes the height that the words, the figures and the buttons leave.
        let screen = self.state.surroundings;
        let button_rows = if has_button_row { 1.0 } else { buttons.len() as f32 };
        let figure_rows = f32::from(u8::from(best.is_some()) + u8::from(game.time_to_beat.is_some()));
        let text_height = TEXT_ALONE + FIGURES_ROW * figure_rows;
        let taken = PADDING + BUTTON_ROW * button_rows + screen.text_scale * text_height + SUGGESTION_ROW;
        let side = (screen.width - PICTURE_MARGINS).min(screen.height - taken).clamp(SMALLEST_BOARD, WIDEST_PICTURE);
        let board = BoardPainter::new(&game.puzzle, self.theme, side).plain(&game.grid());
        let trophy = Trophy {
            title: self.words.solved(),
            picture: Drawing { spoken: self.words.finished_board(), ..board },
            headline: Figure::time(self.words, self.remark(game, summary.wins, is_record), Some(game.elapsed_ms)),
            footnote: self.footnote(game),
        };
        let mut blocks = vec![Block::Trophy { trophy }];
        blocks.extend(self.figures(&self.race(game)));
        blocks.push(self.next_thing());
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
        blocks.extend(self.skip_row().filter(|_| game.origin().grade().is_some() && !game.is_helped));
        blocks.extend(self.lesson_row());
        Some(Page::of_blocks(TopBar::default(), BlockList { buttons, has_button_row, ..BlockList::of(blocks) }))
    }

    /// The label under the time. `is_record` is `None` when there is no earlier time to beat.
    fn remark(&self, game: &GameInProgress, wins: usize, is_record: Option<bool>) -> String {
        let name = self.words.game_name(game.origin().level().map_or(game.origin(), Origin::Level));
        match game.origin() {
            _ if game.is_helped => self.words.won_with_help(&name),
            _ if matches!(game.race_result(), Some(RaceResult::Faster { .. })) => self.words.time_beaten(),
            Origin::Imported(_) | Origin::Path(_) | Origin::Replay => name,
            _ if wins <= 1 => self.words.first_win(&name),
            _ if is_record == Some(false) => name,
            _ => self.words.best_win(&name),
        }
    }

    /// Any time to beat and, if the race was fair, how far the player was from it.
    fn race(&self, game: &GameInProgress) -> Vec<Figure> {
        let words = self.words;
        let theirs = game.time_to_beat.map(|time| (words.time_to_beat(game.is_a_fair_race()), time.ms()));
        let gap = game.race_result().map(|result| words.race_gap(result));
        theirs.into_iter().chain(gap).map(|(label, ms)| Figure::time(words, label, Some(ms))).collect()
    }

    /// The streak of a daily puzzle, the puzzle's difficulty, and its hardest step.
    fn footnote(&self, game: &GameInProgress) -> String {
        let words = self.words;
        let hardest = match self.page.hardest {
            Some(HardestStep { technique, lesson }) => words.hardest_step(&words.technique_name(technique, lesson)),
            // A space keeps the line free, so that nothing moves when the step has been found.
            None => " ".into(),
        };
        let library = &self.state.library;
        let mut facts = vec![];
        let streak = library.streak(self.state.now);
        if streak > 0 && matches!(game.origin(), Origin::Daily(..)) {
            facts.push(words.days_in_a_row(streak));
        }
        if let Some(difficulty) = library.results().get(game.id).and_then(|result| result.difficulty) {
            facts.push(words.difficulty(difficulty));
        }
        let facts = facts.into_iter().reduce(|first, second| words.two_facts(&first, &second));
        format!("{}\n{hardest}", facts.unwrap_or_else(|| " ".into()))
    }

    /// The way to the lesson on the hardest step, for a player who has not met its name.
    fn lesson_row(&self) -> Option<Block> {
        let lesson = self.page.hardest?.lesson.filter(|lesson| !self.state.settings.lessons_done.contains(lesson))?;
        let control = self
            .coach_link(CoachLink::Stop(Stop::Lesson(lesson)), self.words.what_is(&self.words.lesson_title(lesson)));
        Some(self.row(Some(self.book_badge(self.theme.cage)), self.words.lesson(), control))
    }

    /// The coach's suggestion. Its place is kept while the game is studied, so that nothing moves when it comes.
    fn next_thing(&self) -> Block {
        if self.state.is_studying() {
            let waiting = self.control(WinCommand::Review, self.words.studying_title());
            return self.row(Some(self.badge("…", self.theme.cage)), self.words.studying_body(), waiting);
        }
        self.suggestion_row(self.state.achievements().next())
    }

    /// The buttons at the bottom, which depend on where the game came from.
    fn ways_on(&self, origin: Origin) -> Vec<Control> {
        let words = self.words;
        let small = |control: Control, icon, is_short_of_room: bool| {
            if is_short_of_room && !self.is_crowded() { control.icon_only(icon) } else { control }
        };
        let home = small(self.close(words.home()), Icon::Home, true);
        let review = self.control(WinCommand::Review, words.review());
        let share = small(self.control(WinCommand::Share, words.share_result()), Icon::Share, true);
        let at_level = |level| self.control(WinCommand::Resume(level), words.another_at_level(level)).prominent();
        let another = match origin {
            Origin::Level(level) => at_level(level),
            Origin::Daily(level, day) => {
                let next = self.state.library.next_daily_level(day, level);
                let next =
                    next.map(|next| self.control(WinCommand::Daily(next, day), words.level_next(next)).prominent());
                next.unwrap_or_else(|| at_level(level))
            }
            Origin::Custom(order) => self.control(WinCommand::Custom(order), words.another_like_this()).prominent(),
            // The next stop is the main thing here.
            Origin::Path(puzzle) => self.coach_link(CoachLink::Stop(Stop::Puzzle(puzzle)), words.another_like_this()),
            Origin::Imported(_) | Origin::Replay => return vec![review.prominent(), share, home],
        };
        vec![another, small(review, Icon::Reveal, self.is_narrow()), share, home]
    }
}

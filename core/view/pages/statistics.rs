//! Statistics for each kind of game, and the sheet that asks before they are reset.

use std::collections::BTreeMap;

use crate::app::pages::{GameKind, ResetCommand, ResetPage, StatisticsCommand, StatisticsPage};
use crate::frame::{Area, Block, Control, Drawing, Figure, Page};
use crate::generate::{Level, Variations};
use crate::play::{GameResult, Origin};
use crate::puzzle::text;
use crate::view::context::{PICTURE_MARGINS, PageView};
use crate::view::draw::Pen;

/// The most games in the chart.
const CHARTED: usize = 20;
/// With fewer games than this, the bars get no wider.
const FEWEST_BARS: usize = 8;
const MINUTE_MS: i64 = 60_000;
/// The width of the times at the left of the chart.
const AXIS_WIDTH: f32 = 52.0;

impl PageView<'_, StatisticsPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let library = &self.state.library;
        let results = library.results();
        let latest = || results.all().iter().rev().find_map(|result| GameKind::of(result.origin()));
        let kind = self.page.kind.or_else(latest).unwrap_or(GameKind::Level(Level::Easy));
        let option = |each| Control {
            selected: each == kind,
            ..self.control(StatisticsCommand::Choose(each), words.game_kind(each))
        };
        let kinds = Level::ALL.map(GameKind::Level).into_iter().chain([GameKind::Custom, GameKind::Imported]);
        let mut blocks = vec![Block::choices(
            words.kind_of_game(),
            if self.is_crowded() { 2 } else { 3 },
            kinds.map(option).collect(),
        )];
        let is_of_kind = |result: &GameResult| GameKind::of(result.origin()) == Some(kind);
        let summary = results.summary(is_of_kind);
        let mut recent = results.latest(is_of_kind);
        let mut more = vec![];
        match kind {
            _ if recent.is_empty() => {
                blocks.push(Block::passage(None, (words.nothing_solved(), words.what_will_appear()), None))
            }
            GameKind::Level(_) => {
                blocks.extend(self.figures(&[
                    Figure::count(words, words.solved_count(), summary.wins),
                    Figure::time(words, words.best(), summary.best_ms),
                    Figure::time(words, words.typical(), summary.typical_ms),
                ]));
                recent.truncate(CHARTED);
                recent.reverse();
                more.push(Block::passage(
                    None,
                    (words.recent_times(), words.recent_times_body()),
                    Some(self.chart(&recent)),
                ));
            }
            GameKind::Custom | GameKind::Imported => more.extend(self.by_size_and_level(&recent)),
        }
        let rows = if self.is_wide() { &mut blocks } else { &mut more };
        rows.push(Block::heading(words.all_games()));
        rows.extend(self.figures(&[
            Figure::count(words, words.solved_in_all(), results.wins()),
            Figure::count(words, words.streak(), library.streak(self.state.now)),
            Figure::count(words, words.longest_streak(), results.streak_days().longest()),
        ]));
        rows.push(Block::row(None, words.history_summary(), self.control(StatisticsCommand::History, words.history())));
        rows.push(Block::row(
            None,
            words.calendar_summary(),
            self.control(StatisticsCommand::Calendar, words.calendar()),
        ));
        if !results.all().is_empty() {
            rows.push(Block::row(None, "", self.control(StatisticsCommand::Reset, words.reset_statistics())));
        }
        Page::of_blocks(self.bar(words.statistics()), self.columns(blocks, more))
    }

    /// A card for each kind of puzzle among these wins, since the times of a 4×4 and a 9×9 cannot be compared.
    fn by_size_and_level(&self, wins: &[&GameResult]) -> Vec<Block> {
        let mut groups: BTreeMap<(u8, Level, Variations), Vec<&GameResult>> = BTreeMap::new();
        for &result in wins {
            let variations = match result.origin() {
                Origin::Custom(order) => order.variations,
                _ => Variations { hide_signs: text::code::hides_signs(&result.code), ..Variations::NONE },
            };
            if let Some((size, level)) = result.size().zip(result.origin().grade()) {
                groups.entry((size, level, variations)).or_default().push(result);
            }
        }
        let card = |((size, level, variations), wins): ((u8, Level, Variations), Vec<&GameResult>)| {
            let name = |game: String, variation| self.words.with_variation(&game, variation);
            let title = variations.iter().fold(self.words.custom_game(level, size), name);
            let best_ms = wins.iter().filter(|result| !result.is_helped).map(|result| result.elapsed_ms).min();
            let badge = self.unless_crowded(|| self.size_badge(size));
            Block::passage(badge, (title, self.words.wins_and_best(wins.len(), best_ms)), None)
        };
        groups.into_iter().map(card).collect()
    }

    /// A bar for each game, oldest first. Helped games are hollow.
    fn chart(&self, recent: &[&GameResult]) -> Drawing {
        let theme = self.theme;
        let mut chart = Drawing::sized(
            (self.state.surroundings.width - PICTURE_MARGINS).min(if self.is_wide() { 340.0 } else { 536.0 }),
            140.0,
        );
        let plot = Area::new(AXIS_WIDTH, 8.0, chart.width - AXIS_WIDTH, 124.0);
        let longest = recent.iter().map(|result| result.elapsed_ms).max().unwrap_or(0);
        let top_ms = (longest / MINUTE_MS + 1).saturating_mul(MINUTE_MS);
        for (down, elapsed_ms) in [(0.0, top_ms), (0.5, top_ms / 2), (1.0, 0)] {
            let (_, y) = plot.point(0.0, down);
            chart.fill(Area::new(plot.x, y - 0.5, plot.width, 1.0), 0.0, theme.inner_line);
            chart.text(self.words.time(elapsed_ms), (24.0, y), Pen::medium(11.0, theme.faded));
        }
        let step = plot.width / recent.len().max(FEWEST_BARS) as f32;
        for (index, result) in recent.iter().enumerate() {
            let height = (plot.height * result.elapsed_ms as f32 / top_ms as f32).max(4.0);
            let bar = Area::new(plot.x + (index as f32 + 0.18) * step, plot.bottom() - height, 0.64 * step, height);
            chart.fill(bar, 2.5, if result.is_helped { theme.square } else { theme.digit });
            chart.outline(bar, 2.0, 1.5, theme.digit);
        }
        let times = || recent.iter().map(|result| result.elapsed_ms);
        let [shortest, longest, latest] =
            [times().min(), times().max(), times().next_back()].map(|time| self.words.spoken_time(time.unwrap_or(0)));
        let helped = recent.iter().filter(|result| result.is_helped).count();
        Drawing { spoken: self.words.spoken_chart(recent.len(), &shortest, &longest, helped, &latest), ..chart }
    }
}

impl PageView<'_, ResetPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let confirm = self.control(ResetCommand::Confirm, self.words.reset_statistics());
        self.warning_sheet(words.reset_question(), words.reset_warning(), confirm, words.keep_results())
    }
}

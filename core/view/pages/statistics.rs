//! Statistics for each level, and the sheet that asks before they are reset.

use crate::app::pages::{Reset, ResetCommand, Statistics, StatisticsCommand};
use crate::generate::Level;
use crate::play::Outcome;
use crate::view::context::PageView;
use crate::view::draw::Pen;
use crate::view::frame::{Area, Block, Drawing, Figure, Page};

const CHARTED: usize = 20;

impl PageView<'_, Statistics> {
    pub(super) fn draw(&self) -> Page {
        let results = self.shared.library.results();
        let level = self.page.level.or_else(|| results.all().last()?.origin().level()).unwrap_or(Level::Easy);
        let is_at_level = |outcome: &Outcome| outcome.origin().level() == Some(level);
        let summary = results.summary(is_at_level);
        let mut blocks = vec![self.level_choices(level, StatisticsCommand::ChooseLevel)];
        let mut more = vec![];
        if summary.wins == 0 {
            blocks.push(Block::passage(None, (self.words.nothing_solved(level), self.words.what_will_appear()), None));
        } else {
            let figures = [
                Figure::count(self.words, self.words.solved_count(), summary.wins),
                Figure::time(self.words, self.words.best(), summary.best_ms),
                Figure::time(self.words, self.words.typical(), summary.typical_ms),
            ];
            blocks.extend(self.figures(&figures));
            let mut recent = results.latest(is_at_level);
            recent.truncate(CHARTED);
            recent.reverse();
            more.push(Block::passage(
                None,
                (self.words.recent_times(), self.words.recent_times_body()),
                Some(self.chart(&recent)),
            ));
        }
        let rows = if self.is_wide() { &mut blocks } else { &mut more };
        rows.push(Block::row(
            None,
            self.words.history_summary(),
            self.control(StatisticsCommand::History, self.words.history()),
        ));
        if !results.all().is_empty() {
            rows.push(Block::row(None, "", self.control(StatisticsCommand::Reset, self.words.reset_statistics())));
        }
        Page { bar: self.bar(self.words.statistics()), ..self.columns(blocks, more) }
    }

    /// A bar for each game, oldest first. Helped games are hollow.
    fn chart(&self, recent: &[&Outcome]) -> Drawing {
        let theme = self.theme;
        let mut chart = Drawing::sized(
            (self.shared.surroundings.width - 64.0).min(if self.is_wide() { 340.0 } else { 536.0 }),
            140.0,
        );
        let plot = Area::new(52.0, 8.0, chart.width - 52.0, 124.0);
        let longest = recent.iter().map(|outcome| outcome.elapsed_ms).max().unwrap_or(0);
        let top_ms = (longest / 60_000 + 1).saturating_mul(60_000);
        for (down, elapsed_ms) in [(0.0, top_ms), (0.5, top_ms / 2), (1.0, 0)] {
            let y = plot.point(0.0, down).1;
            chart.fill(Area::new(plot.x, y - 0.5, plot.width, 1.0), 0.0, theme.inner_line);
            chart.text(self.words.time(elapsed_ms), (24.0, y), Pen { size: 11.0, bold: false, color: theme.faded });
        }
        let step = plot.width / recent.len().max(8) as f32;
        for (index, outcome) in recent.iter().enumerate() {
            let height = (plot.height * outcome.elapsed_ms as f32 / top_ms as f32).max(4.0);
            let bar = Area::new(plot.x + (index as f32 + 0.18) * step, plot.bottom() - height, 0.64 * step, height);
            chart.fill(bar, 2.5, if outcome.is_helped { theme.square } else { theme.answer });
            chart.outline(bar, 2.0, 1.5, theme.answer);
        }
        let times = || recent.iter().map(|outcome| outcome.elapsed_ms);
        let [shortest, longest, latest] =
            [times().min(), times().max(), times().next_back()].map(|time| self.words.spoken_time(time.unwrap_or(0)));
        let helped = recent.iter().filter(|outcome| outcome.is_helped).count();
        Drawing { spoken: self.words.spoken_chart(recent.len(), &shortest, &longest, helped, &latest), ..chart }
    }
}

impl PageView<'_, Reset> {
    pub(super) fn draw(&self) -> Page {
        let (words, confirm) = (self.words, self.control(ResetCommand::Confirm, self.words.reset_statistics()));
        self.warning_sheet(words.reset_question(), words.reset_warning(), confirm, words.keep_results())
    }
}

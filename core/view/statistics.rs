//! Statistics for each level, and the history of finished games.

use super::draw::Pen;
use super::words::progress as text;
use super::{Area, Block, Control, Drawing, Figure, Page, View, words};
use crate::app::{Command, Screen};
use crate::generate::Level;
use crate::play::Outcome;

const CHARTED: usize = 20;
const HISTORY_PAGE: usize = 20;

impl View<'_> {
    pub(super) fn statistics_page(&self) -> Page {
        let results = self.app.library.results();
        let level = self.app.browsing.level.or_else(|| results.all().last()?.origin().level()).unwrap_or(Level::Easy);
        let is_at_level = |outcome: &Outcome| outcome.origin().level() == Some(level);
        let summary = results.summary(is_at_level);
        let mut blocks = vec![self.level_choices(level, Command::ShowLevel)];
        let mut more = vec![];
        if summary.wins == 0 {
            blocks.push(Block::passage(None, (&text::nothing_solved(level), text::WHAT_WILL_APPEAR), None));
        } else {
            let figures = [
                Figure::count(words::SOLVED_COUNT, summary.wins),
                Figure::time(words::BEST, summary.best_ms),
                Figure::time(words::TYPICAL, summary.typical_ms),
            ];
            blocks.extend(self.figures(&figures));
            let mut recent = results.latest(is_at_level);
            recent.truncate(CHARTED);
            recent.reverse();
            more.push(Block::passage(None, text::RECENT_TIMES, Some(self.chart(&recent))));
        }
        let rows = if self.is_wide() { &mut blocks } else { &mut more };
        rows.push(Block::row(None, text::HISTORY_SUMMARY, self.control(Command::Show(Screen::History), text::HISTORY)));
        if !results.all().is_empty() {
            rows.push(Block::row(None, "", self.control(Command::Show(Screen::ConfirmReset), text::RESET.button)));
        }
        Page { bar: self.bar(text::STATISTICS), ..self.columns(blocks, more) }
    }

    pub(super) fn figures(&self, figures: &[Figure]) -> Vec<Block> {
        figures
            .chunks(if self.is_crowded() { 1 } else { 3 })
            .map(|row| Block { figures: Some(row.to_vec()), ..Block::default() })
            .collect()
    }

    /// A bar for each game, oldest first. Helped games are hollow.
    fn chart(&self, recent: &[&Outcome]) -> Drawing {
        let theme = self.theme;
        let mut chart =
            Drawing::sized((self.app.surroundings.width - 64.0).min(if self.is_wide() { 340.0 } else { 536.0 }), 140.0);
        let plot = Area::new(52.0, 8.0, chart.width - 52.0, 124.0);
        let longest = recent.iter().map(|outcome| outcome.elapsed_ms).max().unwrap_or(0);
        let top_ms = (longest / 60_000 + 1).saturating_mul(60_000);
        for (down, elapsed_ms) in [(0.0, top_ms), (0.5, top_ms / 2), (1.0, 0)] {
            let y = plot.point(0.0, down).1;
            chart.fill(Area::new(plot.x, y - 0.5, plot.width, 1.0), 0.0, theme.inner_line);
            chart.text(words::time(elapsed_ms), (24.0, y), Pen { size: 11.0, bold: false, color: theme.faded });
        }
        let step = plot.width / recent.len().max(8) as f32;
        for (index, outcome) in recent.iter().enumerate() {
            let height = (plot.height * outcome.elapsed_ms as f32 / top_ms as f32).max(4.0);
            let bar = Area::new(plot.x + (index as f32 + 0.18) * step, plot.bottom() - height, 0.64 * step, height);
            chart.fill(bar, 2.5, if outcome.is_helped { theme.square } else { theme.answer });
            chart.outline(bar, 2.0, 1.5, theme.answer);
        }
        Drawing { spoken: text::spoken_chart(recent), ..chart }
    }

    pub(super) fn history_page(&self) -> Page {
        let latest = self.app.library.results().latest(|_| true);
        let pages = latest.len().div_ceil(HISTORY_PAGE);
        let page = self.app.browsing.history_page.min(pages.saturating_sub(1));
        let row = |outcome: &&Outcome| {
            let control = self.control(Command::Replay(outcome.id), &words::origin(outcome.origin()));
            let size = outcome
                .code
                .get(..1)
                .and_then(|size| size.parse().ok())
                .map(|size| self.badge(&words::dimensions(size), self.theme.cage));
            Block::row(size, &text::finished(outcome), Control { spoken: text::spoken_finished(outcome), ..control })
        };
        let mut blocks = vec![if latest.is_empty() {
            Block::passage(None, text::NO_HISTORY, None)
        } else {
            Block::paragraph(text::PLAY_AGAIN)
        }];
        blocks.extend(latest.iter().skip(page * HISTORY_PAGE).take(HISTORY_PAGE).map(row));
        let older = (page + 1 < pages).then(|| self.control(Command::ShowHistoryPage(page + 1), text::OLDER));
        let newer = page.checked_sub(1).map(|page| self.control(Command::ShowHistoryPage(page), text::NEWER));
        Page {
            part: page as i32,
            bar: self.bar(text::HISTORY),
            blocks,
            buttons: newer.into_iter().chain(older).collect(),
            ..Page::default()
        }
    }
}

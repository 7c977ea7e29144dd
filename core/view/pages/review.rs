//! The review of a game: its key moments, and the way into all the rest.

use crate::app::MOST_DIGIT_LOGS;
use crate::app::pages::{MomentIndex, ReviewCommand, ReviewPage};
use crate::frame::{Block, BlockList, Control, Figure, Page};
use crate::learn::{Highlight, KeyMoment, Study};
use crate::play::Totals;
use crate::view::context::PageView;
use crate::words::Voice;

impl PageView<'_, ReviewPage> {
    pub(super) fn draw(&self) -> Page {
        let words = self.words;
        let nothing = |text| BlockList::of(vec![Block::passage(None, text, None)]);
        let page = match &self.page.study {
            Some(study) if study.review.judged.is_empty() => {
                nothing((words.nothing_to_review(), words.nothing_to_review_body()))
            }
            Some(study) => self.findings(study),
            None => nothing((words.no_review(), words.no_review_body(MOST_DIGIT_LOGS))),
        };
        let mut buttons = vec![];
        if self.state.library.results().has(self.page.id) {
            buttons.push(self.control(ReviewCommand::PlayAgain, words.play_again()));
        }
        Page::of_blocks(self.bar(words.review()), BlockList { buttons, ..page })
    }

    /// The review's figures, and a row for each key moment.
    fn findings(&self, study: &Study) -> BlockList {
        let words = self.words;
        let review = &study.review;
        let mut summary = self.figures(&self.totals(review.digit_log.totals()));
        let mut moments: Vec<Block> =
            study.moments.iter().enumerate().map(|(number, moment)| self.moment_row(study, number, moment)).collect();
        let whole = self.control(ReviewCommand::Open(MomentIndex::Digit(0)), words.whole_game());
        let body = words.whole_game_summary(review.digit_log.is_cut, review.judged.len());
        let whole = self.row(Some(self.size_badge(review.digit_log.puzzle.size())), body, whole);
        if self.is_wide() {
            summary.push(whole);
        } else {
            moments.push(whole);
        }
        // In large text the figures alone would fill the screen.
        if self.is_crowded() { self.columns(moments, summary) } else { self.columns(summary, moments) }
    }

    /// The counts of squares by how they were filled, which add up to the whole grid.
    fn totals(&self, totals: Totals) -> Vec<Figure> {
        let words = self.words;
        let usual = [
            (words.found_alone(), totals.alone),
            (words.found_with_hints(), totals.hinted),
            (
                if totals.are_wrong_digits_mistakes { words.found_wrong() } else { words.found_wrong_or_tried() },
                totals.wrong,
            ),
        ];
        let rare = [
            (words.squares_given(), totals.given),
            (words.squares_unrecorded(), totals.unrecorded),
            (words.squares_empty(), totals.empty),
        ];
        let shown = usual.into_iter().chain(rare.into_iter().filter(|&(_, count)| count > 0));
        shown.map(|(label, count)| Figure::count(words, label, count)).collect()
    }

    fn moment_row(&self, study: &Study, number: usize, moment: &KeyMoment) -> Block {
        let words = self.words;
        let theme = self.theme;
        let badge = match moment.highlight {
            Highlight::FirstMistake => self.badge("!", theme.mistake),
            Highlight::Tried | Highlight::WrongOrTried => self.badge("?", theme.cage),
            Highlight::LongPause => self.badge("…", theme.cage),
            Highlight::Hinted | Highlight::Leap => self.badge("?", theme.selected),
            Highlight::BestFind | Highlight::Find => self.tick_badge(),
        };
        let control =
            self.control(ReviewCommand::Open(MomentIndex::Key(number)), words.highlight_title(moment.highlight));
        let summary = |voice| words.moment_summary(&study.review, moment, voice);
        let spoken = words.spoken_title_and_body(&control.text, &summary(Voice::Spoken));
        Block::row(Some(badge), summary(Voice::Written), Control { spoken, ..control })
    }
}

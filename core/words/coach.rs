//! The coach: what to do next, skills, and the review of a game.

use super::{Voice, Words};
use crate::app::pages::MomentPage;
use crate::learn::{
    Highlight, JudgedDigit, Judgement, KeyMoment, Review, RouteSummary, SkillTally, Standing, Stop, Suggestion,
};
use crate::puzzle::{Square, Squares};

messages! {
    pub fn next_row(title: &str);
    pub fn spoken_next(title: &str, reason: &str);
    fn next_lesson_for_hints(hints: usize);
    fn next_practice_for_hints(hints: usize);
    fn next_lesson_on_path();
    fn next_level_on_path();
    fn next_harder();
    fn next_keep_sharp();
    pub fn studying_title();
    pub fn studying_body();
    pub fn your_skills();
    pub fn skills_summary();
    pub fn standing(standing: Standing);
    fn tally_of_both(alone: usize, helped: usize);
    fn tally_of_alone(alone: usize);
    fn tally_of_helped(helped: usize);
    fn tally_of_met(met: usize);
    pub fn skills_footnote(unmet: usize);
    pub fn no_skills();
    pub fn no_skills_body();
    pub fn review();
    pub fn play_again();
    pub fn no_review();
    pub fn no_review_body(count: usize);
    pub fn nothing_to_review();
    pub fn nothing_to_review_body();
    pub fn found_alone();
    pub fn found_with_hints();
    pub fn found_wrong();
    pub fn found_wrong_or_tried();
    pub fn squares_given();
    pub fn squares_unrecorded();
    pub fn squares_empty();
    pub fn whole_game();
    pub fn whole_game_summary(is_cut: bool, count: usize);
    pub fn highlight_title(highlight: Highlight);
    fn judgement_title(judgement: Judgement);
    fn title_at_time(title: &str, time: &str);
    fn mistake_summary(digit: u8, row: u8, column: u8);
    fn pause_summary(time: &str, technique: &str);
    fn leap_summary();
    pub fn moment_place(is_key: bool, number: usize, count: usize);
    fn the_marked_square();
    fn it_was_wrong(digit: u8, square: &str);
    fn it_was_tried(digit: u8, square: &str);
    fn it_may_be_tried();
    fn it_may_be_hinted(square: &str);
    fn it_was_hinted(square: &str);
    fn it_was_found(square: &str);
    fn it_needed(technique: &str);
    fn it_was_a_leap();
    fn it_took(time: &str);
    fn way_on_was(technique: &str);
    pub fn explain();
    fn find_this_digit(square: &str);
    fn find_any_digit();
    pub fn found_again(is_helped: bool, digit: u8);
}

impl Words {
    pub(crate) fn next_title(self, next: Suggestion) -> String {
        match next {
            Suggestion::Lesson(lesson, _) | Suggestion::Practice(lesson, _) | Suggestion::KeepSharp(lesson) => {
                self.lesson_title(lesson)
            }
            Suggestion::OnThePath(stop) | Suggestion::Harder(stop) => self.stop_title(stop),
        }
    }

    pub(crate) fn next_reason(self, next: Suggestion) -> String {
        match next {
            Suggestion::Lesson(_, hints) => self.next_lesson_for_hints(hints),
            Suggestion::Practice(_, hints) => self.next_practice_for_hints(hints),
            Suggestion::OnThePath(Stop::Lesson(_)) => self.next_lesson_on_path(),
            Suggestion::OnThePath(Stop::Level(_)) => self.next_level_on_path(),
            Suggestion::OnThePath(stop) => self.stop_summary(stop),
            Suggestion::Harder(_) => self.next_harder(),
            Suggestion::KeepSharp(_) => self.next_keep_sharp(),
        }
    }

    /// How often a technique was met, and used with help or alone.
    pub(crate) fn tally(self, SkillTally { met, helped, alone }: SkillTally) -> String {
        match (alone.into(), helped.into()) {
            (0, 0) => self.tally_of_met(met.into()),
            (alone, 0) => self.tally_of_alone(alone),
            (0, helped) => self.tally_of_helped(helped),
            (alone, helped) => self.tally_of_both(alone, helped),
        }
    }

    fn needed_technique(self, needed: &RouteSummary) -> String {
        self.technique_name(needed.technique, needed.lesson)
    }

    fn time_in(self, voice: Voice, elapsed_ms: i64) -> String {
        if voice == Voice::Written { self.time(elapsed_ms) } else { self.spoken_time(elapsed_ms) }
    }

    fn square_in(self, voice: Voice, square: Square) -> String {
        if voice == Voice::Written { self.the_marked_square() } else { self.spoken_squares(Squares::only(square)) }
    }

    /// The text under a key moment's title in the review's list.
    pub(crate) fn moment_summary(self, review: &Review, moment: &KeyMoment, voice: Voice) -> String {
        let Some(entered) = review.digit_log.digits.get(moment.index) else { return String::new() };
        match (moment.highlight, &moment.needed) {
            (Highlight::FirstMistake | Highlight::WrongOrTried | Highlight::Tried, _) => {
                self.mistake_summary(entered.digit, entered.square.row() + 1, entered.square.column() + 1)
            }
            (Highlight::LongPause, Some(needed)) => self.pause_summary(
                &self.time_in(voice, review.digit_log.wait_ms(moment.index)),
                &self.needed_technique(needed),
            ),
            (Highlight::LongPause, None) => self.time_in(voice, review.digit_log.wait_ms(moment.index)),
            (_, Some(needed)) => self.needed_technique(needed),
            (_, None) => self.leap_summary(),
        }
    }

    /// One digit's line in the command's review.
    pub(crate) fn digit_summary(self, judged: &JudgedDigit) -> String {
        let title = self.judgement_title(judged.judgement);
        match &judged.needed {
            Some(needed) => self.spoken_figure(&title, &self.needed_technique(needed)),
            None => title,
        }
    }

    pub(crate) fn moment_title(self, page: &MomentPage) -> String {
        let title = match page.key_moment() {
            Some(moment) => self.highlight_title(moment.highlight),
            None => self.judgement_title(page.judged.judgement),
        };
        self.title_at_time(&title, &self.time(page.entered.elapsed_ms))
    }

    /// What happened at a moment of a review. It says what a digit needed, and never how the player found it.
    pub(crate) fn moment_account(self, page: &MomentPage, voice: Voice) -> String {
        let square = self.square_in(voice, page.entered.square);
        if let (true, Some(moment)) = (page.is_a_pause(), page.key_moment()) {
            let took = self.it_took(&self.time_in(voice, page.study.review.digit_log.wait_ms(moment.index)));
            return self.sentences(
                [took]
                    .into_iter()
                    .chain(moment.needed.as_ref().map(|needed| self.way_on_was(&self.needed_technique(needed)))),
            );
        }
        let needed = page.judged.needed.as_ref().map(|needed| self.it_needed(&self.needed_technique(needed)));
        let sentences = match page.judged.judgement {
            Judgement::Wrong => [Some(self.it_was_wrong(page.entered.digit, &square)), None],
            Judgement::WrongOrTried => {
                [Some(self.it_was_wrong(page.entered.digit, &square)), Some(self.it_may_be_tried())]
            }
            Judgement::Tried => [Some(self.it_was_tried(page.entered.digit, &square)), None],
            Judgement::Unrecorded => [Some(self.it_may_be_hinted(&square)), needed],
            Judgement::Hinted => [Some(self.it_was_hinted(&square)), needed],
            Judgement::Follows => [Some(self.it_was_found(&square)), needed],
            Judgement::Leap => [Some(self.it_was_found(&square)), Some(self.it_was_a_leap())],
        };
        self.sentences(sentences.into_iter().flatten())
    }

    /// What the player is asked to find when they try a moment again.
    pub(crate) fn moment_task(self, page: &MomentPage, voice: Voice) -> String {
        match page.target() {
            Some(square) => self.find_this_digit(&self.square_in(voice, square)),
            None => self.find_any_digit(),
        }
    }
}

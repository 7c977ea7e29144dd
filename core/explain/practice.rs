//! What an exercise says, and what the coach says in the coached game.

use super::narrator::{Narration, Narrator};
use crate::app::pages::PracticePage;
use crate::learn::{Coaching, PracticeReply, Support};
use crate::puzzle::{Joining, Square};
use crate::solve::DigitSet;
use crate::techniques::Evidence;

impl Narrator<'_> {
    /// The answer to the last move, and what to do next.
    pub fn practice_line(&self, page: &PracticePage) -> String {
        let lesson = page.practice.lesson;
        let step = &page.practice.step;
        let words = self.words;
        let answer = match &page.reply {
            PracticeReply::Partly(step, left) => {
                return self.about_start(step, |start| words.partly_crossed_out(start, *left)).text();
            }
            PracticeReply::MustStay(square, digit, set) => return self.why_it_stays(*square, *digit, *set).text(),
            PracticeReply::NoSquare => Some(words.square_first()),
            PracticeReply::WrongDigit(_, digit) => Some(words.cannot_go_there(*digit)),
            PracticeReply::AlreadyRight => Some(words.already_right()),
            PracticeReply::AlsoTrue => Some(words.also_true()),
            PracticeReply::Done(_) | PracticeReply::Nothing => None,
        };
        let place = match page.support {
            Support::Marked => self.where_to_look(step).text(),
            Support::Named => self.look_at(step).text(),
            Support::Unaided => words.find_the_place(&words.lesson_title(lesson)),
        };
        let is_outside = !step.lines.is_empty() && !step.placed_squares().is_within(step.lines.squares());
        let job = match step.evidence {
            _ if step.placed().is_some() => words.practise_entering(is_outside && !lesson.has_notes()),
            Evidence::NonFactor { .. } => words.practise_dividing(),
            _ => words.practise_crossing_out(lesson),
        };
        words.sentences(answer.into_iter().chain([place, job]))
    }

    fn why_it_stays(&self, square: Square, digit: u8, set: DigitSet) -> Narration {
        let cage = self.puzzle.cage_at(square);
        self.tell_apart(self.puzzle.squares());
        let set = self.sets(&[set.digits().collect()], &Joining::in_cage(cage, []));
        self.tell([self.words.must_stay(digit, &self.cage(cage), &set)])
    }

    /// The habit that the coach is teaching, and where it works on this board.
    pub fn coaching(&self, coaching: &Coaching) -> Narration {
        let mut narration = match &coaching.step {
            Some(step) if step.placed().is_some() => self.where_to_look(step),
            Some(step) => self.goal_of(step),
            None => Narration::default(),
        };
        let whole = self.words.sentences([self.words.tactic(coaching.tactic), narration.text()]);
        narration.parts = vec![(whole.trim_end().to_owned(), None)];
        narration
    }
}

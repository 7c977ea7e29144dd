//! What a quiz asks, and what it says of each choice.

use super::narrator::{Narration, Narrator};
use crate::learn::{Choice, Quiz, QuizQuestion, SetFlaw};
use crate::puzzle::{Cage, Joining, Sign};
use crate::solve::DigitSet;

impl Narrator<'_> {
    /// The question, after the reason against the `wrong` choice that has just been made.
    pub fn quiz_question(&self, quiz: &Quiz, wrong: Option<usize>) -> Narration {
        let words = self.words;
        let cages = || {
            let name = |choice: &Choice| if let Choice::Cage(cage) = choice { Some(self.cage(cage)) } else { None };
            words.any_of(quiz.choices.iter().filter_map(name))
        };
        let question = match quiz.question {
            QuizQuestion::SetFor(cage) => words.quiz_set(&self.cage(&cage)),
            QuizQuestion::CageWithOneSet => words.quiz_one_set(&cages()),
            QuizQuestion::CageWithAOne => words.quiz_needs_one(&cages()),
            QuizQuestion::DigitNotIn(cage) => words.quiz_unused(&self.cage(&cage)),
            QuizQuestion::RestOf(cage, digit) => words.quiz_rest(&self.cage(&cage), digit),
        };
        let reason = wrong.and_then(|index| quiz.choices.get(index)).map(|&choice| self.reason_for(quiz, choice));
        self.tell(reason.into_iter().chain([question]))
    }

    /// Why the right choice is right.
    pub fn quiz_answer(&self, quiz: &Quiz) -> Narration {
        self.tell(quiz.choices.get(quiz.right).map(|&choice| self.reason_for(quiz, choice)))
    }

    /// The text on a choice's button.
    pub fn choice_label(&self, quiz: &Quiz, choice: Choice) -> String {
        match (choice, quiz.question) {
            (Choice::Set(set, _), QuizQuestion::SetFor(cage)) if !cage.clue.is_hidden() => {
                let (sign, digits) = working(&cage, set);
                self.arithmetic(digits, sign)
            }
            (Choice::Set(set, _), _) => self.words.all_of(set.digits()),
            (Choice::Cage(cage), _) if self.is_written() => cage.clue.to_string(),
            (Choice::Cage(cage), _) => self.words.spoken_clue_within(cage.clue),
            (Choice::Number(number), _) => number.to_string(),
        }
    }

    /// The fact that shows a choice to be right, or to be wrong.
    fn reason_for(&self, quiz: &Quiz, choice: Choice) -> String {
        let words = self.words;
        match (quiz.question, choice) {
            (QuizQuestion::SetFor(cage), Choice::Set(set, Some(flaw))) => self.flaw_of(&cage, set, flaw),
            (QuizQuestion::RestOf(cage, digit), Choice::Number(number)) => {
                let (digit, number, target) = (u64::from(digit), u64::from(number), cage.clue.target());
                if digit * number == target {
                    words.rest_must_make(&self.cage(&cage), &self.equation(&[target, digit], Sign::Divide, number))
                } else {
                    words.misses_the_clue(&self.equation(&[digit, number], Sign::Multiply, digit * number), target)
                }
            }
            (_, Choice::Cage(cage)) | (QuizQuestion::SetFor(cage) | QuizQuestion::DigitNotIn(cage), _) => {
                let sets = quiz.sets_of(&cage);
                words.cage_can_hold(sets.len(), &self.cage(&cage), &self.sets(&sets, &Joining::in_cage(&cage, [])))
            }
            _ => String::new(),
        }
    }

    fn flaw_of(&self, cage: &Cage, set: DigitSet, flaw: SetFlaw) -> String {
        let words = self.words;
        let (sign, digits) = working(cage, set);
        let target = cage.clue.target();
        match flaw {
            SetFlaw::TooBig => words.digits_stop_at(self.puzzle.size(), set.distinct().largest()),
            SetFlaw::Repeats => words.would_repeat(&self.arithmetic(digits, sign)),
            SetFlaw::MissesTheClue if cage.clue.is_hidden() => words.no_sign_makes(target, &words.all_of(set.digits())),
            SetFlaw::MissesTheClue => {
                let terms: Vec<u64> = digits.iter().map(|&digit| digit.into()).collect();
                words.misses_the_clue(&self.equation(&terms, sign, sign.apply(digits).unwrap_or(0)), target)
            }
        }
    }
}

/// The sign and the order in which a set is written for this cage.
fn working(cage: &Cage, set: DigitSet) -> (Sign, Vec<u8>) {
    Joining::in_cage(cage, []).working(&set.digits().collect::<Vec<_>>())
}

//! Finds the worked example of each lesson, for `make lessons`. The app itself only reads what this wrote.

use rand::SeedableRng;

use super::Lesson;
use super::example::{Example, StoredExample, is_about, position_of};
use super::finder::{Rigour, find_practice};
use crate::generate::Random;
use crate::hints::{Goal, plan};
use crate::solve::Progress;
use crate::techniques::Step;

/// How many exercises are made for a lesson, of which the plainest becomes its example.
const TRIES: usize = 150;
/// The same for the larger sets, whose exercises are slow to find.
const TRIES_FOR_LARGER_SETS: usize = 10;

/// The text of examples.jsonl: a line for each lesson.
#[must_use]
pub fn find_lesson_examples() -> String {
    Lesson::all().filter_map(find_example).filter_map(|example| line_for(&example)).collect()
}

fn find_example(lesson: Lesson) -> Option<Example> {
    let mut random = Random::seed_from_u64(lesson as u64);
    let tries = if lesson == Lesson::LargerSets { TRIES_FOR_LARGER_SETS } else { TRIES };
    (0..tries)
        .filter_map(|_| find_practice(lesson, Rigour::NothingEasier, &mut random, Progress::unwatched()))
        .filter_map(|practice| Example::on(lesson, practice.start))
        .min_by_key(obscurity)
}

/// Puts first the examples where a hint would take the lesson's step, and among those the ones of least effort.
fn obscurity(example: &Example) -> (bool, usize) {
    let (position, notes) = position_of(&example.start);
    let is_the_hint = is_about(example.lesson, &plan(&position, &notes, Goal::Digit(None)));
    (!is_the_hint, example.route.iter().map(Step::effort).sum())
}

fn line_for(example: &Example) -> Option<String> {
    let game = &example.start;
    let size = game.puzzle.size();
    let notes_in = |square| game.shown_notes(square).into_iter().map(|digit| char::from(b'0' + digit)).collect();
    let notes: Vec<String> = game.puzzle.squares().into_iter().map(notes_in).collect();
    let stored = StoredExample {
        lesson: example.lesson,
        code: game.puzzle.code().into(),
        answer: game.answer()?.to_text(size),
        digits: game.grid().to_text(size),
        notes: notes.join(","),
    };
    Some(serde_json::to_string(&stored).ok()? + "\n")
}

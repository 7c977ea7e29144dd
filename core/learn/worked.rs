//! A lesson's worked example: a position where its technique is plainly the way on.

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};

use super::{Lesson, Practice};
use crate::hints::{Goal, plan, with_notes};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle};
use crate::techniques::{Position, Step};

/// Past this, what the technique leads to would take longer than the technique.
const MOST_STEPS: usize = 3;

/// A line of examples.jsonl, which `make lessons` writes.
#[derive(Serialize, Deserialize)]
struct StoredData {
    lesson: Lesson,
    code: String,
    answer: String,
    digits: String,
    /// Those of each square, with commas between.
    notes: String,
}

pub struct Example {
    pub lesson: Lesson,
    pub start: GameInProgress,
    /// From the lesson's step to a digit, or that step alone where a hint would go another way.
    pub route: Vec<Step>,
}

impl Example {
    pub fn of(lesson: Lesson) -> Option<Self> {
        static STORED: Lazy<Vec<StoredData>> = Lazy::new(|| {
            include_str!("examples.jsonl").lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
        });
        let stored = STORED.iter().find(|stored| stored.lesson == lesson)?;
        let puzzle = Puzzle::from_code(&stored.code).ok()?;
        let (answer, grid) =
            (Grid::parse(&stored.answer, puzzle.size()).ok()?, Grid::parse(&stored.digits, puzzle.size()).ok()?);
        let mut entries = PerSquare::filled(SquareContents::default());
        for (square, notes) in puzzle.squares().into_iter().zip(stored.notes.split(',')) {
            let notes = notes.bytes().map(|digit| digit - b'0').collect();
            entries[square] = SquareContents { digit: grid[square], notes, ..SquareContents::default() };
        }
        Self::on(lesson, GameInProgress::exercise_from(puzzle, &answer, &entries))
    }

    fn on(lesson: Lesson, start: GameInProgress) -> Option<Self> {
        let (position, mut notes) = position_of(&start);
        let route = with_notes(plan(&position, &notes, Goal::Digit(None)), &mut notes);
        let route =
            if is_about(lesson, &route) { route } else { vec![Practice::at(lesson, &position, start.answer()?)?.step] };
        Some(Self { lesson, start, route })
    }
}

/// Its notes are taken on trust.
fn position_of(game: &GameInProgress) -> (Position<'_>, PerSquare<Digits>) {
    let (mut notes, mut candidates) = (PerSquare::default(), PerSquare::filled(game.puzzle.digits()));
    for square in game.puzzle.squares().filter(|square| !game.shown_notes(square).is_empty()) {
        (notes[square], candidates[square]) = (game.shown_notes(square), game.shown_notes(square));
    }
    (Position::of_board(&game.puzzle, &game.grid(), &candidates), notes)
}

/// It is short, and begins with the lesson's technique, which is its hardest.
fn is_about(lesson: Lesson, route: &[Step]) -> bool {
    route.split_first().is_some_and(|(first, rest)| {
        let is_easier = |step: &Step| step.effort() < first.effort() && step.technique.tier() <= first.technique.tier();
        first.lesson() == Some(lesson) && route.len() <= MOST_STEPS && rest.iter().all(is_easier)
    })
}

/// The text of examples.jsonl: for each lesson, the plainest of some examples.
#[cfg(feature = "lesson-finder")]
#[must_use]
pub fn find_lesson_examples() -> String {
    use rand::SeedableRng;

    use super::finder::{Rigour, find_practice};
    use crate::generate::Random;
    use crate::solve::Progress;

    let line = |lesson: Lesson| {
        let mut random = Random::seed_from_u64(lesson as u64);
        let tries = if lesson == Lesson::LargerSets { 10 } else { 150 };
        let exercises =
            (0..tries).filter_map(|_| find_practice(lesson, Rigour::NothingEasier, &mut random, Progress::unwatched()));
        let rank = |example: &Example| {
            let (position, notes) = position_of(&example.start);
            let is_the_hint = is_about(lesson, &plan(&position, &notes, Goal::Digit(None)));
            (!is_the_hint, example.route.iter().map(Step::effort).sum::<usize>())
        };
        let Example { start, .. } =
            exercises.filter_map(|practice| Example::on(lesson, practice.start)).min_by_key(rank)?;
        let (puzzle, size) = (&start.puzzle, start.puzzle.size());
        let text = |square| start.shown_notes(square).into_iter().map(|digit| char::from(b'0' + digit)).collect();
        let notes: Vec<String> = puzzle.squares().into_iter().map(text).collect();
        let (answer, digits) = (start.answer()?.to_text(size), start.grid().to_text(size));
        serde_json::to_string(&StoredData {
            lesson,
            code: puzzle.code().into(),
            answer,
            digits,
            notes: notes.join(","),
        })
        .ok()
    };
    Lesson::all().filter_map(line).map(|line| line + "\n").collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// After a change to hints, `make lessons` puts this right.
    #[test]
    fn a_hint_would_begin_each_example_with_its_technique_but_for_big_cages() {
        let is_the_hint = |&lesson: &Lesson| {
            let example = Example::of(lesson).unwrap();
            let (position, notes) = position_of(&example.start);
            is_about(lesson, &plan(&position, &notes, Goal::Digit(None)))
        };
        assert_eq!(Lesson::all().filter(|lesson| !is_the_hint(lesson)).collect::<Vec<_>>(), [Lesson::BigCages]);
    }
}

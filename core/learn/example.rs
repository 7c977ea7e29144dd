//! A lesson's worked example: a board where its technique is plainly the way on.

use once_cell::sync::Lazy;
use serde::Deserialize;

use super::{Lesson, Practice};
use crate::play::GameInProgress;
use crate::puzzle::{Grid, PerSquare, Puzzle};
use crate::techniques::{Position, Step};

/// A line of examples.jsonl. The lesson's words in `lessons.ftl` are about this very board.
#[derive(Deserialize)]
struct StoredExample {
    lesson: Lesson,
    code: String,
    answer: String,
    digits: String,
    /// The candidates of each square, with commas between the squares. Those of a square with none are what its lines allow.
    notes: String,
    /// The clue of the cage that the lesson is about, where the technique works on several.
    clue: Option<String>,
    choices: Vec<String>,
    right: usize,
}

/// A board that shows a lesson's technique at work.
pub struct Example {
    pub lesson: Lesson,
    /// The board, with only the notes that matter.
    pub start: GameInProgress,
    pub step: Step,
    /// The answers that the lesson's question offers. They are numbers or sums, and so need no translation.
    pub choices: &'static [String],
    /// The index of the right one.
    pub right: usize,
}

impl Example {
    /// The example that is built into the app for this lesson.
    pub fn of(lesson: Lesson) -> Option<Self> {
        static STORED: Lazy<Vec<StoredExample>> = Lazy::new(|| {
            include_str!("examples.jsonl").lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
        });
        let stored = STORED.iter().find(|stored| stored.lesson == lesson)?;
        let puzzle = Puzzle::from_code(&stored.code).ok()?;
        let answer = Grid::parse(&stored.answer, puzzle.size()).ok()?;
        let grid = Grid::parse(&stored.digits, puzzle.size()).ok()?;
        let mut candidates = PerSquare::filled(puzzle.digits());
        for (square, notes) in puzzle.squares().into_iter().zip(stored.notes.split(',')) {
            if !notes.is_empty() {
                candidates[square] = notes.bytes().map(|digit| digit - b'0').collect();
            }
        }
        let position = Position::of_board(&puzzle, &grid, &candidates);
        let is_the_one = |step: &Step| match &stored.clue {
            Some(clue) => {
                let is_in_the_cage = step.evidence.cage().is_some_and(|cage| cage.clue.to_string() == *clue);
                is_in_the_cage && step.technique == lesson.technique()
            }
            None => step.lesson() == Some(lesson),
        };
        let Practice { start, step, .. } = Practice::among(lesson, &position, &answer, is_the_one)?.with_few_notes()?;
        Some(Self { lesson, start, step, choices: &stored.choices, right: stored.right })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_lesson_has_an_example_whose_right_answer_is_among_its_choices() {
        for lesson in Lesson::all() {
            assert!(Example::of(lesson).is_some_and(|example| example.right < example.choices.len()), "{lesson:?}");
        }
    }
}

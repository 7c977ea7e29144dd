//! A lesson's worked example: a position where its technique is plainly the way on.

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};

use super::{Lesson, Practice};
use crate::hints::{Goal, plan, with_notes};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle};
use crate::techniques::{Position, Step};

/// The most steps in an example. Past this, what the technique leads to would take longer than the technique.
const MOST_STEPS: usize = 3;

/// A line of examples.jsonl, which `make lessons` writes.
#[derive(Serialize, Deserialize)]
pub(super) struct StoredExample {
    pub lesson: Lesson,
    pub code: String,
    pub answer: String,
    pub digits: String,
    /// The notes of each square, with commas between the squares.
    pub notes: String,
}

/// A board that shows a lesson's technique at work.
pub struct Example {
    pub lesson: Lesson,
    pub start: GameInProgress,
    /// The steps from the lesson's own to a digit, or that step alone where a hint would go another way.
    pub route: Vec<Step>,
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
        let mut board = PerSquare::default();
        for (square, notes) in puzzle.squares().into_iter().zip(stored.notes.split(',')) {
            let notes = notes.bytes().map(|digit| digit - b'0').collect();
            board[square] = SquareContents { digit: grid[square], notes, ..SquareContents::default() };
        }
        Self::on(lesson, GameInProgress::exercise_from(puzzle, &answer, &board))
    }

    /// Works out the example that starts from this board. Returns `None` when the technique shows nothing there.
    pub(super) fn on(lesson: Lesson, start: GameInProgress) -> Option<Self> {
        let (position, mut notes) = position_of(&start);
        let mut route = with_notes(plan(&position, &notes, Goal::Digit(None)), &mut notes);
        if !is_about(lesson, &route) {
            route = vec![Practice::at(lesson, &position, start.answer()?)?.step];
        }
        Some(Self { lesson, start, route })
    }
}

/// A game's board as a solver sees it, and its notes, which are taken on trust.
pub(super) fn position_of(game: &GameInProgress) -> (Position<'_>, PerSquare<Digits>) {
    let mut notes = PerSquare::default();
    let mut candidates = PerSquare::filled(game.puzzle.digits());
    for square in game.noted() {
        notes[square] = game.shown_notes(square);
        candidates[square] = game.shown_notes(square);
    }
    (Position::of_board(&game.puzzle, &game.grid(), &candidates), notes)
}

/// Whether a route is short, and begins with the lesson's technique, which is its hardest.
pub(super) fn is_about(lesson: Lesson, route: &[Step]) -> bool {
    let Some((first, rest)) = route.split_first() else { return false };
    let is_easier = |step: &Step| step.effort() < first.effort() && step.technique.tier() <= first.technique.tier();
    first.lesson() == Some(lesson) && route.len() <= MOST_STEPS && rest.iter().all(is_easier)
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

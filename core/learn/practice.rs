//! A position where a lesson's technique is the way forward.

use once_cell::sync::Lazy;
use serde::{Deserialize, Serialize};

use super::Lesson;
use crate::play::{Attempt, Entry};
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle};
use crate::solve::logic::Position;
use crate::teach::{Argument, spell_out};

/// Each lesson has a worked position, numbered 0, and then these many to try.
pub const PRACTICES: usize = 3;

/// A line of positions.jsonl, which `make lessons` writes.
#[derive(Serialize, Deserialize)]
pub struct Found {
    pub lesson: Lesson,
    pub code: String,
    pub digits: String,
    /// The candidates of each square, with spaces between. Empty when they are just what the digits allow.
    pub candidates: String,
}

#[derive(Clone)]
pub struct Practice {
    pub lesson: Lesson,
    pub number: usize,
    pub start: Attempt,
    pub argument: Argument,
}

impl Practice {
    pub fn of(lesson: Lesson, number: usize) -> Option<Self> {
        static FOUND: Lazy<Vec<Found>> = Lazy::new(|| {
            include_str!("positions.jsonl").lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
        });
        Self::set_up(FOUND.iter().filter(|found| found.lesson == lesson).nth(number)?, number)
    }

    pub(super) fn set_up(found: &Found, number: usize) -> Option<Self> {
        let (lesson, puzzle) = (found.lesson, Puzzle::from_code(&found.code).ok()?);
        let grid = Grid::parse(&found.digits, puzzle.size()).ok()?;
        let mut candidates = PerSquare::filled(puzzle.digits());
        for (square, digits) in puzzle.squares().into_iter().zip(found.candidates.split_whitespace()) {
            candidates[square] = digits.bytes().map(|digit| digit - b'0').collect();
        }
        let position = Position::of_board(&puzzle, &grid, &candidates);
        let mut arguments =
            lesson.technique().try_everywhere(&position).into_iter().filter_map(|step| spell_out(&position, &step));
        let mut argument = arguments.find(|argument| Lesson::behind(argument) == Some(lesson))?;

        let mut entries = PerSquare::filled(Entry::default());
        for square in puzzle.squares() {
            let is_noted = lesson.has_notes() && grid[square] == 0;
            entries[square] = Entry {
                digit: grid[square],
                notes: if is_noted { argument.candidates[square] } else { Digits::NONE },
                ..Entry::default()
            };
            argument.notes[square] = entries[square].notes;
        }
        Some(Self { lesson, number, start: Attempt::exercise_from(puzzle, &entries), argument })
    }

    /// Whether the board shows the step. Going straight to the digit that it leaves is as good.
    pub fn is_done(&self, game: &Attempt) -> bool {
        let effect = &self.argument.effect;
        let is_narrowed = |&(square, removed): &(_, Digits)| {
            let left = self.argument.candidates[square] - removed;
            game.shown_notes(square) == left || left.single() == Some(game.entry(square).digit)
        };
        effect.placed().is_none_or(|(square, digit)| game.entry(square).digit == digit)
            && effect.removals().iter().all(is_narrowed)
    }
}

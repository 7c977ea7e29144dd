//! A position where a lesson's technique is the way forward, and what to make of a move there.

use super::Lesson;
use crate::hints::{Goal, find_in_line, steps_of_tier};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Digits, Grid, PerSquare, Square};
use crate::solve::possible_digits;
use crate::techniques::{Position, Step};

#[derive(Clone)]
pub struct Practice {
    pub lesson: Lesson,
    pub start: GameInProgress,
    /// The step that the exercise points to.
    pub step: Step,
    /// Any other use of the technique is as good.
    others: Vec<Step>,
}

/// What a move has done.
#[derive(Clone, Debug)]
pub enum PracticeReply {
    Done(Box<Step>),
    /// It is part of this step, which has so many more digits to note or to cross out.
    Partly(Box<Step>, usize),
    /// This digit cannot be there.
    Impossible(Square, u8),
    /// This one has been crossed out, and nothing rules it out.
    Possible(u8),
    /// The technique does not show it, though a digit is right and a note may be.
    Beside {
        is_a_digit: bool,
    },
    /// It only takes something back.
    Nothing,
}

impl Practice {
    /// `None` when the technique shows nothing here.
    pub fn at(lesson: Lesson, position: &Position, answer: &Grid) -> Option<Self> {
        let mut steps = steps_of_tier(position, lesson.technique().tier());
        steps.retain(|step| step.lesson() == Some(lesson));
        steps.sort_by_key(|step| std::cmp::Reverse(step.effort()));
        let (mut entries, mut notes, grid) =
            (PerSquare::filled(SquareContents::default()), PerSquare::default(), position.grid());
        for square in position.puzzle.squares() {
            if lesson.has_notes() && grid[square] == 0 {
                notes[square] = position.candidates()[square];
            }
            entries[square] = SquareContents { digit: grid[square], notes: notes[square], ..SquareContents::default() };
        }
        for step in &mut steps {
            step.notes = notes;
        }
        let step = steps.pop()?;
        Some(Self {
            lesson,
            start: GameInProgress::exercise_from(position.puzzle.clone(), answer, &entries),
            step,
            others: steps,
        })
    }

    fn steps(&self) -> impl Iterator<Item = &Step> {
        [&self.step].into_iter().chain(&self.others)
    }

    /// Why a digit cannot go in a square, by the exercise's own technique or because its line already has it.
    pub fn reason_against(&self, square: Square, digit: u8) -> Option<Step> {
        let goal = Goal::Refute(square, digit);
        let board = Position::of_board(&self.start.puzzle, &self.step.grid, &self.step.candidates);
        let in_line = find_in_line(&board, square, digit).map(|step| Step { notes: self.step.notes, ..step });
        in_line.or_else(|| self.steps().find(|step| goal.is_met_by(step)).cloned())
    }

    /// The keys that a step still needs. Going straight to a digit that it leaves is as good as all of them.
    pub fn keys_left(step: &Step, game: &GameInProgress) -> usize {
        if let Some((square, digit)) = step.conclusion.placed() {
            return usize::from(game.entry(square).digit != digit);
        }
        // A player who sees that one of the step's digits cannot be in a square need not note it there.
        let to_note = |square: Square| {
            let possible = possible_digits(&game.puzzle, game.puzzle.cage_at(square), &step.grid);
            possible.map_or(step.left_in(square), |possible| step.left_in(square) & possible[square])
        };
        let (mut keys, squares) = (0, step.conclusion.squares() | step.pencilled());
        for square in squares {
            let (shown, is_bare) = (game.shown_notes(square), step.notes[square].is_empty());
            let wanted = if is_bare { to_note(square) } else { step.left_in(square) };
            if wanted.single() == Some(game.entry(square).digit) {
                return 0;
            }
            keys += if is_bare { wanted - shown } else { shown - wanted }.len();
        }
        keys
    }

    pub fn reply(&self, before: &GameInProgress, after: &GameInProgress) -> PracticeReply {
        let Some(answer) = self.start.answer() else { return PracticeReply::Nothing };
        let changed = after.puzzle.squares().filter(|square| after.entry(square) != before.entry(square));
        let mut is_beside = false;
        for square in changed {
            let (first, old, new) = (self.start.entry(square), before.entry(square), after.entry(square));
            let own = || {
                self.steps()
                    .filter(move |step| step.pencilled().contains(square) || step.conclusion.squares().contains(square))
            };
            let (added, crossed) = (new.notes - old.notes - first.notes, (old.notes - new.notes) & first.notes);
            let allowed = own().fold(Digits::NONE, |allowed, step| {
                allowed | step.conclusion.placed().map_or_else(|| step.left_in(square), |_| step.candidates[square])
            });
            match new.digit {
                _ if first.digit != 0 => is_beside = true,
                0 if crossed.contains(answer[square]) => return PracticeReply::Possible(answer[square]),
                0 if own().next().is_some() && !(added - allowed).is_empty() => {
                    return PracticeReply::Impossible(square, (added - allowed).smallest());
                }
                0 => {
                    let removed = own().fold(Digits::NONE, |removed, step| removed | step.removed_from(square));
                    is_beside |= !(crossed - removed).is_empty() || !(added - allowed).is_empty();
                }
                // Any reason against this digit would go further than the exercise, whose own answer keeps it as a note.
                digit
                    if digit != answer[square]
                        && own().next().is_some()
                        && self.reason_against(square, digit).is_none() =>
                {
                    return PracticeReply::Beside { is_a_digit: false };
                }
                digit if digit != answer[square] => return PracticeReply::Impossible(square, digit),
                _ => is_beside = true,
            }
        }
        let left = |step: &&Step| Self::keys_left(step, after);
        let furthered = self.steps().filter(|step| left(step) < Self::keys_left(step, before)).min_by_key(left);
        match furthered.map(|step| (Box::new(step.clone()), left(&step))) {
            Some((step, 0)) => PracticeReply::Done(step),
            _ if is_beside => PracticeReply::Beside { is_a_digit: after.filled().len() > before.filled().len() },
            Some((step, left)) => PracticeReply::Partly(step, left),
            None => PracticeReply::Nothing,
        }
    }
}

//! A position where a lesson's technique is the way forward, and what to make of a move there.

use super::Lesson;
use crate::hints::{Goal, steps_of_tier};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Digits, Grid, PerSquare, Square, Squares};
use crate::solve::possible_digits;
use crate::techniques::{Position, Step, find_in_line};

/// One exercise of a lesson.
#[derive(Clone)]
pub struct Practice {
    pub lesson: Lesson,
    /// The board as the exercise begins.
    pub start: GameInProgress,
    /// The step that the exercise points to, which is the easiest use of the technique.
    pub step: Step,
    /// The technique's other uses on this board. Any of them is as good.
    other_steps: Vec<Step>,
}

/// What a move in an exercise has done.
#[derive(Clone, Debug)]
pub enum PracticeReply {
    /// The move has finished this step.
    Done(Box<Step>),
    /// The move is part of this step, which has this many more digits to note or to cross out.
    Partly(Box<Step>, usize),
    /// This digit cannot be in this square.
    Impossible(Square, u8),
    /// This digit has been crossed out, and nothing rules it out.
    Possible(u8),
    /// The technique does not show what the move did, though a digit is right and a note may be.
    Beside { is_a_digit: bool },
    /// The move only takes something back.
    Nothing,
}

/// What a move did in one square.
enum SquareVerdict {
    /// The change is part of one of the steps, or takes something back.
    Fine,
    /// The change is not wrong, but the technique does not show it.
    Beside,
    /// The change settles the reply to the whole move.
    Refused(PracticeReply),
}

impl Practice {
    /// Makes an exercise of a position. Returns `None` when the lesson's technique shows nothing there.
    pub fn at(lesson: Lesson, position: &Position, answer: &Grid) -> Option<Self> {
        let grid = position.grid();
        let mut notes = PerSquare::default();
        let mut board = PerSquare::default();
        for square in position.puzzle.squares() {
            if lesson.has_notes() && grid[square] == 0 {
                notes[square] = position.candidates()[square];
            }
            board[square] = SquareContents { digit: grid[square], notes: notes[square], ..SquareContents::default() };
        }
        let mut steps = steps_of_tier(position, lesson.technique().tier());
        steps.retain(|step| step.lesson() == Some(lesson));
        steps.sort_by_key(|step| std::cmp::Reverse(step.effort()));
        for step in &mut steps {
            step.notes = notes;
        }
        let easiest = steps.pop()?;
        let start = GameInProgress::exercise_from(position.puzzle.clone(), answer, &board);
        Some(Self { lesson, start, step: easiest, other_steps: steps })
    }

    /// Every use of the technique on this board.
    fn steps(&self) -> impl Iterator<Item = &Step> {
        std::iter::once(&self.step).chain(&self.other_steps)
    }

    /// Why a digit cannot go in a square, by the exercise's own technique or because its line already has it.
    pub fn reason_against(&self, square: Square, digit: u8) -> Option<Step> {
        let position = Position::of_board(&self.start.puzzle, &self.step.grid, &self.step.candidates);
        if let Some(step) = find_in_line(&position, square, digit) {
            return Some(Step { notes: self.step.notes, ..step });
        }
        self.steps().find(|step| Goal::Refute(square, digit).is_met_by(step)).cloned()
    }

    /// How many more keys the player must press to carry out a step. Going straight to a digit that the step leaves is as
    /// good as all of them.
    pub fn keys_left(step: &Step, game: &GameInProgress) -> usize {
        if let Some((square, digit)) = step.conclusion.placed() {
            return usize::from(game.entry(square).digit != digit);
        }
        let mut keys = 0;
        for square in squares_changed_by(step) {
            let began_without_notes = step.notes[square].is_empty();
            let mut wanted = step.left_in(square);
            if began_without_notes {
                // A player who sees that one of the step's digits cannot be in a square need not note it there.
                if let Some(possible) = possible_digits(&game.puzzle, game.puzzle.cage_at(square), &step.grid) {
                    wanted = wanted & possible[square];
                }
            }
            if wanted.single() == Some(game.entry(square).digit) {
                return 0;
            }
            let shown = game.shown_notes(square);
            let to_press = if began_without_notes { wanted - shown } else { shown - wanted };
            keys += to_press.len();
        }
        keys
    }

    /// Answers a move, given the board before and after it.
    pub fn reply(&self, before: &GameInProgress, after: &GameInProgress) -> PracticeReply {
        let Some(answer) = self.start.answer() else { return PracticeReply::Nothing };
        let mut is_beside = false;
        for square in after.puzzle.squares().filter(|square| after.entry(square) != before.entry(square)) {
            match self.judge_square(square, before.entry(square), after.entry(square), answer[square]) {
                SquareVerdict::Fine => {}
                SquareVerdict::Beside => is_beside = true,
                SquareVerdict::Refused(reply) => return reply,
            }
        }
        let nearest_to_done = self
            .steps()
            .map(|step| (step, Self::keys_left(step, after)))
            .filter(|&(step, keys_left)| keys_left < Self::keys_left(step, before))
            .min_by_key(|&(_, keys_left)| keys_left);
        match nearest_to_done {
            Some((step, 0)) => PracticeReply::Done(Box::new(step.clone())),
            _ if is_beside => PracticeReply::Beside { is_a_digit: after.filled().len() > before.filled().len() },
            Some((step, keys_left)) => PracticeReply::Partly(Box::new(step.clone()), keys_left),
            None => PracticeReply::Nothing,
        }
    }

    fn judge_square(&self, square: Square, old: SquareContents, new: SquareContents, right_digit: u8) -> SquareVerdict {
        let at_start = self.start.entry(square);
        if at_start.digit != 0 || new.digit == right_digit {
            return SquareVerdict::Beside;
        }
        let steps_here: Vec<&Step> = self.steps().filter(|step| squares_changed_by(step).contains(square)).collect();
        if new.digit != 0 {
            // Any reason against this digit would go further than the exercise, whose own answer keeps it as a note.
            if !steps_here.is_empty() && self.reason_against(square, new.digit).is_none() {
                return SquareVerdict::Refused(PracticeReply::Beside { is_a_digit: false });
            }
            return SquareVerdict::Refused(PracticeReply::Impossible(square, new.digit));
        }

        let added = new.notes - old.notes - at_start.notes;
        let crossed_out = (old.notes - new.notes) & at_start.notes;
        if crossed_out.contains(right_digit) {
            return SquareVerdict::Refused(PracticeReply::Possible(right_digit));
        }
        let mut may_add = Digits::NONE;
        let mut may_cross_out = Digits::NONE;
        for step in &steps_here {
            may_add |= if step.conclusion.placed().is_some() { step.candidates[square] } else { step.left_in(square) };
            may_cross_out |= step.removed_from(square);
        }
        let stray_notes = added - may_add;
        if !steps_here.is_empty() && !stray_notes.is_empty() {
            SquareVerdict::Refused(PracticeReply::Impossible(square, stray_notes.smallest()))
        } else if stray_notes.is_empty() && (crossed_out - may_cross_out).is_empty() {
            SquareVerdict::Fine
        } else {
            SquareVerdict::Beside
        }
    }
}

/// The squares in which a step places a digit, or writes or crosses out notes.
fn squares_changed_by(step: &Step) -> Squares {
    step.conclusion.squares() | step.pencilled()
}

//! A position where a lesson's technique is the way forward, and what to make of a move there.

use super::Lesson;
use crate::hints::{Goal, steps_of_tier};
use crate::play::{GameInProgress, SquareContents};
use crate::puzzle::{Clue, Digits, Grid, PerSquare, Square, Squares};
use crate::solve::{DigitSet, possible_sets};
use crate::techniques::{Position, Step, Technique, TechniqueGroup, find_in_line};

/// An exercise that is done on the board.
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
    /// The move is part of this step, which has this many more notes to cross out.
    Partly(Box<Step>, usize),
    /// This digit is not the one for this square.
    WrongDigit(Square, u8),
    /// A note has been crossed out of this square, though nothing rules it out. Its cage could still hold this set.
    MustStay(Square, u8, DigitSet),
    /// A key has been pressed with no square selected.
    NoSquare,
    /// A digit that the exercise began with has been changed.
    AlreadyRight,
    /// The move is true, though the technique does not show it.
    AlsoTrue,
    /// The move only adds a note, or takes something back.
    Nothing,
}

impl Practice {
    /// Makes an exercise of a position. Returns `None` when the lesson's technique shows nothing there.
    pub fn at(lesson: Lesson, position: &Position, answer: &Grid) -> Option<Self> {
        Self::among(lesson, position, answer, |step| step.lesson() == Some(lesson))
    }

    /// The same, for the steps of the lesson's tier that pass a test.
    pub fn among(lesson: Lesson, position: &Position, answer: &Grid, test: impl Fn(&Step) -> bool) -> Option<Self> {
        let mut steps = steps_of_tier(position, lesson.technique().tier());
        steps.retain(test);
        steps.sort_by_key(|step| std::cmp::Reverse(step.effort()));
        let step = steps.pop()?;
        let start = GameInProgress::exercise_from(position.puzzle.clone(), answer, &PerSquare::default());
        Self { lesson, start, step, other_steps: steps }.with_notes_in(position.open())
    }

    /// The same exercise, with notes only in the squares that its step is about.
    pub fn with_few_notes(self) -> Option<Self> {
        let squares = squares_that_matter(&self.step);
        self.with_notes_in(squares)
    }

    fn with_notes_in(mut self, squares: Squares) -> Option<Self> {
        let mut notes = PerSquare::default();
        if self.lesson.has_notes() {
            for square in self.step.open(squares) {
                notes[square] = self.step.candidates[square];
            }
            self.other_steps.retain(|other| squares_that_matter(other).is_within(squares));
        } else {
            self.other_steps.retain(|other| other.placed().is_some());
        }
        let mut board = PerSquare::default();
        for square in self.start.puzzle.squares() {
            board[square] = SquareContents { notes: notes[square], ..SquareContents::of_digit(self.step.grid[square]) };
        }
        for step in self.other_steps.iter_mut().chain([&mut self.step]) {
            step.notes = notes;
        }
        self.start = GameInProgress::exercise_from(self.start.puzzle.clone(), self.start.answer()?, &board);
        Some(self)
    }

    /// The clue that the exercise is about, if it is about one.
    pub fn clue(&self) -> Option<Clue> {
        self.step.evidence.cage().map(|cage| cage.clue)
    }

    /// Whether the step is all that its technique can do in its cage, so that the exercise does not end half done.
    pub fn leaves_no_more_in_its_cage(&self) -> bool {
        let mut position = Position::of_board(&self.start.puzzle, &self.step.grid, &self.step.candidates);
        self.step.apply_to(&mut position);
        let later = steps_of_tier(&position, self.lesson.technique().tier());
        !later.iter().any(|step| step.lesson() == Some(self.lesson) && step.cages == self.step.cages)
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
        match step.placed() {
            Some((square, digit)) if game.entry(square).digit == digit => 0,
            Some((square, _)) if step.conclusion.placed().is_some() || step.notes[square].is_empty() => 1,
            _ => {
                let to_cross_out = |square| (game.shown_notes(square) & step.removed_from(square)).len();
                step.conclusion.squares().into_iter().map(to_cross_out).sum()
            }
        }
    }

    /// Answers a move, given the board before and after it.
    pub fn reply(&self, before: &GameInProgress, after: &GameInProgress) -> PracticeReply {
        let Some(answer) = self.start.answer() else { return PracticeReply::Nothing };
        let mut has_found_something = false;
        for square in after.puzzle.squares().filter(|square| after.entry(square) != before.entry(square)) {
            let (at_start, old, new) = (self.start.entry(square), before.entry(square), after.entry(square));
            let crossed_out = (old.notes - new.notes) & at_start.notes;
            if at_start.digit != 0 {
                return PracticeReply::AlreadyRight;
            } else if new.digit != 0 && new.digit != answer[square] {
                return PracticeReply::WrongDigit(square, new.digit);
            }
            if let Some(reply) = crossed_out.into_iter().find_map(|digit| self.reason_to_keep(before, square, digit)) {
                return reply;
            }
            has_found_something |= new.digit != 0 || crossed_out != Digits::NONE;
        }
        let nearest_to_done = self
            .steps()
            .map(|step| (step, Self::keys_left(step, after)))
            .filter(|&(step, keys_left)| keys_left < Self::keys_left(step, before))
            .min_by_key(|&(_, keys_left)| keys_left);
        match nearest_to_done {
            Some((step, 0)) => PracticeReply::Done(Box::new(step.clone())),
            Some((step, keys_left)) => PracticeReply::Partly(Box::new(step.clone()), keys_left),
            None if has_found_something => PracticeReply::AlsoTrue,
            None => PracticeReply::Nothing,
        }
    }

    /// Why a note stays, unless some step up to the lesson's own tier rules it out. Being right by luck teaches nothing.
    fn reason_to_keep(&self, game: &GameInProgress, square: Square, digit: u8) -> Option<PracticeReply> {
        let rules_it_out = |step: &Step| Goal::Refute(square, digit).is_met_by(step);
        if self.steps().any(rules_it_out) {
            return None;
        }
        let (puzzle, grid) = (&game.puzzle, game.grid());
        let mut allowed = PerSquare::filled(puzzle.digits());
        for noted in game.noted() {
            allowed[noted] = game.shown_notes(noted);
        }
        let position = Position::of_board(puzzle, &grid, &allowed);
        let groups = TechniqueGroup::hardest_in(self.lesson.technique().tier().min(Technique::HARD_TIER)).and_easier();
        if groups.flat_map(|group| group.find_all(&position)).any(|(_, step)| rules_it_out(&step)) {
            return None;
        }
        allowed[square] = Digits::only(digit);
        let set = *possible_sets(puzzle, puzzle.cage_at(square), &grid, &allowed)?.first()?;
        Some(PracticeReply::MustStay(square, digit, set))
    }
}

/// The empty squares whose notes a step reads or changes. A step that takes a digit from a line gets that whole line, so
/// that the notes do not point at the answer.
fn squares_that_matter(step: &Step) -> Squares {
    let is_about_one_line = step.lines.iter().count() == 1 && !step.is_about_a_total();
    let line = if is_about_one_line { step.lines.squares() } else { Squares::NONE };
    step.open((step.premise | step.conclusion.squares() | step.pencilled() | line) & Squares::board(step.size))
}

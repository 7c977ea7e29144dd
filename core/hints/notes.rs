//! How far a hint may build on the player's notes, and which notes it writes.

use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Square, Squares};
use crate::techniques::{Position, Step, TechniqueGroup};

/// A square that the way to the digit does not need gets its first notes only when they are so few.
const MOST_NOTES_IN_PASSING: usize = 3;

/// The position that a hint starts from, and the notes that it may speak of.
///
/// A square's notes count only if every digit that they leave out can be shown to be impossible. Any other square is
/// treated as if it had no notes, since they may be unfinished, wrong or lucky. So a square's candidates are always
/// what the player can read off the board: its notes, or else every digit, less the digits in its row and column.
pub fn position_with_notes<'a>(
    puzzle: &'a Puzzle,
    grid: &Grid,
    notes: &PerSquare<Digits>,
    ruled_out: &PerSquare<Digits>,
) -> (Position<'a>, PerSquare<Digits>) {
    let proven = without_proven_gaps(puzzle, grid, notes, ruled_out);
    let mut trusted_notes = PerSquare::default();
    let mut allowed = PerSquare::filled(puzzle.digits());
    for square in proven.open() {
        let has_unproven_gap = !(proven.candidates()[square] - notes[square]).is_empty();
        if !notes[square].is_empty() && !has_unproven_gap {
            trusted_notes[square] = notes[square];
            allowed[square] = notes[square];
        }
    }
    (Position::of_board(puzzle, grid, &allowed), trusted_notes)
}

/// Takes out each digit that the notes leave out, if one step shows why from what has been taken out so far, or if an
/// earlier hint has `ruled_out` that digit.
fn without_proven_gaps<'a>(
    puzzle: &'a Puzzle,
    grid: &Grid,
    notes: &PerSquare<Digits>,
    ruled_out: &PerSquare<Digits>,
) -> Position<'a> {
    let mut position = Position::of_board(puzzle, grid, &PerSquare::filled(puzzle.digits()));
    let mut gaps = PerSquare::<Digits>::default();
    for square in position.open().filter(|square| !notes[square].is_empty()) {
        gaps[square] = puzzle.digits() - notes[square];
        take_out(&mut position, square, ruled_out[square] & gaps[square]);
    }
    loop {
        let candidates_before = position.candidate_count();
        // Long lists come first, since they show all that Fill notes leaves out.
        for group in [TechniqueGroup::LongLists].into_iter().chain(TechniqueGroup::Hard.and_easier()) {
            if position.open().into_iter().all(|square| (position.candidates()[square] & gaps[square]).is_empty()) {
                return position;
            }
            for (_, step) in group.find_all(&position) {
                for &(square, digits) in step.conclusion.removals() {
                    take_out(&mut position, square, digits & gaps[square]);
                }
            }
        }
        if position.candidate_count() == candidates_before {
            return position;
        }
    }
}

fn take_out(position: &mut Position, square: Square, digits: Digits) {
    if let Some(conclusion) = position.removing(Squares::only(square), |_| digits) {
        position.apply(&conclusion);
    }
}

/// Tells each step which notes are on show by then, starting from `notes`, and leaves `notes` as they are after the
/// last.
pub fn with_notes(mut steps: Vec<Step>, notes: &mut PerSquare<Digits>) -> Vec<Step> {
    for index in 0..steps.len() {
        let passed_over = clutter(&steps[index], &steps[index + 1..], notes);
        let step = &mut steps[index];
        step.passed_over = passed_over;
        step.notes = *notes;
        step.moves = with_notes(std::mem::take(&mut step.moves), &mut notes.clone());
        for square in step.rewritten() {
            notes[square] = step.left_in(square);
        }
    }
    steps
}

/// The squares that a step narrows, but whose first notes would be many, and of no use to it or to the `later` steps.
fn clutter(step: &Step, later: &[Step], notes: &PerSquare<Digits>) -> Squares {
    let placed = later.iter().fold(step.placed_squares(), |placed, each| placed | each.placed_squares());
    // When the steps lead to no digit, what they rule out is their whole point.
    if placed.is_empty() {
        return Squares::NONE;
    }
    let needed = later.iter().fold(placed | step.premise | step.cages, |needed, each| needed | each.premise);
    let changed = step.conclusion.squares();
    let clutter = (changed - needed)
        .filter(|square| notes[square].is_empty() && step.left_in(square).len() > MOST_NOTES_IN_PASSING);
    // A step must leave something to see.
    if clutter == changed { Squares::NONE } else { clutter }
}

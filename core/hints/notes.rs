//! How far a hint may build on the player's notes.

use strum::VariantArray;

use super::lead::Reach;
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Squares};
use crate::techniques::{Position, Step};

/// A square that the way to the digit does not need gets its first notes only when they are so few.
const MOST_NOTES_IN_PASSING: usize = 3;

/// The position that a hint starts from, and the notes that it may speak of.
///
/// A square's notes count only if every digit that they leave out can be shown to be impossible. Any other square is treated as
/// if it had no notes: they may be unfinished, wrong or lucky. So a square's candidates are always what the player can read off
/// the board, which is its notes, or else every digit, less the digits in its row and column.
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

/// Takes out each digit that the notes leave out, if one step shows why from what has been taken out so far, or if an earlier
/// hint has `ruled_out` that digit.
fn without_proven_gaps<'a>(
    puzzle: &'a Puzzle,
    grid: &Grid,
    notes: &PerSquare<Digits>,
    ruled_out: &PerSquare<Digits>,
) -> Position<'a> {
    let mut position = Position::of_board(puzzle, grid, &PerSquare::filled(puzzle.digits()));
    let left_out = |square| if notes[square].is_empty() { Digits::NONE } else { puzzle.digits() - notes[square] };
    let accept = |position: &mut Position, square, digits: Digits| {
        let conclusion = position.removing([square].into_iter().collect(), |_| digits & left_out(square));
        conclusion.map(|conclusion| position.apply(&conclusion)).is_some()
    };
    for square in position.open() {
        accept(&mut position, square, ruled_out[square]);
    }
    let is_all_shown = |position: &Position| {
        position.open().into_iter().all(|square| (position.candidates()[square] & left_out(square)).is_empty())
    };
    // Long lists come first, since they show all that Fill notes leaves out.
    let reaches = || {
        [Reach::LongLists].into_iter().chain(Reach::VARIANTS.iter().copied().filter(|&reach| reach < Reach::LongLists))
    };
    let mut has_gained = true;
    while std::mem::take(&mut has_gained) {
        for reach in reaches() {
            if is_all_shown(&position) {
                return position;
            }
            for lead in reach.leads(&position) {
                for &(square, digits) in
                    lead.follow(&position).iter().flat_map(|argument| argument.conclusion.removals())
                {
                    has_gained |= accept(&mut position, square, digits);
                }
            }
        }
    }
    position
}

/// Tells each step which notes are on show by then, starting from `notes`.
pub fn with_notes(mut steps: Vec<Step>, notes: &mut PerSquare<Digits>) -> Vec<Step> {
    for index in 0..steps.len() {
        let needed = squares_relied_on(&steps[index..]);
        let step = &mut steps[index];
        let is_clutter = |square| notes[square].is_empty() && step.left_in(square).len() > MOST_NOTES_IN_PASSING;
        let clutter = needed.map(|needed| (step.conclusion.squares() - needed).filter(is_clutter));
        // A step must leave something to see.
        step.passed_over = clutter.filter(|&clutter| clutter != step.conclusion.squares()).unwrap_or_default();
        step.notes = *notes;
        step.moves = with_notes(std::mem::take(&mut step.moves), &mut notes.clone());
        for square in step.rewritten() {
            notes[square] = step.left_in(square);
        }
    }
    steps
}

/// The squares whose candidates the first of these steps is about, or a later one builds on. `None` when the steps lead to no
/// digit, since then what they rule out is their whole point.
fn squares_relied_on(steps: &[Step]) -> Option<Squares> {
    let placed: Squares = steps.iter().filter_map(Step::placed).map(|(square, _)| square).collect();
    let (first, later) = steps.split_first()?;
    let read = later.iter().fold(first.premise | first.cages, |read, step| read | step.premise);
    (!placed.is_empty()).then_some(read | placed)
}

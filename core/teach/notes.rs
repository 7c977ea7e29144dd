//! How far a hint may build on the player's notes.

use strum::VariantArray;

use super::argument::Argument;
use super::lead::Reach;
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle, Squares};
use crate::solve::logic::Position;

/// A square that the way to the digit does not need gets its first notes only when they are so few.
const MOST_NOTES_IN_PASSING: usize = 3;

/// A digit that the notes leave out counts as gone only when that can be shown, in one step from what already counts, or is
/// among those that earlier hints have `ruled_out`. So a lucky note is never a reason.
pub fn position_with_notes<'a>(
    puzzle: &'a Puzzle,
    grid: &Grid,
    notes: &PerSquare<Digits>,
    ruled_out: &PerSquare<Digits>,
) -> Position<'a> {
    let mut position = Position::of_board(puzzle, grid, &PerSquare::filled(puzzle.digits()));
    let left_out = |square| if notes[square].is_empty() { Digits::NONE } else { puzzle.digits() - notes[square] };
    let accept = |position: &mut Position, square, digits: Digits| {
        let effect = position.removing([square].into_iter().collect(), |_| digits & left_out(square));
        effect.map(|effect| position.apply(&effect)).is_some()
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
                for &(square, digits) in lead.follow(&position).iter().flat_map(|argument| argument.effect.removals()) {
                    has_gained |= accept(&mut position, square, digits);
                }
            }
        }
    }
    position
}

/// Tells each step which notes are on show by then, starting from `notes`.
pub fn with_notes(mut steps: Vec<Argument>, notes: &mut PerSquare<Digits>) -> Vec<Argument> {
    for index in 0..steps.len() {
        let needed = read_up_to_a_digit(&steps[index..]);
        let step = &mut steps[index];
        let is_clutter = |square| notes[square].is_empty() && step.left_in(square).len() > MOST_NOTES_IN_PASSING;
        let clutter = needed.map(|needed| (step.effect.squares() - needed).filter(is_clutter));
        // A step must leave something to see.
        step.passed_over = clutter.filter(|&clutter| clutter != step.effect.squares()).unwrap_or_default();
        step.notes = *notes;
        step.moves = with_notes(std::mem::take(&mut step.moves), &mut notes.clone());
        for square in step.pencilled() {
            notes[square] = step.left_in(square);
        }
    }
    steps
}

/// `None` when these steps lead to no digit, since then what they rule out is their whole point.
fn read_up_to_a_digit(steps: &[Argument]) -> Option<Squares> {
    let last = steps.iter().position(|step| step.placed().is_some())?;
    let (first, later) = steps[..=last].split_first()?;
    let read = later.iter().fold(first.premise | first.cages, |read, step| read | step.premise);
    Some(read | steps[last].placed().map(|(square, _)| square).into_iter().collect())
}

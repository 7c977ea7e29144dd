//! How far a hint may build on the player's notes.

use strum::VariantArray;

use super::argument::Argument;
use super::lead::Reach;
use crate::puzzle::{Digits, Grid, PerSquare, Puzzle};
use crate::solve::logic::Position;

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
    for step in &mut steps {
        step.notes = *notes;
        step.moves = with_notes(std::mem::take(&mut step.moves), &mut notes.clone());
        for square in step.pencilled() {
            notes[square] = step.left_in(square);
        }
    }
    steps
}

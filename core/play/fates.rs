//! What became of each move of a game: whether it stood, was undone, or was part of a trial.

use std::ops::Range;

use super::history::{Move, UndoHistory};
use crate::puzzle::PerSquare;

/// What became of one move.
#[derive(Clone, Copy)]
pub struct Fate {
    /// Undo took the move back, and Redo did not bring it back.
    pub is_undone: bool,
    /// The move came after a checkpoint, and Go back took it back.
    pub is_tried: bool,
}

/// Returns a fate for each move.
///
/// It plays the moves again, and keeps the history's two stacks of steps as the numbers of the moves that made them. The
/// moves that are on the undo stack at the end stand. A trial is the moves from the one that set a checkpoint up to a Go back.
pub fn fates_of(moves: &[Move]) -> Vec<Fate> {
    let mut history = UndoHistory::starting_from(&PerSquare::default());
    let mut done: Vec<usize> = vec![];
    let mut undone: Vec<usize> = vec![];
    let mut trials: Vec<Range<usize>> = vec![];
    for (number, played) in moves.iter().enumerate() {
        match played {
            Move::Undo => move_top(&mut done, &mut undone),
            Move::Redo => move_top(&mut undone, &mut done),
            Move::Set(_) | Move::GoBack(_) => {
                let checkpoint = history.checkpoint.and_then(|depth| done.get(depth));
                if let (Move::GoBack(_), Some(&start)) = (played, checkpoint) {
                    trials.push(start..number);
                }
                undone.clear();
                done.push(number);
            }
        }
        history.apply(played);
    }

    let mut stands = vec![false; moves.len()];
    for number in done {
        stands[number] = true;
    }
    let was_taken_back = covered_by(trials.iter(), moves.len());
    let stays_taken_back = covered_by(trials.iter().filter(|trial| stands[trial.end]), moves.len());
    // Undoing a Go back puts its moves on the board again. Those that then stay there are no longer a trial.
    let fate = |number: usize| Fate {
        is_undone: !stands[number],
        is_tried: stays_taken_back[number] || (was_taken_back[number] && !stands[number]),
    };
    (0..moves.len()).map(fate).collect()
}

/// Moves the top of one stack to another.
fn move_top(from: &mut Vec<usize>, to: &mut Vec<usize>) {
    if let Some(top) = from.pop() {
        to.push(top);
    }
}

/// For each number below `length`, whether any of the ranges holds it.
fn covered_by<'a>(ranges: impl Iterator<Item = &'a Range<usize>>, length: usize) -> Vec<bool> {
    let mut ranges: Vec<&Range<usize>> = ranges.collect();
    ranges.sort_by_key(|range| range.start);
    let mut covered = vec![false; length];
    let mut covered_up_to = 0;
    for range in ranges {
        if range.end > covered_up_to {
            covered[range.start.max(covered_up_to)..range.end].fill(true);
            covered_up_to = range.end;
        }
    }
    covered
}

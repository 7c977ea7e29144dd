//! What became of each move of a game: whether it stood, was undone, or was part of a trial.

use std::ops::Range;

use super::history::{Move, SquareContents, UndoHistory};
use crate::puzzle::PerSquare;

#[derive(Clone, Copy)]
pub struct Fate {
    /// Undo took it back, and Redo did not bring it back.
    pub is_undone: bool,
    /// It came after a checkpoint, and Go back took it back.
    pub is_tried: bool,
}

/// One for each move.
pub fn fates_of(moves: &[Move]) -> Vec<Fate> {
    let mut history = UndoHistory::starting_from(&PerSquare::filled(SquareContents::default()));
    // The history's own two stacks of steps, as the numbers of the moves that made them.
    let mut done: Vec<usize> = vec![];
    let mut undone: Vec<usize> = vec![];
    // Each runs from the move that set a checkpoint up to a Go back.
    let mut trials: Vec<Range<usize>> = vec![];
    for (number, change) in moves.iter().enumerate() {
        match change {
            Move::Undo => undone.extend(done.pop()),
            Move::Redo => done.extend(undone.pop()),
            Move::Set(_) | Move::GoBack(_) => {
                let checkpoint = history.checkpoint.and_then(|depth| done.get(depth));
                if let (Move::GoBack(_), Some(&start)) = (change, checkpoint) {
                    trials.push(start..number);
                }
                undone.clear();
                done.push(number);
            }
        }
        history.apply(change);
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
        is_tried: stays_taken_back[number] || was_taken_back[number] && !stands[number],
    };
    (0..moves.len()).map(fate).collect()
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

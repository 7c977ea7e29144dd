//! Cages whose fillings are few enough to list.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::{DeadEnd, SearchState};
use crate::puzzle::{Cage, Digits, Line, Puzzle, Square, Squares};
use crate::solve::filling::{MOST_LISTED_SQUARES, Slots};
use crate::solve::rule::Rule;

/// Listing is tried once the candidates of all squares but one allow no more combinations than this. It bounds each
/// list, and so the memory: at most 81 ÷ 2 lists of 16-byte fillings.
const MOST_COMBINATIONS: usize = 8192;

/// One way to fill a listed cage.
#[derive(Clone, Copy)]
pub struct ListedFilling {
    /// The digit that it puts in each square.
    squares: Slots,
    /// The digits that it puts in each of the cage's stretches.
    stretches: Slots,
}

/// The lists of all listed cages, end to end.
pub type FillingLists = Vec<ListedFilling>;

/// A cage whose fillings have been listed.
#[derive(Clone)]
pub struct ListedCage {
    /// Where its list begins in the [`FillingLists`].
    pub start: usize,
    /// The squares that were open when the list was made.
    squares: ArrayVec<Square, MOST_LISTED_SQUARES>,
    /// A stretch is two or more of those squares in one line. For each stretch, this is the rest of its line.
    beside_stretches: ArrayVec<Squares, MOST_LISTED_SQUARES>,
}

impl ListedCage {
    /// Appends the cage's fillings, unless there might be too many.
    pub fn list(
        puzzle: &Puzzle,
        cage: &Cage,
        state: &SearchState,
        fillings: &mut FillingLists,
        work: &mut u64,
    ) -> Option<Self> {
        let rule = Rule::of(cage);
        let squares = rule.listed_squares(cage.squares, state.open);
        if squares.is_empty() || squares.len() > MOST_LISTED_SQUARES {
            return None;
        }
        let combinations: usize = squares.into_iter().skip(1).map(|square| state.candidates[square].len()).product();
        if combinations > MOST_COMBINATIONS {
            return None;
        }
        *work += combinations as u64;

        let mut listed =
            Self { start: fillings.len(), squares: squares.into_iter().collect(), beside_stretches: ArrayVec::new() };
        let mut stretch_slots = ArrayVec::<u8, MOST_LISTED_SQUARES>::new();
        for line in squares.lines().iter().map(Line::squares) {
            if (line & squares).len() > 1 && !stretch_slots.is_full() {
                let slots = listed.squares.iter().enumerate().filter(|&(_, &square)| line.contains(square));
                stretch_slots.push(slots.fold(0, |mask, (slot, _)| mask | 1 << slot));
                listed.beside_stretches.push((line & puzzle.squares()) - cage.squares);
            }
        }
        let add = |filling: Slots| {
            let stretches = stretch_slots.iter().enumerate().fold(Slots::EMPTY, |stretches, (index, &slots)| {
                stretches.with(index, digits_in_slots(filling, slots))
            });
            fillings.push(ListedFilling { squares: filling, stretches });
            ControlFlow::Continue(())
        };
        let settled = (cage.squares - squares).into_iter().map(|square| state.candidates[square].largest());
        let _ = rule.after(settled)?.each_filling(squares, &state.candidates, add);
        Some(listed)
    }

    /// Drops the fillings that no longer fit, then the candidates that no filling uses or that every filling claims.
    pub fn narrow(&self, state: &mut SearchState, index: usize, fillings: &mut FillingLists) -> Result<(), DeadEnd> {
        let allowed = self.allowed(state);
        let list = &mut fillings[self.start..][..usize::from(state.live[index])];
        let mut live = 0;
        let mut used = 0;
        let mut claimed = u64::MAX;
        // Written without a branch, since which fillings fit cannot be predicted.
        for position in 0..list.len() {
            let filling = list[position];
            let fits = filling.squares.is_within(allowed);
            let mask = u64::from(fits).wrapping_neg();
            used |= filling.squares.0 & mask;
            claimed &= filling.stretches.0 | !mask;
            list.swap(live, position);
            live += usize::from(fits);
        }
        state.live[index] = live as u16;
        if live == 0 {
            return Err(DeadEnd(Squares::NONE));
        }
        if used != allowed.0 {
            for (slot, &square) in self.squares.iter().enumerate() {
                state.keep(square, Slots(used).get(slot))?;
            }
            // A cage's own removals cannot rule out any more of its fillings.
            if self.allowed(state).0 == used {
                state.for_cages = state.for_cages - self.squares.iter().copied().collect();
            }
        }
        for (stretch, &beside) in self.beside_stretches.iter().enumerate() {
            let digits = Slots(claimed).get(stretch);
            if !digits.is_empty() {
                state.remove(beside & state.open, digits)?;
            }
        }
        Ok(())
    }

    fn allowed(&self, state: &SearchState) -> Slots {
        Slots::gather(self.squares.iter().copied(), &state.candidates)
    }
}

/// The digits that a filling has in the slots whose bits are set in `slots`.
fn digits_in_slots(filling: Slots, mut slots: u8) -> Digits {
    let mut digits = Digits::NONE;
    while slots != 0 {
        digits |= filling.get(slots.trailing_zeros() as usize);
        slots &= slots - 1;
    }
    digits
}

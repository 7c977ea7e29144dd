//! Parity: when every cage but one gives a line an amount that is surely odd or surely even, the line's total settles
//! which the last cage gives.

use super::arrangements;
use crate::puzzle::{Digits, Line, Squares};
use crate::solve::filling::Slots;
use crate::techniques::evidence::Given;
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::listing::ListLength;
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds the candidates that go from the one cage whose part of the line might be either odd or even.
pub fn find<Output: FinderOutput>(position: &Position, line: Line) -> Option<Output> {
    let region = line.squares() & position.puzzle.squares();
    let mut unsettled = None;
    let mut odd_cages = Squares::NONE;
    let mut odd_count = 0;
    for cage in position.cages_in(region) {
        match settled_parity(position, cage, region) {
            Some(true) => {
                odd_cages |= position.open_in(cage);
                odd_count += 1;
            }
            Some(false) => {}
            None if unsettled.is_none() => unsettled = Some(cage),
            None => return None,
        }
    }
    let cage = unsettled?;
    let missing = position.puzzle.digits() - position.grid().digits_in(region);
    let left: u64 = missing.into_iter().map(u64::from).sum();
    let is_odd = (left + odd_count) % 2 == 1;

    let odd_digits = odd_digits_in(position.open_in(cage), region);
    let fillings = arrangements::fillings_where(position, cage, |filling| has_odd_sum(filling, odd_digits) == is_odd)?;
    let cages = position.puzzle.whole_cages(region & position.open());
    let finding = Finding::in_cage(position, cage, position.keeping_to_fillings(cage, &fillings)?)
        .and_line(line)
        .and_cages(cages)
        .reading(cages & position.open());
    let evidence = || {
        let odd_cages = position.cages_in(odd_cages).map(|cage| *position.cage(cage)).collect();
        arrangements::listing(position, cage, Given::Parity { line, left, odd_cages, is_odd }, &fillings, None)
    };
    Some(finding.because(position, Technique::Parity, evidence))
}

/// Whether the cage's part of the region is odd, if that is the same for all its fillings.
fn settled_parity(position: &Position, cage: usize, region: Squares) -> Option<bool> {
    let (&first, others) = position.fillings(cage, ListLength::Long)?.split_first()?;
    let odd_digits = odd_digits_in(position.open_in(cage), region);
    let is_odd = has_odd_sum(first, odd_digits);
    if others.iter().all(|&filling| has_odd_sum(filling, odd_digits) == is_odd) { Some(is_odd) } else { None }
}

/// A sum is odd when an odd number of its digits are.
fn has_odd_sum(filling: Slots, odd_digits: Slots) -> bool {
    (filling & odd_digits).digit_count() % 2 == 1
}

/// The odd digits, in the slot of each of the `open` squares that is in the region.
fn odd_digits_in(open: Squares, region: Squares) -> Slots {
    Slots::in_part(open, region, Digits::from_iter([1, 3, 5, 7, 9]))
}

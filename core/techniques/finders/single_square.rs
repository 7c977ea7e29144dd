//! Single square: a cage with one square gives its digit.

use crate::puzzle::{Clue, Digits, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds the digit of a cage that has one square, while that is empty.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize) -> Option<Output> {
    let Clue::Given(given) = position.cage(cage).clue else { return None };
    let square = position.open_in(cage).single()?;
    let digits = Digits::of_number(given);
    let conclusion = match (digits & position.candidates()[square]).single() {
        Some(digit) => Conclusion::Place(square, digit),
        // In a trial, the supposed digit may have ruled the given one out.
        None => position.keeping(Squares::only(square), digits)?,
    };
    let premise = Premise { squares: Squares::only(square), digits };
    let finding = Finding { premise, ..Finding::in_cage(position, cage, conclusion) };
    Some(finding.because(position, Technique::SingleSquare, || Evidence::SingleSquare))
}

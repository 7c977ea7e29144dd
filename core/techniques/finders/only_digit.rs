//! Only digit: a square with one candidate left is that digit.

use crate::puzzle::{Square, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds the digit of an empty square that has one candidate.
pub fn find<Output: FinderOutput>(position: &Position, square: Square) -> Option<Output> {
    let digit = position.candidates()[square].single()?;
    if !position.open().contains(square) {
        return None;
    }
    let lines = square.lines().into_iter().collect();
    let finding = Finding::in_lines(lines, Premise::all_of(Squares::only(square)), Conclusion::Place(square, digit));
    Some(finding.because(position, Technique::OnlyDigit, || Evidence::OnlyDigit))
}

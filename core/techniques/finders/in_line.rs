//! Already in the line: a digit that stands in a square's row or column cannot go in that square.
//!
//! Such a digit is no candidate, so this step is told only to a player who asks about it.

use crate::puzzle::{Digits, Lines, Square};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// Finds the line through the square that already has the digit.
pub fn find(position: &Position, square: Square, digit: u8) -> Option<Step> {
    let line = square.lines().into_iter().find(|line| position.grid().digits_in(line.squares()).contains(digit))?;
    let conclusion = Conclusion::Remove([(square, Digits::only(digit))].into_iter().collect());
    let finding = Finding::in_lines(Lines::only(line), Premise::NOTHING, conclusion);
    Some(finding.because(position, Technique::InLine, || Evidence::InLine { line }))
}

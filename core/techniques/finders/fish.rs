//! X-wing and fish: when some rows have all their places for a digit in as many columns, they use up those columns, and
//! no other row can have the digit there. The same holds with rows and columns swapped. An X-wing is a fish of two
//! lines.

use crate::puzzle::{Digits, Line, Lines};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds a fish of `size` lines on this digit, in the rows or else in the columns.
pub fn find<Output: FinderOutput>(position: &Position, digit: u8, size: usize) -> Option<Output> {
    // A line with one place has a plainer technique of its own.
    let has_few_places = |line: &Line| (2..=size).contains(&(position.places(digit) & line.squares()).len());
    let scarce: Lines = Lines::board(position.puzzle.size()).iter().filter(has_few_places).collect();
    let rows: Lines = scarce.iter().filter(|line| line.is_row()).collect();
    let (bases, conclusion) =
        [rows, scarce - rows].into_iter().find_map(|parallel| grow(position, digit, size, Lines::NONE, parallel))?;
    let crossing = crossing_lines(position, digit, bases);
    let premise = Premise { squares: bases.squares() & position.open(), digits: Digits::only(digit) };
    let technique = if size == 2 { Technique::XWing } else { Technique::Fish };
    let finding = Finding::in_lines(bases | crossing, premise, conclusion);
    Some(finding.because(position, technique, || Evidence::Fish { digit, bases, crossing }))
}

/// Adds lines from `rest` to the `bases`, in each way until they are a fish that rules something out.
fn grow(position: &Position, digit: u8, size: usize, bases: Lines, mut rest: Lines) -> Option<(Lines, Conclusion)> {
    if bases.iter().count() + rest.iter().count() < size {
        return None;
    }
    let crossing = crossing_lines(position, digit, bases);
    if crossing.iter().count() > size {
        return None;
    }
    if bases.iter().count() == size {
        return Some((bases, position.removing(crossing.squares() - bases.squares(), |_| Digits::only(digit))?));
    }
    while let Some(line) = rest.pop() {
        if let Some(found) = grow(position, digit, size, bases | Lines::only(line), rest) {
            return Some(found);
        }
    }
    None
}

/// The lines that cross the `bases` where those have a place for the digit.
fn crossing_lines(position: &Position, digit: u8, bases: Lines) -> Lines {
    (position.places(digit) & bases.squares()).lines() - bases
}

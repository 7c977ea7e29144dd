//! Hidden pair and hidden set: when some digits have only as many places in a line between them, those squares can hold
//! no other digit.

use crate::puzzle::{Digits, Line, Lines, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds a hidden set of `size` digits in the line.
pub fn find<Output: FinderOutput>(position: &Position, line: Line, size: usize) -> Option<Output> {
    // A digit with one place has a plainer technique of its own.
    let has_few_places = |digit| (2..=size).contains(&(position.places(digit) & line.squares()).len());
    let scarce = position.puzzle.digits().filter(has_few_places);
    if scarce.len() < size {
        return None;
    }
    let (digits, conclusion) = grow(position, line, size, Digits::NONE, scarce)?;
    let technique = if size == 2 { Technique::HiddenPair } else { Technique::HiddenSet };
    let premise = Premise { squares: line.squares() & position.open(), digits };
    let evidence = || Evidence::HiddenSet { line, digits, squares: places_of(position, line, digits) };
    Some(Finding::in_lines(Lines::only(line), premise, conclusion).because(position, technique, evidence))
}

/// Adds digits from `rest` to those `chosen`, in each way until they are a hidden set that rules something out. The
/// sets come in the order of their largest digits.
fn grow(position: &Position, line: Line, size: usize, chosen: Digits, rest: Digits) -> Option<(Digits, Conclusion)> {
    let places = places_of(position, line, chosen);
    if places.len() > size {
        return None;
    }
    if chosen.len() == size {
        return Some((chosen, position.keeping(places, chosen)?));
    }
    rest.into_iter()
        .find_map(|digit| grow(position, line, size, chosen | Digits::only(digit), rest & Digits::up_to(digit - 1)))
}

fn places_of(position: &Position, line: Line, digits: Digits) -> Squares {
    digits.into_iter().fold(Squares::NONE, |places, digit| places | position.places(digit)) & line.squares()
}

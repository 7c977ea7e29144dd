//! Techniques that rest on each digit standing once in a line.

use arrayvec::ArrayVec;

use super::cages::keep_to_slots;
use crate::puzzle::{Digits, Line, Square, Squares};
use crate::techniques::conclusion::Conclusion;
use crate::techniques::finding::{Finding, Premise, Reason};
use crate::techniques::listing;
use crate::techniques::position::Position;

pub fn find_only_digit(position: &Position, square: Square) -> Option<Finding> {
    let digit = position.candidates()[square].single().filter(|_| position.open().contains(square))?;
    Some(Finding::new(
        Reason::OnlyDigit { square },
        Premise::all_of(Squares::only(square)),
        Conclusion::Place(square, digit),
    ))
}

pub fn find_only_place(position: &Position, line: Line) -> Option<Finding> {
    let open = line.squares() & position.open();
    let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
    for square in open {
        twice |= once & position.candidates()[square];
        once |= position.candidates()[square];
    }
    let digit = (once - twice).into_iter().next()?;
    let square = (position.places(digit) & open).first()?;
    Some(Finding::new(
        Reason::OnlyPlace { line },
        Premise { squares: open, digits: Digits::only(digit) },
        Conclusion::Place(square, digit),
    ))
}

/// `count` squares of a line have only `count` digits between them, so no other square there can have those.
pub fn find_naked_set(position: &Position, line: Line, count: usize) -> Option<Finding> {
    let open = line.squares() & position.open();
    let narrow = open.filter(|square| position.candidates()[square].len() <= count);
    (open.len() > count && narrow.len() >= count).then_some(())?;
    grow_naked_set(position, line, Squares::NONE, narrow, count)
}

fn grow_naked_set(
    position: &Position,
    line: Line,
    chosen: Squares,
    mut rest: Squares,
    count: usize,
) -> Option<Finding> {
    let digits = position.pool(chosen);
    if digits.len() > count {
        return None;
    }
    if chosen.len() == count {
        return Some(Finding::new(
            Reason::NakedSet { line },
            Premise::all_of(chosen),
            position.removing(line.squares() - chosen, |_| digits)?,
        ));
    }
    rest.into_iter().find_map(|square| {
        rest = rest - Squares::only(square);
        grow_naked_set(position, line, chosen | Squares::only(square), rest, count)
    })
}

/// Two digits have the same two places in a line, so those squares hold nothing else.
pub fn find_hidden_pair(position: &Position, line: Line) -> Option<Finding> {
    let open = line.squares() & position.open();
    let mut in_two_places = ArrayVec::<(u8, Squares), 9>::new();
    for digit in position.puzzle.digits() {
        let places = position.places(digit) & open;
        if places.len() != 2 {
            continue;
        }
        if let Some(&(other, _)) = in_two_places.iter().find(|&&(_, squares)| squares == places) {
            let digits = Digits::only(digit) | Digits::only(other);
            if let Some(conclusion) = position.removing(places, |square| position.candidates()[square] - digits) {
                return Some(Finding::new(Reason::HiddenPair { line }, Premise { squares: open, digits }, conclusion));
            }
        }
        in_two_places.push((digit, places));
    }
    None
}

/// All of a digit's places in a line are in one cage, which rules out the fillings that leave it out.
pub fn find_only_cage(position: &Position, line: Line) -> Option<Finding> {
    position.puzzle.digits().into_iter().find_map(|digit| {
        let places = position.places(digit) & line.squares();
        let cage = position.puzzle.cage_index(places.first()?);
        let open = position.open_in(cage);
        if !places.is_within(open) {
            return None;
        }
        let arrangements =
            listing::arrangements(position, cage, |filling| filling.digits_in(open, places).contains(digit))?;
        let conclusion = keep_to_slots(position, open, arrangements.used())?;
        Some(Finding::new(
            Reason::OnlyCage { cage, line, digit },
            Premise::all_of(open | (line.squares() & position.open())),
            conclusion,
        ))
    })
}

//! Patterns among the candidates alone, which only puzzles from elsewhere need.

use std::collections::VecDeque;

use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::techniques::{Evidence, Position, Step, Technique};

const LONGEST_CHAIN: usize = 8;

/// Calls `found` with each choice of `count` items that have only `count` options between them, until it returns something.
fn closed_set<I: Copy, T>(
    items: &[(I, u64)],
    count: usize,
    chosen: &mut Vec<I>,
    options: u64,
    found: &impl Fn(&[I], u64) -> Option<T>,
) -> Option<T> {
    if options.count_ones() as usize > count {
        return None;
    }
    if chosen.len() == count {
        return found(chosen, options);
    }
    items.iter().enumerate().filter(|(_, (_, own))| *own != 0).find_map(|(index, &(item, own))| {
        chosen.push(item);
        let result = closed_set(&items[index + 1..], count, chosen, options | own, found);
        chosen.pop();
        result
    })
}

pub fn find_naked_quad(position: &Position, line: Line) -> Option<Step> {
    let open = line.squares() & position.open();
    let items: Vec<(Square, u64)> =
        open.into_iter().map(|square| (square, position.candidates()[square].bits())).collect();
    closed_set(&items, 4, &mut vec![], 0, &|chosen, digits| {
        let squares: Squares = chosen.iter().copied().collect();
        let conclusion = position.removing(open - squares, |_| Digits::from_bits(digits))?;
        let argument = Step::new(position, Technique::NakedQuad, Evidence::NakedSet { line, squares }, conclusion);
        Some(Step { lines: Lines::only(line), premise: squares, ..argument })
    })
}

/// A digit's places along a line, as bits.
fn places_along(position: &Position, line: Line, digit: u8) -> u64 {
    let along = |square: Square| if line.is_row() { square.column() } else { square.row() };
    (position.places(digit) & line.squares()).into_iter().map(|square| 1 << along(square)).sum()
}

pub fn find_hidden_set(position: &Position, line: Line) -> Option<Step> {
    let items: Vec<(u8, u64)> =
        position.puzzle.digits().into_iter().map(|digit| (digit, places_along(position, line, digit))).collect();
    (3..=4).find_map(|count| {
        closed_set(&items, count, &mut vec![], 0, &|chosen, _| {
            let (digits, open): (Digits, _) = (chosen.iter().copied().collect(), line.squares() & position.open());
            let squares = open.filter(|square| !(position.candidates()[square] & digits).is_empty());
            let conclusion = position.removing(squares, |square| position.candidates()[square] - digits)?;
            let argument =
                Step::new(position, Technique::HiddenSet, Evidence::HiddenSet { line, digits, squares }, conclusion);
            Some(Step { lines: Lines::only(line), premise: open, ..argument })
        })
    })
}

/// Some rows have a digit's places in as many columns, or the other way round.
pub fn find_fish(position: &Position, digit: u8) -> Option<Step> {
    [(2, true), (2, false), (3, true), (3, false), (4, true), (4, false)].into_iter().find_map(|(count, by_rows)| {
        let lines = Lines::board(position.puzzle.size()).iter().filter(|line| line.is_row() == by_rows);
        let items: Vec<(Line, u64)> = lines.map(|line| (line, places_along(position, line, digit))).collect();
        closed_set(&items, count, &mut vec![], 0, &|chosen, _| {
            let bases: Lines = chosen.iter().copied().collect();
            let crossing = (position.places(digit) & bases.squares()).lines() - bases;
            let conclusion = position.removing(crossing.squares() - bases.squares(), |_| Digits::only(digit))?;
            let technique = if count == 2 { Technique::XWing } else { Technique::Fish };
            let argument = Step::new(position, technique, Evidence::Fish { digit, bases, crossing }, conclusion);
            Some(Step { lines: bases | crossing, premise: bases.squares() & position.open(), ..argument })
        })
    })
}

/// The shortest run of squares with two candidates each, by which `start` or its last square must be `digit`.
pub fn find_chain(position: &Position, start: Square, digit: u8) -> Option<Step> {
    let other = |square: Square, than: u8| {
        let digits = position.candidates()[square];
        (digits - Digits::only(than)).single().filter(|_| digits.contains(than) && position.open().contains(square))
    };
    let (mut chains, mut reached) = (VecDeque::from([vec![(start, other(start, digit)?)]]), Squares::only(start));
    while let Some(links) = chains.pop_front() {
        let &(last, taken) = links.last()?;
        let squares: Squares = links.iter().map(|&(square, _)| square).collect();
        let seeing_both = (start.peers() & last.peers()) - squares;
        if let Some(conclusion) = position.removing(seeing_both, |_| Digits::only(digit)).filter(|_| taken == digit) {
            let joints = links.windows(2).map(|pair| (pair[0].0, pair[1].0));
            let ends = conclusion.squares().into_iter().flat_map(|square| [(square, start), (square, last)]);
            let lines =
                joints.chain(ends).filter_map(|(one, other)| Squares::from_iter([one, other]).common_line()).collect();
            let argument = Step::new(position, Technique::Chain, Evidence::Chain { digit, links }, conclusion);
            return Some(Step { lines, premise: squares, ..argument });
        }
        for next in ((last.peers() & position.open()) - reached).filter(|_| links.len() < LONGEST_CHAIN) {
            if let Some(forced) = other(next, taken) {
                reached |= Squares::only(next);
                chains.push_back([&links[..], &[(next, forced)]].concat());
            }
        }
    }
    None
}

//! Tier 4, short of a trial. Only puzzles from elsewhere need it.

use super::cages::keep_to_slots;
use crate::puzzle::{Digits, Line, Lines, Squares};
use crate::techniques::finding::{Finding, Premise, Reason};
use crate::techniques::listing::survey;
use crate::techniques::position::Position;

/// As `find_arrangements`, with a list too long for one's head.
pub fn find_long_listing(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    let conclusion = keep_to_slots(position, open, survey(position, cage, |_| true)?.used)?;
    Some(Finding::new(Reason::Arrangements { cage }, Premise::all_of(open), conclusion))
}

/// As `find_cage_claim`, with such a list.
pub fn find_long_claim(position: &Position, cage: usize) -> Option<Finding> {
    let open = position.open_in(cage);
    open.lines().iter().filter(|line| (line.squares() & open).has_several()).find_map(|line| {
        let beside = (line.squares() & position.open()) - open;
        let mut claimed = position.pool(beside);
        survey(position, cage, |filling| {
            claimed = claimed & filling.digits_in(open, line.squares());
            true
        })?;
        Some(Finding::new(Reason::Claim { cage, line }, Premise::all_of(open), position.removing(beside, |_| claimed)?))
    })
}

/// Two parallel lines have a digit's places in the same two crossing lines, so they use up both of those.
pub fn find_x_wing(position: &Position) -> Option<Finding> {
    let board = Lines::board(position.puzzle.size());
    let pairs = board.iter().flat_map(|first| board.iter().map(move |second| (first, second)));
    let mut parallel =
        pairs.filter(|(first, second)| first.is_row() == second.is_row() && first.index() < second.index());
    parallel.find_map(|(first, second)| {
        position.puzzle.digits().into_iter().find_map(|digit| {
            let [one, other] = [first, second].map(|line| position.places(digit) & line.squares());
            let bases: Lines = [first, second].into_iter().collect();
            let crossing = (one.len() == 2 && other.len() == 2).then(|| (one | other).lines() - bases)?;
            (crossing.iter().count() == 2).then_some(())?;
            let conclusion = position.removing(crossing.squares() - bases.squares(), |_| Digits::only(digit))?;
            let premise = Premise { squares: bases.squares() & position.open(), digits: Digits::only(digit) };
            Some(Finding::new(Reason::XWing { bases, crossing }, premise, conclusion))
        })
    })
}

/// Every cage but one gives a line an amount that is surely odd or surely even, which settles that for the last.
pub fn find_parity(position: &Position, line: Line) -> Option<Finding> {
    let region = line.squares() & position.puzzle.squares();
    let filled = position.filled_digits(region);
    let mut is_odd = is_odd_total(position.puzzle.digits().into_iter().chain(filled));
    let (mut unvisited, mut read, mut leftover) = (region & position.open(), Squares::NONE, None);
    let mut odd_cages = Squares::NONE;
    while let Some(square) = unvisited.first() {
        let cage = position.puzzle.cage_index(square);
        let open = position.open_in(cage);
        (unvisited, read) = (unvisited - open, read | open);
        let mut seen = [false; 2];
        let listed = survey(position, cage, |filling| {
            seen[usize::from(is_odd_total(filling.each_in(open, region)))] = true;
            true
        });
        if listed.is_some() && seen[0] != seen[1] {
            if seen[1] {
                (is_odd, odd_cages) = (!is_odd, odd_cages | open);
            }
        } else if leftover.replace(cage).is_some() {
            return None;
        }
    }
    let cage = leftover?;
    let open = position.open_in(cage);
    let fitting = survey(position, cage, |filling| is_odd_total(filling.each_in(open, region)) == is_odd)?;
    let conclusion = keep_to_slots(position, open, fitting.used)?;
    Some(Finding::new(Reason::Parity { cage, line, is_odd, odd_cages }, Premise::all_of(read), conclusion))
}

fn is_odd_total(digits: impl Iterator<Item = u8>) -> bool {
    digits.filter(|digit| digit % 2 == 1).count() % 2 == 1
}

//! Cage claim: however a cage is filled, it puts some digit in a line, so the rest of that line cannot have that digit.
//! With a list of fillings too long for one's head, the technique is a long claim.

use super::{arrangements, digit_sets};
use crate::puzzle::{Line, Square, Squares};
use crate::solve::filling::Slots;
use crate::techniques::evidence::Given;
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::listing::ListLength;
use crate::techniques::position::Position;
use crate::techniques::set_list::SetList;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// Finds a claim on the first line that has one.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize, length: ListLength) -> Option<Output> {
    lines_along(position.open_in(cage)).find_map(|line| find_on_line(position, cage, line, length))
}

/// The lines that hold two or more of the squares.
pub fn lines_along(squares: Squares) -> impl Iterator<Item = Line> {
    squares.lines().iter().filter(move |line| (line.squares() & squares).has_several())
}

/// Finds a claim on this line, and narrows the cage to the digit sets that the step lists.
pub fn find_for_hint(position: &Position, cage: usize, line: Line) -> Option<Step> {
    find_on_line(position, cage, line, ListLength::Short).map(Step::narrowing_its_cage)
}

fn find_on_line<Output: FinderOutput>(
    position: &Position,
    cage: usize,
    line: Line,
    length: ListLength,
) -> Option<Output> {
    let open = position.open_in(cage);
    let rest_of_line = (line.squares() & position.open()) - open;
    let contested = position.pool(rest_of_line) & position.pool(open & line.squares());
    if contested.is_empty() || !open.has_several() {
        return None;
    }
    let is_within_line = open.is_within(line.squares());
    let fillings = position.fillings(cage, length);
    let claimed = match fillings {
        Some(fillings) => Slots::in_every_filling(fillings, open, line.squares(), contested),
        // For a cage that is wholly in the line, the sets alone tell, however many ways they can be arranged.
        None if is_within_line => position.sets(cage)?.iter().fold(contested, |claimed, set| claimed & set.distinct()),
        None => return None,
    };
    let finding = Finding::in_cage(position, cage, position.removing(rest_of_line, |_| claimed)?).and_line(line);
    let evidence = || {
        let is_in_every_set =
            |list: &SetList| list.sets.iter().all(|set| claimed.into_iter().all(|digit| set.contains(&digit)));
        match SetList::of_cage_if_short(position, cage) {
            Some(list) if is_within_line && is_in_every_set(&list) => {
                digit_sets::listing(position, cage, Given::Nothing, list, Some(line))
            }
            _ => arrangements::listing(position, cage, Given::Nothing, fillings.unwrap_or_default(), Some(line)),
        }
    };
    let technique = if length == ListLength::Short { Technique::CageClaim } else { Technique::LongClaim };
    Some(finding.because(position, technique, evidence))
}

/// In a cage with two empty squares, finds what is claimed by the pairs that have a digit for `square`.
pub fn find_by_barred_pairs(position: &Position, square: Square) -> Option<Step> {
    let cage = position.puzzle.cage_index(square);
    let list = arrangements::unbarred_pairs(position, square)?;
    let line = list.squares.common_line()?;
    let rest_of_line = line.squares() - list.squares;
    let claimed = list.in_every_set();
    let unlisted = position.puzzle.digits() - list.digits();
    let conclusion =
        position.removing(line.squares(), |at| if rest_of_line.contains(at) { claimed } else { unlisted })?;
    if !conclusion.squares().touches(rest_of_line) {
        return None;
    }
    let finding = Finding::in_cage(position, cage, conclusion).and_line(line);
    let evidence = || digit_sets::listing(position, cage, Given::Nothing, list, Some(line));
    Some(finding.because(position, Technique::CageClaim, evidence))
}

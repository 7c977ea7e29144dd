//! Rest of a line: when all the empty squares of a line are in one cage, the digits that the line lacks are that
//! cage's, which leaves a known amount for its squares outside the line.

use crate::puzzle::{Line, Squares};
use crate::solve::rule::Rule;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::Finding;
use crate::techniques::listing::short_sets;
use crate::techniques::position::Position;
use crate::techniques::set_list::SetList;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// Finds what the squares that stick out of the line can be. One other cage whose digits are known may lie in the line.
pub fn find(position: &Position, line: Line) -> Option<Step> {
    let is_settled = |open: &Squares| {
        open.has_several() && open.is_within(line.squares()) && position.pool(*open).len() == open.len()
    };
    let mut cages = position.cages_in(line.squares()).map(|cage| position.open_in(cage));
    let settled = cages.find(is_settled).unwrap_or_default();
    let inside = (line.squares() & position.open()) - settled;
    let cage = position.puzzle.cage_index(inside.first()?);
    if !inside.has_several() || !inside.is_within(position.open_in(cage)) {
        return None;
    }
    let outside = position.open_in(cage) - inside;
    let missing = position.puzzle.digits() - position.grid().digits_in(line.squares()) - position.pool(settled);
    let Some(rule @ Rule::Total(target)) = position.rule(cage).after(missing) else { return None };
    let sets = SetList::of_part(position, outside, target, &short_sets(position, outside, rule)?);
    let finding = Finding::in_cage(position, cage, position.keeping(outside, sets.digits())?)
        .and_line(line)
        .reading(outside | settled);
    let whole = position.target_left(cage);
    let left = target.number();
    let evidence = || Evidence::LineRest { cage: *position.cage(cage), line, settled, whole, left, sets };
    Some(finding.because(position, Technique::LineRest, evidence))
}

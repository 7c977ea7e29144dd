//! Last square: when a cage has one empty square, the clue gives its digit. With −, ÷ or a hidden sign, the clue may
//! leave a few digits to choose from.

use crate::solve::rule::Rule;
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::Evidence;
use crate::techniques::finding::{FinderOutput, Finding, Premise};
use crate::techniques::position::Position;
use crate::techniques::technique::Technique;

/// Finds what the clue says of the cage's one empty square.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize) -> Option<Output> {
    let open = position.open_in(cage);
    let square = open.single()?;
    let by_clue = match position.rule(cage) {
        Rule::Total(target) => target.as_digit(),
        Rule::Whole(_) => position.completing(cage, &[]),
        Rule::Pair(pair) => {
            let filled = position.pool(position.cage(cage).squares - open).largest();
            pair.partners(filled) & position.puzzle.digits()
        }
    };
    let conclusion = match (by_clue & position.candidates()[square]).single() {
        Some(digit) => Conclusion::Place(square, digit),
        None => position.keeping(open, by_clue)?,
    };
    let premise = Premise { squares: open, digits: by_clue };
    let finding = Finding { premise, ..Finding::in_cage(position, cage, conclusion) };
    let evidence = || Evidence::LastSquare { cage: *position.cage(cage), by_clue };
    Some(finding.because(position, Technique::LastSquare, evidence))
}

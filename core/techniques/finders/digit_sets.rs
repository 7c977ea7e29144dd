//! Digit sets: when few sets of digits make a cage's target, a digit that is in none of them goes.

use crate::puzzle::Line;
use crate::solve::DigitSet;
use crate::techniques::evidence::{Evidence, Given, Shown};
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::position::Position;
use crate::techniques::set_list::SetList;
use crate::techniques::technique::Technique;

/// Finds the candidates of a cage that none of its sets has.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize) -> Option<Output> {
    let open = position.open_in(cage);
    if !open.has_several() {
        return None;
    }
    let sets = position.sets(cage)?;
    let finding = Finding::in_cage(position, cage, position.keeping(open, DigitSet::union(sets))?);
    let evidence = || listing(position, cage, Given::Nothing, SetList::of_cage(position, cage, sets), None);
    Some(finding.because(position, Technique::DigitSets, evidence))
}

/// The evidence of any step that lists a cage's digit sets.
pub fn listing(position: &Position, cage: usize, given: Given, list: SetList, claim: Option<Line>) -> Evidence {
    let shown = Shown::Sets { left: position.target_left(cage), list };
    Evidence::Listing { cage: *position.cage(cage), given, shown, claim }
}

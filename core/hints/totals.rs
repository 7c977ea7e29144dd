//! Uses of a total that the grading solver makes the long way round.

use super::cages::listed_sets;
use super::spell::{spell_out, total};
use crate::puzzle::Lines;
use crate::solve::measure::Measure;
use crate::techniques::totals::{self, Leftover};
use crate::techniques::{
    Deduction, Evidence, Given, Position, SetList, Shown, Site, Step, Technique, Total, sets_by_rule,
};

fn technique_for(lines: Lines, measure: Measure) -> Technique {
    match (lines.iter().count(), measure) {
        (1, Measure::Sum) => Technique::LineTotal,
        (2, Measure::Sum) => Technique::TwoLineTotal,
        (1, Measure::Product) => Technique::LineProduct,
        _ => Technique::WideTotal,
    }
}

pub fn find_overhang(position: &Position, lines: Lines, measure: Measure) -> Option<Step> {
    let finding = totals::find_overhang(position, lines, measure)?;
    spell_out(position, &Deduction { technique: technique_for(lines, measure), site: Site::Board, finding })
}

/// A cage with another sign lies in the lines, and only some of its few sets come to its share.
pub fn find_set_by_total(position: &Position, lines: Lines, measure: Measure) -> Option<Step> {
    let leftover = Leftover::find(position, lines, measure).filter(|leftover| leftover.outside.is_empty())?;
    let misses = |set: &Vec<u8>| measure.total(set.iter().copied()) != leftover.for_inside.amount;
    let (cage, list) = (leftover.cage, listed_sets(position, leftover.cage)?.without_clashing(misses)?);
    // Where the total alone picks the same sets, what the board rules out is beside the point.
    let (rule, squares) = (position.rule(cage), list.squares);
    let by_rule = SetList::of(position, squares, rule, &sets_by_rule(position, squares, rule)).without_clashing(misses);
    let list = match by_rule.filter(|by_rule| by_rule.sets == list.sets) {
        Some(by_rule) if squares.len() == 2 => SetList { dropped: vec![], clashing: vec![], ..by_rule },
        Some(by_rule) if by_rule.dropped.len() <= list.dropped.len().min(3) => by_rule,
        _ => list,
    };
    let conclusion = position.removing(leftover.inside, |_| position.puzzle.digits() - list.digits())?;
    // The list leaves room for little other working.
    let is_brief = |total: &Total| {
        total.shares.len() == 1 || total.shares.iter().all(|share| share.is_whole && share.digits.is_empty())
    };
    let (given, left) = (Given::Share(Some(total(position, &leftover)).filter(is_brief)?), position.target_left(cage));
    let evidence =
        Evidence::Listing { cage: *position.cage(cage), given, shown: Shown::Sets { left, list }, claim: None };
    Some(Step {
        cages: position.puzzle.whole_cages(lines.squares() & position.open()),
        lines,
        premise: leftover.read | leftover.inside,
        ..Step::new(position, technique_for(lines, measure), evidence, conclusion)
    })
}

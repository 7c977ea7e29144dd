//! What cages leave to each other in a line, or in several.

use super::cages::{by_ways, listed_sets};
use crate::puzzle::{Digits, Line, Lines, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;
use crate::techniques::listing::survey;
use crate::techniques::{Evidence, Given, Position, Shown, Step, Technique};

/// More would not fit in a sentence.
const MOST_GROUPS: usize = 6;

pub fn cages_in(position: &Position, region: Squares) -> impl Iterator<Item = usize> {
    (0..position.puzzle.cages().len()).filter(move |&cage| position.open_in(cage).touches(region))
}

/// The digits that each filling of a cage puts in a line, when they are few.
fn groups_in(position: &Position, line: Line, cage: usize) -> Option<Vec<Digits>> {
    let (theirs, mut groups) = (position.open_in(cage), Vec::<Digits>::new());
    survey(position, cage, |filling| {
        let group = filling.digits_in(theirs, line.squares());
        groups.extend((groups.len() <= MOST_GROUPS && !groups.contains(&group)).then_some(group));
        true
    })?;
    (groups.len() <= MOST_GROUPS && theirs.touches(line.squares())).then_some(())?;
    groups.sort_by(|one, other| one.into_iter().cmp(*other));
    Some(groups)
}

/// Two cages with two empty squares each, all in one line, which a list of pairs can settle.
pub fn find_rival_pairs(position: &Position, line: Line, other: usize, cage: usize) -> Option<Step> {
    let (theirs, own) = (position.open_in(other), position.open_in(cage));
    let groups = groups_in(position, line, other).filter(|groups| (2..=3).contains(&groups.len()))?;
    // A digit that they all have is a plain claim.
    groups.iter().copied().reduce(|shared, group| shared & group).filter(|shared| shared.is_empty())?;
    let list = listed_sets(position, cage)?.beside(&groups)?;
    let conclusion = position.removing(own, |_| position.puzzle.digits() - list.digits())?;
    let given = Given::Beside { other: *position.cage(other), line, groups };
    let shown = Shown::Sets { left: position.target_left(cage), list };
    let evidence = Evidence::Listing { cage: *position.cage(cage), given, shown, claim: None };
    let argument = Step::in_cage(position, cage, Technique::CagePair, evidence, conclusion);
    let cages = argument.cages | position.cage(other).squares;
    Some(Step { cages, lines: Lines::only(line), premise: own | theirs, ..argument })
}

/// A filling of `cage` is no good when it leaves `other` nothing to put in their line.
pub fn find_cage_pair(position: &Position, line: Line, other: usize, cage: usize) -> Option<Step> {
    let (theirs, own, groups) = (position.open_in(other), position.open_in(cage), groups_in(position, line, other)?);
    let leaves_room = |filling: Slots| {
        let taken = filling.digits_in(own, line.squares());
        groups.iter().any(|&group| (group & taken).is_empty())
    };
    let given = Given::Beside { other: *position.cage(other), line, groups: groups.clone() };
    let argument = by_ways(position, cage, Technique::CagePair, given, leaves_room)?;
    let cages = argument.cages | position.cage(other).squares;
    Some(Step { cages, lines: Lines::only(line), premise: own | theirs, ..argument })
}

fn sum_in(filling: Slots, open: Squares, region: Squares) -> u64 {
    filling.each_in(open, region).map(u64::from).sum()
}

/// The least and the most that a cage's empty squares in a region can add up to.
fn reach(position: &Position, cage: usize, region: Squares) -> (u64, u64) {
    let open = position.open_in(cage);
    if open.is_within(region) && matches!(position.rule(cage), Rule::Total(goal) if goal.measure == Measure::Sum) {
        return (position.target_left(cage), position.target_left(cage));
    }
    let (mut least, mut most) = (u64::MAX, 0);
    let listed = survey(position, cage, |filling| {
        let sum = sum_in(filling, open, region);
        (least, most) = (least.min(sum), most.max(sum));
        true
    });
    let by_candidates =
        |end: fn(Digits) -> u8| (open & region).into_iter().map(|at| u64::from(end(position.candidates()[at]))).sum();
    if listed.is_some() && least <= most {
        (least, most)
    } else {
        (by_candidates(Digits::smallest), by_candidates(Digits::largest))
    }
}

/// The other cages in some lines make so much at least, or at most, which limits the last.
pub fn find_region_bounds(position: &Position, lines: Lines) -> Option<Step> {
    let region = lines.squares() & position.puzzle.squares();
    let whole = lines.iter().count() as u64 * position.puzzle.digits().into_iter().map(u64::from).sum::<u64>();
    let filled: u64 = position.filled_digits(region).map(u64::from).sum();
    let reaches: Vec<(usize, (u64, u64))> =
        cages_in(position, region).map(|cage| (cage, reach(position, cage, region))).collect();
    let tries = reaches.iter().flat_map(|&(cage, own)| [(cage, own, true), (cage, own, false)]);
    tries.into_iter().find_map(|(cage, (own_least, own_most), is_least)| {
        let others = reaches
            .iter()
            .filter(|&&(other, _)| other != cage)
            .map(|&(_, (least, most))| if is_least { least } else { most });
        let limit = whole.checked_sub(others.clone().sum::<u64>() + filled)?;
        if is_least { own_most > limit } else { own_least < limit }.then_some(())?;
        let parts = others.chain((filled > 0).then_some(filled)).collect();
        let open = position.open_in(cage);
        let keep = |filling| {
            if is_least { sum_in(filling, open, region) <= limit } else { sum_in(filling, open, region) >= limit }
        };
        let argument = by_ways(position, cage, Technique::RegionBounds, Given::Range { whole, parts, is_least }, keep)?;
        let cages = position.puzzle.whole_cages(region & position.open());
        Some(Step { cages, lines, premise: cages & position.open(), ..argument })
    })
}

//! Reasons that start from what a line still needs.

use super::argument::{Argument, Given, Grounds, Refusal, Shown};
use super::cages::{by_ways, listed_sets};
use super::sets::{SetList, sets_by_rule};
use crate::puzzle::{Digits, Line, Lines, Square};
use crate::solve::DigitSet;
use crate::solve::logic::listing::sets_making;
use crate::solve::logic::{Effect, Position, Technique};
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;

pub fn find_in_line(position: &Position, square: Square, digit: u8) -> Option<Argument> {
    let line = square.lines().into_iter().find(|line| position.grid().digits_in(line.squares()).contains(digit))?;
    let effect = Effect::Remove([(square, Digits::only(digit))].into_iter().collect());
    Some(Argument {
        lines: Lines::only(line),
        ..Argument::new(position, Technique::InLine, Grounds::InLine { line }, effect)
    })
}

/// For each cage, the digits that its clue rules out at a glance: they do not divide it, or it has few sets and none has them.
pub fn plainly_absent(position: &Position, cage: usize) -> Digits {
    let (open, rule, digits) = (position.open_in(cage), position.rule(cage), position.puzzle.digits());
    match rule {
        Rule::Pair(pair) if !open.has_several() => {
            digits - pair.partners(position.pool(position.cage(cage).squares - open).largest())
        }
        Rule::Total(goal) if open.len() > 3 => {
            digits.filter(|digit| goal.measure == Measure::Product && goal.after(digit).is_none())
        }
        _ => match (sets_by_rule(position, open, rule), rule) {
            (sets, Rule::Total(goal)) if sets.len() > 2 => digits.filter(|digit| goal.after(digit).is_none()),
            (sets, _) => sets.into_iter().fold(digits, |absent, set| absent - set.distinct()),
        },
    }
}

fn refusal(position: &Position, cage: usize, digit: u8) -> Refusal {
    let (open, rule) = (position.open_in(cage), position.rule(cage));
    let sets = if open.len() <= 3 { sets_by_rule(position, open, rule) } else { vec![] };
    match rule {
        Rule::Pair(_) if !open.has_several() || sets.len() > 2 => Refusal::NoPartner,
        Rule::Total(goal) if goal.after(digit).is_none() => Refusal::Left(position.target_left(cage)),
        Rule::Total(_) | Rule::Pair(_) => Refusal::Sets(sets.iter().map(|set| set.digits().collect()).collect()),
    }
}

/// It takes in a cage or two whose clues plainly have no use for the digit.
pub fn find_only_place(
    position: &Position,
    line: Line,
    digit: u8,
    absent: impl Fn(usize) -> Digits,
) -> Option<Argument> {
    let places = position.places(digit) & line.squares();
    let refusing = places.filter(|square| absent(position.puzzle.cage_index(square)).contains(digit));
    let square = (places - refusing).single()?;
    let cages = position.puzzle.whole_cages(refusing);
    let refusers = || (0..position.puzzle.cages().len()).filter(|&cage| position.cage(cage).squares.touches(cages));
    (refusers().count() <= 2).then_some(())?;
    let refusals = refusers().map(|cage| (*position.cage(cage), refusal(position, cage, digit))).collect();
    let argument = Argument::new(
        position,
        Technique::OnlyPlace,
        Grounds::OnlyPlace { line, refusals },
        Effect::Place(square, digit),
    );
    Some(Argument { cages, lines: Lines::only(line), premise: line.squares() & position.open(), ..argument })
}

pub fn find_only_cage(position: &Position, line: Line, digit: u8) -> Option<Argument> {
    let places = Some(position.places(digit) & line.squares()).filter(|places| places.has_several())?;
    let cage = position.puzzle.cage_index(places.first()?);
    let open = Some(position.open_in(cage)).filter(|&open| places.is_within(open))?;
    let given = || Given::Supplies(line, digit);
    let by_sets = || {
        let list = listed_sets(position, cage)?;
        let kept: Digits = list.sets.iter().filter(|set| set.contains(&digit)).flatten().copied().collect();
        let effect = position
            .removing(open, |_| position.puzzle.digits() - kept)
            .filter(|_| kept != list.digits() && !kept.is_empty())?;
        let shown = Shown::Sets { left: position.target_left(cage), list };
        let grounds = Grounds::Listing { cage: *position.cage(cage), given: given(), shown, claim: None };
        Some(Argument::in_cage(position, cage, Technique::OnlyCage, grounds, effect))
    };
    let argument = by_sets().or_else(|| {
        by_ways(position, cage, Technique::OnlyCage, given(), |filling| filling.digits_in(open, places).contains(digit))
    })?;
    Some(Argument { lines: Lines::only(line), premise: open | (line.squares() & position.open()), ..argument })
}

pub fn find_line_rest(position: &Position, line: Line) -> Option<Argument> {
    let inside = Some(line.squares() & position.open()).filter(|inside| inside.has_several())?;
    let cage = position.puzzle.cage_index(inside.first()?);
    let outside = Some(position.open_in(cage)).filter(|&open| inside.is_within(open))? - inside;
    let missing = position.puzzle.digits() - position.grid().digits_in(line.squares());
    let Some(rule @ Rule::Total(goal)) = position.rule(cage).after(missing) else { return None };
    let listed: Vec<DigitSet> = sets_making(position, outside, goal)?.to_vec();
    let sets = SetList::of(position, outside, rule, &listed);
    let effect = position.removing(outside, |_| position.puzzle.digits() - sets.digits())?;
    let (whole, left) = (position.target_left(cage), goal.measure.number(goal.amount));
    let grounds = Grounds::LineRest { cage: *position.cage(cage), line, whole, left, sets };
    let argument = Argument::in_cage(position, cage, Technique::LineRest, grounds, effect);
    Some(Argument { lines: Lines::only(line), premise: outside, ..argument })
}

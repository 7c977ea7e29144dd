//! Reasons that start from what a line still needs.

use strum::VariantArray;

use super::cages::by_ways;
use super::refusals::{plainly_absent, refusals};
use super::regions::cages_in;
use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::solve::DigitSet;
use crate::solve::filling::Slots;
use crate::solve::rule::Rule;
use crate::techniques::listing::sets_making;
use crate::techniques::{Conclusion, Evidence, Given, Position, SetList, Shown, Step, Technique};

pub fn find_in_line(position: &Position, square: Square, digit: u8) -> Option<Step> {
    let line = square.lines().into_iter().find(|line| position.grid().digits_in(line.squares()).contains(digit))?;
    let conclusion = Conclusion::Remove([(square, Digits::only(digit))].into_iter().collect());
    Some(Step {
        lines: Lines::only(line),
        ..Step::new(position, Technique::InLine, Evidence::InLine { line }, conclusion)
    })
}

/// It takes in a cage or two whose clues plainly have no use for the digit.
pub fn find_only_place(position: &Position, line: Line, digit: u8, absent: impl Fn(usize) -> Digits) -> Option<Step> {
    let places = position.places(digit) & line.squares();
    let refusing = places.filter(|square| absent(position.puzzle.cage_index(square)).contains(digit));
    let square = (places - refusing).single()?;
    let evidence = Evidence::OnlyPlace { line, refusals: refusals(position, refusing, digit, 2)? };
    let argument = Step::new(position, Technique::OnlyPlace, evidence, Conclusion::Place(square, digit));
    let (cages, premise) = (position.puzzle.whole_cages(refusing), line.squares() & position.open());
    Some(Step { cages, lines: Lines::only(line), premise, ..argument })
}

/// What is made of a cage having to give a line a digit.
#[derive(Clone, Copy, Debug, VariantArray)]
pub enum Supply {
    /// What else the cage holds.
    Sets,
    /// That too, and that the rest of the line cannot have it.
    Claim,
    /// What else it holds, when it must give the line other digits too.
    Several,
    /// That the cage has no second one, outside the line.
    NoSecond,
    /// That what it leaves has no room for some other digits.
    NoRoom,
}

/// The one cage that has places for a line's digit, and the squares of others that plainly have no use for it.
pub fn supplier(
    position: &Position,
    line: Line,
    digit: u8,
    absent: impl Fn(usize) -> Digits,
) -> Option<(usize, Squares)> {
    let (puzzle, places) = (position.puzzle, position.places(digit) & line.squares());
    let one_cage = |places: Squares| {
        let cage = puzzle.cage_index(places.first()?);
        (places.has_several() && places.is_within(position.cage(cage).squares)).then_some(cage)
    };
    one_cage(places).map(|cage| (cage, Squares::NONE)).or_else(|| {
        let refusing = places.filter(|square| absent(puzzle.cage_index(square)).contains(digit));
        Some((one_cage(places - refusing)?, refusing))
    })
}

pub fn find_only_cage(position: &Position, line: Line, digit: u8, supply: Supply) -> Option<Step> {
    let (cage, refusing) = supplier(position, line, digit, |cage| plainly_absent(position, cage))?;
    let (open, digits) = (position.open_in(cage), position.puzzle.digits());
    let is_supplied = |other| (position.places(other) & line.squares()).is_within(open);
    let supplied = match supply {
        Supply::Several => Some(position.pool(open & line.squares()).filter(is_supplied))
            .filter(|all| (2..open.len()).contains(&all.len()) && all.smallest() == digit)?,
        _ => Digits::only(digit),
    };
    let given = Given::Supplies(line, supplied, refusals(position, refusing, digit, 1)?);
    let listing = |shown, claim, conclusion| {
        let evidence = Evidence::Listing { cage: *position.cage(cage), given: given.clone(), shown, claim };
        Step::in_cage(position, cage, Technique::OnlyCage, evidence, conclusion)
    };
    let by_sets = |claim: Option<Line>| {
        let list = (open.len() <= 5).then(|| SetList::with_digits(position, open, position.rule(cage), supplied))??;
        let (inside, outside) = (list.digits(), list.besides(supplied).digits());
        let taken = list.in_every_set();
        let rest = claim.map_or(Squares::NONE, |line| line.squares() - open);
        let conclusion = position.removing(open | rest, |square| match square {
            _ if rest.contains(square) => taken,
            _ if line.squares().contains(square) => digits - inside,
            _ => digits - outside,
        })?;
        let shown = Shown::Sets { left: position.target_left(cage), list };
        let is_news = !(position.pool(rest & position.open()) & (taken - Digits::only(digit))).is_empty();
        (claim.is_none() || is_news).then(|| listing(shown, claim, conclusion))
    };
    let argument = match (supply, position.rule(cage)) {
        (Supply::Sets, _) => by_sets(None).or_else(|| {
            let keep = |filling: Slots| filling.digits_in(open, line.squares()).contains(digit);
            by_ways(position, cage, Technique::OnlyCage, given.clone(), keep)
        })?,
        (Supply::Several, _) => by_sets(None)?,
        (Supply::Claim, _) => open.is_within(line.squares()).then(|| by_sets(Some(line)))??,
        (Supply::NoSecond, Rule::Total(goal)) => {
            let left = goal.after(digit).filter(|left| left.after(digit).is_none())?;
            let conclusion = position.removing(open - line.squares(), |_| Digits::only(digit))?;
            listing(Shown::NoSecond(left.measure.number(left.amount)), None, conclusion)
        }
        (Supply::NoRoom, Rule::Total(goal)) => {
            let (left, others) = (goal.after(digit)?, open.len().checked_sub(2).filter(|&others| others > 0)?);
            let least = goal.measure.total(std::iter::repeat_n(1, others));
            let has_no_room = |other| left.after(other).is_none_or(|rest| !least.fits_in(rest.amount));
            let conclusion = position.removing(open, |_| digits.filter(has_no_room) - Digits::only(digit))?;
            listing(Shown::NoRoom(left.measure.number(left.amount)), None, conclusion)
        }
        (Supply::NoSecond | Supply::NoRoom, Rule::Pair(_) | Rule::Whole(_)) => return None,
    };
    let (cages, premise) =
        (argument.cages | position.puzzle.whole_cages(refusing), open | (line.squares() & position.open()));
    Some(Step { cages, lines: Lines::only(line), premise, ..argument })
}

pub fn find_line_rest(position: &Position, line: Line) -> Option<Step> {
    let is_settled = |open: &Squares| {
        open.has_several() && open.is_within(line.squares()) && position.pool(*open).len() == open.len()
    };
    let settled =
        cages_in(position, line.squares()).map(|cage| position.open_in(cage)).find(is_settled).unwrap_or_default();
    let inside = Some((line.squares() & position.open()) - settled).filter(|inside| inside.has_several())?;
    let cage = position.puzzle.cage_index(inside.first()?);
    let outside = Some(position.open_in(cage)).filter(|&open| inside.is_within(open))? - inside;
    let missing = position.puzzle.digits() - position.grid().digits_in(line.squares()) - position.pool(settled);
    let Some(rule @ Rule::Total(goal)) = position.rule(cage).after(missing) else { return None };
    let listed: Vec<DigitSet> = sets_making(position, outside, goal)?.to_vec();
    let sets = SetList::of(position, outside, rule, &listed);
    let conclusion = position.removing(outside, |_| position.puzzle.digits() - sets.digits())?;
    let (whole, left) = (position.target_left(cage), goal.measure.number(goal.amount));
    let evidence = Evidence::LineRest { cage: *position.cage(cage), line, settled, whole, left, sets };
    let argument = Step::in_cage(position, cage, Technique::LineRest, evidence, conclusion);
    Some(Step { lines: Lines::only(line), premise: outside | settled, ..argument })
}

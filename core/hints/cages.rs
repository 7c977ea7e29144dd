//! Reasons within one cage that need no list of its fillings, and that list as the last resort.

use crate::puzzle::{Digits, Line, Lines, Square, Squares};
use crate::solve::filling::{MOST_LISTED_SQUARES, Slots};
use crate::solve::measure::{Goal, Measure};
use crate::solve::rule::Rule;
use crate::techniques::listing::{sets_making, survey};
use crate::techniques::{
    Conclusion, Evidence, Extreme, Given, Need, Position, Rest, SetList, Shown, Step, Technique, fewest_in_all,
    keep_to_slots, sets_by_rule, spreads,
};

/// As many small pictures as fit in a row.
const MOST_WAYS_SHOWN: usize = 6;

/// Keeps a cage to the fillings that pass `keep`.
pub fn by_ways(
    position: &Position,
    cage: usize,
    technique: Technique,
    given: Given,
    keep: impl Fn(Slots) -> bool,
) -> Option<Step> {
    let (shown, used) = ways(position, cage, keep)?;
    let conclusion = keep_to_slots(position, position.open_in(cage), used)?;
    let evidence = Evidence::Listing { cage: *position.cage(cage), given, shown, claim: None };
    Some(Step::in_cage(position, cage, technique, evidence, conclusion))
}

/// Also returns the digits that they give each square.
pub fn ways(position: &Position, cage: usize, keep: impl Fn(Slots) -> bool) -> Option<(Shown, Slots)> {
    let mut first = vec![];
    let all = survey(position, cage, |filling| {
        let is_kept = keep(filling);
        first.extend((is_kept && first.len() < MOST_WAYS_SHOWN).then_some(filling));
        is_kept
    })?;
    let pictures = || Shown::Ways(first.iter().map(|filling| filling.digits().collect()).collect());
    Some((if all.count > MOST_WAYS_SHOWN { Shown::Many(all.count) } else { pictures() }, all.used))
}

/// The cage's sets, when they are few.
pub fn listed_sets(position: &Position, cage: usize) -> Option<SetList> {
    let open = Some(position.open_in(cage)).filter(|open| open.has_several())?;
    Some(SetList::of(position, open, position.rule(cage), position.sets(cage)?))
}

/// What the other of a cage's two empty squares must be, beside this digit.
fn partners(position: &Position, cage: usize, digit: u8) -> Digits {
    let partners = match position.rule(cage) {
        Rule::Pair(pair) => pair.partners(digit),
        Rule::Whole(_) => position.completing(cage, &[digit]),
        Rule::Total(goal) => goal.after(digit).map_or(Digits::NONE, |left| left.measure.as_digit(left.amount)),
    };
    let is_in_one_line = position.open_in(cage).common_line().is_some();
    (partners & position.puzzle.digits()) - if is_in_one_line { Digits::only(digit) } else { Digits::NONE }
}

pub fn find_partner(position: &Position, from: Square) -> Option<Step> {
    let (cage, digits) = (position.puzzle.cage_index(from), position.candidates()[from]);
    let other = (position.open_in(cage) - Squares::only(from))
        .single()
        .filter(|_| position.open().contains(from) && digits.len() <= 4)?;
    let partners = digits.into_iter().fold(Digits::NONE, |all, digit| all | partners(position, cage, digit));
    let conclusion = position.removing(Squares::only(other), |_| position.puzzle.digits() - partners)?;
    let evidence = Evidence::Partner { cage: *position.cage(cage), from, left: position.target_left(cage), partners };
    Some(Step::in_cage(position, cage, Technique::Arrangements, evidence, conclusion))
}

/// Two empty squares, one of which can take neither digit of some pairs. With `claims`, what is left is taken from their line.
pub fn find_barred(position: &Position, square: Square, claims: bool) -> Option<Step> {
    let cage = position.puzzle.cage_index(square);
    let open = Some(position.open_in(cage)).filter(|open| open.len() == 2 && open.contains(square))?;
    let list = listed_sets(position, cage)?.barring(square, position.candidates()[square])?;
    let claim = if claims { Some(open.common_line()?) } else { None };
    let rest = claim.map_or(Squares::NONE, |line| line.squares() - open);
    let unwanted = |at| if rest.contains(at) { list.in_every_set() } else { position.puzzle.digits() - list.digits() };
    let conclusion =
        position.removing(open | rest, unwanted).filter(|conclusion| !claims || conclusion.squares().touches(rest))?;
    let shown = Shown::Sets { left: position.target_left(cage), list };
    let evidence = Evidence::Listing { cage: *position.cage(cage), given: Given::Nothing, shown, claim };
    let technique = if claims { Technique::CageClaim } else { Technique::Arrangements };
    Some(Step { lines: claim.into_iter().collect(), ..Step::in_cage(position, cage, technique, evidence, conclusion) })
}

pub fn find_known_part(position: &Position, cage: usize) -> Option<Step> {
    let (open, candidates) = (position.open_in(cage), position.candidates());
    let twins = open.filter(|square| candidates[square].len() == 2).into_iter().filter_map(|square| {
        let twin = (open & square.peers()).into_iter().find(|&other| candidates[other] == candidates[square])?;
        Some(Squares::from_iter([square, twin]))
    });
    let in_lines = open.lines().iter().map(|line| line.squares() & open);
    let triples = in_lines.filter(|&squares| squares.len() == 3 && position.pool(squares).len() == 3);
    let known = triples.chain(twins).find(|&part| part != open)?;
    let Some(rule @ Rule::Total(goal)) = position.rule(cage).after(position.pool(known)) else { return None };
    let sets = SetList::of(position, open - known, rule, &sets_making(position, open - known, goal)?);
    let conclusion = position.removing(open - known, |_| position.puzzle.digits() - sets.digits())?;
    let (whole, left) = (position.target_left(cage), goal.measure.number(goal.amount));
    let evidence = Evidence::KnownPart { cage: *position.cage(cage), known, whole, left, sets };
    Some(Step::in_cage(position, cage, Technique::Arrangements, evidence, conclusion))
}

pub fn find_shortfall(position: &Position, square: Square, digit: u8) -> Option<Step> {
    let cage = position.puzzle.cage_index(square);
    let others = position.open_in(cage) - Squares::only(square);
    let conclusion = position.removing(Squares::only(square), |_| Digits::only(digit))?;
    let (left, rest) = match (others.single(), position.rule(cage)) {
        (Some(other), _) => {
            let partners = partners(position, cage, digit);
            (partners & position.candidates()[other]).is_empty().then_some((0, Rest::Unpartnered(partners)))?
        }
        (None, Rule::Total(goal)) if (2..MOST_LISTED_SQUARES).contains(&others.len()) => {
            let left = goal.after(digit)?;
            let allowed = |at: Square| {
                position.candidates()[at] - if square.peers().contains(at) { Digits::only(digit) } else { Digits::NONE }
            };
            (left.measure.number(left.amount), why_not_made(position, others, left, allowed)?)
        }
        (None, _) => return None,
    };
    let evidence = Evidence::Shortfall { cage: *position.cage(cage), left, rest };
    Some(Step::in_cage(position, cage, Technique::Shortfall, evidence, conclusion))
}

fn why_not_made(position: &Position, squares: Squares, goal: Goal, allowed: impl Fn(Square) -> Digits) -> Option<Rest> {
    let (measure, pool) = (goal.measure, squares.into_iter().fold(Digits::NONE, |pool, at| pool | allowed(at)));
    // A square that would have no digit makes no total. It is plainer to fill that square first.
    if squares.into_iter().any(|square| allowed(square).is_empty()) {
        return None;
    }
    let left = measure.number(goal.amount);
    let out_of_reach = |(least, most): (Extreme, Extreme)| match left {
        _ if left > most.total => Some(Rest::AtMost(most)),
        _ if left < least.total => Some(Rest::AtLeast(least)),
        _ => None,
    };
    let exactly = || (squares.len() <= 3).then(|| out_of_reach(Extreme::exact(measure, squares, &allowed)?)).flatten();
    if let Some(roughly) =
        out_of_reach((Extreme::least(measure, squares, &allowed), Extreme::most(measure, squares, &allowed)))
    {
        return exactly().or(Some(roughly));
    }
    let sets = sets_by_rule(position, squares, Rule::Total(goal));
    if let Some(rest) = sets.is_empty().then(exactly).flatten() {
        return Some(rest);
    }
    if sets.len() <= 3 && sets.iter().all(|set| !(set.distinct() - pool).is_empty()) {
        let lacking = fewest_in_all(sets.iter().map(|set| set.distinct() - pool).collect());
        return Some(Rest::Lacking(sets.iter().map(|set| set.digits().collect()).collect(), lacking));
    }
    let pivot = squares.into_iter().min_by_key(|&at| allowed(at).len()).filter(|&at| allowed(at).len() <= 3)?;
    let remaining = (squares - Squares::only(pivot)).single()?;
    let needed = |digit| goal.after(digit).map_or(Digits::NONE, |left| measure.as_digit(left.amount));
    let needed =
        allowed(pivot).into_iter().fold(Digits::NONE, |all, digit| all | needed(digit)) & position.puzzle.digits();
    (!needed.is_empty() && (needed & allowed(remaining)).is_empty()).then_some(Rest::Unmatched(allowed(pivot), needed))
}

pub fn find_need(position: &Position, cage: usize, digit: u8) -> Option<Step> {
    let open = Some(position.open_in(cage)).filter(|open| open.has_several() && open.len() <= MOST_LISTED_SQUARES)?;
    let as_factor = match position.rule(cage) {
        Rule::Total(goal) if goal.measure == Measure::Product && matches!(digit, 5 | 7) => {
            std::iter::successors(goal.after(digit), |left| left.after(digit)).count()
        }
        _ => 0,
    };
    let in_every_set = || position.sets(cage)?.iter().map(|set| set.count(digit)).min();
    let count = Some(as_factor).filter(|&count| count > 0).or_else(in_every_set).filter(|&count| count > 0)?;
    let spreads = spreads(position.places(digit) & open, count);
    let always = |is_hit: &dyn Fn(Squares) -> bool| !spreads.is_empty() && spreads.iter().all(|&spread| is_hit(spread));
    let in_a_square = open
        .into_iter()
        .find(|&square| always(&|spread| spread.contains(square)))
        .map(|square| (Conclusion::Place(square, digit), Lines::NONE));
    let in_lines = || {
        let beside = |lines: Lines| (lines.squares() - open) & position.places(digit);
        let is_claimed =
            |&line: &Line| always(&|spread| spread.touches(line.squares())) && !beside(Lines::only(line)).is_empty();
        let first = open.lines().iter().find(is_claimed)?;
        // A digit that the cage repeats may be claimed in several lines at once.
        let all: Lines =
            open.lines().iter().filter(|line| line.is_row() == first.is_row()).filter(is_claimed).collect();
        let removing = |lines| Some((position.removing(beside(lines), |_| Digits::only(digit))?, lines));
        removing(all)
            .filter(|(conclusion, _)| conclusion.squares() == beside(all))
            .or_else(|| removing(Lines::only(first)))
    };
    let (conclusion, lines) = in_a_square.or_else(in_lines)?;
    let need = if as_factor > 0 { Need::Factor } else { Need::InEverySet(listed_sets(position, cage)?) };
    let evidence =
        Evidence::Needs { cage: *position.cage(cage), left: position.target_left(cage), need, digit, count, lines };
    Some(Step { lines, ..Step::in_cage(position, cage, Technique::CageNeeds, evidence, conclusion) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, PerSquare, Puzzle};

    #[test]
    fn a_digit_that_would_empty_another_square_is_no_shortfall() {
        // The 5+ cage is a1, b1 and a2.
        let puzzle = Puzzle::from_code("4:aa_7baa__aa_,a5m12d4a4s1a7m2a3").unwrap();
        let tries_a_2_beside = |notes: &[u8]| {
            let mut allowed = PerSquare::filled(puzzle.digits());
            allowed[Square::at(0, 1)] = notes.iter().copied().collect();
            find_shortfall(&Position::of_board(&puzzle, &Grid::EMPTY, &allowed), Square::FIRST, 2).is_some()
        };
        assert!(tries_a_2_beside(&[2, 3]));
        assert!(!tries_a_2_beside(&[2]));
    }
}

//! Arrangements: square by square, a cage can be filled in few ways, and a candidate that is in none of them goes. With
//! a list too long for one's head, the technique is a long listing.
//!
//! A list of fillings is hard to check, so three common cases have plainer reasons of their own.

use super::digit_sets;
use crate::puzzle::{Digits, Line, Square, Squares};
use crate::solve::filling::Slots;
use crate::solve::measure::Target;
use crate::solve::rule::Rule;
use crate::techniques::evidence::{Evidence, Given, Shown};
use crate::techniques::finding::{FinderOutput, Finding};
use crate::techniques::listing::{ListLength, short_sets};
use crate::techniques::position::Position;
use crate::techniques::set_list::SetList;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// A square with more candidates than this has too many partners to name.
const MOST_DIGITS_PARTNERED: usize = 4;

/// Finds the candidates of a cage that none of its fillings has.
pub fn find<Output: FinderOutput>(position: &Position, cage: usize, length: ListLength) -> Option<Output> {
    let fillings = position.fillings(cage, length)?;
    let finding = Finding::in_cage(position, cage, position.keeping_to_fillings(cage, fillings)?);
    let technique = if length == ListLength::Short { Technique::Arrangements } else { Technique::LongListing };
    Some(finding.because(position, technique, || listing(position, cage, Given::Nothing, fillings, None)))
}

/// The evidence of any step that lists a cage's fillings.
pub fn listing(position: &Position, cage: usize, given: Given, fillings: &[Slots], claim: Option<Line>) -> Evidence {
    Evidence::Listing { cage: *position.cage(cage), given, shown: Shown::fillings(fillings), claim }
}

/// The `wanted` fillings of a cage, out of a list that may be long.
pub fn fillings_where(position: &Position, cage: usize, wanted: impl Fn(Slots) -> bool) -> Option<Vec<Slots>> {
    Some(position.fillings(cage, ListLength::Long)?.iter().copied().filter(|&filling| wanted(filling)).collect())
}

/// In a cage with two empty squares, finds the candidates of the other that go with no candidate of `from`.
pub fn find_partners(position: &Position, from: Square) -> Option<Step> {
    let cage = position.puzzle.cage_index(from);
    let digits = position.candidates()[from];
    if !position.open().contains(from) || digits.len() > MOST_DIGITS_PARTNERED {
        return None;
    }
    let other = (position.open_in(cage) - Squares::only(from)).single()?;
    let partners = digits.into_iter().fold(Digits::NONE, |all, digit| all | partners_of(position, cage, digit));
    let finding = Finding::in_cage(position, cage, position.keeping(Squares::only(other), partners)?);
    let evidence =
        || Evidence::Partner { cage: *position.cage(cage), from, left: position.target_left(cage), partners };
    Some(finding.because(position, Technique::Arrangements, evidence))
}

/// What one of a cage's two empty squares must be, when the other is this digit.
pub fn partners_of(position: &Position, cage: usize, digit: u8) -> Digits {
    let by_clue = match position.rule(cage) {
        Rule::Pair(pair) => pair.partners(digit),
        Rule::Whole(_) => position.completing(cage, &[digit]),
        Rule::Total(target) => target.after(digit).map_or(Digits::NONE, Target::as_digit),
    };
    let partners = by_clue & position.puzzle.digits();
    if position.open_in(cage).common_line().is_some() { partners - Digits::only(digit) } else { partners }
}

/// In a cage with two empty squares, finds the candidates that go because `square` can take neither digit of some
/// pairs.
pub fn find_barred_pairs(position: &Position, square: Square) -> Option<Step> {
    let cage = position.puzzle.cage_index(square);
    let list = unbarred_pairs(position, square)?;
    let finding = Finding::in_cage(position, cage, position.keeping(list.squares, list.digits())?);
    let evidence = || digit_sets::listing(position, cage, Given::Nothing, list, None);
    Some(finding.because(position, Technique::Arrangements, evidence))
}

/// The pairs for a cage's two empty squares that have a digit for `square`. `None` unless some other pair has not.
pub fn unbarred_pairs(position: &Position, square: Square) -> Option<SetList> {
    let cage = position.puzzle.cage_index(square);
    let open = position.open_in(cage);
    if open.len() != 2 || !open.contains(square) {
        return None;
    }
    let candidates = position.candidates()[square];
    let sets = position.sets(cage)?;
    if sets.iter().all(|set| !(set.distinct() & candidates).is_empty()) {
        return None;
    }
    SetList::of_cage(position, cage, sets).barring(square, candidates)
}

/// Finds what the rest of a cage can be, when two or three of its squares have as many digits between them.
pub fn find_known_part(position: &Position, cage: usize) -> Option<Step> {
    let known = known_part(position, cage)?;
    let rest = position.open_in(cage) - known;
    let Some(rule @ Rule::Total(target)) = position.rule(cage).after(position.pool(known)) else { return None };
    let sets = SetList::of_part(position, rest, target, &short_sets(position, rest, rule)?);
    let finding = Finding::in_cage(position, cage, position.keeping(rest, sets.digits())?);
    let whole = position.target_left(cage);
    let evidence = || Evidence::KnownPart { cage: *position.cage(cage), known, whole, left: target.number(), sets };
    Some(finding.because(position, Technique::Arrangements, evidence))
}

/// Three squares of the cage in one line with three digits between them, or else two with two, but not the whole cage.
fn known_part(position: &Position, cage: usize) -> Option<Squares> {
    let open = position.open_in(cage);
    let candidates = position.candidates();
    let in_lines = open.lines().iter().map(|line| line.squares() & open);
    let triples = in_lines.filter(|&squares| squares.len() == 3 && position.pool(squares).len() == 3);
    let pairs = open.into_iter().filter(|&square| candidates[square].len() == 2).filter_map(|square| {
        let twin = (open & square.peers()).into_iter().find(|&other| candidates[other] == candidates[square])?;
        Some(Squares::from_iter([square, twin]))
    });
    triples.chain(pairs).find(|&part| part != open)
}

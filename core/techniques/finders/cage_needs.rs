//! Cage needs: a cage must hold some digit, and has so few places for it that one square takes it, or some line gets
//! it.

use crate::puzzle::{Digits, Line, Lines, Squares};
use crate::solve::filling::MOST_LISTED_SQUARES;
use crate::solve::measure::Measure;
use crate::solve::rule::Rule;
use crate::techniques::conclusion::Conclusion;
use crate::techniques::evidence::{Evidence, NeedReason};
use crate::techniques::finding::Finding;
use crate::techniques::listing::spreads;
use crate::techniques::position::Position;
use crate::techniques::set_list::SetList;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// The primes that only one digit is a multiple of.
const LONE_PRIMES: [u8; 2] = [5, 7];

/// Finds what follows from the cage having to hold this digit.
pub fn find(position: &Position, cage: usize, digit: u8) -> Option<Step> {
    let open = position.open_in(cage);
    if !(2..=MOST_LISTED_SQUARES).contains(&open.len()) {
        return None;
    }
    let as_a_factor = copies_as_a_factor(position.rule(cage), digit);
    let count = match as_a_factor {
        0 => position.sets(cage)?.iter().map(|set| set.count(digit)).min()?,
        count => count,
    };
    if count == 0 {
        return None;
    }
    let spreads = spreads(position.places(digit) & open, count);
    if spreads.is_empty() {
        return None;
    }
    let certain = spreads.iter().fold(open, |certain, &spread| certain & spread);
    let (conclusion, lines) = match certain.first() {
        Some(square) => (Conclusion::Place(square, digit), Lines::NONE),
        None => claim(position, open, digit, &spreads)?,
    };
    let reason = match as_a_factor {
        0 => NeedReason::InEverySet(SetList::of_cage_if_short(position, cage)?),
        _ => NeedReason::Factor,
    };
    let finding = Finding { lines, ..Finding::in_cage(position, cage, conclusion) };
    let left = position.target_left(cage);
    let evidence = || Evidence::Needs { cage: *position.cage(cage), left, reason, digit, count };
    let step: Step = finding.because(position, Technique::CageNeeds, evidence);
    Some(step.narrowing_its_cage())
}

/// How many copies of the digit a product needs, because no other digit can bring that factor.
fn copies_as_a_factor(rule: Rule, digit: u8) -> usize {
    match rule {
        Rule::Total(target) if target.measure == Measure::Product && LONE_PRIMES.contains(&digit) => {
            std::iter::successors(target.after(digit), |left| left.after(digit)).count()
        }
        _ => 0,
    }
}

/// Takes the digit from the rest of the lines that get it however its copies are spread, and returns those lines too.
fn claim(position: &Position, open: Squares, digit: u8, spreads: &[Squares]) -> Option<(Conclusion, Lines)> {
    let rivals_in = |lines: Lines| (lines.squares() - open) & position.places(digit);
    let is_claimed = |&line: &Line| {
        spreads.iter().all(|spread| spread.touches(line.squares())) && !rivals_in(Lines::only(line)).is_empty()
    };
    let first = open.lines().iter().find(is_claimed)?;
    // A digit that the cage repeats may be claimed in several lines at once, if one conclusion has room for them all.
    let parallel = open.lines().iter().filter(|line| line.is_row() == first.is_row()).filter(is_claimed).collect();
    [parallel, Lines::only(first)].into_iter().find_map(|lines| {
        let conclusion = position.removing(rivals_in(lines), |_| Digits::only(digit))?;
        if conclusion.squares() == rivals_in(lines) { Some((conclusion, lines)) } else { None }
    })
}

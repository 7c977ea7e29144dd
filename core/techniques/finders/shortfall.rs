//! Shortfall: with some digit in a square, the other squares of its cage could not make what is left.

use super::arrangements;
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::DigitSet;
use crate::solve::filling::MOST_LISTED_SQUARES;
use crate::solve::measure::Target;
use crate::solve::rule::Rule;
use crate::techniques::evidence::{Evidence, Obstacle};
use crate::techniques::extreme::{End, Extreme, MOST_SQUARES_TRIED};
use crate::techniques::finding::Finding;
use crate::techniques::listing::sets_by_rule;
use crate::techniques::position::Position;
use crate::techniques::set_list::one_from_each;
use crate::techniques::step::Step;
use crate::techniques::technique::Technique;

/// A reason can list so many digit sets that the other squares cannot hold.
const MOST_SETS_RULED_OUT: usize = 3;
/// A reason can name the partners of so many digits.
const MOST_DIGITS_MATCHED: usize = 3;

/// Finds a plain reason why the square's cage could not be finished with this digit in the square.
pub fn find(position: &Position, square: Square, digit: u8) -> Option<Step> {
    let cage = position.puzzle.cage_index(square);
    let others = position.open_in(cage) - Squares::only(square);
    let conclusion = position.removing(Squares::only(square), |_| Digits::only(digit))?;
    let (needed, obstacle) = match (others.single(), position.rule(cage)) {
        (Some(other), _) => {
            let partners = arrangements::partners_of(position, cage, digit);
            if !(partners & position.candidates()[other]).is_empty() {
                return None;
            }
            (0, Obstacle::NoPartner { partners })
        }
        (None, Rule::Total(target)) if (2..MOST_LISTED_SQUARES).contains(&others.len()) => {
            let needed = target.after(digit)?;
            let mut allowed = *position.candidates();
            for peer in others & square.peers() {
                allowed[peer] = allowed[peer] - Digits::only(digit);
            }
            (needed.number(), obstacle(position, others, needed, &allowed)?)
        }
        (None, _) => return None,
    };
    let evidence = || Evidence::Shortfall { cage: *position.cage(cage), needed, obstacle };
    Some(Finding::in_cage(position, cage, conclusion).because(position, Technique::Shortfall, evidence))
}

/// The plainest reason why the squares cannot make the target with the `allowed` digits.
fn obstacle(position: &Position, squares: Squares, target: Target, allowed: &PerSquare<Digits>) -> Option<Obstacle> {
    // A square that would have no digit makes no total. It is plainer to fill that square first.
    if squares.into_iter().any(|square| allowed[square].is_empty()) {
        return None;
    }
    let exactly = || {
        if squares.len() > MOST_SQUARES_TRIED {
            return None;
        }
        out_of_reach(target, |end| Extreme::exact(target.measure, end, squares, allowed))
    };
    if let Some(roughly) = out_of_reach(target, |end| Some(Extreme::estimated(target.measure, end, squares, allowed))) {
        return exactly().or(Some(roughly));
    }
    let sets = sets_by_rule(position, squares, Rule::Total(target));
    if sets.is_empty() {
        if let Some(obstacle) = exactly() {
            return Some(obstacle);
        }
    }
    lacking(&sets, squares, allowed).or_else(|| unmatched(position, squares, target, allowed))
}

fn out_of_reach(target: Target, extreme_at: impl Fn(End) -> Option<Extreme>) -> Option<Obstacle> {
    [End::Most, End::Least].into_iter().find_map(|end| {
        let extreme = extreme_at(end)?;
        if end.is_beyond(target.number(), extreme.total) { Some(Obstacle::OutOfReach { end, extreme }) } else { None }
    })
}

/// The obstacle when few sets make the target, and each has a digit that none of the squares allows.
fn lacking(sets: &[DigitSet], squares: Squares, allowed: &PerSquare<Digits>) -> Option<Obstacle> {
    if sets.len() > MOST_SETS_RULED_OUT {
        return None;
    }
    let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | allowed[square]);
    let missing: Vec<Digits> = sets.iter().map(|set| set.distinct() - pool).collect();
    if missing.contains(&Digits::NONE) {
        return None;
    }
    let sets = sets.iter().map(|set| set.digits().collect()).collect();
    Some(Obstacle::Lacking { sets, lacking: one_from_each(missing) })
}

/// The obstacle when there are two squares, and the wider has no partner for any of the few digits of the narrower.
fn unmatched(position: &Position, squares: Squares, target: Target, allowed: &PerSquare<Digits>) -> Option<Obstacle> {
    let narrower = squares.into_iter().min_by_key(|&square| allowed[square].len())?;
    let wider = (squares - Squares::only(narrower)).single()?;
    let digits = allowed[narrower];
    let partner = |digit| target.after(digit).map_or(Digits::NONE, Target::as_digit);
    let partners = digits.into_iter().fold(Digits::NONE, |all, digit| all | partner(digit)) & position.puzzle.digits();
    if digits.len() > MOST_DIGITS_MATCHED || partners.is_empty() || !(partners & allowed[wider]).is_empty() {
        return None;
    }
    Some(Obstacle::Unmatched { digits, partners })
}

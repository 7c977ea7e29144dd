//! Digits that a cage's clue rules out at a glance, so that saying so takes a sentence and not a step.

use super::candidates::Candidates;
use super::listing::sets_by_rule;
use crate::puzzle::{Cage, Digits, Line, Sign, Squares};
use crate::solve::DigitSet;
use crate::solve::measure::Target;
use crate::solve::rule::{PairRule, Rule};

/// Products that a digit does not divide share one sentence, up to so many.
const MOST_NAMED_TOGETHER: usize = 4;
/// A cage's sets can be seen at a glance when it has at most so many empty squares.
const MOST_SQUARES_AT_A_GLANCE: usize = 3;
/// So many sets can be seen at a glance.
const MOST_SETS_AT_A_GLANCE: usize = 2;
/// So many pairs can be seen at a glance when the sign is hidden.
const MOST_HIDDEN_PAIRS_AT_A_GLANCE: usize = 3;
/// What up to so many squares can make at least, or at most, can be seen at a glance.
const MOST_SQUARES_SIZED_UP: usize = 4;

/// Why a cage has no use for a digit.
#[derive(Clone, Debug)]
pub enum Refusal {
    /// The digit does not divide the cage's product.
    NoMultiple,
    /// The digit does not divide what is `left` to make, or for a sum is too large.
    TooLittleLeft { left: u64 },
    /// The digit would leave this for the cage's other squares, which is too much for them, or else too little.
    Leaves { left: u64, is_too_much: bool },
    /// No other digit goes with it.
    NoPartner,
    /// The digit would need one of these `partners` in one of the `other` squares, whose lines have them all.
    PartnersTaken { partners: Digits, other: Squares },
    /// The cage has one digit `filled` in, so its other is one of the `partners`.
    WantsOthers { filled: u8, partners: Digits },
    /// The cage's empty squares must be one of these sets.
    InNoSet(Vec<Vec<u8>>),
}

/// The digits that do not divide the cage's target, leave it too much or too little, or are in none of its few sets.
pub fn refused_digits(board: &Candidates, cage: usize) -> Digits {
    let open = board.open_in(cage);
    let rule = board.rule(cage);
    let digits = board.puzzle.digits();
    if open.len() <= MOST_SQUARES_AT_A_GLANCE {
        let sets = sets_by_rule(board, open, rule);
        let are_few = match rule {
            Rule::Pair(PairRule::AnySign(_)) if open.has_several() => sets.len() <= MOST_HIDDEN_PAIRS_AT_A_GLANCE,
            Rule::Pair(_) => true,
            Rule::Total(_) | Rule::Whole(_) => sets.len() <= MOST_SETS_AT_A_GLANCE,
        };
        if are_few {
            return digits - DigitSet::union(&sets);
        }
    }
    let Rule::Total(target) = rule else { return Digits::NONE };
    digits.filter(|digit| target.after(digit).is_none() || by_size(board, open, target, digit).is_some())
}

/// Why each cage on these squares refuses the digit. `None` when saying so would take more than `most_sentences`.
pub fn refusals(
    board: &Candidates,
    squares: Squares,
    digit: u8,
    most_sentences: usize,
) -> Option<Vec<(Cage, Refusal)>> {
    if squares.is_empty() {
        return Some(vec![]);
    }
    let cages: Vec<usize> = board.cages_in(squares).collect();
    let named_together = cages.iter().filter(|&&cage| is_no_multiple(board.cage(cage), digit)).count();
    let sentences = cages.len() - named_together.saturating_sub(1);
    if sentences > most_sentences || named_together > MOST_NAMED_TOGETHER {
        return None;
    }
    Some(cages.into_iter().map(|cage| (*board.cage(cage), refusal(board, cage, digit))).collect())
}

/// The refusal of a cage of two empty squares to put the digit in a line, when the board already has its partners.
pub fn by_taken_partners(board: &Candidates, cage: usize, line: Line, digit: u8) -> Option<Refusal> {
    let open = board.open_in(cage);
    if open.len() != 2 || open != board.cage(cage).squares {
        return None;
    }
    let sets = sets_by_rule(board, open, board.rule(cage));
    let partners = sets.iter().filter(|set| set.count(digit) > 0).flat_map(|set| set.without(digit).digits()).collect();
    let (other, in_line_with_it) = match (open - line.squares()).single() {
        Some(outside) => (Squares::only(outside), outside.peers()),
        None => (open, line.squares()),
    };
    let are_taken =
        |partners: Digits| !partners.is_empty() && (partners - board.grid().digits_in(in_line_with_it)).is_empty();
    are_taken(partners).then_some(Refusal::PartnersTaken { partners, other })
}

fn is_no_multiple(cage: &Cage, digit: u8) -> bool {
    cage.clue.sign() == Some(Sign::Multiply) && cage.clue.target() % u64::from(digit) != 0
}

/// The refusal when what the digit leaves is more than the largest digits make, or less than the smallest do.
fn by_size(board: &Candidates, open: Squares, target: Target, digit: u8) -> Option<Refusal> {
    let others = open.len().checked_sub(1)?;
    if !(1..=MOST_SQUARES_SIZED_UP).contains(&others) {
        return None;
    }
    let left = target.after(digit)?.number();
    let copies = if open.common_line().is_some() { 1 } else { others };
    let made_by_first = |digits: &mut dyn Iterator<Item = u8>| {
        let first = digits.flat_map(|digit| std::iter::repeat_n(digit, copies)).take(others);
        target.measure.number(target.measure.total(first))
    };
    let least = made_by_first(&mut board.puzzle.digits().into_iter());
    let most = made_by_first(&mut board.puzzle.digits().into_iter().rev());
    if (least..=most).contains(&left) { None } else { Some(Refusal::Leaves { left, is_too_much: left > most }) }
}

/// The plainest reason why the cage refuses one of its [`refused_digits`].
fn refusal(board: &Candidates, cage: usize, digit: u8) -> Refusal {
    if is_no_multiple(board.cage(cage), digit) {
        return Refusal::NoMultiple;
    }
    let open = board.open_in(cage);
    let rule = board.rule(cage);
    let sets = if open.len() <= MOST_SQUARES_AT_A_GLANCE { sets_by_rule(board, open, rule) } else { vec![] };
    let in_no_set = || Refusal::InNoSet(sets.iter().map(|set| set.digits().collect()).collect());
    let leaves_nothing =
        |target: Target| target.after(digit).is_none_or(|left| left.number() == 0 && open.has_several());
    match rule {
        Rule::Pair(_) if !open.has_several() => {
            let filled = board.pool(board.cage(cage).squares - open).largest();
            Refusal::WantsOthers { filled, partners: DigitSet::union(&sets) }
        }
        Rule::Pair(PairRule::Difference(_) | PairRule::Quotient(_)) if sets.len() > MOST_SETS_AT_A_GLANCE => {
            Refusal::NoPartner
        }
        Rule::Total(target) if leaves_nothing(target) => Refusal::TooLittleLeft { left: board.target_left(cage) },
        Rule::Total(target) if sets.len() != 1 => by_size(board, open, target, digit).unwrap_or_else(in_no_set),
        Rule::Total(_) | Rule::Pair(_) | Rule::Whole(_) => in_no_set(),
    }
}

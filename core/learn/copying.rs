//! Spots digits that were copied from the answer. Some of those happen to be the easiest way forward, yet show no skill.

use crate::play::DigitLog;
use crate::puzzle::Square;

/// Nobody reasons their way through this many whole rows in the order in which they are written.
const LINES_IN_A_COPIED_RUN: usize = 2;
/// A game in which more than one square in this many was a leap was not worked out on this board.
const SQUARES_FOR_EACH_LEAP: usize = 4;

/// The indices of the digits that look copied. The two lists say which digits were leaps, and which were not the easiest way
/// forward.
///
/// With too many leaps, that is all of them. Otherwise it is each long run of digits in reading order, by rows or by
/// columns, in which any digit came out of turn.
pub fn copied_digits(log: &DigitLog, is_leap: &[bool], is_out_of_turn: &[bool]) -> Vec<usize> {
    let count = is_leap.len();
    let leaps = is_leap.iter().filter(|&&is_leap| is_leap).count();
    if leaps * SQUARES_FOR_EACH_LEAP > log.puzzle.squares().len() {
        return (0..count).collect();
    }
    let by_rows = runs_in_order(log, count, |square| (square.row(), square.column()));
    let by_columns = runs_in_order(log, count, |square| (square.column(), square.row()));
    let shortest = LINES_IN_A_COPIED_RUN * usize::from(log.puzzle.size());
    let looks_copied = |run: &Vec<usize>| run.len() >= shortest && run.iter().any(|&index| is_out_of_turn[index]);
    by_rows.into_iter().chain(by_columns).filter(looks_copied).flatten().collect()
}

/// Splits the right digits among the digit log's first `count` into runs, in which each goes in the next empty square.
/// `order` gives each square its place in the order of reading.
fn runs_in_order(log: &DigitLog, count: usize, order: fn(Square) -> (u8, u8)) -> Vec<Vec<usize>> {
    let mut runs: Vec<Vec<usize>> = vec![];
    let mut previous = None;
    for (index, (board, entered)) in log.boards().take(count).enumerate() {
        if !log.is_right(entered) || entered.is_same_press {
            continue;
        }
        let is_open = |square: Square| board[square].digit == 0 || square == entered.square;
        let open = log.puzzle.squares().filter(is_open).into_iter().map(order);
        let next = open.filter(|&place| Some(place) > previous).min();
        match runs.last_mut() {
            Some(run) if next == Some(order(entered.square)) => run.push(index),
            _ => runs.push(vec![index]),
        }
        previous = Some(order(entered.square));
    }
    runs
}

//! Cages with too many fillings to list: each digit must leave the others an amount that they can reach.

use super::{DeadEnd, SearchState};
use crate::puzzle::{Digits, Line, PerSquare, Squares};
use crate::solve::cases::Cases;
use crate::solve::measure::{Span, Target};

/// Keeps the digits that leave the other squares of a sum or a product an amount within their reach.
pub fn narrow(state: &mut SearchState, squares: Squares, target: Target) -> Result<(), DeadEnd> {
    let mut settled = (squares - state.open).into_iter().map(|square| state.candidates[square].largest());
    let target = settled.try_fold(target, Target::after).ok_or(DeadEnd(Squares::NONE))?;
    let open = squares & state.open;
    if open.is_empty() {
        return if Span::default().holds(target.amount) { Ok(()) } else { Err(DeadEnd(Squares::NONE)) };
    }

    // Digits differ along a line, which gives tighter bounds than each square's own. Rows and columns each give a pair.
    let before = *state;
    let span = |squares: Squares| {
        let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | before.candidates[square]);
        target.measure.span_of_distinct(pool, squares.len())
    };
    for by_rows in [true, false] {
        let lines = open.lines().iter().filter(|line| line.is_row() == by_rows);
        let stretches: arrayvec::ArrayVec<(Squares, Span), 9> =
            lines.map(Line::squares).map(|line| (line & open, span(line & open))).collect();
        for &(stretch, _) in &stretches {
            let elsewhere = stretches.iter().filter(|(other, _)| *other != stretch);
            let elsewhere = elsewhere.fold(Span::default(), |total, &(_, span)| total + span);
            if !(elsewhere + span(stretch)).holds(target.amount) {
                return Err(DeadEnd(Squares::NONE));
            }
            for square in stretch {
                let others = elsewhere + span(stretch - Squares::only(square));
                let reachable = |digit| target.after(digit).is_some_and(|left| others.holds(left.amount));
                state.keep(square, before.candidates[square].filter(reachable))?;
            }
        }
    }
    Ok(())
}

/// Keeps the digits that are within the bounds of any one case.
pub fn narrow_by_cases(state: &mut SearchState, squares: Squares, cases: Cases) -> Result<(), DeadEnd> {
    let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | state.candidates[square]);
    let mut kept = PerSquare::filled(Digits::NONE);
    for case in cases.among(pool) {
        let mut tried = *state;
        let fits = squares.into_iter().all(|square| tried.keep(square, case.digits).is_ok())
            && narrow(&mut tried, squares, case.target).is_ok()
            && (squares.touches(tried.open)
                || case.admits(squares.into_iter().map(|at| tried.candidates[at].largest())));
        if fits {
            for square in squares {
                kept[square] |= tried.candidates[square];
            }
        }
    }
    squares.into_iter().try_for_each(|square| state.keep(square, kept[square]))
}

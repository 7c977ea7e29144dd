//! The sentence that ends a step on the way to a digit, and says what that step is for.

use super::narrator::{Narrator, Tint};
use crate::puzzle::{Digits, Line, Square, Squares};
use crate::techniques::{Evidence, Given, Step};

/// A square that is down to so few digits is nearly solved.
const FEW_DIGITS: usize = 3;

impl Narrator<'_> {
    /// What a step does for the `later` ones of its route. The board does not mark what this names.
    pub(super) fn purpose(&self, step: &Step, later: &[Step]) -> Option<String> {
        let (words, aside) = (self.words, self.aside());
        let (target, _) = later.last()?.placed()?;
        let user = later.iter().find(|each| depends_on(each, step));
        let sentence = if let Some((line, digit)) = user
            .and_then(digit_sought_by)
            .filter(|&(line, digit)| line.squares().into_iter().any(|square| lost_by(step, square).contains(digit)))
        {
            if step.is_retraced() {
                words.why_no_note(digit)
            } else {
                words.leaves_fewer_places(&aside.line(line), digit)
            }
        } else if !step.removed_from(target).is_empty() && step.left_in(target).len() <= FEW_DIGITS {
            let name = aside.squares_as(&words.marked_square(), Squares::only(target), Tint::Subject);
            words.is_down_to(&name, &words.any_of(step.left_in(target)))
        } else {
            let user = user.filter(|user| user.evidence.cage().is_some() || user.is_about_a_total())?;
            let there = aside.start(user);
            if there == aside.start(step) {
                return None;
            }
            words.helps_with(&there)
        };
        Some(aside.tell([sentence]).text())
    }
}

/// The candidates that a square loses to a step, counting the digit that the step places in line with it.
pub(super) fn lost_by(step: &Step, square: Square) -> Digits {
    let placed = step.placed().filter(|&(at, _)| at == square || at.peers().contains(square));
    let by_placing = placed.map_or(Digits::NONE, |(at, digit)| {
        if at == square {
            step.candidates[square] - Digits::only(digit)
        } else {
            step.candidates[square] & Digits::only(digit)
        }
    });
    step.removed_from(square) | by_placing
}

/// Whether a later step would be any different without this one.
fn depends_on(later: &Step, step: &Step) -> bool {
    let narrowed = |squares: Squares| squares.into_iter().any(|square| !lost_by(step, square).is_empty());
    if let Some((line, digit)) = digit_sought_by(later) {
        return line.squares().into_iter().any(|square| lost_by(step, square).contains(digit)) || narrowed(later.cages);
    }
    if later.cages.touches(step.placed_squares()) {
        return true;
    }
    match (&later.evidence, later.set_list()) {
        // A cage's own list is changed only by losing a digit that one of its dropped sets needs.
        (Evidence::Listing { given: Given::Nothing, .. } | Evidence::Needs { .. }, Some(list)) => {
            let at_fault = |set: &Vec<u8>| set.iter().copied().filter(|&digit| list.is_at_fault(set, digit)).collect();
            let needed = list.dropped.iter().map(at_fault).fold(Digits::NONE, |all, digits: Digits| all | digits);
            list.squares.into_iter().any(|square| !(lost_by(step, square) & needed).is_empty())
        }
        _ => narrowed(later.premise),
    }
}

/// The line and the digit of a step that asks where that digit can go.
pub(super) fn digit_sought_by(step: &Step) -> Option<(Line, u8)> {
    match step.evidence {
        Evidence::OnlyPlace { line, .. } => Some((line, step.placed()?.1)),
        Evidence::Listing { given: Given::Supplies { line, digits, .. }, .. } => Some((line, digits.single()?)),
        _ => None,
    }
}

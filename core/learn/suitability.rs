//! Which steps make good exercises.

use std::mem::discriminant;

use super::quiz::LARGEST_FIRST_TARGET;
use super::{Lesson, Practice};
use crate::techniques::{CagePart, Evidence, Given, NeedReason, Obstacle, Step, Technique};

/// An exercise takes at most so many keys, or one more from Hard's techniques up.
const MOST_KEYS: usize = 3;
/// An exercise shows at most so many fillings, links of a chain, or squares of the cages that it compares.
const MOST_THINGS_TO_FOLLOW: usize = 4;
/// The first exercises in what a cage's other squares can make have a cage of at most so many.
const MOST_SQUARES_AT_FIRST: usize = 3;
/// An exercise's total counts at most so many more cages than it has lines.
const MOST_EXTRA_CAGES: usize = 2;

/// Whether a step is the case that the example showed. Below Hard's techniques, its arithmetic must be no harder either.
pub fn is_like(step: &Step, example: &Step) -> bool {
    let is_told_alike = discriminant(&step.evidence) == discriminant(&example.evidence);
    if !is_told_alike || step.technique.tier() >= Technique::HARD_TIER {
        return is_told_alike;
    }
    let is_short_and_straight = step.cages.len() <= MOST_SQUARES_AT_FIRST && step.cages.common_line().is_some();
    let is_the_same_case = match (&step.evidence, &example.evidence) {
        (Evidence::Bounds { end, .. }, Evidence::Bounds { end: shown, .. }) => end == shown && is_short_and_straight,
        (Evidence::Shortfall { .. }, _) => is_short_and_straight,
        (Evidence::Needs { count, .. }, Evidence::Needs { count: shown, .. }) => {
            count == shown && step.lines.is_empty()
        }
        (Evidence::LineRest { settled, .. }, _) => settled.is_empty(),
        (Evidence::Total { cage, arithmetic, part, .. }, _) => {
            let has_a_digit_outside = *part == CagePart::Outside && step.is_started(cage);
            !has_a_digit_outside && arithmetic.shares.iter().all(|share| share.digits.is_empty())
        }
        _ => true,
    };
    // A lesson's first exercises all enter a digit, or all cross notes out.
    let is_the_same_job = step.placed().is_some() == example.placed().is_some();
    // A difference and a quotient are worked alike, by partners.
    let total_sign =
        |step: &Step| step.evidence.cage().and_then(|cage| cage.clue.sign()).filter(|sign| sign.is_total());
    let is_small = step.evidence.cage().is_none_or(|cage| cage.clue.target() <= LARGEST_FIRST_TARGET);
    is_the_same_case && is_the_same_job && is_small && total_sign(step) == total_sign(example)
}

/// Whether the exercise's step is typical, plain to see and soon done.
pub fn is_clear(practice: &Practice) -> bool {
    let most_keys = MOST_KEYS + usize::from(practice.step.technique.tier() >= Technique::HARD_TIER);
    is_typical(practice)
        && is_plain(&practice.step)
        && Practice::keys_left(&practice.step, &practice.start) <= most_keys
}

/// Some techniques have forms that look like another technique, or that their lesson does not teach.
fn is_typical(practice: &Practice) -> bool {
    let step = &practice.step;
    let is_whole_cage = !step.cages.touches(practice.start.filled());
    match practice.lesson {
        _ if !practice.lesson.has_notes() && step.placed().is_none() => false,
        Lesson::Bounds => is_whole_cage && practice.leaves_no_more_in_its_cage(),
        Lesson::LeftoverSquare => step.premise.is_empty(),
        Lesson::Shortfall => matches!(step.evidence, Evidence::Shortfall { obstacle: Obstacle::OutOfReach { .. }, .. }),
        Lesson::CageClaim => step.sets().len() > 1,
        Lesson::CageNeeds => matches!(step.evidence, Evidence::Needs { reason: NeedReason::Factor, .. }),
        Lesson::OnlyCage | Lesson::CagePair => {
            !step.sets().is_empty() && step.open(step.cages).len() <= MOST_THINGS_TO_FOLLOW
        }
        Lesson::WideTotal => step.lines.iter().count() > 2,
        _ => true,
    }
}

fn is_plain(step: &Step) -> bool {
    if step.is_uncheckable() || step.ways().len() > MOST_THINGS_TO_FOLLOW {
        return false;
    }
    match &step.evidence {
        Evidence::Total { arithmetic, .. } | Evidence::Listing { given: Given::Share(arithmetic), .. } => {
            let shares = &arithmetic.shares;
            shares.iter().all(|share| !share.is_hidden) && shares.len() <= step.lines.iter().count() + MOST_EXTRA_CAGES
        }
        Evidence::Chain { links, .. } => links.len() <= MOST_THINGS_TO_FOLLOW,
        _ => true,
    }
}

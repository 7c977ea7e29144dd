//! What a hidden sign can be, going only by the target and the cage's shape.

use super::{Sign, Squares, hideable_signs};

/// The one sign that can make the target, where a person could see at once that the others cannot.
pub fn plain_sign(target: u64, squares: Squares, size: u8) -> Option<Sign> {
    let (count, size, repeats) = (squares.len() as u64, u64::from(size), squares.lines().narrower_side() as u64);
    let least_sum: u64 = (0..count).map(|index| 1 + index / repeats.max(1)).sum();
    // A product can be very large, and then it need not be taken apart.
    if target + least_sum > count * (size + 1) {
        return Some(Sign::Multiply);
    }
    let mut signs = hideable_signs(squares.len()).filter(|sign| match sign {
        Sign::Add => target >= least_sum,
        Sign::Subtract => target < size,
        Sign::Multiply => has_factors(target, count, size, repeats),
        Sign::Divide => (2..=size).contains(&target),
    });
    signs.next().filter(|_| signs.next().is_none())
}

/// Whether so many digits up to `largest` multiply to it, with none more often than `repeats`.
pub(super) fn has_factors(target: u64, count: u64, largest: u64, repeats: u64) -> bool {
    if largest == 1 {
        return target == 1 && count <= repeats;
    }
    let left = std::iter::successors(Some(target), |left| (left % largest == 0).then(|| left / largest));
    (0..=repeats.min(count)).zip(left).any(|(used, left)| has_factors(left, count - used, largest - 1, repeats))
}

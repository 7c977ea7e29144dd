//! What a hidden sign can be, going only by the target and the cage's shape.

use super::{Sign, Squares, hideable_signs};

/// The one sign that can make the target, where a person could see at once that the others cannot.
pub fn plain_sign(target: u64, squares: Squares, size: u8) -> Option<Sign> {
    let count = squares.len() as u64;
    let size = u64::from(size);
    // One digit can stand in the cage this many times.
    let repeats = squares.lines().narrower_side() as u64;
    let least_sum: u64 = (0..count).map(|index| 1 + index / repeats.max(1)).sum();
    // The greatest sum mirrors the least. A target beyond it is a product, and need not be taken apart.
    if target + least_sum > count * (size + 1) {
        return Some(Sign::Multiply);
    }
    let mut signs = hideable_signs(squares.len()).filter(|sign| match sign {
        Sign::Add => target >= least_sum,
        Sign::Subtract => target < size,
        Sign::Multiply => has_factors(target, count, size, repeats),
        Sign::Divide => (2..=size).contains(&target),
    });
    let sign = signs.next()?;
    if signs.next().is_none() { Some(sign) } else { None }
}

/// Whether `count` digits up to `largest` multiply to the target, with none used more often than `repeats`.
///
/// It tries each number of copies of the largest digit, and looks for the rest among the smaller digits.
pub(super) fn has_factors(target: u64, count: u64, largest: u64, repeats: u64) -> bool {
    if largest == 1 {
        return target == 1 && count <= repeats;
    }
    let mut left = target;
    for copies in 0..=repeats.min(count) {
        if has_factors(left, count - copies, largest - 1, repeats) {
            return true;
        }
        if left % largest != 0 {
            break;
        }
        left /= largest;
    }
    false
}

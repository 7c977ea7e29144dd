//! The generator's random draws. Each asks for a 32-bit range, so that it is the same on 32-bit and 64-bit machines.

use rand::RngExt;

use crate::puzzle::{Square, Squares};

/// The source of randomness. The algorithm is named, since `rand`'s default one may change between versions.
pub type Random = rand::rngs::Xoshiro256PlusPlus;

/// Picks one of `items`, of which there are `count`. With none, it draws nothing.
pub fn pick<T>(items: impl IntoIterator<Item = T>, count: usize, random: &mut Random) -> Option<T> {
    if count == 0 {
        return None;
    }
    items.into_iter().nth(random.random_range(0..count as u32) as usize)
}

pub fn pick_square(squares: Squares, random: &mut Random) -> Option<Square> {
    pick(squares, squares.len(), random)
}

/// Picks an index, with chances in proportion to the weights. When they are all zero, it draws nothing.
pub fn pick_by_weight<const N: usize>(weights: [u32; N], random: &mut Random) -> Option<usize> {
    let total: u32 = weights.iter().sum();
    if total == 0 {
        return None;
    }
    let mut drawn = random.random_range(0..total);
    for (index, weight) in weights.into_iter().enumerate() {
        if drawn < weight {
            return Some(index);
        }
        drawn -= weight;
    }
    None
}

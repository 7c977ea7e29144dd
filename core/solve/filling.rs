//! The ways to put digits in a few squares of a cage.

use std::ops::{BitAnd, ControlFlow};

use arrayvec::ArrayVec;

use super::measure::{Amount, Span, Target};
use crate::puzzle::{Digits, PerSquare, Square, Squares};

/// Nine bits a square fit seven squares in a word.
pub const MOST_LISTED_SQUARES: usize = 7;
const SLOT_BITS: usize = 9;

/// A set of digits for each of up to seven slots. With one digit a slot, it is a filling of those squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(pub u64);

impl BitAnd for Slots {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Slots {
    /// No digits in any slot.
    pub const EMPTY: Self = Self(0);

    /// For each slot, the digits that any of these fillings gives it.
    pub fn union(fillings: &[Self]) -> Self {
        Self(fillings.iter().fold(0, |union, filling| union | filling.0))
    }

    /// These digits, in the slot of each of the `squares` that is also in `part`. Squares past the last slot are left
    /// out.
    pub fn in_part(squares: Squares, part: Squares, digits: Digits) -> Self {
        let slots = (0..MOST_LISTED_SQUARES).zip(squares).filter(|&(_, square)| part.contains(square));
        slots.fold(Self::EMPTY, |slots, (slot, _)| slots.with(slot, digits))
    }

    /// Those of the `digits` that every one of these fillings of `squares` puts in `part`.
    pub fn in_every_filling(fillings: &[Self], squares: Squares, part: Squares, digits: Digits) -> Digits {
        digits.filter(|digit| {
            let in_part = Self::in_part(squares, part, Digits::only(digit));
            fillings.iter().all(|&filling| filling & in_part != Self::EMPTY)
        })
    }

    /// How many digits the slots have between them.
    pub const fn digit_count(self) -> u32 {
        self.0.count_ones()
    }

    /// The candidates of these squares, in reading order.
    pub fn gather(squares: impl IntoIterator<Item = Square>, candidates: &PerSquare<Digits>) -> Self {
        squares.into_iter().enumerate().fold(Self::EMPTY, |slots, (slot, square)| slots.with(slot, candidates[square]))
    }

    /// The digits in one slot.
    pub const fn get(self, slot: usize) -> Digits {
        Digits::from_bits(self.0 >> (slot * SLOT_BITS))
    }

    /// The slots, with these digits added to one of them.
    pub const fn with(self, slot: usize, digits: Digits) -> Self {
        Self(self.0 | digits.bits() << (slot * SLOT_BITS))
    }

    /// Whether `other` has every digit of every slot too.
    pub const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The digits of a filling, slot by slot.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            if left == 0 {
                return None;
            }
            let digit = left.trailing_zeros() as u8 + 1;
            left >>= SLOT_BITS;
            Some(digit)
        })
    }

    /// The digits that a filling of `squares` puts in those of them that are also in `part`, repeats and all.
    pub fn each_in(self, squares: Squares, part: Squares) -> impl Iterator<Item = u8> {
        squares.into_iter().zip(self.digits()).filter(move |&(square, _)| part.contains(square)).map(|(_, digit)| digit)
    }

    /// The digits of [`Self::each_in`], as a set.
    pub fn digits_in(self, squares: Squares, part: Squares) -> Digits {
        let slots = squares.into_iter().enumerate().filter(|&(_, square)| part.contains(square));
        slots.fold(Digits::NONE, |digits, (slot, _)| digits | self.get(slot))
    }
}

/// Calls `visit` with each filling of `squares` that makes the target, keeps to the candidates and repeats no digit in
/// a line. Breaks when `visit` does, or at once when there are too many squares to list.
pub fn each_filling(
    squares: Squares,
    target: Target,
    candidates: &PerSquare<Digits>,
    mut visit: impl FnMut(Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if squares.len() > MOST_LISTED_SQUARES {
        return ControlFlow::Break(());
    }
    let squares: ArrayVec<Square, MOST_LISTED_SQUARES> = squares.into_iter().collect();
    let mut search =
        FillingSearch { target, count: squares.len(), later_spans: Default::default(), peers: Default::default() };
    let mut later = Span::default();
    for (slot, &square) in squares.iter().enumerate().rev() {
        search.later_spans[slot] = later;
        later = later + target.measure.span(candidates[square]);
        for (other, &peer) in squares.iter().enumerate().skip(slot + 1) {
            search.peers[slot] |= u64::from(square.peers().contains(peer)) << (other * SLOT_BITS);
        }
    }
    search.fill(0, Slots::gather(squares, candidates), Slots::EMPTY, target.amount, &mut visit)
}

/// A depth-first search that fills one slot after another, and turns back once the rest cannot make what is left.
struct FillingSearch {
    target: Target,
    count: usize,
    /// For each slot, what the slots after it can come to.
    later_spans: [Span; MOST_LISTED_SQUARES],
    /// For each slot, the lowest bit of each later slot in its row or column.
    peers: [u64; MOST_LISTED_SQUARES],
}

impl FillingSearch {
    fn fill(
        &self,
        slot: usize,
        allowed: Slots,
        filling: Slots,
        left: Amount,
        visit: &mut impl FnMut(Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let measure = self.target.measure;
        if slot + 1 >= self.count {
            let last = measure.as_digit(left) & allowed.get(slot);
            return if last.is_empty() { ControlFlow::Continue(()) } else { visit(filling.with(slot, last)) };
        }
        for digit in allowed.get(slot) {
            let Some(left) = left.less(measure.digit(digit)) else { continue };
            if self.later_spans[slot].holds(left) {
                let allowed = Slots(allowed.0 & !(self.peers[slot] << (digit - 1)));
                self.fill(slot + 1, allowed, filling.with(slot, Digits::only(digit)), left, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

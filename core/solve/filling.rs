//! The ways to put digits in a few squares of a cage.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::measure::{Amount, Goal, Span};
use crate::puzzle::{Digits, PerSquare, Square, Squares};

/// Nine bits a square fit seven squares in a word.
pub const MOST_LISTED_SQUARES: usize = 7;
const SLOT_BITS: usize = 9;

/// A set of digits for each of up to seven slots. With one digit a slot, it is a filling of those squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slots(pub u64);

impl Slots {
    /// The candidates of these squares, in reading order.
    pub fn gather(squares: impl IntoIterator<Item = Square>, candidates: &PerSquare<Digits>) -> Self {
        squares.into_iter().enumerate().fold(Self(0), |slots, (slot, square)| slots.with(slot, candidates[square]))
    }

    pub const fn get(self, slot: usize) -> Digits {
        Digits::from_bits(self.0 >> (slot * SLOT_BITS))
    }

    pub const fn with(self, slot: usize, digits: Digits) -> Self {
        Self(self.0 | digits.bits() << (slot * SLOT_BITS))
    }

    pub const fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The digits of a filling, slot by slot.
    pub fn digits(self) -> impl Iterator<Item = u8> {
        (0..MOST_LISTED_SQUARES).map(move |slot| self.get(slot).largest()).take_while(|&digit| digit != 0)
    }

    /// The digits that a filling of `squares` puts in those of them that are also in `part`, repeats and all.
    pub fn each_in(self, squares: Squares, part: Squares) -> impl Iterator<Item = u8> {
        squares.into_iter().zip(self.digits()).filter(move |&(square, _)| part.contains(square)).map(|(_, digit)| digit)
    }

    /// The same as a set.
    pub fn digits_in(self, squares: Squares, part: Squares) -> Digits {
        let slots = squares.into_iter().enumerate().filter(|&(_, square)| part.contains(square));
        slots.fold(Digits::NONE, |digits, (slot, _)| digits | self.get(slot))
    }
}

/// Calls `visit` with each filling of `squares` that makes the goal, keeps to the candidates and repeats no digit in a
/// line. Breaks when `visit` does, or at once when there are too many squares to list.
pub fn each_filling(
    squares: Squares,
    goal: Goal,
    candidates: &PerSquare<Digits>,
    mut visit: impl FnMut(Slots) -> ControlFlow<()>,
) -> ControlFlow<()> {
    if squares.len() > MOST_LISTED_SQUARES {
        return ControlFlow::Break(());
    }
    let squares: ArrayVec<Square, MOST_LISTED_SQUARES> = squares.into_iter().collect();
    let mut walk = Walk { goal, count: squares.len(), later_spans: Default::default(), peers: Default::default() };
    let mut later = Span::default();
    for (slot, &square) in squares.iter().enumerate().rev() {
        walk.later_spans[slot] = later;
        later = later + goal.measure.span(candidates[square]);
        for (other, &peer) in squares.iter().enumerate().skip(slot + 1) {
            walk.peers[slot] |= u64::from(square.peers().contains(peer)) << (other * SLOT_BITS);
        }
    }
    walk.fill(0, Slots::gather(squares, candidates), Slots(0), goal.amount, &mut visit)
}

struct Walk {
    goal: Goal,
    count: usize,
    /// For each slot, what the slots after it can come to.
    later_spans: [Span; MOST_LISTED_SQUARES],
    /// For each slot, the lowest bit of each later slot in its row or column.
    peers: [u64; MOST_LISTED_SQUARES],
}

impl Walk {
    fn fill(
        &self,
        slot: usize,
        allowed: Slots,
        filling: Slots,
        left: Amount,
        visit: &mut impl FnMut(Slots) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let measure = self.goal.measure;
        if slot + 1 >= self.count {
            let last = measure.as_digit(left) & allowed.get(slot);
            return if last.is_empty() { ControlFlow::Continue(()) } else { visit(filling.with(slot, last)) };
        }
        for digit in allowed.get(slot) {
            let left = left.less(measure.digit(digit)).filter(|&left| self.later_spans[slot].holds(left));
            if let Some(left) = left {
                let allowed = Slots(allowed.0 & !(self.peers[slot] << (digit - 1)));
                self.fill(slot + 1, allowed, filling.with(slot, Digits::only(digit)), left, visit)?;
            }
        }
        ControlFlow::Continue(())
    }
}

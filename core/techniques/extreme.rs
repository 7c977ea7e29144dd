//! The least or the most that some squares can make, with the digits that make it.

use arrayvec::ArrayVec;

use crate::puzzle::{Digits, MOST_SQUARES, PerSquare, Square, Squares};
use crate::solve::measure::Measure;

/// Up to so many squares are tried in every way, since a player can do that too.
pub const MOST_SQUARES_TRIED: usize = 3;

/// One end of the range of what some squares can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Least,
    Most,
}

impl End {
    /// The other end.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Least => Self::Most,
            Self::Most => Self::Least,
        }
    }

    /// The smallest of the digits, or the largest.
    pub const fn digit_of(self, digits: Digits) -> u8 {
        match self {
            Self::Least => digits.smallest(),
            Self::Most => digits.largest(),
        }
    }

    /// The digits from this end inwards.
    pub fn inwards(self, mut digits: Digits) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let digit = self.digit_of(digits);
            digits = digits - Digits::of_number(digit.into());
            if digit == 0 { None } else { Some(digit) }
        })
    }

    /// Whether `number` lies further towards this end than `other` does.
    pub const fn is_beyond(self, number: u64, other: u64) -> bool {
        match self {
            Self::Least => number < other,
            Self::Most => number > other,
        }
    }
}

/// A sum or a product that some squares cannot go past.
#[derive(Clone, Debug)]
pub struct Extreme {
    /// The digits that make the total. They are left out when no digits really make it.
    pub terms: ArrayVec<u8, MOST_SQUARES>,
    pub total: u64,
}

impl Extreme {
    /// What these digits make.
    pub fn of(measure: Measure, digits: impl Iterator<Item = u8>) -> Self {
        let terms: ArrayVec<u8, MOST_SQUARES> = digits.collect();
        Self { total: measure.combine_all(terms.iter().copied()), terms }
    }

    /// The tighter of two estimates. In one, each square takes the digit at its own end. In the other, the squares take
    /// their digits from that end inwards, each as often as it fits without repeating in a line.
    pub fn estimated(measure: Measure, end: End, squares: Squares, allowed: &PerSquare<Digits>) -> Self {
        let each_alone = Self::of(measure, squares.into_iter().map(|square| end.digit_of(allowed[square])));
        let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | allowed[square]);
        let room_for = |digit| squares.filter(|square| allowed[square].contains(digit)).lines().narrower_side();
        let copies = end.inwards(pool).flat_map(|digit| std::iter::repeat_n(digit, room_for(digit)));
        let together = Self::of(measure, copies.take(squares.len()));
        let is_tighter = together.terms.len() == squares.len() && end.is_beyond(each_alone.total, together.total);
        if is_tighter { together } else { each_alone }
    }

    /// The true extreme, found by trying the ways to fill a few squares. `None` when they cannot be filled at all.
    pub fn exact(measure: Measure, end: End, squares: Squares, allowed: &PerSquare<Digits>) -> Option<Self> {
        let mut best: Option<Self> = None;
        each_likely_filling(end, squares, allowed, &mut ArrayVec::new(), &mut |filled| {
            let digits = || filled.iter().map(|&(_, digit)| digit);
            let total = measure.combine_all(digits());
            if best.as_ref().is_none_or(|best| end.is_beyond(total, best.total)) {
                best = Some(Self { terms: digits().collect(), total });
            }
        });
        best
    }
}

/// Calls `visit` with each way to fill the `open` squares, after those already `filled`, that could be the extreme.
fn each_likely_filling(
    end: End,
    open: Squares,
    allowed: &PerSquare<Digits>,
    filled: &mut ArrayVec<(Square, u8), MOST_SQUARES_TRIED>,
    visit: &mut impl FnMut(&[(Square, u8)]),
) {
    let Some(square) = open.first() else { return visit(filled) };
    let in_line = filled.iter().filter(|&&(other, _)| square.peers().contains(other));
    let free = allowed[square] - in_line.map(|&(_, digit)| digit).collect();
    // Each later square can take away just one digit, so this square never needs to go further in than that.
    for digit in end.inwards(free).take(open.len()) {
        if filled.try_push((square, digit)).is_ok() {
            each_likely_filling(end, open - Squares::only(square), allowed, filled, visit);
            filled.pop();
        }
    }
}

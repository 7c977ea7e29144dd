//! The least or the most that some squares can make, with the digits that make it.

use crate::puzzle::{Digits, Square, Squares};
use crate::solve::measure::Measure;

#[derive(Clone, Debug)]
pub struct Extreme {
    pub terms: Vec<u64>,
    pub total: u64,
}

impl Extreme {
    pub fn least(measure: Measure, squares: Squares, allowed: impl Fn(Square) -> Digits) -> Self {
        let each = Self::of(measure, squares.into_iter().map(|square| allowed(square).smallest()));
        let differing = Self::of(measure, without_repeats(squares, allowed).into_iter().take(squares.len()));
        if differing.terms.len() == squares.len() && differing.total > each.total { differing } else { each }
    }

    pub fn most(measure: Measure, squares: Squares, allowed: impl Fn(Square) -> Digits) -> Self {
        let each = Self::of(measure, squares.into_iter().map(|square| allowed(square).largest()));
        let differing = Self::of(measure, without_repeats(squares, allowed).into_iter().rev().take(squares.len()));
        if differing.terms.len() == squares.len() && differing.total < each.total { differing } else { each }
    }

    /// The least and the most by the ways that they can really be filled, for squares that are only partly in line.
    pub fn exact(measure: Measure, squares: Squares, allowed: impl Fn(Square) -> Digits) -> Option<(Self, Self)> {
        let mut fillings: Vec<Vec<u8>> = vec![vec![]];
        for square in squares {
            let longer = |filling: &Vec<u8>| {
                let in_line = squares.into_iter().zip(filling).filter(|&(at, _)| square.peers().contains(at));
                let free = allowed(square) - in_line.map(|(_, &digit)| digit).collect();
                free.into_iter().map(|digit| [&filling[..], &[digit]].concat()).collect::<Vec<_>>()
            };
            fillings = fillings.iter().flat_map(longer).collect();
        }
        let each = || fillings.iter().map(|filling| Self::of(measure, filling.iter().copied()));
        Some((each().min_by_key(|each| each.total)?, each().max_by_key(|each| each.total)?))
    }

    fn of(measure: Measure, digits: impl Iterator<Item = u8>) -> Self {
        let digits: Vec<u8> = digits.collect();
        let total = measure.number(measure.total(digits.iter().copied()));
        Self { terms: digits.into_iter().map(u64::from).collect(), total }
    }
}

/// Their digits in order, each as often as the squares that allow it have room for.
fn without_repeats(squares: Squares, allowed: impl Fn(Square) -> Digits) -> Vec<u8> {
    let pool = squares.into_iter().fold(Digits::NONE, |pool, square| pool | allowed(square));
    let room = |digit| squares.filter(|square| allowed(square).contains(digit)).lines().narrower_side();
    pool.into_iter().flat_map(|digit| std::iter::repeat_n(digit, room(digit))).collect()
}

//! The sums that a player would do on the selected cages.

use super::GameInProgress;
use crate::puzzle::{Cage, Lines, Sign, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    /// So much for so many empty squares.
    Left(u64, usize),
    /// Its digits so far make this, from which the target cannot be reached.
    Overshot(u64),
    /// It is full and misses its target. `None` when its digits do not divide, or the rest are more than the largest.
    Missed(Option<u64>),
    /// It is full, and no sign gives its target.
    NoSign,
}

/// Some cages beside the lines that were selected through them.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub sign: Sign,
    pub cages: u64,
    pub lines: Lines,
    pub whole: u64,
}

impl GameInProgress {
    /// `None` while its clue says it all.
    pub fn arithmetic(&self, cage: &Cage) -> Option<Arithmetic> {
        let (target, filled) = (cage.clue.target(), cage.squares & self.filled());
        if cage.clue.is_hidden() && cage.is_met(&self.grid()) == Some(false) {
            return Some(Arithmetic::NoSign);
        }
        let sign = self.known_sign(cage)?;
        let (made, empty) = (self.made_by(filled, sign), (cage.squares - filled).len());
        let left = |made: u64| match sign {
            Sign::Multiply => (target % made.max(1) == 0).then(|| target / made.max(1)),
            _ => target.checked_sub(made).filter(|&left| left > 0),
        };
        match sign {
            _ if empty == 0 => (made != Some(target)).then_some(Arithmetic::Missed(made)),
            Sign::Add | Sign::Multiply if !filled.is_empty() => {
                made.map(|made| left(made).map_or(Arithmetic::Overshot(made), |left| Arithmetic::Left(left, empty)))
            }
            _ => None,
        }
    }

    /// For a selection through several cages that all have a known sum, or else all a known product.
    pub fn comparison(&self, selection: Squares) -> Option<Comparison> {
        let cages: Vec<&Cage> = self.puzzle.cages().iter().filter(|cage| cage.squares.touches(selection)).collect();
        let along = |is_row| selection.lines().iter().filter(|line| line.is_row() == is_row).collect::<Lines>();
        let lines = [along(true), along(false)].into_iter().min_by_key(|lines| lines.iter().count())?;
        let compared = |sign: Sign| {
            let join =
                |one: u64, other| if sign == Sign::Add { one.checked_add(other) } else { one.checked_mul(other) };
            let share = |cage: &Cage| match self.known_sign(cage) {
                own if own == Some(sign) || !cage.squares.has_several() => Some(cage.clue.target()),
                _ => self.made_by(cage.squares, sign).filter(|_| cage.squares.is_within(self.filled())),
            };
            let (nothing, line) = (u64::from(sign == Sign::Multiply), sign.apply(self.puzzle.digits())?);
            let cages = cages.iter().try_fold(nothing, |total, cage| join(total, share(cage)?))?;
            Some(Comparison {
                sign,
                cages,
                lines,
                whole: lines.iter().try_fold(nothing, |whole, _| join(whole, line))?,
            })
        };
        // Otherwise the difference is that of two unknown parts, which tells nothing.
        let covered = cages.iter().fold(Squares::NONE, |covered, cage| covered | cage.squares);
        let region = lines.iter().fold(Squares::NONE, |region, line| region | line.squares()) & self.puzzle.squares();
        let is_telling = cages.len() > 1 && (region.is_within(covered) || covered.is_within(region));
        [Sign::Add, Sign::Multiply].into_iter().filter(|_| is_telling).find_map(compared)
    }

    fn made_by(&self, squares: Squares, sign: Sign) -> Option<u64> {
        sign.apply(squares.into_iter().map(|square| self.entry(square).digit).filter(|&digit| digit != 0))
    }
}

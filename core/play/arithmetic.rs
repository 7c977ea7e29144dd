//! The sums that a player would do on the selected cages.

use super::GameInProgress;
use crate::puzzle::{Cage, Line, Lines, Sign, Squares};

/// How a cage's digits so far stand beside its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arithmetic {
    /// This much is still to be made, by this many empty squares.
    Left(u64, usize),
    /// The digits so far make this, from which the target cannot be reached.
    Overshot(u64),
    /// The cage is full and makes this, which is not its target. It makes nothing when its digits do not divide, or when the
    /// rest are more than the largest.
    Missed(Option<u64>),
    /// The cage is full, and no sign gives its target.
    NoSign,
}

/// The total of some cages, beside the total of the rows or columns that were selected through them.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// Whether the totals are sums or products.
    pub sign: Sign,
    /// The total of the cages.
    pub cages: u64,
    pub lines: Lines,
    /// The total of the lines.
    pub whole: u64,
}

impl GameInProgress {
    /// What there is to say of a cage's digits so far. Returns `None` while its clue says it all.
    pub fn arithmetic(&self, cage: &Cage) -> Option<Arithmetic> {
        if cage.clue.is_hidden() && cage.is_met(&self.grid()) == Some(false) {
            return Some(Arithmetic::NoSign);
        }
        let sign = self.known_sign(cage)?;
        let target = cage.clue.target();
        let filled = cage.squares & self.filled();
        let empty_count = (cage.squares - filled).len();
        let made = self.made_by(filled, sign);
        if empty_count == 0 {
            return if made == Some(target) { None } else { Some(Arithmetic::Missed(made)) };
        }
        if filled.is_empty() || !sign.is_total() {
            return None;
        }
        let made = made?;
        Some(match sign {
            Sign::Multiply if target % made == 0 => Arithmetic::Left(target / made, empty_count),
            Sign::Add if made < target => Arithmetic::Left(target - made, empty_count),
            _ => Arithmetic::Overshot(made),
        })
    }

    /// Compares the cages that a selection passes through with its rows or its columns, whichever are fewer. There must be
    /// several cages, and they must all have a known sum, or else all a known product.
    pub fn comparison(&self, selection: Squares) -> Option<Comparison> {
        let cages: Vec<&Cage> = self.puzzle.cages().iter().filter(|cage| cage.squares.touches(selection)).collect();
        let (rows, columns): (Vec<Line>, Vec<Line>) = selection.lines().iter().partition(|line| line.is_row());
        let lines: Lines = if rows.len() <= columns.len() { rows } else { columns }.into_iter().collect();
        let in_cages = self.puzzle.whole_cages(selection);
        let in_lines = lines.squares() & self.puzzle.squares();
        // Unless one holds the other, the difference is that of two unknown parts, which tells nothing.
        let is_telling = cages.len() > 1 && (in_lines.is_within(in_cages) || in_cages.is_within(in_lines));
        if !is_telling {
            return None;
        }
        [Sign::Add, Sign::Multiply].into_iter().find_map(|sign| {
            let line_total = sign.apply(self.puzzle.digits());
            let cages = total_of(cages.iter().map(|cage| self.known_total(cage, sign)), sign)?;
            let whole = total_of(lines.iter().map(|_| line_total), sign)?;
            Some(Comparison { sign, cages, lines, whole })
        })
    }

    /// The sum or the product of a cage's digits, if its clue gives that or it is full.
    fn known_total(&self, cage: &Cage, sign: Sign) -> Option<u64> {
        if !cage.squares.has_several() || self.known_sign(cage) == Some(sign) {
            Some(cage.clue.target())
        } else if cage.squares.is_within(self.filled()) {
            self.made_by(cage.squares, sign)
        } else {
            None
        }
    }

    /// What the digits in some filled squares make with this sign.
    fn made_by(&self, filled: Squares, sign: Sign) -> Option<u64> {
        sign.apply(filled.into_iter().map(|square| self.entry(square).digit))
    }
}

/// The sum or the product of some numbers. Returns `None` if any is unknown, or the total is past 64 bits.
fn total_of(mut numbers: impl Iterator<Item = Option<u64>>, sign: Sign) -> Option<u64> {
    if sign == Sign::Add {
        numbers.try_fold(0_u64, |sum, number| sum.checked_add(number?))
    } else {
        numbers.try_fold(1_u64, |product, number| product.checked_mul(number?))
    }
}

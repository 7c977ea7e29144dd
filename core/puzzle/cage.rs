//! Squares with a clue.

use super::{CageProblem, Clue, Fault, Grid, Sign, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cage {
    pub squares: Squares,
    pub clue: Clue,
}

impl Cage {
    /// Where the clue is written.
    pub fn first_square(&self) -> Square {
        self.squares.first().unwrap_or(Square::FIRST)
    }

    /// Whether the cage's digits make its target, or `None` while it has an empty square.
    pub fn is_met(&self, grid: &Grid) -> Option<bool> {
        let digits = || self.squares.into_iter().map(|square| grid[square]);
        digits().all(|digit| digit != 0).then(|| self.clue.is_met_by(digits()))
    }

    pub const fn as_written(&self) -> WrittenCage {
        WrittenCage { squares: self.squares, sign: self.clue.sign(), target: Some(self.clue.target()) }
    }
}

/// A cage as someone has typed or drawn it so far, which may not be a cage at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenCage {
    pub squares: Squares,
    pub sign: Option<Sign>,
    pub target: Option<u64>,
}

impl WrittenCage {
    pub const fn blank(squares: Squares) -> Self {
        Self { squares, sign: None, target: None }
    }

    pub fn first_square(&self) -> Square {
        self.squares.first().unwrap_or(Square::FIRST)
    }

    /// Whether any digits make its target is for `solve` to say.
    pub fn checked(self) -> Result<Cage, Fault> {
        let (at, count) = (self.first_square(), self.squares.len());
        let fault = |problem| Err(Fault::Cage { at, label: None, problem });
        let clue = match (self.sign, self.target) {
            _ if !self.squares.is_connected() => return fault(CageProblem::Scattered),
            (_, None | Some(0)) => return fault(CageProblem::ZeroTarget),
            (None | Some(Sign::Add | Sign::Multiply), Some(digit)) if count == 1 => Clue::Given(digit),
            (Some(sign), Some(target)) if sign.suits(count) => Clue::signed(sign, target),
            (Some(_), _) => return fault(CageProblem::SignNeedsTwo { squares: count }),
            (None, _) => return fault(CageProblem::HiddenSign),
        };
        Ok(Cage { squares: self.squares, clue })
    }
}

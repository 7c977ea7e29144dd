//! Squares with a clue.

use super::{CageProblem, Clue, Fault, Grid, Sign, Square, Squares};

/// The squares inside one set of thick walls, and what their digits must make.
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
        if digits().all(|digit| digit != 0) { Some(self.clue.is_met_by(digits())) } else { None }
    }

    /// Whether the cage is a − or a ÷ on three or more squares.
    pub fn is_long(&self) -> bool {
        matches!(self.clue, Clue::Difference(_) | Clue::Quotient(_)) && self.squares.len() > 2
    }

    /// The cage as it is printed, without any sign that is hidden.
    pub const fn as_written(&self) -> WrittenCage {
        WrittenCage { squares: self.squares, sign: self.clue.shown_sign(), target: Some(self.clue.target()) }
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
    /// A cage with no clue yet.
    pub const fn blank(squares: Squares) -> Self {
        Self { squares, sign: None, target: None }
    }

    pub fn first_square(&self) -> Square {
        self.squares.first().unwrap_or(Square::FIRST)
    }

    /// Whether the cage has several squares and a target, but no sign.
    pub fn hides_its_sign(&self) -> bool {
        self.sign.is_none() && self.target.is_some() && self.squares.has_several()
    }

    /// Checks that the squares are joined and that the clue suits them. Whether any digits make the target is for
    /// `solve` to say.
    pub fn checked(self) -> Result<Cage, Fault> {
        let count = self.squares.len();
        let fault = |problem| Err(Fault::Cage { at: self.first_square(), label: None, problem });
        if !self.squares.is_connected() {
            return fault(CageProblem::Scattered);
        }
        let clue = match (self.sign, self.target) {
            (Some(Sign::Subtract), Some(0)) if count > 2 => Clue::Difference(0),
            (_, None | Some(0)) => return fault(CageProblem::ZeroTarget),
            (None | Some(Sign::Add | Sign::Multiply), Some(digit)) if count == 1 => Clue::Given(digit),
            (Some(_), _) if count == 1 => return fault(CageProblem::SignOnSingle),
            (Some(sign), Some(target)) => Clue::signed(sign, target),
            (None, Some(target)) => Clue::Hidden(target, None),
        };
        Ok(Cage { squares: self.squares, clue })
    }
}

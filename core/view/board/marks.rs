//! Which squares stand out on a board, and why.

use crate::app::board::{BoardState, Hint};
use crate::play::Advice;
use crate::puzzle::{Digits, Puzzle, Square, Squares};
use crate::solve::logic::{Argument, Break, Effect, Grounds, Technique};

#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    /// Its cage, row and column light up.
    pub selected: Option<Square>,
    /// What a hint or a lesson points at.
    pub cited: Squares,
    /// What its words call "this square" or "these squares".
    pub subject: Squares,
    /// A step whose candidates are shown in place of notes.
    pub argument: Option<&'a Argument>,
}

impl<'a> Marks<'a> {
    pub fn of(board: &'a BoardState, puzzle: &Puzzle) -> Self {
        match &board.hint {
            None if board.selection().has_several() => Self { subject: board.selection(), ..Self::default() },
            None => Self { selected: board.selected, ..Self::default() },
            Some(Hint::Where(Advice::Mistake(_))) => Self::default(),
            Some(Hint::Why(Advice::Mistake(mistake))) => {
                Self { subject: Squares::only(mistake.square), ..Self::default() }
            }
            Some(Hint::Checked(wrong)) => Self { subject: *wrong, ..Self::default() },
            Some(Hint::Where(Advice::Step(argument))) => Self::pointing_at(argument, puzzle),
            Some(Hint::Why(Advice::Step(argument))) => Self::explaining(argument, puzzle),
        }
    }

    pub fn pointing_at(argument: &Argument, puzzle: &Puzzle) -> Self {
        let cited = match &argument.grounds {
            Grounds::Trial(_) => argument.subject(),
            Grounds::Claim { .. } => argument.cages,
            _ if argument.lines.is_empty() => argument.cages,
            _ => argument.lines.squares(),
        };
        Self { cited: cited & puzzle.squares(), ..Self::default() }
    }

    pub fn explaining(argument: &'a Argument, puzzle: &Puzzle) -> Self {
        let cited = match (&argument.grounds, &argument.effect) {
            (Grounds::Trial(supposition), _) => match supposition.broken {
                Some(Break::EmptySquare(square)) => Squares::only(square),
                Some(Break::HomelessDigit(line, _)) => line.squares(),
                Some(Break::ImpossibleCage(cage)) => {
                    puzzle.cages().get(cage).map_or(Squares::NONE, |cage| cage.squares)
                }
                None => Squares::NONE,
            },
            // The digits that keep this one out of the rest of the line.
            (_, &Effect::Place(square, digit)) if argument.technique == Technique::OnlyPlace => {
                let others = argument.premise - Squares::only(square);
                argument.lines.squares()
                    | puzzle.squares().filter(|at| argument.grid[at] == digit && at.peers().touches(others))
            }
            _ => argument.lines.squares() | argument.cages,
        };
        Self { selected: None, cited: cited & puzzle.squares(), subject: argument.subject(), argument: Some(argument) }
    }

    /// What to show in an empty square that has these notes, and which of those to cross out.
    pub fn candidates(&self, square: Square, notes: Digits) -> (Digits, Digits) {
        let Some(argument) = self.argument else { return (notes, Digits::NONE) };
        let removed = argument.effect.removals().iter().find(|&&(at, _)| at == square).map(|&(_, digits)| digits);
        // A digit that follows from the digits on the board is clearer with no notes added.
        let is_plain = argument.effect.placed().is_some()
            && !matches!(argument.grounds, Grounds::Total { .. })
            && notes.is_empty();
        let is_read = argument.premise.contains(square) && !is_plain;
        (if is_read || removed.is_some() { argument.candidates[square] } else { notes }, removed.unwrap_or_default())
    }

    /// What a trial forces in this square.
    pub fn supposed(&self, square: Square) -> Option<u8> {
        let Grounds::Trial(supposition) = &self.argument?.grounds else { return None };
        supposition.forced.iter().find(|&&(at, _)| at == square).map(|&(_, digit)| digit)
    }
}

//! What on the board differs from the answer, and how to put it right.

use std::cmp::Reverse;

use super::{GameInProgress, Move, SquareContents};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::techniques::Step;

#[derive(Clone, Copy, Debug)]
pub struct Mistakes {
    pub squares: Squares,
    /// The undos that lead to a board with none.
    pub moves_ago: usize,
}

/// One mistake, with why it is one.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub square: Square,
    /// 0 when the mistake is that the right note was struck out.
    pub digit: u8,
    /// Empty when no short one was found.
    pub proof: Vec<Step>,
    /// The proof starts from the board as it stood before the mistake, and the player has made moves since.
    pub is_on_earlier_board: bool,
    /// The proof's board had other wrong digits, which it does without.
    pub leaves_others_out: bool,
}

impl GameInProgress {
    pub fn mistaken_squares(&self) -> Squares {
        self.each_mistake().map(|(square, _)| square).collect()
    }

    /// The squares whose digits are not the answer's.
    pub(super) fn wrong_digits(&self) -> Squares {
        self.filled().filter(|square| self.answer().is_some_and(|answer| answer[square] != self.entry(square).digit))
    }

    pub fn mistakes(&self) -> Option<Mistakes> {
        let squares = self.mistaken_squares();
        if squares.is_empty() {
            return None;
        }
        // Going back past one can bring back another, which was put right since.
        let (mut earlier, mut moves_ago) = (self.clone(), 0);
        while let Some(age) = earlier.each_mistake().map(|(_, age)| age).max() {
            for _ in 0..age {
                earlier.history.apply(&Move::Undo);
            }
            moves_ago += age;
        }
        Some(Mistakes { squares, moves_ago })
    }

    /// Every mistake, the earliest first.
    pub(super) fn explained_mistakes(&self, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Vec<Mistake> {
        let mut mistakes: Vec<(Square, usize)> = self.each_mistake().collect();
        mistakes.sort_by_key(|&(_, age)| Reverse(age));
        mistakes.into_iter().map(|(square, age)| self.explain_mistake(square, age, ruled_out, progress)).collect()
    }

    /// The reason that teaches most is one that the player could have seen at the time. For a guess there may be none, and
    /// then the digits that came later may show it.
    fn explain_mistake(
        &self,
        square: Square,
        age: usize,
        ruled_out: &PerSquare<Digits>,
        progress: &Progress,
    ) -> Mistake {
        let digit = self.entry(square).digit;
        let proved_on = |board: &Self, is_on_earlier_board| {
            let proof = board.proof_against(square, digit, ruled_out, progress);
            let leaves_others_out = !(board.wrong_digits() - Squares::only(square)).is_empty();
            (!proof.is_empty()).then_some(Mistake { square, digit, proof, is_on_earlier_board, leaves_others_out })
        };
        let unexplained =
            Mistake { square, digit, proof: vec![], is_on_earlier_board: false, leaves_others_out: false };
        if digit == 0 {
            return unexplained;
        }
        let earlier = if age > 1 { self.board_before(age) } else { None };
        earlier.and_then(|board| proved_on(&board, true)).or_else(|| proved_on(self, false)).unwrap_or(unexplained)
    }

    /// The board that so many undos would bring back.
    fn board_before(&self, undos: usize) -> Option<Self> {
        let mut history = self.history.clone();
        for _ in 0..undos {
            history.apply(&Move::Undo);
        }
        Some(Self::exercise_from(self.puzzle.clone(), self.answer()?, &history.entries))
    }

    /// Each with the undos that lead to just before it.
    fn each_mistake(&self) -> impl Iterator<Item = (Square, usize)> {
        self.puzzle.squares().into_iter().filter_map(|square| {
            let (right, entry) = (self.answer()?[square], self.entry(square));
            let mut past = self.history.past_of(square);
            let age = if entry.digit == 0 {
                // Notes that never held the right digit, since they were last begun, are only incomplete.
                let has_it = |entry: SquareContents| (entry.notes | entry.tidied).contains(right);
                let lacks_it = |entry: SquareContents| !entry.notes.is_empty() && !has_it(entry);
                let before = lacks_it(entry).then(|| past.find(|&(_, earlier)| !lacks_it(earlier)))?;
                before.filter(|&(_, earlier)| has_it(earlier))?.0
            } else {
                let is_wrong = |entry: SquareContents| entry.digit != 0 && entry.digit != right;
                is_wrong(entry).then(|| past.find(|&(_, earlier)| !is_wrong(earlier)))??.0
            };
            Some((square, age))
        })
    }

    /// Takes out every wrong digit, and puts back every right note, in one move.
    pub fn move_to_fix_mistakes(&self) -> Option<Move> {
        let answer = self.answer()?;
        Some(self.move_from_edits(|scratch| {
            for square in self.mistaken_squares() {
                scratch.write(square, 0, false);
                // The notes that a wrong digit hid may lack the right one too.
                let SquareContents { notes, tidied, .. } = scratch.entries[square];
                if self.entry(square).digit == 0 || !notes.is_empty() && !tidied.contains(answer[square]) {
                    scratch.set_notes(square, notes | Digits::only(answer[square]));
                }
            }
        }))
    }
}

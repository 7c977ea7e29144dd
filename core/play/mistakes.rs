//! What on the board differs from the answer, and how to put it right.
//!
//! A mistake is a wrong digit, or notes from which the right digit has been taken out. Its age is the number of undos that
//! lead to just before it.

use std::cmp::Reverse;

use super::{GameInProgress, Move, SquareContents};
use crate::puzzle::{Digits, PerSquare, Square, Squares};
use crate::solve::Progress;
use crate::techniques::Step;

/// Where the mistakes on a board are.
#[derive(Clone, Copy, Debug)]
pub struct Mistakes {
    pub squares: Squares,
    /// The number of undos that lead to a board with none.
    pub moves_ago: usize,
}

/// One mistake, with why it is one.
#[derive(Clone, Debug)]
pub struct Mistake {
    pub square: Square,
    /// The wrong digit, or 0 when the mistake is that the right note was taken out.
    pub digit: u8,
    /// The steps that rule the digit out. There are none when no short proof was found.
    pub proof: Vec<Step>,
    /// The proof starts from the board as it stood before the mistake, and the player has made moves since.
    pub is_on_earlier_board: bool,
    /// The proof's board had other wrong digits, which it does without.
    pub leaves_others_out: bool,
}

impl GameInProgress {
    pub fn mistaken_squares(&self) -> Squares {
        self.puzzle.squares().filter(|square| self.age_of_mistake(square).is_some())
    }

    /// The squares whose digits are not the answer's.
    pub(super) fn wrong_digits(&self) -> Squares {
        let Some(answer) = self.answer() else { return Squares::NONE };
        self.filled().filter(|square| answer[square] != self.entry(square).digit)
    }

    /// Returns `None` when the board has no mistake.
    pub fn mistakes(&self) -> Option<Mistakes> {
        let squares = self.mistaken_squares();
        if squares.is_empty() {
            return None;
        }
        // Going back past one mistake can bring back another, which was put right since.
        let mut earlier = self.clone();
        let mut moves_ago = 0;
        while let Some(age) =
            self.puzzle.squares().into_iter().filter_map(|square| earlier.age_of_mistake(square)).max()
        {
            for _ in 0..age {
                earlier.history.apply(&Move::Undo);
            }
            moves_ago += age;
        }
        Some(Mistakes { squares, moves_ago })
    }

    /// Every mistake with its proof, the earliest first.
    pub(super) fn explained_mistakes(&self, ruled_out: &PerSquare<Digits>, progress: &Progress) -> Vec<Mistake> {
        let with_age = |square| Some((square, self.age_of_mistake(square)?));
        let mut mistakes: Vec<(Square, usize)> = self.puzzle.squares().into_iter().filter_map(with_age).collect();
        mistakes.sort_by_key(|&(_, age)| Reverse(age));
        mistakes.into_iter().map(|(square, age)| self.explain_mistake(square, age, ruled_out, progress)).collect()
    }

    /// Looks for a proof against one mistake. The reason that teaches most is one that the player could have seen at the
    /// time. For a guess there may be none, and then the digits that came later may show it.
    fn explain_mistake(
        &self,
        square: Square,
        age: usize,
        ruled_out: &PerSquare<Digits>,
        progress: &Progress,
    ) -> Mistake {
        let digit = self.entry(square).digit;
        let unexplained =
            Mistake { square, digit, proof: vec![], is_on_earlier_board: false, leaves_others_out: false };
        if digit == 0 {
            return unexplained;
        }
        let prove_on = |game: &Self, is_on_earlier_board| {
            let proof = game.proof_against(square, digit, ruled_out, progress);
            if proof.is_empty() {
                return None;
            }
            let leaves_others_out = !(game.wrong_digits() - Squares::only(square)).is_empty();
            Some(Mistake { square, digit, proof, is_on_earlier_board, leaves_others_out })
        };
        let earlier = if age > 1 { self.board_before(age) } else { None };
        earlier.and_then(|game| prove_on(&game, true)).or_else(|| prove_on(self, false)).unwrap_or(unexplained)
    }

    /// The board that so many undos would bring back.
    fn board_before(&self, undos: usize) -> Option<Self> {
        let mut history = self.history.clone();
        for _ in 0..undos {
            history.apply(&Move::Undo);
        }
        Some(Self::exercise_from(self.puzzle.clone(), self.answer()?, &history.board))
    }

    /// Returns `None` when the square has no mistake, or has had it since the board was set up.
    fn age_of_mistake(&self, square: Square) -> Option<usize> {
        let right_digit = self.answer()?[square];
        let contents = self.entry(square);
        let has_wrong_digit = |contents: SquareContents| contents.digit != 0 && contents.digit != right_digit;
        let has_right_note = |contents: SquareContents| (contents.notes | contents.tidied).contains(right_digit);
        let has_only_wrong_notes = |contents: SquareContents| !contents.notes.is_empty() && !has_right_note(contents);
        if has_wrong_digit(contents) {
            let before = self.history.past_of(square).find(|earlier| !has_wrong_digit(earlier.contents))?;
            Some(before.undos)
        } else if contents.digit == 0 && has_only_wrong_notes(contents) {
            let before = self.history.past_of(square).find(|earlier| !has_only_wrong_notes(earlier.contents))?;
            // Notes that never held the right digit, since they were last begun, are only incomplete.
            if has_right_note(before.contents) { Some(before.undos) } else { None }
        } else {
            None
        }
    }

    /// Takes out every wrong digit, and puts back every right note, in one move. Returns `None` while the answer is unknown.
    pub fn move_to_fix_mistakes(&self) -> Option<Move> {
        let answer = self.answer()?;
        Some(self.move_from_edits(|scratch| {
            for square in self.mistaken_squares() {
                scratch.write(square, 0, false);
                // The notes that a wrong digit hid may lack the right one too.
                let SquareContents { notes, tidied, .. } = scratch.board[square];
                let may_lack_right_note = !notes.is_empty() && !tidied.contains(answer[square]);
                if self.entry(square).digit == 0 || may_lack_right_note {
                    scratch.set_notes(square, notes | Digits::only(answer[square]));
                }
            }
        }))
    }
}

//! What on the board differs from the answer, and how to put it right.

use super::{Attempt, Entry, Move};
use crate::puzzle::{Digits, Square, Squares};

#[derive(Clone, Copy, Debug)]
pub struct Mistakes {
    pub squares: Squares,
    /// The earliest, since later ones may have followed from it.
    pub first: Square,
    /// 0 when the mistake there is that the right note was struck out.
    pub wrong_digit: u8,
    /// The undos that lead to a board with none.
    pub moves_ago: usize,
}

impl Attempt {
    pub fn mistaken_squares(&self) -> Squares {
        self.each_mistake().map(|(square, _)| square).collect()
    }

    pub fn mistakes(&self) -> Option<Mistakes> {
        let (first, _) = self.each_mistake().max_by_key(|&(_, age)| age)?;
        // Going back past one can bring back another, which was put right since.
        let (mut earlier, mut moves_ago) = (self.clone(), 0);
        while let Some(age) = earlier.each_mistake().map(|(_, age)| age).max() {
            for _ in 0..age {
                earlier.history.apply(&Move::Undo);
            }
            moves_ago += age;
        }
        Some(Mistakes { squares: self.mistaken_squares(), first, wrong_digit: self.entry(first).digit, moves_ago })
    }

    /// Each with the undos that lead to just before it.
    fn each_mistake(&self) -> impl Iterator<Item = (Square, usize)> {
        self.puzzle.squares().into_iter().filter_map(|square| {
            let (right, entry) = (self.answer()?[square], self.entry(square));
            let mut past = self.history.past_of(square);
            let age = if entry.digit == 0 {
                // Notes that never held the right digit, since they were last begun, are only incomplete.
                let has_it = |entry: Entry| (entry.notes | entry.tidied).contains(right);
                let lacks_it = |entry: Entry| !entry.notes.is_empty() && !has_it(entry);
                let before = lacks_it(entry).then(|| past.find(|&(_, earlier)| !lacks_it(earlier)))?;
                before.filter(|&(_, earlier)| has_it(earlier))?.0
            } else {
                let is_wrong = |entry: Entry| entry.digit != 0 && entry.digit != right;
                is_wrong(entry).then(|| past.find(|&(_, earlier)| !is_wrong(earlier)))??.0
            };
            Some((square, age))
        })
    }

    /// Takes out every wrong digit, and puts back every right note, in one move.
    pub fn fixing(&self) -> Option<Move> {
        let answer = self.answer()?;
        Some(self.editing(|scratch| {
            for square in self.mistaken_squares() {
                scratch.write(square, 0, false);
                // The notes that a wrong digit hid may lack the right one too.
                let Entry { notes, tidied, .. } = scratch.entries[square];
                if self.entry(square).digit == 0 || !notes.is_empty() && !tidied.contains(answer[square]) {
                    scratch.set_notes(square, notes | Digits::only(answer[square]));
                }
            }
        }))
    }
}

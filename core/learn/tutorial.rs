//! The first game, a square at a time.

use once_cell::sync::Lazy;

use crate::play::GameInProgress;
use crate::puzzle::{Digits, Puzzle, Square, Squares};

/// The tutorial's puzzle. It has every sign, single squares, and a digit that repeats in a cage. Its answer is 1234 2143 3412 4321.
pub fn example() -> Option<&'static GameInProgress> {
    static EXAMPLE: Lazy<Option<GameInProgress>> =
        Lazy::new(|| Puzzle::from_code("4:aa_7baa__aa_,a5m12d4a4s1a7m2a3").ok().map(GameInProgress::exercise));
    EXAMPLE.as_ref()
}

/// The things that the tutorial asks for, in order. Each follows from those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
pub enum TutorialTask {
    Single,
    Row,
    Sum,
    Notes,
    AnotherSingle,
    Column,
    Product,
    Quotient,
    Repeat,
    LastInRow,
    Difference,
    OnYourOwn,
}

/// Each task, with the row and column of each square that it is about.
const SCRIPT: [(TutorialTask, &[(u8, u8)]); 12] = [
    (TutorialTask::Single, &[(3, 1)]),
    (TutorialTask::Row, &[(3, 0)]),
    (TutorialTask::Sum, &[(2, 0)]),
    (TutorialTask::Notes, &[(0, 2)]),
    (TutorialTask::AnotherSingle, &[(1, 2)]),
    (TutorialTask::Column, &[(0, 2)]),
    (TutorialTask::Product, &[(0, 3)]),
    (TutorialTask::Quotient, &[(1, 1), (2, 1)]),
    (TutorialTask::Repeat, &[(0, 0), (0, 1), (1, 0)]),
    (TutorialTask::LastInRow, &[(1, 3)]),
    (TutorialTask::Difference, &[(2, 3)]),
    (TutorialTask::OnYourOwn, &[(2, 2), (3, 2), (3, 3)]),
];

/// The notes that [`TutorialTask::Notes`] asks for.
const WANTED_NOTES: [u8; 2] = [3, 4];

/// The first task that is not done, and its squares. It is read off the board, so Undo works.
pub fn tutorial_task(game: &GameInProgress) -> Option<(TutorialTask, Squares)> {
    let answer = game.answer()?;
    for (task, places) in SCRIPT {
        let squares: Squares = places.iter().map(|&(row, column)| Square::at(row, column)).collect();
        let is_done = |square| {
            let contents = game.entry(square);
            let has_the_notes = task == TutorialTask::Notes && contents.notes == Digits::from_iter(WANTED_NOTES);
            contents.digit == answer[square] || has_the_notes
        };
        if !squares.into_iter().all(is_done) {
            return Some((task, squares));
        }
    }
    None
}

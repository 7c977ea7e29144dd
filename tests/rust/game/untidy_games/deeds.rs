//! The things that an untidy player does, and the presses that each takes.

use calcudoku::terminal::Command;
use proptest::prelude::*;
use proptest::sample::Index;

use super::record::{MoveKind, WatchedGame};

/// One thing that the player does. Each index picks a square or a digit.
#[derive(Clone, Debug)]
pub enum Deed {
    Right(Index),
    Any(Index, Index),
    Note(Index, Index),
    /// Notes all over the board, a few seconds apart, for longer than any pause.
    SlowNotes(Index),
    Think,
    Erase(Index),
    FillNotes,
    LoneNotes {
        is_undone: bool,
    },
    Undo,
    Redo,
    Checkpoint,
    GoBack,
    Keep,
    Restart,
    Reveal(Index),
    Hint,
    /// Erases every wrong digit, and clears the notes.
    Tidy,
    Relaunch,
}

pub fn any_deed() -> impl Strategy<Value = Deed> {
    let index = any::<Index>;
    prop_oneof![
        10 => index().prop_map(Deed::Right),
        6 => (index(), index()).prop_map(|(square, digit)| Deed::Any(square, digit)),
        5 => (index(), index()).prop_map(|(square, digit)| Deed::Note(square, digit)),
        1 => index().prop_map(Deed::SlowNotes),
        2 => Just(Deed::Think),
        2 => index().prop_map(Deed::Erase),
        2 => Just(Deed::FillNotes),
        3 => any::<bool>().prop_map(|is_undone| Deed::LoneNotes { is_undone }),
        5 => Just(Deed::Undo),
        2 => Just(Deed::Redo),
        3 => Just(Deed::Checkpoint),
        4 => Just(Deed::GoBack),
        1 => Just(Deed::Keep),
        1 => Just(Deed::Restart),
        1 => index().prop_map(Deed::Reveal),
        1 => Just(Deed::Hint),
        1 => Just(Deed::Tidy),
        1 => Just(Deed::Relaunch),
    ]
}

impl WatchedGame {
    fn send(&mut self, kind: MoveKind, command: Command) {
        self.act(kind, |player| player.send(command));
    }

    fn on_square(&mut self, square: usize, command: Command) {
        self.act(MoveKind::Write, |player| player.send(Command::Select(square as i32)).send(command));
    }

    fn note(&mut self, square: usize, digit: usize) {
        self.player.send(Command::ToggleNotes);
        self.on_square(square, Command::Digit(digit as i32));
        self.player.send(Command::ToggleNotes);
    }

    fn unsolved_squares(&self) -> Vec<usize> {
        let board = self.board();
        (0..board.len()).filter(|&square| board[square] != self.answer[square]).collect()
    }

    pub fn play(&mut self, deed: &Deed) {
        let size = self.size();
        let squares = self.answer.len();
        if self.player.facts().solved {
            return;
        }
        match deed {
            Deed::Right(square) => {
                let square = *square.get(&self.unsolved_squares());
                self.on_square(square, Command::Digit(self.answer[square]));
            }
            Deed::Any(square, digit) => {
                self.on_square(square.index(squares), Command::Digit(digit.index(size) as i32 + 1))
            }
            Deed::Note(square, digit) => self.note(square.index(squares), digit.index(size) + 1),
            Deed::SlowNotes(first) => {
                for square in self.unsolved_squares().into_iter().cycle().skip(first.index(squares)).take(12) {
                    self.note(square, square % size + 1);
                }
            }
            Deed::Think => _ = self.player.wait(70),
            Deed::Erase(square) => self.on_square(square.index(squares), Command::Erase),
            Deed::FillNotes => self.send(MoveKind::Write, Command::FillNotes),
            Deed::LoneNotes { is_undone } => {
                if self.player.facts().notes.iter().any(|notes| notes.len() == 1) {
                    self.act(MoveKind::Write, |player| player.press("Tools").press("Enter lone notes"));
                }
                if *is_undone {
                    self.play(&Deed::Undo);
                }
            }
            Deed::Undo => self.send(MoveKind::Undo, Command::Undo),
            Deed::Redo => self.send(MoveKind::Redo, Command::Redo),
            Deed::Checkpoint => self.send(MoveKind::SetCheckpoint, Command::Checkpoint),
            Deed::GoBack => self.send(MoveKind::GoBack, Command::GoBack),
            Deed::Keep => self.send(MoveKind::DropCheckpoint, Command::Keep),
            Deed::Restart => self.send(MoveKind::DropCheckpoint, Command::Restart),
            Deed::Reveal(square) => {
                let square = square.index(squares);
                self.hinted.insert(square);
                self.act(MoveKind::Write, |player| player.send(Command::Select(square as i32)).press("Reveal square"));
            }
            Deed::Hint => self.follow_a_hint(),
            Deed::Tidy => self.tidy(),
            // The time is safe once the timer has stopped.
            Deed::Relaunch => _ = self.player.adapt(|phone| phone.active = false).relaunch(),
        }
    }

    fn tidy(&mut self) {
        for square in self.unsolved_squares() {
            if self.board()[square] != 0 {
                self.on_square(square, Command::Erase);
            }
        }
        self.send(MoveKind::Write, Command::ClearNotes);
    }

    /// Follows a hint to its very end, on a board with no mistake for it to talk about.
    fn follow_a_hint(&mut self) {
        self.tidy();
        loop {
            let steps_left = self.player.send(Command::Hint).send(Command::Hint).facts().hint_steps;
            self.send(MoveKind::Hint, Command::Hint);
            if steps_left <= 1 || self.player.facts().solved {
                return;
            }
        }
    }
}

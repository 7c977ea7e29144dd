//! The test's own record of what the player did, which shares no code with the review.

use std::collections::BTreeSet;

use crate::support::player::Player;
use crate::support::saves::files_in;

/// What a move means for the record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MoveKind {
    /// The move writes or erases digits or notes.
    Write,
    /// The move carries out a step of a hint.
    Hint,
    Undo,
    Redo,
    SetCheckpoint,
    GoBack,
    /// The move is Keep or Restart.
    DropCheckpoint,
}

/// A press that put digits on the board.
pub struct Press {
    /// The digits as they stood before it, with 0 for none.
    pub board: Vec<i32>,
    pub digits: Vec<(usize, i32)>,
    pub hinted: BTreeSet<usize>,
    /// The time on the timer, in seconds.
    pub second: i64,
    /// The seconds since the move before.
    pub waited: i64,
}

/// All that Undo takes back. Presses go by their places in the record.
#[derive(Clone, Default)]
struct UndoState {
    presses: BTreeSet<usize>,
    taken_back: BTreeSet<usize>,
    first_press_since_checkpoint: Option<usize>,
}

/// The player, and the record of what they did.
pub struct WatchedGame {
    pub player: Player,
    pub answer: Vec<i32>,
    pub presses: Vec<Press>,
    pub hinted: BTreeSet<usize>,
    ever_taken_back: BTreeSet<usize>,
    standing: UndoState,
    earlier: Vec<UndoState>,
    undone: Vec<UndoState>,
    last_move_second: i64,
}

fn numbers(grid: &str) -> Vec<i32> {
    grid.bytes().map(|digit| i32::from(digit - b'0')).collect()
}

impl WatchedGame {
    pub fn on(code: &str) -> Self {
        let player = Player::on(code);
        Self {
            answer: numbers(&player.answer()),
            player,
            presses: vec![],
            hinted: BTreeSet::new(),
            ever_taken_back: BTreeSet::new(),
            standing: UndoState::default(),
            earlier: vec![],
            undone: vec![],
            last_move_second: 0,
        }
    }

    pub fn size(&self) -> usize {
        self.answer.len().isqrt()
    }

    pub fn board(&self) -> Vec<i32> {
        numbers(&self.player.digits())
    }

    /// A move can change only notes that are hidden, so the screen does not always tell whether one was made.
    fn moves_made(&self) -> usize {
        let files = files_in(&self.player.folder());
        let log = files.iter().find(|file| file.to_string_lossy().contains("game-")).unwrap();
        std::fs::read_to_string(log).unwrap().lines().filter(|line| !line.contains("\"rest\"")).count()
    }

    /// Does one thing a few seconds later, and records it.
    pub fn act(&mut self, kind: MoveKind, act: impl FnOnce(&mut Player) -> &mut Player) {
        if self.player.facts().solved {
            return;
        }
        let board = self.board();
        let moves = self.moves_made();
        act(self.player.wait(3));
        if self.moves_made() == moves {
            return;
        }
        let second = self.player.facts().elapsed_ms / 1000;
        let waited = second - std::mem::replace(&mut self.last_move_second, second);
        match kind {
            MoveKind::Undo => self.undone.push(std::mem::replace(&mut self.standing, self.earlier.pop().unwrap())),
            MoveKind::Redo => self.earlier.push(std::mem::replace(&mut self.standing, self.undone.pop().unwrap())),
            _ => {
                self.earlier.push(self.standing.clone());
                self.undone.clear();
            }
        }
        match kind {
            MoveKind::Undo | MoveKind::Redo => {}
            MoveKind::SetCheckpoint => self.standing.first_press_since_checkpoint = Some(self.presses.len()),
            MoveKind::DropCheckpoint => self.standing.first_press_since_checkpoint = None,
            MoveKind::GoBack => {
                let trial = self.standing.first_press_since_checkpoint.unwrap()..self.presses.len();
                self.standing.taken_back.extend(trial.clone());
                self.ever_taken_back.extend(trial);
            }
            MoveKind::Write | MoveKind::Hint => {
                let is_new = |&(square, digit): &(usize, i32)| digit != 0 && digit != board[square];
                let digits: Vec<(usize, i32)> = self.board().into_iter().enumerate().filter(is_new).collect();
                if kind == MoveKind::Hint {
                    self.hinted.extend(digits.iter().map(|&(square, _)| square));
                }
                self.standing.presses.insert(self.presses.len());
                self.presses.push(Press { board, digits, hinted: self.hinted.clone(), second, waited });
            }
        }
    }

    /// Whether the press with this number was taken back by Undo, and not brought back.
    pub fn is_undone(&self, press: usize) -> bool {
        !self.standing.presses.contains(&press)
    }

    /// Whether the press with this number was part of a trial.
    pub fn is_tried(&self, press: usize) -> bool {
        self.standing.taken_back.contains(&press) || (self.is_undone(press) && self.ever_taken_back.contains(&press))
    }
}

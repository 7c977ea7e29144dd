//! The lines of a game's file.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::origin::SavedOrigin;
use super::{id_text, numbers_of, parse_id, squares_numbered};
use crate::play::{Change, GameInProgress, Move, MoveContext, SquareContents, Timestamp};
use crate::puzzle::{Digits, Grid, Puzzle, Square};
use crate::save::version::Version;
use crate::solve::DigitSet;

/// The first line of a game's file.
#[derive(Serialize, Deserialize)]
pub struct SavedHeader {
    id: String,
    origin: SavedOrigin,
    started: Timestamp,
    code: String,
    /// So that help never waits for the puzzle to be solved again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    answer: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    prefilled: bool,
}

impl SavedHeader {
    pub fn of(game: &GameInProgress) -> Self {
        let (id, code) = (id_text(game.id), game.puzzle.code().to_owned());
        Self {
            id,
            origin: SavedOrigin::of(game.begun_as),
            started: game.started,
            code,
            answer: game.answer().map(|answer| answer.to_text(game.puzzle.size())),
            prefilled: game.is_prefilled,
        }
    }

    pub fn restore(self) -> Option<GameInProgress> {
        let puzzle = Puzzle::from_code(&self.code).ok()?;
        let mut game = GameInProgress::new(parse_id(&self.id)?, self.origin.restore()?, puzzle, self.started);
        game.is_prefilled = self.prefilled;
        let Some(answer) = self.answer else { return Some(game) };
        let answer = Grid::parse(&answer, game.puzzle.size()).ok()?;
        game.with_answer(&answer)
    }
}

/// Each later line.
#[derive(Serialize, Deserialize)]
pub struct SavedMove {
    elapsed: i64,
    #[serde(rename = "do")]
    change: SavedChange,
    /// With `set`: a cage's first square, one of its digit sets, and whether that is now struck out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    strike: Vec<(u8, Vec<u8>, bool)>,
    /// With `set`: one of its squares, and the notes there that are in the second colour.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    second: Vec<(u8, u16)>,
    /// With `set`: whether the checkpoint is set here, or dropped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    checkpoint: Option<bool>,
    /// With `set`: it is a return to the checkpoint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    back: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    helped: bool,
    /// The squares that hints have led to since the move before.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    hinted: Vec<u8>,
    /// The move came after help in version 1, which did not record the squares that were hinted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unrecorded: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    won: Option<Timestamp>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum SavedChange {
    /// The square's number, its digit, its notes as bits, and the notes tidied out of it.
    Set(Vec<(u8, u8, u16, u16)>),
    Undo,
    Redo,
    Rest,
}

impl SavedMove {
    /// With no move, the line only notes the time and any help.
    pub fn of(game: &GameInProgress, played: Option<(&Move, &MoveContext)>) -> Self {
        let (change, occasion) = played.unzip();
        let (elapsed, hinted) = occasion.map_or((game.elapsed_ms, game.hinted), |then| (then.elapsed_ms, then.hinted));
        let (size, mut squares, mut strike) = (game.puzzle.size(), vec![], vec![]);
        let (mut second, mut checkpoint) = (vec![], None);
        let back = matches!(change, Some(Move::GoBack(_)));
        let unrecorded = occasion.is_some_and(|then| then.may_be_hinted);
        let change = match change {
            Some(Move::Set(changes) | Move::GoBack(changes)) => {
                for &change in changes {
                    match change {
                        Change::Square(at, entry) => {
                            let [notes, tidied, marked] =
                                [entry.notes, entry.tidied, entry.second].map(|digits| digits.bits() as u16);
                            squares.push((at.number(size), entry.digit, notes, tidied));
                            second.extend((marked != 0).then_some((at.number(size), marked)));
                        }
                        Change::Checkpoint(depth) => checkpoint = Some(depth.is_some()),
                        Change::Strike(at, set, is_struck) => {
                            strike.push((at.number(size), set.digits().collect(), is_struck))
                        }
                    }
                }
                SavedChange::Set(squares)
            }
            Some(Move::Undo) => SavedChange::Undo,
            Some(Move::Redo) => SavedChange::Redo,
            None => SavedChange::Rest,
        };
        let hinted = numbers_of(hinted, size);
        Self {
            elapsed,
            change,
            strike,
            second,
            checkpoint,
            back,
            helped: game.is_helped,
            hinted,
            unrecorded,
            won: game.won,
        }
    }

    /// The lines that rebuild a game as it stands.
    pub fn all_of(game: &GameInProgress) -> impl Iterator<Item = Self> {
        let last_ms = game.played().last().map(|(_, occasion)| occasion.elapsed_ms);
        let has_more =
            game.elapsed_ms != last_ms.unwrap_or(0) || game.is_helped && last_ms.is_none() || !game.hinted.is_empty();
        game.played().map(Some).chain(has_more.then_some(None)).map(|played| Self::of(game, played))
    }

    /// Reads a line of a game that stands as it did before that line. An older version said less, so the rest is worked out.
    pub fn read(line: &[u8], version: Version, game: &GameInProgress) -> Option<Self> {
        let mut saved: Self = version.read(line)?;
        if version < Version::WITH_TRIALS {
            // Any move that left the board as it was at the checkpoint is taken for Go back.
            saved.back = saved.changes(game).is_some_and(|changes| game.move_to_go_back() == Move::GoBack(changes));
            // Version 2 took over the games of version 1 as they were, and only their lack of an answer gives them away.
            let has_recorded_hints = !game.all_hinted().is_empty() || !saved.hinted.is_empty();
            saved.unrecorded = saved.helped && game.answer().is_none() && !has_recorded_hints;
        }
        Some(saved)
    }

    /// `None` unless it is a `set` that fits the game's board.
    fn changes(&self, game: &GameInProgress) -> Option<Vec<Change>> {
        let SavedChange::Set(squares) = &self.change else { return None };
        let size = game.puzzle.size();
        let digits = |bits: u16| (bits >> size == 0).then(|| Digits::from_bits(bits.into()));
        let marked: BTreeMap<u8, u16> = self.second.iter().copied().collect();
        let square = |&(number, digit, notes, tidied): &(u8, u8, u16, u16)| {
            let second = digits(marked.get(&number).copied().unwrap_or(0))?;
            let entry = (digit <= size).then_some(SquareContents {
                digit,
                notes: digits(notes)?,
                tidied: digits(tidied)?,
                second,
            })?;
            Some(Change::Square(Square::numbered(number, size)?, entry))
        };
        let strike = |(number, digits, is_struck): &(u8, Vec<u8>, bool)| {
            Some(Change::Strike(Square::numbered(*number, size)?, DigitSet::checked(digits)?, *is_struck))
        };
        let checkpoint = self.checkpoint.map(|is_set| Some(game.checkpoint_change(is_set)));
        squares.iter().map(square).chain(self.strike.iter().map(strike)).chain(checkpoint).collect()
    }

    /// `None`, with the game untouched, when this is not a move that could have been made.
    pub fn replay(self, game: &mut GameInProgress) -> Option<()> {
        let change = match self.change {
            SavedChange::Set(_) if self.back => Some(Move::GoBack(self.changes(game)?)),
            SavedChange::Set(_) => Some(Move::Set(self.changes(game)?)),
            SavedChange::Undo => Some(Move::Undo),
            SavedChange::Redo => Some(Move::Redo),
            SavedChange::Rest => None,
        };
        let hinted = squares_numbered(&self.hinted, game.puzzle.size())?;
        if self.elapsed < 0 {
            return None;
        }
        if let Some(change) = change {
            let occasion = MoveContext { elapsed_ms: self.elapsed, hinted, may_be_hinted: self.unrecorded };
            if !game.apply_recorded(&change, occasion) {
                return None;
            }
        } else {
            game.elapsed_ms = self.elapsed;
            game.hinted |= hinted;
        }
        game.is_helped = self.helped;
        game.won = self.won;
        Some(())
    }
}

//! What lies around a board, and is not saved.

use crate::app::touch::Surface;
use crate::play::{Advice, Attempt};
use crate::puzzle::{Square, Squares};
use crate::solve::logic::Argument;

#[derive(Clone, Debug, Default)]
pub struct BoardState {
    pub selected: Option<Square>,
    /// Selected along with it.
    pub also_selected: Squares,
    pub notes_mode: bool,
    pub mode: Mode,
    pub hint: Option<Hint>,
    /// The steps to the next digit. Hints follow them for as long as the board does.
    pub route: Vec<Argument>,
}

/// What the next tap on a square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Selecting,
    /// It adds to the selection, or takes from it.
    Picking,
    /// It receives these notes.
    Copying(Square),
    /// The ring of digits is open, and a tap closes it.
    Ring { is_by_reader: bool },
}

#[derive(Clone, Debug)]
pub enum Hint {
    /// The first stage, which spoils nothing.
    Where(Advice),
    Why(Advice),
    /// The result of Check my board.
    Checked(Squares),
}

impl BoardState {
    pub fn at(game: Option<&Attempt>) -> Self {
        Self { selected: game.and_then(Attempt::last_touched), ..Self::default() }
    }

    pub fn selection(&self) -> Squares {
        self.also_selected | self.selected.into_iter().collect()
    }

    /// A drag from the one selected square carries its notes.
    pub fn surface(&self, game: &Attempt) -> Surface {
        let carried = self.selection().single().filter(|&square| !game.shown_notes(square).is_empty());
        Surface { size: game.puzzle.size(), carried }
    }

    pub fn writes_notes(&self) -> bool {
        self.notes_mode || self.selection().has_several() || self.mode == Mode::Picking
    }

    /// Whether a hint or a ring stands between a screen reader and the squares.
    pub fn is_covered(&self) -> bool {
        self.hint.is_some() || self.mode == Mode::Ring { is_by_reader: true }
    }

    pub(super) fn select(&mut self, square: Option<Square>) {
        (self.selected, self.also_selected) = (square, Squares::NONE);
    }
}

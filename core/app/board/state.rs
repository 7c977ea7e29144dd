//! What lies around a board and is not saved: the selection, the open hint and the like.

use super::hint::Hint;
use crate::app::input::{Tap, TouchSurface, Zoom};
use crate::play::{Advice, GameInProgress};
use crate::puzzle::{Cage, Digits, PerSquare, Square, Squares};

/// The state of the controls around one board.
#[derive(Clone, Debug, Default)]
pub struct BoardState {
    /// The square that the player is on.
    pub selected: Option<Square>,
    /// The squares that are selected along with it.
    pub also_selected: Squares,
    /// The player last chose a square with the arrow keys. A keyboard cannot tap, so its digits write even in digit-first play.
    pub(super) uses_arrows: bool,
    /// The last command was this tap, which another could make into a double tap.
    pub(super) latest_tap: Option<Tap>,
    /// The digit that a key has lit all over the board.
    pub lit: Option<u8>,
    /// In digit-first play, taps write the lit digit as a note though Notes is off, or as an answer though it is on.
    pub(super) is_lit_reversed: bool,
    /// Whether Notes is on.
    pub notes_mode: bool,
    pub is_second_colour: bool,
    /// The squares of the cage whose digit sets have been opened.
    pub sets_of: Squares,
    pub zoom: Zoom,
    /// The player has been told what help would cost in this game.
    pub is_warned_of_help: bool,
    /// A newcomer opened this game from a link, so its line gives the rules until the first move. The line then stays as
    /// tall, so that the board does not jump.
    pub has_room_for_rules: bool,
    pub mode: TapMode,
    pub hint: Option<Hint>,
    /// The selection is where a hint has put it, and the player has not moved it since.
    pub(super) is_selected_by_hint: bool,
    /// The player's own square, from which the open hint has moved the selection.
    pub(super) chosen_before_hint: Option<Square>,
    /// The digits that hints have ruled out in each square, so that notes which say so need no second proof.
    pub ruled_out: PerSquare<Digits>,
    rest_of_hint: Option<RestOfHint>,
}

/// The remaining steps of a hint that the terminal has applied in part. They hold until the next move.
#[derive(Clone, Debug)]
struct RestOfHint {
    advice: Advice,
    moves_so_far: usize,
}

/// What the next tap on a square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TapMode {
    /// The tap selects the square.
    #[default]
    Selecting,
    /// The tap adds the square to the selection, or takes it out.
    Picking,
    /// The tapped square receives the notes of this one.
    Copying(Square),
    /// The ring of digits is open, and a tap closes it.
    Ring { is_by_reader: bool },
}

impl BoardState {
    /// The state in which a game opens: on the square that was changed last.
    pub fn at(game: Option<&GameInProgress>) -> Self {
        Self { selected: game.and_then(GameInProgress::last_touched), ..Self::default() }
    }

    /// All the selected squares.
    pub fn selection(&self) -> Squares {
        self.also_selected | self.selected.into_iter().collect()
    }

    pub fn touch_surface(&self, game: &GameInProgress) -> TouchSurface {
        TouchSurface { size: game.puzzle.size(), noted: game.noted(), zoom: self.shown_zoom() }
    }

    /// The zoom that is drawn. An open hint may point anywhere, so it shows the whole board.
    pub fn shown_zoom(&self) -> Zoom {
        if self.has_open_hint() { Zoom::default() } else { self.zoom }
    }

    /// The cage that holds the whole selection, if one does.
    pub fn selected_cage<'a>(&self, game: &'a GameInProgress) -> Option<&'a Cage> {
        let cage = game.puzzle.cage_at(self.selected?);
        if self.selection().is_within(cage.squares) { Some(cage) } else { None }
    }

    /// Whether exactly one whole cage is selected, in the usual tap mode.
    pub fn is_on_a_whole_cage(&self, game: &GameInProgress) -> bool {
        self.mode == TapMode::Selecting && self.selected_cage(game).is_some_and(|cage| cage.squares == self.selection())
    }

    /// Whether a tap writes the lit digit as a note, in digit-first play.
    pub const fn stamps_notes(&self) -> bool {
        self.notes_mode != self.is_lit_reversed
    }

    /// Whether holding a key changes its note's colour, where it would otherwise write an answer. One digit cannot answer
    /// several squares, and a player who is using the second colour is working on notes.
    pub fn holding_recolours(&self) -> bool {
        self.selection().has_several() || self.is_second_colour
    }

    /// Whether a tap on a key of the pad writes a note.
    pub fn writes_notes(&self) -> bool {
        self.notes_mode || self.selection().has_several() || self.mode == TapMode::Picking
    }

    /// Whether a hint or a ring stands between a screen reader and the squares.
    pub fn is_covered(&self) -> bool {
        self.has_open_hint() || self.mode == TapMode::Ring { is_by_reader: true }
    }

    pub fn has_open_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| !hint.is_over())
    }

    pub(super) fn keep_rest_of_hint(&mut self, advice: Advice, game: &GameInProgress) {
        self.rest_of_hint = Some(RestOfHint { advice, moves_so_far: game.moves().len() });
    }

    /// The remaining steps of the last hint, unless the player has made a move since.
    pub(super) fn take_rest_of_hint(&mut self, game: &GameInProgress) -> Option<Advice> {
        let rest = self.rest_of_hint.take()?;
        if rest.moves_so_far == game.moves().len() { Some(rest.advice) } else { None }
    }

    pub(super) fn forget_rest_of_hint(&mut self) {
        self.rest_of_hint = None;
    }

    /// Selects one square or none, and leaves any lit digit lit.
    pub fn select(&mut self, square: Option<Square>) {
        self.selected = square;
        self.also_selected = Squares::NONE;
        self.is_selected_by_hint = false;
    }

    /// Makes the player's own selection, with `last` the square that they are on. It puts out any lit digit.
    pub(super) fn choose(&mut self, last: Option<Square>, others: Squares) {
        self.select(last);
        self.also_selected = others;
        self.lit = None;
    }
}

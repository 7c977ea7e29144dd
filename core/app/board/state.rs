//! What lies around a board, and is not saved.

use crate::app::touch::{Surface, Tap};
use crate::app::zoom::Zoom;
use crate::play::{Advice, GameInProgress, Mistakes, Topic};
use crate::puzzle::{Cage, Digits, PerSquare, Square, Squares};
use crate::techniques::Step;

#[derive(Clone, Debug, Default)]
pub struct BoardState {
    pub selected: Option<Square>,
    /// Selected along with it.
    pub also_selected: Squares,
    /// The player last chose a square with the arrow keys. A keyboard cannot tap, so its digits write even in digit-first play.
    pub(super) uses_arrows: bool,
    /// The last command was this tap, which another could make into a double tap.
    pub(super) tapped: Option<Tap>,
    /// The digit that a key has lit all over the board.
    pub lit: Option<u8>,
    /// In digit-first play, taps write the lit digit as a note though Notes is off, or as an answer though it is on.
    pub(super) is_lit_reversed: bool,
    pub notes_mode: bool,
    pub is_second_colour: bool,
    /// The squares of the cage whose digit sets have been opened.
    pub sets_of: Squares,
    pub zoom: Zoom,
    /// The player has been told what help would cost in this game.
    pub is_warned_of_help: bool,
    pub mode: Mode,
    pub hint: Option<Hint>,
    /// The selection is where a hint has put it, and the player has not moved it since.
    pub(super) is_selected_by_hint: bool,
    /// The player's own square, from which the open hint has moved the selection.
    pub(super) chosen_before_hint: Option<Square>,
    /// What hints have shown of each square, so that notes which say so need no second proof.
    pub ruled_out: PerSquare<Digits>,
    /// What the next hint will say, and after how many moves.
    advice: Option<(Advice, usize)>,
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
    /// The first stage, which spoils nothing and leaves the pad in reach.
    Asking(Advice),
    /// At this screen.
    Telling(Advice, usize),
    /// The next key says which digit to ask about.
    WhichDigit,
    /// An obvious digit has just been filled in.
    Entered(Box<Step>),
    /// The player has answered the question.
    Found(u8),
    /// The result of Check my board.
    Checked(Squares),
}

impl Hint {
    pub const fn advice(&self) -> Option<&Advice> {
        match self {
            Self::Asking(advice) | Self::Telling(advice, _) => Some(advice),
            Self::WhichDigit | Self::Entered(_) | Self::Found(_) | Self::Checked(_) => None,
        }
    }

    /// The squares whose digits it has given so far, or asks for.
    pub fn leads_to(&self) -> Squares {
        match self {
            Self::Asking(advice) => advice.digit().map(|(square, _)| square).into_iter().collect(),
            Self::Telling(advice, screen) => advice.given_away_by(*screen),
            Self::WhichDigit | Self::Entered(_) | Self::Found(_) | Self::Checked(_) => Squares::NONE,
        }
    }

    pub fn mistakes(&self) -> Option<Mistakes> {
        if let Topic::Mistakes(mistakes) = self.advice()?.topic { Some(mistakes) } else { None }
    }

    /// It waits for a square or a key.
    pub const fn is_a_question(&self) -> bool {
        matches!(self, Self::Asking(_) | Self::WhichDigit)
    }

    /// It is over, and only its last word is on show.
    pub const fn is_over(&self) -> bool {
        matches!(self, Self::Entered(_) | Self::Found(_))
    }
}

impl BoardState {
    pub fn at(game: Option<&GameInProgress>) -> Self {
        Self { selected: game.and_then(GameInProgress::last_touched), ..Self::default() }
    }

    pub fn selection(&self) -> Squares {
        self.also_selected | self.selected.into_iter().collect()
    }

    pub fn surface(&self, game: &GameInProgress) -> Surface {
        Surface { size: game.puzzle.size(), noted: game.noted(), zoom: self.shown_zoom() }
    }

    /// A hint may point anywhere.
    pub fn shown_zoom(&self) -> Zoom {
        if self.has_open_hint() { Zoom::default() } else { self.zoom }
    }

    /// The one that holds the whole selection.
    pub fn selected_cage<'a>(&self, game: &'a GameInProgress) -> Option<&'a Cage> {
        Some(game.puzzle.cage_at(self.selected?)).filter(|cage| self.selection().is_within(cage.squares))
    }

    /// With no mode to ask for anything else.
    pub fn is_on_a_whole_cage(&self, game: &GameInProgress) -> bool {
        self.mode == Mode::Selecting && self.selected_cage(game).is_some_and(|cage| cage.squares == self.selection())
    }

    /// Whether a tap writes the lit digit as a note, in digit-first play.
    pub const fn stamps_notes(&self) -> bool {
        self.notes_mode != self.is_lit_reversed
    }

    /// One digit cannot answer several squares, and a key in the second colour would take its note out.
    pub fn holding_recolours(&self) -> bool {
        self.selection().has_several() || self.is_second_colour
    }

    pub fn writes_notes(&self) -> bool {
        self.notes_mode || self.selection().has_several() || self.mode == Mode::Picking
    }

    /// Whether a hint or a ring stands between a screen reader and the squares.
    pub fn is_covered(&self) -> bool {
        self.has_open_hint() || self.mode == Mode::Ring { is_by_reader: true }
    }

    pub fn has_open_hint(&self) -> bool {
        self.hint.as_ref().is_some_and(|hint| !hint.is_over())
    }

    pub fn leave_advice(&mut self, advice: Option<Advice>, game: &GameInProgress) {
        self.advice = advice.map(|advice| (advice, game.moves().len()));
    }

    pub(super) fn has_advice_for(&self, game: &GameInProgress) -> bool {
        self.advice.as_ref().is_some_and(|&(_, moves)| moves == game.moves().len())
    }

    pub(super) fn take_advice_for(&mut self, game: &GameInProgress) -> Option<Advice> {
        self.advice.take().filter(|&(_, moves)| moves == game.moves().len()).map(|(advice, _)| advice)
    }

    pub(super) fn select(&mut self, square: Option<Square>) {
        (self.selected, self.also_selected) = (square, Squares::NONE);
        self.is_selected_by_hint = false;
    }

    /// The player's own selection, with `last` the square that they are on.
    pub(super) fn choose(&mut self, last: Option<Square>, others: Squares) {
        (self.selected, self.also_selected, self.lit) = (last, others, None);
        self.is_selected_by_hint = false;
    }
}

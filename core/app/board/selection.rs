//! The commands that select squares, move about the board and read it aloud.

use serde::{Deserialize, Serialize};

use super::context::BoardContext;
use super::state::{BoardState, TapMode};
use crate::app::input::Tap;
use crate::app::messages::{Complaint, Event, ReadAloud};
use crate::app::settings::Switch;
use crate::play::GameInProgress;
use crate::puzzle::{Cage, Square, Squares};

/// A command about the selection. Where it names a square by an `i32`, that is the square's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SelectionCommand {
    /// Selects a square, and nothing else.
    Select(i32),
    /// A finger's tap. It selects a square, unless the input style or the tap mode gives it another meaning.
    #[serde(skip)]
    Tap(Tap),
    /// A screen reader's activation of a square, which opens its ring.
    Offer(i32),
    /// A finger's drag through these squares.
    #[serde(skip)]
    Sweep {
        squares: Squares,
        last: Square,
    },
    /// An arrow key. With Shift it `extends` the selection.
    Nudge {
        down: i8,
        right: i8,
        extends: bool,
    },
    /// A screen reader's move from a square.
    Jump(Jump, i32),
    Read(ReadAloud),
    /// Has each tap add a square to the selection, or take it out.
    StartPicking,
    /// Selects all of the selected square's cage or, if that is selected already, nothing.
    Cage,
    /// Zooms in on the selection, or out again.
    Zoom,
    /// Closes a hint, the ring or the digit sets, and ends the tap mode.
    Close,
}

/// A screen reader's ways to get about the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum Jump {
    Up,
    Down,
    NextCage,
    NextEmpty,
}

impl SelectionCommand {
    pub(super) fn run(self, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
        let size = on.game.puzzle.size();
        if matches!(self, Self::Tap(_) | Self::Offer(_) | Self::Nudge { .. } | Self::Jump(..) | Self::Read(_)) {
            on.keep_question();
        }
        if matches!(self, Self::Tap(_) | Self::Offer(_) | Self::Sweep { .. } | Self::Jump(..)) {
            on.board.uses_arrows = false;
        }
        Ok(match self {
            Self::Select(number) => {
                on.board.choose(Some(on.square_numbered(number)?), Squares::NONE);
                None
            }
            Self::Tap(tap) => activate(tap.square, Some(tap), on)?,
            Self::Offer(number) => activate(on.square_numbered(number)?, None, on)?,
            Self::Sweep { squares, last } => sweep(squares, last, on)?,
            Self::Nudge { down, right, extends } => {
                let to = on.board.selected.map_or(Square::FIRST, |from| from.moved(down, right, size));
                let others = if extends { on.board.selection() } else { Squares::NONE };
                on.board.choose(Some(to), others);
                on.board.uses_arrows = true;
                if matches!(on.mode, TapMode::Copying(_)) {
                    on.board.mode = on.mode;
                }
                Some(Event::Nudged)
            }
            Self::Jump(jump, number) => {
                let to = jump.destination(on.square_numbered(number)?, on.game);
                on.board.mode = on.mode;
                if on.mode == TapMode::Selecting {
                    on.board.select(to.or(on.board.selected));
                }
                Some(to.map_or(Event::NowhereToGo, Event::Jumped))
            }
            Self::Read(what) => {
                on.board.mode = on.mode;
                Some(Event::Read(what))
            }
            Self::StartPicking => {
                on.board.mode = TapMode::Picking;
                Some(Event::Mode)
            }
            Self::Cage if on.board.is_on_a_whole_cage(on.game) => {
                on.board.select(None);
                Some(Event::LetGo)
            }
            Self::Cage => {
                on.board.choose(on.board.selected, on.game.puzzle.cage_at(on.selected()?).squares);
                Some(Event::Nudged)
            }
            Self::Zoom => {
                let middle = Square::at(size / 2, size / 2);
                on.board.zoom = on.board.zoom.toggled(on.board.selected.unwrap_or(middle), size);
                Some(Event::Zoomed)
            }
            Self::Close => {
                on.board.also_selected = Squares::NONE;
                on.board.sets_of = Squares::NONE;
                on.board.lit = None;
                None
            }
        })
    }
}

/// Answers a tap on a square or, with no tap, a screen reader's activation of it.
fn activate(square: Square, tap: Option<Tap>, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    match on.mode {
        TapMode::Copying(from) => return Ok(on.copy_notes(from, Some(square))),
        TapMode::Picking => {
            pick(square, on.board);
            return Ok(None);
        }
        TapMode::Selecting | TapMode::Ring { .. } => {}
    }
    if let Some(digit) = digit_to_stamp(on) {
        return stamp(digit, square, on);
    }
    let is_by_reader = tap.is_none();
    let is_selecting = on.mode == TapMode::Selecting;
    let opens_ring = is_by_reader || (is_selecting && on.settings.is_on(Switch::Ring));
    let is_double_tap = tap.zip(on.previous_tap).is_some_and(|(tap, earlier)| tap.doubles(earlier));
    // An exercise keeps to the plainest controls, and a hint's question waits for one square.
    let takes_double_taps = is_selecting && !opens_ring && !on.game.is_exercise() && on.board.hint.is_none();
    if !(is_double_tap && takes_double_taps) {
        on.board.choose(Some(square), Squares::NONE);
        on.board.latest_tap = tap;
        on.board.mode = if opens_ring { TapMode::Ring { is_by_reader } } else { TapMode::Selecting };
    } else if on.game.filled().contains(square) {
        on.board.select(None);
    } else {
        on.board.choose(Some(square), on.game.puzzle.cage_at(square).squares);
    }
    Ok(None)
}

/// Selects the squares that a finger was dragged across. In digit-first play, it notes the lit digit in them.
fn sweep(squares: Squares, last: Square, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    match digit_to_stamp(on) {
        Some(digit) if squares.has_several() => {
            on.board.select(Some(last));
            let is_second_colour = on.board.is_second_colour;
            let meant = on.game.meant_by_key(squares, digit, is_second_colour);
            Ok(on.write(on.game.move_to_toggle_note(meant, digit, is_second_colour)))
        }
        // A finger that slid within one square was a tap.
        Some(digit) => stamp(digit, last, on),
        None => {
            on.board.choose(Some(last), squares);
            Ok(None)
        }
    }
}

/// The lit digit, when a touch would write it.
fn digit_to_stamp(on: &BoardContext) -> Option<u8> {
    if on.is_digit_first() && on.board.hint.is_none() { on.board.lit } else { None }
}

/// Writes the lit digit in a square, or takes it out again.
fn stamp(digit: u8, square: Square, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    on.board.select(Some(square));
    if on.board.stamps_notes() {
        on.note(digit, on.board.is_second_colour)
    } else if on.game.entry(square).digit == digit {
        on.answer(0)
    } else {
        on.answer(digit)
    }
}

/// Adds a square to the selection, or takes it out.
fn pick(square: Square, board: &mut BoardState) {
    let selection = board.selection();
    if selection.contains(square) {
        board.also_selected = selection - Squares::only(square);
        board.selected = board.also_selected.first();
    } else {
        board.also_selected = selection | Squares::only(square);
        board.selected = Some(square);
    }
    board.mode = TapMode::Picking;
}

impl Jump {
    /// Where the jump leads from a square. The next cage and the next empty square wrap round; up and down stop at the edge.
    fn destination(self, from: Square, game: &GameInProgress) -> Option<Square> {
        let puzzle = &game.puzzle;
        match self {
            Self::Up => Some(Square::at(from.row().checked_sub(1)?, from.column())),
            Self::Down if from.row() + 1 < puzzle.size() => Some(Square::at(from.row() + 1, from.column())),
            Self::Down => None,
            Self::NextCage => {
                let first_squares = puzzle.cages().iter().map(Cage::first_square).collect();
                next_among(first_squares, puzzle.cage_at(from).first_square())
            }
            Self::NextEmpty => next_among(puzzle.squares() - game.filled(), from),
        }
    }
}

/// The first of the squares that comes after `start` in reading order, going round from the last to the first.
fn next_among(squares: Squares, start: Square) -> Option<Square> {
    let others = squares - Squares::only(start);
    others.into_iter().find(|&other| other > start).or(others.first())
}

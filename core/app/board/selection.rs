//! Selecting, moving about and reading out.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use super::state::{BoardState, Mode};
use crate::app::report::{Complaint, Event, ReadAloud};
use crate::app::settings::Switch;
use crate::app::touch::Tap;
use crate::play::GameInProgress;
use crate::puzzle::{Cage, Square, Squares};

/// Squares are given by their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SelectionCommand {
    Select(i32),
    /// As `Select`, unless the ring or a mode gives a tap another meaning.
    #[serde(skip)]
    Tap(Tap),
    /// A screen reader's activation of a square, which opens its ring.
    Offer(i32),
    #[serde(skip)]
    Sweep {
        squares: Squares,
        last: Square,
    },
    Nudge {
        down: i8,
        right: i8,
        extends: bool,
    },
    Jump(Jump, i32),
    Read(ReadAloud),
    StartPicking,
    /// Selects all of the selected square's cage, or if that is so already, nothing.
    Cage,
    Zoom,
    /// Closes a hint, the ring or the digit sets, and ends a mode.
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
    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        let size = on.game.puzzle.size();
        let square = |number| Square::numbered(number, size).ok_or(Complaint::NoSuchSquare { size });
        if matches!(self, Self::Tap(_) | Self::Offer(_) | Self::Nudge { .. } | Self::Jump(..) | Self::Read(_)) {
            on.keep_question();
        }
        match self {
            Self::Nudge { .. } => on.board.uses_arrows = true,
            Self::Tap(_) | Self::Offer(_) | Self::Sweep { .. } | Self::Jump(..) => on.board.uses_arrows = false,
            _ => {}
        }
        Ok(match self {
            Self::Select(number) => {
                on.board.choose(Some(square(number)?), Squares::NONE);
                None
            }
            Self::Tap(tap) => activate(on, tap.square, Some(tap))?,
            Self::Offer(number) => activate(on, square(number)?, None)?,
            Self::Sweep { squares, last } => sweep(on, squares, last)?,
            Self::Nudge { down, right, extends } => {
                let moved = on.board.selected.map(|from| from.moved(down, right, size));
                on.board.choose(Some(moved.unwrap_or(Square::FIRST)), on.board.selection().filter(|_| extends));
                on.board.mode = if matches!(on.mode, Mode::Copying(_)) { on.mode } else { Mode::Selecting };
                Some(Event::Nudged)
            }
            Self::Jump(jump, number) => {
                let to = jump.from(square(number)?, on.game);
                on.board.mode = on.mode;
                if on.mode == Mode::Selecting {
                    on.board.select(to.or(on.board.selected));
                }
                Some(to.map_or(Event::NowhereToGo, Event::Jumped))
            }
            Self::Read(reading) => {
                on.board.mode = on.mode;
                Some(Event::Read(reading))
            }
            Self::StartPicking => {
                on.board.mode = Mode::Picking;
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
                (on.board.also_selected, on.board.sets_of, on.board.lit) = (Squares::NONE, Squares::NONE, None);
                None
            }
        })
    }
}

/// Answers a tap on a square or, with no tap, a screen reader's activation of it.
fn activate(on: &mut Handling, square: Square, tap: Option<Tap>) -> Result<Option<Event>, Complaint> {
    let is_by_reader = tap.is_none();
    let has_ring = is_by_reader || on.mode == Mode::Selecting && on.settings.is_on(Switch::Ring);
    let is_double_tap = tap.zip(on.tapped).is_some_and(|(tap, earlier)| tap.doubles(earlier));
    // A coached board keeps to the plainest controls, and a question waits for one square.
    let takes_double_taps =
        !has_ring && on.mode == Mode::Selecting && !on.game.is_exercise() && on.board.hint.is_none();
    match (on.mode, digit_to_stamp(on)) {
        (Mode::Copying(from), _) => return Ok(on.copy_notes(from, Some(square))),
        (Mode::Picking, _) => pick(on.board, square),
        (_, Some(digit)) => return stamp(on, square, digit),
        _ if is_double_tap && takes_double_taps => {
            if on.game.filled().contains(square) {
                on.board.select(None);
            } else {
                on.board.choose(Some(square), on.game.puzzle.cage_at(square).squares);
            }
        }
        _ => {
            on.board.choose(Some(square), Squares::NONE);
            on.board.tapped = tap;
            on.board.mode = if has_ring { Mode::Ring { is_by_reader } } else { Mode::Selecting };
        }
    }
    Ok(None)
}

/// Selects the squares that a finger was dragged across. In digit-first play, it notes the lit digit in them.
fn sweep(on: &mut Handling, squares: Squares, last: Square) -> Result<Option<Event>, Complaint> {
    match digit_to_stamp(on) {
        Some(digit) if squares.has_several() => {
            on.board.select(Some(last));
            let is_second = on.board.is_second_colour;
            let meant = on.game.meant_by_key(squares, digit, is_second);
            Ok(on.write(on.game.move_to_toggle_note(meant, digit, is_second)))
        }
        // A finger that slid within one square was a tap.
        Some(digit) => stamp(on, last, digit),
        None => {
            on.board.choose(Some(last), squares);
            Ok(None)
        }
    }
}

/// The lit digit, when a touch would write it.
fn digit_to_stamp(on: &Handling) -> Option<u8> {
    if on.is_digit_first() && on.board.hint.is_none() { on.board.lit } else { None }
}

/// Writes the lit digit, or takes it out again.
fn stamp(on: &mut Handling, square: Square, digit: u8) -> Result<Option<Event>, Complaint> {
    on.board.select(Some(square));
    match on.game.entry(square).digit {
        _ if on.board.stamps_notes() => on.note(digit, on.board.is_second_colour),
        own if own == digit => on.answer(0),
        _ => on.answer(digit),
    }
}

fn pick(board: &mut BoardState, square: Square) {
    let (selection, tapped) = (board.selection(), Squares::only(square));
    board.also_selected = if selection.contains(square) { selection - tapped } else { selection | tapped };
    board.selected =
        Some(square).filter(|&square| board.also_selected.contains(square)).or(board.also_selected.first());
    board.mode = Mode::Picking;
}

impl Jump {
    /// The next cage and the next empty square wrap round; up and down stop at the edge.
    fn from(self, square: Square, game: &GameInProgress) -> Option<Square> {
        let board = game.puzzle.squares();
        let next_of = |wanted: Squares, after: Square| {
            wanted.into_iter().find(|&other| other > after).or(wanted.first()).filter(|&other| other != after)
        };
        match self {
            Self::Up => Some(Square::at(square.row().checked_sub(1)?, square.column())),
            Self::Down => {
                (square.row() + 1 < game.puzzle.size()).then(|| Square::at(square.row() + 1, square.column()))
            }
            Self::NextCage => next_of(
                game.puzzle.cages().iter().map(Cage::first_square).collect(),
                game.puzzle.cage_at(square).first_square(),
            ),
            Self::NextEmpty => next_of(board - game.filled(), square),
        }
    }
}

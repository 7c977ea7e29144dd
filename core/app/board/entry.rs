//! Entering digits, and taking them back.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use super::state::{Hint, Mode};
use crate::app::report::{Complaint, Event};
use crate::play::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EntryCommand {
    /// An answer or a note, as the mode says.
    Digit(i32),
    /// The same, unless there is no square for it or the digit comes first. Then it lights the digit.
    Key(i32),
    /// A note for an answer, and an answer for a note.
    HeldKey(i32),
    Answer(i32),
    Erase,
    /// The same, under an id of its own, since both can be on the screen.
    EraseFromRing,
    Undo,
    Redo,
    Restart,
}

impl EntryCommand {
    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            Self::Key(digit) | Self::HeldKey(digit) if lights_a_digit(on) => {
                on.board.select(None);
                light(on, digit as u8, matches!(self, Self::HeldKey(_)))
            }
            // A filled square takes no notes, which leaves the key free.
            Self::Key(digit) if on.wrote_notes && is_on_a_digit(on) => light(on, digit as u8, false),
            Self::HeldKey(digit) if !on.wrote_notes && is_on_a_digit(on) => light(on, digit as u8, true),
            Self::Digit(digit) if on.wrote_notes => on.note(digit as u8, on.board.is_second_colour)?,
            Self::Key(digit) if on.wrote_notes => on.note_by_key(digit as u8, on.board.is_second_colour)?,
            Self::HeldKey(digit) if !on.wrote_notes => on.note(digit as u8, false)?,
            Self::HeldKey(digit) if on.board.holding_recolours() => {
                on.write(on.game.move_to_recolour_note(on.selection()?, digit as u8))
            }
            Self::Digit(digit) | Self::Key(digit) | Self::HeldKey(digit) | Self::Answer(digit) => {
                on.answer(digit as u8)?
            }
            Self::Erase | Self::EraseFromRing => on.write(on.game.move_to_erase(on.selection()?)),
            Self::Undo => on.make([Move::Undo], Event::Undid),
            Self::Redo => on.make([Move::Redo], Event::Redid),
            Self::Restart => on.make([on.game.move_to_restart()], Event::Restarted),
        })
    }
}

/// Whether a key lights its digit all over the board, and writes nothing.
fn lights_a_digit(on: &Handling) -> bool {
    let is_answering_a_hint = on.hint.as_ref().is_some_and(Hint::is_a_question);
    let is_asked_for = is_answering_a_hint || matches!(on.mode, Mode::Picking | Mode::Ring { .. });
    let waits_for_a_tap = on.is_digit_first() && !on.board.uses_arrows;
    (on.board.selected.is_none() || waits_for_a_tap) && !is_asked_for && !on.game.is_exercise()
}

fn is_on_a_digit(on: &Handling) -> bool {
    let is_filled = on.board.selection().single().is_some_and(|square| on.game.filled().contains(square));
    is_filled && on.mode == Mode::Selecting && !on.game.is_exercise()
}

#[allow(clippy::unnecessary_wraps, reason = "it ends an arm, like `make`")]
fn light(on: &mut Handling, digit: u8, is_held: bool) -> Option<Event> {
    // Taps will write what the key showed, a note or an answer. Holding the key gives the other.
    let is_for_notes = on.wrote_notes != is_held;
    let is_reversed = on.is_digit_first() && is_for_notes != on.board.notes_mode;
    let is_again = on.board.lit == Some(digit) && on.board.is_lit_reversed == is_reversed;
    on.board.lit = if is_again { None } else { Some(digit) };
    on.board.is_lit_reversed = is_reversed;
    Some(Event::Lit)
}

//! The commands that enter digits, and take them back.

use serde::{Deserialize, Serialize};

use super::context::BoardContext;
use super::hint::Hint;
use super::state::TapMode;
use crate::app::messages::{Complaint, Event};
use crate::play::Move;

/// A command that writes in the selection, or goes back and forth through the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum EntryCommand {
    /// A digit typed in the terminal. It writes an answer, or a note if Notes is on.
    Digit(i32),
    /// A key of the pad or the keyboard. It writes like `Digit`, or lights its digit when there is nowhere to write it.
    Key(i32),
    /// A long press of a key. It writes a note where a tap would write an answer, and the other way round.
    HeldKey(i32),
    /// A digit of the ring, which always writes an answer.
    Answer(i32),
    Erase,
    /// The ring's Erase. It needs an id of its own, since both can be on the screen.
    EraseFromRing,
    Undo,
    Redo,
    Restart,
}

impl EntryCommand {
    pub(super) fn run(self, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
        match self {
            Self::Digit(digit) if on.wrote_notes => on.note(digit as u8, on.board.is_second_colour),
            Self::Digit(digit) | Self::Answer(digit) => on.answer(digit as u8),
            Self::Key(digit) => press_key(digit as u8, false, on),
            Self::HeldKey(digit) => press_key(digit as u8, true, on),
            Self::Erase | Self::EraseFromRing => Ok(on.write(on.game.move_to_erase(on.selection()?))),
            Self::Undo => Ok(on.make([Move::Undo], Event::Undid)),
            Self::Redo => Ok(on.make([Move::Redo], Event::Redid)),
            Self::Restart => Ok(on.make([on.game.move_to_restart()], Event::Restarted)),
        }
    }
}

fn press_key(digit: u8, is_held: bool, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    let means_a_note = on.wrote_notes != is_held;
    if keys_only_light(on) {
        on.board.select(None);
        return Ok(Some(light(digit, means_a_note, on)));
    }
    // A filled square takes no notes, which leaves the key free to light its digit.
    if means_a_note && is_on_a_digit(on) {
        return Ok(Some(light(digit, means_a_note, on)));
    }
    match (means_a_note, is_held) {
        (true, false) => on.note_by_key(digit, on.board.is_second_colour),
        (true, true) => on.note(digit, false),
        (false, true) if on.board.holding_recolours() => {
            Ok(on.write(on.game.move_to_recolour_note(on.selection()?, digit)))
        }
        (false, _) => on.answer(digit),
    }
}

/// Whether a key lights its digit all over the board, and writes nothing.
fn keys_only_light(on: &BoardContext) -> bool {
    let is_answering_a_hint = on.hint.as_ref().is_some_and(Hint::is_a_question);
    let is_asked_for = is_answering_a_hint || matches!(on.mode, TapMode::Picking | TapMode::Ring { .. });
    let waits_for_a_tap = on.is_digit_first() && !on.board.uses_arrows;
    (on.board.selected.is_none() || waits_for_a_tap) && !is_asked_for && !on.game.is_exercise()
}

fn is_on_a_digit(on: &BoardContext) -> bool {
    let is_filled = on.board.selection().single().is_some_and(|square| on.game.filled().contains(square));
    is_filled && on.mode == TapMode::Selecting && !on.game.is_exercise()
}

/// Lights a digit, or puts it out if it is lit in the same way already. In digit-first play, taps will then write it.
fn light(digit: u8, means_a_note: bool, on: &mut BoardContext) -> Event {
    let is_reversed = on.is_digit_first() && means_a_note != on.board.notes_mode;
    let is_lit_already = on.board.lit == Some(digit) && on.board.is_lit_reversed == is_reversed;
    on.board.lit = if is_lit_already { None } else { Some(digit) };
    on.board.is_lit_reversed = is_reversed;
    Event::Lit
}

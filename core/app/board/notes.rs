//! The commands for notes, and for the tools that work on many notes at once.

use serde::{Deserialize, Serialize};

use super::context::BoardContext;
use super::state::TapMode;
use crate::app::messages::{Complaint, Event};
use crate::app::settings::Switch;
use crate::puzzle::{Square, Squares};
use crate::solve::DigitSet;

/// A command about notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotesCommand {
    /// Notes this digit in the selection, or takes it out, whether or not Notes is on.
    Note(i32),
    /// A key of the pad while the ring is in use. The ring writes the answers then, and the pad the notes.
    Key(i32),
    /// Turns Notes on or off.
    Toggle,
    /// Turns the second colour on or off.
    ToggleColour,
    Fill(Scope),
    Clear(Scope),
    /// Enters the digit of each square that has one note left.
    EnterLone,
    /// Shows the digit sets of the selected square's cage.
    OpenSets,
    /// Strikes one of those sets out, or brings it back.
    Strike(DigitSet),
    /// Notes the digits of the selected cage's sets.
    NoteSets,
    /// Has the next tap, or Paste, copy the selected square's notes.
    StartCopying,
    Paste,
    /// A finger has carried one square's notes to another, or off the board.
    #[serde(skip)]
    Carry {
        from: Square,
        to: Option<Square>,
    },
}

/// Which squares a tool works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum Scope {
    Board,
    Selection,
}

impl Scope {
    fn squares(self, on: &BoardContext) -> Result<Squares, Complaint> {
        match self {
            Self::Board => Ok(on.game.puzzle.squares()),
            Self::Selection => on.selection(),
        }
    }
}

impl NotesCommand {
    pub(super) fn run(self, on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            Self::Note(digit) => on.note(digit as u8, on.board.is_second_colour)?,
            Self::Key(digit) => on.note_by_key(digit as u8, on.board.is_second_colour)?,
            Self::Toggle => {
                // With several selected the pad already writes notes, so the button goes back to one square and answers.
                on.board.notes_mode = !on.wrote_notes;
                on.board.is_second_colour = false;
                on.board.also_selected = Squares::NONE;
                Some(Event::NotesMode)
            }
            Self::ToggleColour => {
                on.board.is_second_colour = !on.board.is_second_colour;
                // With the ring the pad is always for notes, so Notes need not be on.
                if on.board.is_second_colour && !on.settings.is_on(Switch::Ring) {
                    on.board.notes_mode = true;
                }
                Some(Event::NotesMode)
            }
            Self::OpenSets => {
                let square = on.selected()?;
                if on.board.selected_cage(on.game).is_none() {
                    on.board.choose(Some(square), Squares::NONE);
                }
                on.board.sets_of = on.game.puzzle.cage_at(square).squares;
                Some(Event::SetsOpened)
            }
            Self::NoteSets => on.make([on.game.move_to_note_sets(on.selected()?)], Event::Filled),
            Self::Fill(scope) => {
                let filling = on.game.move_to_fill_notes(scope.squares(on)?, on.settings.is_on(Switch::FillByCages));
                on.make([filling], Event::Filled)
            }
            Self::Clear(scope) => on.make([on.game.move_to_clear_notes(scope.squares(on)?)], Event::Cleared),
            Self::EnterLone => enter_lone_notes(on)?,
            Self::Strike(set) => on.make([on.game.move_to_toggle_strike(on.selected()?, set)], Event::Struck),
            Self::StartCopying => {
                let from = on.board.selected.filter(|&square| !on.game.shown_notes(square).is_empty());
                on.board.mode = TapMode::Copying(from.ok_or(Complaint::NoNotesToCopy)?);
                Some(Event::Mode)
            }
            Self::Paste => match on.mode {
                TapMode::Copying(from) => on.copy_notes(from, on.board.selected),
                TapMode::Selecting | TapMode::Picking | TapMode::Ring { .. } => None,
            },
            Self::Carry { from, to } => on.copy_notes(from, to),
        })
    }
}

/// Enters the lone notes, unless the board already breaks a rule. In that case the place is selected, to show why not.
fn enter_lone_notes(on: &mut BoardContext) -> Result<Option<Event>, Complaint> {
    if let Some(square) = on.game.rule_check().broken().first() {
        on.board.select(Some(square));
        on.board.zoom = on.board.zoom.showing(square, on.game.puzzle.size());
        return Err(Complaint::RuleIsBroken);
    }
    Ok(on.make([on.game.move_to_enter_lone_notes(on.tidies_notes())], Event::EnteredLoneNotes))
}

//! Notes, and the tools that work on many at once.

use serde::{Deserialize, Serialize};

use super::handling::Handling;
use super::state::Mode;
use crate::app::report::{Complaint, Event};
use crate::app::settings::Switch;
use crate::puzzle::{Square, Squares};
use crate::solve::DigitSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NotesCommand {
    Note(i32),
    /// The pad's key, where the ring has the answers.
    Key(i32),
    Toggle,
    ToggleColour,
    Fill(Scope),
    Clear(Scope),
    EnterLone,
    OpenSets,
    Strike(DigitSet),
    /// Notes the digits of the selected cage's sets.
    NoteSets,
    StartCopying,
    Paste,
    #[serde(skip)]
    Carry {
        from: Square,
        to: Option<Square>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr, strum::VariantNames)]
pub enum Scope {
    Board,
    Selection,
}

impl Scope {
    fn squares(self, on: &Handling) -> Result<Squares, Complaint> {
        match self {
            Self::Board => Ok(on.game.puzzle.squares()),
            Self::Selection => on.selection(),
        }
    }
}

impl NotesCommand {
    pub(super) fn run(self, on: &mut Handling) -> Result<Option<Event>, Complaint> {
        Ok(match self {
            Self::Note(digit) => on.note(digit as u8, on.board.is_second_colour)?,
            Self::Key(digit) => on.note_by_key(digit as u8, on.board.is_second_colour)?,
            // With several selected the pad already writes notes, so the button goes back to one square and answers.
            Self::Toggle => {
                (on.board.notes_mode, on.board.is_second_colour) = (!on.wrote_notes, false);
                on.board.also_selected = Squares::NONE;
                Some(Event::NotesMode)
            }
            Self::ToggleColour => {
                on.board.is_second_colour ^= true;
                // With the ring the pad is always for notes.
                on.board.notes_mode |= on.board.is_second_colour && !on.settings.is_on(Switch::Ring);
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
            Self::Fill(scope) => on.make(
                [on.game.move_to_fill_notes(scope.squares(on)?, on.settings.is_on(Switch::FillByCages))],
                Event::Filled,
            ),
            Self::Clear(scope) => on.make([on.game.move_to_clear_notes(scope.squares(on)?)], Event::Cleared),
            Self::EnterLone => enter_lone_notes(on)?,
            Self::Strike(set) => on.make([on.game.move_to_toggle_strike(on.selected()?, set)], Event::Struck),
            Self::StartCopying => {
                let from = on.board.selected.filter(|&square| !on.game.shown_notes(square).is_empty());
                on.board.mode = Mode::Copying(from.ok_or(Complaint::NoNotesToCopy)?);
                Some(Event::Mode)
            }
            Self::Paste => match on.mode {
                Mode::Copying(from) => on.copy_notes(from, on.board.selected),
                Mode::Selecting | Mode::Picking | Mode::Ring { .. } => None,
            },
            Self::Carry { from, to } => on.copy_notes(from, to),
        })
    }
}

/// Nothing is built on a board that already breaks a rule. The place is selected instead, to show why.
fn enter_lone_notes(on: &mut Handling) -> Result<Option<Event>, Complaint> {
    if let Some(square) = on.game.rule_check().broken().first() {
        on.board.select(Some(square));
        on.board.zoom = on.board.zoom.showing(square, on.game.puzzle.size());
        return Err(Complaint::RuleIsBroken);
    }
    Ok(on.make([on.game.move_to_enter_lone_notes(on.tidies())], Event::EnteredLoneNotes))
}

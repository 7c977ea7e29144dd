//! Input on a board, whether it is a game or an exercise.

use super::{BoardCommand, Complaint, Drag, Event, Scope, Settings, Switch};
use crate::play::{Advice, Attempt, Move};
use crate::puzzle::{Square, Squares};

/// What lies around a board, and is not saved.
#[derive(Clone, Debug, Default)]
pub struct Desk {
    pub selected: Option<Square>,
    /// Selected along with it.
    pub also_selected: Squares,
    pub notes_mode: bool,
    pub mode: Mode,
    pub hint: Option<Hint>,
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

/// What a command did.
#[derive(Default)]
pub struct Deeds {
    pub event: Option<Event>,
}

impl Deeds {
    pub(super) const fn only(event: Event) -> Self {
        Self { event: Some(event) }
    }
}

impl Desk {
    pub fn at(game: Option<&Attempt>) -> Self {
        Self { selected: game.and_then(Attempt::last_touched), ..Self::default() }
    }

    pub fn selection(&self) -> Squares {
        self.also_selected | self.selected.into_iter().collect()
    }

    /// The one selected square, if it shows notes: a drag from there carries them.
    pub fn carriable(&self, game: &Attempt) -> Option<Square> {
        self.selection().single().filter(|&square| !game.shown_notes(square).is_empty())
    }

    pub fn writes_notes(&self) -> bool {
        self.notes_mode || self.selection().has_several() || self.mode == Mode::Picking
    }

    pub(super) fn select(&mut self, square: Option<Square>) {
        (self.selected, self.also_selected) = (square, Squares::NONE);
    }

    /// The command must be in range for this board. Most commands close a hint, and end a mode.
    pub fn run(&mut self, game: &mut Attempt, command: BoardCommand, settings: &Settings) -> Result<Deeds, Complaint> {
        let writes_notes = self.writes_notes();
        let (mode, hint) = (std::mem::take(&mut self.mode), self.hint.take());
        let tidies = settings.is_on(Switch::TidyNotes);
        let selected = self.selected.ok_or(Complaint::NothingSelected);
        let selection = selected.clone().map(|_| self.selection());
        let within = |scope| if scope == Scope::Board { Ok(game.puzzle.squares()) } else { selection.clone() };
        let (change, event) = match command {
            BoardCommand::Digit(digit) if writes_notes => (game.noting(selection?, digit as u8), Event::Square),
            BoardCommand::Note(digit) => (game.noting(selection?, digit as u8), Event::Square),
            BoardCommand::Digit(digit) | BoardCommand::Answer(digit) => {
                (game.answering(selected?, digit as u8, tidies), Event::Square)
            }
            BoardCommand::Erase | BoardCommand::EraseFromRing => (game.erasing(selection?), Event::Square),
            BoardCommand::Undo => (Move::Undo, Event::Undid),
            BoardCommand::Redo => (Move::Redo, Event::Redid),
            BoardCommand::Restart => (game.restarting(), Event::Restarted),
            BoardCommand::Strike(set) => (game.striking(selected?, set), Event::Struck),
            BoardCommand::FillNotes(scope) => {
                (game.filling_notes(within(scope)?, settings.is_on(Switch::FillByCages)), Event::Filled)
            }
            BoardCommand::ClearNotes(scope) => (game.clearing_notes(within(scope)?), Event::Cleared),
            BoardCommand::EnterLoneNotes => (game.entering_lone_notes(tidies), Event::EnteredLoneNotes),
            BoardCommand::Drop(Drag::Carrying { from, over }) => return Ok(self.copy(game, from, over)),
            BoardCommand::Hint | BoardCommand::Fix | BoardCommand::Check | BoardCommand::Reveal => {
                return self.help(game, command, hint, tidies);
            }
            _ => return self.steer(game, command, mode, settings),
        };
        if mode == Mode::Picking && event == Event::Square {
            self.mode = mode;
        }
        Ok(self.make(game, [change], event))
    }

    /// Ending on the start, on a filled square or off the board cancels.
    pub(super) fn copy(&mut self, game: &mut Attempt, from: Square, to: Option<Square>) -> Deeds {
        let Some(to) = to.filter(|&to| to != from && game.entry(to).digit == 0) else { return Deeds::default() };
        self.select(Some(to));
        self.make(game, [game.copying_notes(from, to)], Event::Square)
    }

    fn help(
        &mut self,
        game: &mut Attempt,
        command: BoardCommand,
        open: Option<Hint>,
        tidies: bool,
    ) -> Result<Deeds, Complaint> {
        Ok(match (command, open) {
            (BoardCommand::Check, _) => self.show(game, Hint::Checked(game.mistaken_squares())),
            (BoardCommand::Reveal, _) => {
                let revealing = game.revealing(self.selected.ok_or(Complaint::NothingSelected)?, tidies);
                game.is_helped = true;
                self.make(game, revealing, Event::Square)
            }
            (BoardCommand::Fix, Some(Hint::Why(Advice::Mistake(mistake)))) => {
                self.make(game, game.fixing(mistake), Event::Followed)
            }
            (BoardCommand::Fix, _) => Deeds::default(),
            (_, None | Some(Hint::Checked(_))) => {
                let advice = game.advice(self.selected).ok_or(Complaint::NoHint)?;
                self.show(game, Hint::Where(advice))
            }
            (_, Some(Hint::Where(advice))) => self.show(game, Hint::Why(advice)),
            (_, Some(Hint::Why(Advice::Step(argument)))) => {
                self.select(argument.effect.squares().first());
                self.make(game, [game.following(&argument, tidies)], Event::Followed)
            }
            (_, Some(Hint::Why(Advice::Mistake(mistake)))) => {
                self.make(game, vec![Move::Undo; mistake.moves_ago], Event::Undid)
            }
        })
    }

    pub fn show(&mut self, game: &mut Attempt, hint: Hint) -> Deeds {
        game.is_helped = true;
        self.hint = Some(hint);
        Deeds::only(Event::Hint)
    }

    fn make(&mut self, game: &mut Attempt, wanted: impl IntoIterator<Item = Move>, event: Event) -> Deeds {
        let mut deeds = Deeds::default();
        for change in wanted {
            let changed = game.apply(&change);
            if changed.is_empty() {
                continue;
            }
            let stays = self.selection().is_within(changed) && self.selected.is_some();
            if matches!(event, Event::Undid | Event::Redid | Event::Followed) && !stays {
                self.select(changed.first());
            }
            deeds.event = Some(event);
        }
        deeds
    }
}

//! What every kind of command works with.

use super::state::{BoardState, Hint, Mode};
use crate::app::report::{Complaint, Event};
use crate::app::settings::{InputStyle, Settings, Switch};
use crate::app::touch::Tap;
use crate::play::{GameInProgress, Move};
use crate::puzzle::{Square, Squares};

pub struct Handling<'a> {
    pub board: &'a mut BoardState,
    pub game: &'a mut GameInProgress,
    pub settings: &'a Settings,
    /// This and the rest are as they were before the command. One that keeps the mode or the hint puts it back.
    pub mode: Mode,
    pub hint: Option<Hint>,
    pub wrote_notes: bool,
    pub tapped: Option<Tap>,
    was_at: Option<Square>,
}

impl<'a> Handling<'a> {
    pub fn begin(board: &'a mut BoardState, game: &'a mut GameInProgress, settings: &'a Settings) -> Self {
        let (wrote_notes, tapped, was_at) = (board.writes_notes(), board.tapped.take(), board.selected);
        Self {
            mode: std::mem::take(&mut board.mode),
            hint: board.hint.take(),
            wrote_notes,
            tapped,
            was_at,
            board,
            game,
            settings,
        }
    }

    /// What follows any command.
    pub fn end(self, event: Option<Event>) {
        let Self { board, game, settings, was_at, .. } = self;
        let may_finish = settings.is_on(Switch::FinishLoneNotes)
            && event.is_some_and(|event| event.is_move() && event != Event::Undid);
        if let Some(finishing) = may_finish.then(|| game.move_to_finish()).flatten() {
            game.apply(&finishing);
        }
        if board.selected_cage(game).is_none_or(|cage| cage.squares != board.sets_of) {
            board.sets_of = Squares::NONE;
        }
        if let Some(square) = board.selected.filter(|_| board.selected != was_at || event.is_some_and(Event::is_move)) {
            board.zoom = board.zoom.showing(square, game.puzzle.size());
        }
    }

    pub fn is_digit_first(&self) -> bool {
        self.settings.input_style() == InputStyle::Digit
    }

    pub fn note(&mut self, digit: u8, is_second: bool) -> Result<Option<Event>, Complaint> {
        Ok(self.write(self.game.move_to_toggle_note(self.selection()?, digit, is_second)))
    }

    /// As [`Self::note`], but for what the player means by a key.
    pub fn note_by_key(&mut self, digit: u8, is_second: bool) -> Result<Option<Event>, Complaint> {
        let squares = self.game.meant_by_key(self.selection()?, digit, is_second);
        Ok(self.write(self.game.move_to_toggle_note(squares, digit, is_second)))
    }

    pub fn answer(&mut self, digit: u8) -> Result<Option<Event>, Complaint> {
        let change = self.game.move_to_enter(self.selected()?, digit, self.tidies());
        Ok(self.write(change))
    }

    pub fn selected(&self) -> Result<Square, Complaint> {
        self.board.selected.ok_or(Complaint::NothingSelected)
    }

    pub fn selection(&self) -> Result<Squares, Complaint> {
        self.selected().map(|_| self.board.selection())
    }

    pub fn tidies(&self) -> bool {
        self.settings.is_on(Switch::TidyNotes)
    }

    /// Several squares stay selected while they are written in.
    pub fn write(&mut self, change: Move) -> Option<Event> {
        if self.mode == Mode::Picking {
            self.board.mode = self.mode;
        }
        let event = self.make([change], Event::Square);
        let wanted = self.hint.as_ref().and_then(|hint| hint.advice()?.digit());
        match wanted.filter(|&(square, digit)| self.game.entry(square).digit == digit) {
            Some((_, digit)) => {
                self.board.hint = Some(Hint::Found(digit));
                Some(Event::Followed)
            }
            None => event,
        }
    }

    /// A question stays while the player looks round the board for its answer.
    pub fn keep_question(&mut self) {
        self.board.hint = self.hint.take().filter(Hint::is_a_question);
    }

    /// Ending on the start, on a filled square or off the board cancels.
    pub fn copy_notes(&mut self, from: Square, to: Option<Square>) -> Option<Event> {
        let to = to.filter(|&to| to != from && self.game.entry(to).digit == 0)?;
        self.board.select(Some(to));
        self.make([self.game.move_to_copy_notes(from, to)], Event::Square)
    }

    /// Returns the event if anything changed.
    pub fn make(&mut self, wanted: impl IntoIterator<Item = Move>, event: Event) -> Option<Event> {
        let mut happened = None;
        for change in wanted {
            let (before, had_checkpoint) = (self.game.grid(), self.game.has_checkpoint());
            let changed = self.game.apply(&change);
            if changed.is_empty() {
                continue;
            }
            let is_a_step_back_or_on = matches!(event, Event::Undid | Event::Redid);
            if is_a_step_back_or_on && had_checkpoint != self.game.has_checkpoint() && before == self.game.grid() {
                happened = Some(Event::Checkpoint);
                continue;
            }
            let stays = self.board.selection().is_within(changed) && self.board.selected.is_some();
            if (is_a_step_back_or_on || event == Event::Followed) && !stays {
                self.board.select(changed.first());
            }
            happened = Some(event);
        }
        happened
    }
}
